#include "kube/applied.hpp"

#include <algorithm>

#include "kube/workloads.hpp"

namespace kube {
namespace {

using util::Json;

// Whether a key of managedFields, such as k:{"name":"data"} or v:"item", stands for this item of a list.
bool stands_for(const std::string& key, const Json& item) {
  const auto wanted = Json::parse(key.substr(std::min<std::size_t>(key.size(), 2)), nullptr, false);
  if (key.starts_with("v:")) return wanted == item;
  if (!key.starts_with("k:") || !wanted.is_object()) return false;
  const auto fields = wanted.items();
  return std::all_of(fields.begin(), fields.end(),
                     [&](const auto& field) { return util::member(item, field.key()) == field.value(); });
}

// The part of a value that a tree of managedFields names.
Json owned_part(const Json& value, const Json& fields) {
  if (fields.empty() || !value.is_structured()) return value;
  Json part = value.is_array() ? Json::array() : Json::object();
  for (const auto& each : value.items()) {
    if (value.is_object()) {
      if (const Json& below = util::member(fields, "f:" + each.key()); !below.is_null())
        part[each.key()] = owned_part(each.value(), below);
      continue;
    }
    for (const auto& below : fields.items()) {
      if (stands_for(below.key(), each.value())) part.push_back(owned_part(each.value(), below.value()));
    }
  }
  return part;
}

// Helm's client-side updates own the server's defaults too, so their fields do not tell what was sent. These
// have no defaults, and decide where a container finds its data.
Json containers_without_defaults(const Object& live) {
  Json containers = Json::array();
  for (const Json& each : util::at(pod_spec(live), "containers")) {
    Json& container = containers.emplace_back(Json::object());
    for (const char* field : {"name", "command", "args", "env", "envFrom", "volumeMounts", "volumeDevices"}) {
      if (each.contains(field)) container[field] = each[field];
    }
    if (!container.contains("env")) continue;
    for (Json& variable : container["env"]) variable.erase("valueFrom");
  }
  return {{"spec", {{"template", {{"spec", {{"containers", containers}}}}}}}};
}

}  // namespace

Json applied_manifest(const Object& live) {
  bool is_helms = false;
  for (const Json& entry : live.at("metadata.managedFields")) {
    const auto manager = util::text(entry, "manager");
    if (!util::text(entry, "subresource").empty()) continue;
    is_helms = is_helms || manager == "helm";
    if (util::text(entry, "operation") == "Apply" &&
        util::holds({"argocd-controller", "kustomize-controller", "helm-controller", "helm", "kubectl"},
                    manager))
      return owned_part(live.json(), util::at(entry, "fieldsV1"));
  }
  auto noted =
      Json::parse(live.annotation("kubectl.kubernetes.io/last-applied-configuration"), nullptr, false);
  if (noted.is_object()) return noted;
  return is_helms && !live.at("spec.template.spec").is_null() ? containers_without_defaults(live) : Json();
}

}  // namespace kube
