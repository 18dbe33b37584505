#include "kube/object.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace kube {

bool Key::operator<(const Key& other) const {
  return std::tie(group, kind, ns, name) < std::tie(other.group, other.kind, other.ns, other.name);
}

std::string Source::str() const {
  return fmt::format("{}: document {}, line {}", file, document, line);
}

Object::Object(Json json, Source source) {
  Key key{group_of(kube::text(json, "apiVersion")), kube::text(json, "kind"),
          kube::text(json, "metadata.namespace"), kube::text(json, "metadata.name")};
  m_data = std::make_shared<const Data>(Data{std::move(json), std::move(source), std::move(key)});
}

Object Object::named(std::string_view api_version, std::string_view kind, std::string_view ns,
                     std::string_view name) {
  Json json = {{"apiVersion", api_version}, {"kind", kind}, {"metadata", {{"name", name}}}};
  if (!ns.empty()) json["metadata"]["namespace"] = ns;
  return Object(std::move(json));
}

std::string Object::label(std::string_view name) const {
  return kube::text(member(at("metadata.labels"), name));
}

std::string Object::annotation(std::string_view name) const {
  return kube::text(member(at("metadata.annotations"), name));
}

bool Object::is(std::string_view group, std::string_view kind) const {
  return key().kind == kind && key().group == group;
}

bool Object::has_owner(std::string_view field, std::string_view value) const {
  const Json& owners = at("metadata.ownerReferences");
  return std::any_of(owners.begin(), owners.end(),
                     [&](const Json& each) { return kube::text(each, field) == value; });
}

const Json& Object::condition(std::string_view type) const {
  static const Json none;
  for (const Json& each : at("status.conditions")) {
    if (kube::text(each, "type") == type) return each;
  }
  return none;
}

bool Object::has_condition(std::string_view type) const {
  return kube::text(condition(type), "status") == "True";
}

std::string Object::title() const {
  return fmt::format("{} {}{}{}", kind(), ns(), ns().empty() ? "" : "/", name());
}

Object Object::with(const Json& patch) const {
  Json copy = json();
  copy.merge_patch(patch);
  return Object(std::move(copy), source());
}

Object Object::in_namespace(const std::string& ns) const {
  return with({{"metadata", {{"namespace", ns.empty() ? Json() : Json(ns)}}}});
}

std::string group_of(std::string_view api_version) {
  const auto slash = api_version.find('/');
  return std::string(slash == std::string_view::npos ? "" : api_version.substr(0, slash));
}

std::vector<std::string> titles_of(const Objects& objects) {
  std::vector<std::string> titles(objects.size());
  std::ranges::transform(objects, titles.begin(), &Object::title);
  return titles;
}

bool selects(const Json& selector, const Json& labels) {
  for (const auto& wanted : at(selector, "matchLabels").items()) {
    if (member(labels, wanted.key()) != wanted.value()) return false;
  }
  for (const Json& expression : at(selector, "matchExpressions")) {
    const Json& value = member(labels, text(expression, "key"));
    const auto operation = text(expression, "operator");
    const bool by_value = operation == "In" || operation == "NotIn";
    const bool found = !value.is_null() && (!by_value || holds(at(expression, "values"), text(value)));
    if (found != (operation == "In" || operation == "Exists")) return false;
  }
  return true;
}

}  // namespace kube
