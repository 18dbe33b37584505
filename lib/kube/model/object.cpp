#include "lib/kube/model/object.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "lib/util/text.hpp"

// Implements access to a Kubernetes object's identity, metadata and conditions. It also matches label
// selectors, and reads the Kind/name form in which users name an object.
namespace kube {

bool Key::operator<(const Key& other) const {
  return std::tie(group, kind, ns, name) < std::tie(other.group, other.kind, other.ns, other.name);
}

Object::Object(util::Json json, yaml::Source source) {
  Key key{group_of(util::text(json, "apiVersion")), util::text(json, "kind"),
          util::text(json, "metadata.namespace"), util::text(json, "metadata.name")};
  m_data = std::make_shared<const Data>(Data{std::move(json), std::move(source), std::move(key)});
}

Object Object::named(std::string_view api_version, std::string_view kind, std::string_view ns,
                     std::string_view name) {
  util::Json json = {{"apiVersion", api_version}, {"kind", kind}, {"metadata", {{"name", name}}}};
  if (!ns.empty()) json["metadata"]["namespace"] = ns;
  return Object(std::move(json));
}

std::string Object::label(std::string_view name) const {
  return util::text(util::member(at("metadata.labels"), name));
}

std::string Object::annotation(std::string_view name) const {
  return util::text(util::member(at("metadata.annotations"), name));
}

bool Object::is(std::string_view group, std::string_view kind) const {
  return key().kind == kind && key().group == group;
}

bool Object::has_owner(std::string_view field, std::string_view value) const {
  const util::Json& owners = at("metadata.ownerReferences");
  return std::any_of(owners.begin(), owners.end(),
                     [&](const util::Json& each) { return util::text(each, field) == value; });
}

const util::Json& Object::condition(std::string_view type) const {
  static const util::Json none;
  for (const util::Json& each : at("status.conditions")) {
    if (util::text(each, "type") == type) return each;
  }
  return none;
}

bool Object::has_condition(std::string_view type) const {
  return util::text(condition(type), "status") == "True";
}

std::string Object::title() const {
  return fmt::format("{} {}{}{}", kind(), ns(), ns().empty() ? "" : "/", name());
}

Object Object::with(const util::Json& patch) const {
  util::Json copy = json();
  copy.merge_patch(patch);
  return Object(std::move(copy), source());
}

Object Object::in_namespace(const std::string& ns) const {
  return with({{"metadata", {{"namespace", ns.empty() ? util::Json() : util::Json(ns)}}}});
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

bool selects(const util::Json& selector, const util::Json& labels) {
  for (const auto& wanted : util::at(selector, "matchLabels").items()) {
    if (util::member(labels, wanted.key()) != wanted.value()) return false;
  }
  for (const util::Json& expression : util::at(selector, "matchExpressions")) {
    const util::Json& value = util::member(labels, util::text(expression, "key"));
    const auto operation = util::text(expression, "operator");
    const bool by_value = operation == "In" || operation == "NotIn";
    const bool found =
        !value.is_null() && (!by_value || util::holds(util::at(expression, "values"), util::text(value)));
    if (found != (operation == "In" || operation == "Exists")) return false;
  }
  return true;
}

bool is_valid_name(std::string_view name) {
  constexpr std::string_view punctuation = "-.";
  return !name.empty() && name.size() <= 253 &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-.") == std::string_view::npos &&
         name.find_first_not_of(punctuation) == 0 && name.find_last_not_of(punctuation) == name.size() - 1;
}

std::optional<ObjectName> ObjectName::parse(const std::string& text) {
  // Also accepts "Kind namespace/name", which is how reports name an object.
  const auto path = util::replaced(util::trimmed(text), " ", "/");
  const auto parts = util::split(path, '/');
  const bool has_empty_part = std::ranges::count(path, '/') + 1 != std::ssize(parts);
  if (has_empty_part || parts.size() < 2 || parts.size() > 3) return std::nullopt;
  return ObjectName{parts.front(), parts.size() == 3 ? parts[1] : "", parts.back()};
}

bool ObjectName::is_of(const Object& object) const {
  static const std::map<std::string, std::string> short_forms = {
      {"pvc", "persistentvolumeclaim"}, {"sts", "statefulset"}, {"deploy", "deployment"}};
  auto wanted = util::lowercase(kind);
  if (short_forms.contains(wanted)) wanted = short_forms.at(wanted);
  return wanted == util::lowercase(object.kind()) && name == object.name() &&
         (ns.empty() || ns == object.ns());
}

std::string ObjectName::str() const {
  return kind + "/" + (ns.empty() ? "" : ns + "/") + name;
}

util::Command describe_command(const Object& object) {
  const auto kind = object.is("", "PersistentVolumeClaim") ? "pvc" : util::lowercase(object.kind());
  return util::Command("kubectl describe {} {}", kind, object.name()).in(object.ns());
}

}  // namespace kube
