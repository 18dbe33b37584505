#include "lib/kube/model/compare.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "lib/kube/model/quantity.hpp"
#include "lib/kube/model/workloads.hpp"
#include "lib/util/text.hpp"

// Compares manifests with live objects three ways (previous manifest, wanted manifest, live object), so that
// defaults and other writers' fields do not count as changes. It also reconstructs the last applied manifest
// from an object's managedFields or its last-applied annotation.
namespace kube {
namespace {

using util::Json;

std::optional<Difference> difference_at(const std::string& path, const util::Json& live,
                                        const util::Json& previous, const util::Json& wanted) {
  const auto here = [&] { return Difference{path, live, wanted}; };
  if (wanted.is_object() || (wanted.is_null() && previous.is_object())) {
    for (const util::Json* side : {&wanted, &previous}) {
      for (auto each = side->begin(); side->is_object() && each != side->end(); ++each) {
        if (side == &previous && wanted.contains(each.key())) continue;
        const auto& key = each.key();
        if (auto found = difference_at(fmt::format("{}.{}", path, key), util::member(live, key),
                                       util::member(previous, key), util::member(wanted, key)))
          return found;
      }
    }
    return std::nullopt;
  }
  const auto is_absent = [&](const util::Json& value) { return is_zero(value) && !keeps_zero(path, value); };
  if (wanted.is_null()) return is_absent(previous) || is_absent(live) ? std::nullopt : std::optional(here());
  if (wanted.is_array()) {
    if (wanted == previous && live.size() > wanted.size()) return std::nullopt;  // others have added to it
    if (live.size() != wanted.size() || (!live.is_array() && !wanted.empty())) return here();
    for (std::size_t i = 0; i < wanted.size(); ++i) {
      const util::Json old = previous.is_array() && i < previous.size() ? previous[i] : util::Json();
      if (auto found = difference_at(fmt::format("{}[{}]", path, i), live[i], old, wanted[i])) return found;
    }
    return std::nullopt;
  }
  if (live == wanted || (live.is_null() && is_absent(wanted))) return std::nullopt;
  const auto quantity =
      path.find(".resources.") == std::string::npos ? std::nullopt : Quantity::parse(util::text(wanted));
  return quantity && quantity == Quantity::parse(util::text(live)) ? std::nullopt : std::optional(here());
}

// Whether a key of managedFields, such as k:{"name":"data"} or v:"item", stands for this item of a list.
bool stands_for(const std::string& key, const Json& item) {
  const auto wanted = Json::parse(key.substr(std::min<std::size_t>(key.size(), 2)), nullptr, false);
  if (key.starts_with("v:")) return wanted == item;
  if (!key.starts_with("k:") || !wanted.is_object()) return false;
  const auto fields = wanted.items();
  return std::all_of(fields.begin(), fields.end(),
                     [&](const auto& field) { return util::member(item, field.key()) == field.value(); });
}

// Returns the part of a value that a tree of managedFields names.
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

// Helm's client-side updates also own the server's defaults, so managedFields does not show what Helm sent.
// This returns only those container fields that have no defaults and decide where a container finds its data.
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

bool is_zero(const util::Json& value) {
  return util::pruned(value).is_null() || value == false || value == 0 ||
         (value.is_string() && util::text(value).empty());
}

bool keeps_zero(std::string_view path, const util::Json& value) {
  if (value.is_null() || value.is_structured()) return false;
  if (value.is_string()) {
    constexpr std::array free_keys = {".labels.", ".annotations.", ".nodeSelector.", ".matchLabels.",
                                      ".data."};
    return std::ranges::any_of(free_keys, [&](const char* each) { return util::contains(path, each); });
  }
  // In Kubernetes' Go types, these are pointers.
  constexpr std::array pointers = {".automountServiceAccountToken",
                                   ".enableServiceLinks",
                                   ".shareProcessNamespace",
                                   ".setHostnameAsFQDN",
                                   ".hostUsers",
                                   ".terminationGracePeriodSeconds",
                                   ".tolerationSeconds",
                                   ".optional",
                                   ".mode"};
  return util::contains(path, ".securityContext.") ||
         std::ranges::any_of(pointers, [&](const char* each) { return path.ends_with(each); });
}

std::optional<Difference> first_difference(const util::Json& live, const util::Json& previous,
                                           const util::Json& wanted) {
  return difference_at("", live, previous, wanted);
}

util::Json client_side_patch(const util::Json& previous, const util::Json& wanted) {
  if (!wanted.is_object()) return wanted;
  util::Json patch = util::Json::object();
  for (auto each = previous.begin(); previous.is_object() && each != previous.end(); ++each) {
    if (!wanted.contains(each.key()) && !each->is_null()) patch[each.key()] = nullptr;
  }
  for (const auto& entry : wanted.items()) {
    const util::Json& old = util::member(previous, entry.key());
    // A merge patch replaces a whole list, so an unchanged list is left out to keep what others added to it.
    if (old == entry.value() && (old.is_array() || old.is_null())) continue;
    patch[entry.key()] = client_side_patch(old, entry.value());
  }
  return patch;
}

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
