#include "lib/helm/hooks.hpp"

#include <algorithm>

#include "lib/util/text.hpp"

// Interprets the annotations and labels that Helm and Argo CD act on, with those tools' defaults: whether an
// object is a hook, when it runs and is deleted, and which release owns it.
namespace helm {

bool is_hook(const kube::Object& object) {
  return !object.annotation(hook_annotation).empty() || !object.annotation(argo_hook).empty();
}

bool runs_at(const kube::Object& object, std::string_view event) {
  const auto events = util::split(
      util::lowercase(object.annotation(hook_annotation)) + "," + object.annotation(argo_hook), ',');
  return std::ranges::find(events, event) != events.end();
}

bool is_pre_hook(const kube::Object& object) {
  return runs_at(object, "pre-install") || runs_at(object, "pre-upgrade") || runs_at(object, "PreSync");
}

std::int64_t hook_weight(const kube::Object& object) {
  return util::parse_integer(object.annotation(hook_weight_annotation)).value_or(0);
}

std::int64_t sync_wave(const kube::Object& object) {
  return util::parse_integer(object.annotation(argo_sync_wave)).value_or(hook_weight(object));
}

std::string release_label(const kube::Object& object) {
  const auto instance = object.label("app.kubernetes.io/instance");
  return instance.empty() ? object.label("release") : instance;
}

bool is_kept(const kube::Object& object) {
  return object.annotation(resource_policy_annotation) == "keep";
}

bool survives_uninstall(const kube::Object& manifest) {
  return manifest.at("metadata.annotations").contains(resource_policy_annotation);
}

kube::Object owned_by_release(const kube::Object& object, const std::string& release, const std::string& ns) {
  return object.with(
      {{"metadata",
        {{"labels", {{managed_by_label, "Helm"}}},
         {"annotations", {{release_name_annotation, release}, {release_namespace_annotation, ns}}}}}});
}

bool is_deleted_at(const kube::Object& hook, Moment moment) {
  if (hook.kind() == "CustomResourceDefinition") return false;
  const auto policies = util::split(util::lowercase(hook.annotation("helm.sh/hook-delete-policy")), ',');
  if (policies.empty()) return moment == Moment::before_creation;
  return std::ranges::count(
             policies, moment == Moment::before_creation ? "before-hook-creation" : "hook-succeeded") > 0;
}

kube::Object as_applied(const kube::Object& object, const std::string& release, const std::string& ns) {
  util::Json emptied = util::Json::object();
  for (const char* field : {"labels", "annotations"}) {
    const util::Json& values = util::member(object.at("metadata"), field);
    for (auto each = values.begin(); values.is_object() && each != values.end(); ++each) {
      if (each->is_null()) emptied["metadata"][field][each.key()] = "";
    }
  }
  return owned_by_release(emptied.empty() ? object : object.with(emptied), release, ns);
}

bool is_prepare_hook(const kube::Object& object) {
  return object.label(kube::prepare_hook_label) == "prepare";
}

}  // namespace helm
