#include "kube/hooks.hpp"

#include <algorithm>

#include "kube/text.hpp"

namespace kube {

bool is_hook(const Object& object) {
  return !object.annotation(helm_hook).empty() || !object.annotation(argo_hook).empty();
}

bool runs_at(const Object& object, std::string_view event) {
  const auto events =
      split(lowercase(object.annotation(helm_hook)) + "," + object.annotation(argo_hook), ',');
  return std::ranges::find(events, event) != events.end();
}

bool is_pre_hook(const Object& object) {
  return runs_at(object, "pre-install") || runs_at(object, "pre-upgrade") || runs_at(object, "PreSync");
}

std::int64_t hook_weight(const Object& object) {
  return parse_integer(object.annotation(helm_hook_weight)).value_or(0);
}

std::int64_t sync_wave(const Object& object) {
  return parse_integer(object.annotation(argo_sync_wave)).value_or(hook_weight(object));
}

std::string release_label(const Object& object) {
  const auto instance = object.label("app.kubernetes.io/instance");
  return instance.empty() ? object.label("release") : instance;
}

bool is_kept(const Object& object) {
  return object.annotation(helm_resource_policy) == "keep";
}

Object owned_by_release(const Object& object, const std::string& release, const std::string& ns) {
  return object.with({{"metadata",
                       {{"labels", {{managed_by_label, "Helm"}}},
                        {"annotations", {{helm_release_name, release}, {helm_release_namespace, ns}}}}}});
}

}  // namespace kube
