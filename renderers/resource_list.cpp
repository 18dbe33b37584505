#include "renderers/resource_list.hpp"

#include <algorithm>

#include "lib/helm/hooks.hpp"
#include "lib/kube/model/manifests.hpp"
#include "lib/util/text.hpp"
#include "lib/yaml/writer.hpp"
#include "renderers/hook.hpp"
#include "renderers/render.hpp"

// Runs `render` as a KRM function. It takes the manifests from a ResourceList, and returns that list with the
// prepare hook or the logs PVCs added.
namespace renderers {
namespace {

using kube::Object;
using util::Json;

kube::Objects additions_to(const kube::Objects& objects, Target target, Options options) {
  options.target = target;
  if (target != Target::plain) return prepare_hook(objects, options);
  kube::Objects claims;
  for (const auto& early : plan::find_early_claims(objects, options.logs)) {
    if (early.origin == plan::EarlyClaim::Origin::logs) claims.push_back(early.claim);
  }
  return claims;
}

Json result_for(const Object& object) {
  Json reference = {{"apiVersion", object.api_version()}, {"kind", object.kind()}, {"name", object.name()}};
  if (!object.ns().empty()) reference["namespace"] = object.ns();
  return {{"severity", "info"}, {"message", "added " + object.title()}, {"resourceRef", reference}};
}

// kpt writes items back to their files, so their comments and order should survive. This puts the new
// items into the text, if the list is written in the block style that kustomize and kpt use.
std::optional<std::string> spliced(std::string_view text, const Json& items, const Json& results) {
  constexpr std::string_view start = "\nitems:\n- ";
  const auto found = text.find(start);
  if (found == std::string_view::npos || !text.ends_with('\n') || util::contains(text, "\nresults:"))
    return std::nullopt;
  if (items.empty()) return std::string(text);
  return std::string(text).insert(found + start.size() - 2, yaml::to_yaml(items)) +
         yaml::to_yaml({{"results", results}});
}

}  // namespace

std::optional<ResourceList> ResourceList::find(const yaml::Stream& stream) {
  const auto first = std::ranges::find(stream.documents(), false, &yaml::Document::is_empty);
  if (first == stream.documents().end() || !util::contains(first->body, "ResourceList")) return std::nullopt;
  auto value = stream.value(*first);
  if (util::text(value, "kind") != "ResourceList" ||
      kube::group_of(util::text(value, "apiVersion")) != "config.kubernetes.io") {
    return std::nullopt;
  }
  if (!std::all_of(first + 1, stream.documents().end(),
                   [](const auto& document) { return document.is_empty; })) {
    throw util::Error("a ResourceList must be the only document of the input");
  }
  return ResourceList(*first, std::move(value));
}

const Json& ResourceList::settings() const {
  const Json& data = util::at(m_value, "functionConfig.data");
  return data.is_null() ? util::at(m_value, "functionConfig.spec") : data;
}

std::string ResourceList::render(const Options& options) const {
  auto objects = kube::objects_in({{"kind", "List"}, {"items", util::at(m_value, "items")}},
                                  {"ResourceList", m_document->number, m_document->line});
  if (objects.empty()) require_empty_is_allowed(options);
  const auto target = options.target == Target::automatic ? options.otherwise : options.target;
  bool is_edited = target != Target::plain && std::erase_if(objects, helm::is_prepare_hook) > 0;
  for (Object& object : objects) {
    const auto protected_object = protected_from_pruning(object, target);
    is_edited = is_edited || protected_object;
    object = protected_object.value_or(object);
  }

  Json items = Json::array();
  Json results = Json::array();
  for (const Object& object : additions_to(objects, target, options)) {
    items.push_back(object.json());
    results.push_back(result_for(object));
  }
  if (auto text = is_edited ? std::nullopt : spliced(m_document->body, items, results)) return *text;

  Json list = m_value;
  for (const Object& object : objects) items.push_back(object.json());
  list["items"] = items;
  if (!results.empty()) list["results"] = results;
  return yaml::to_yaml(list);
}

}  // namespace renderers
