#include "lib/gitops/appliers.hpp"

#include <algorithm>
#include <array>

#include "lib/helm/hooks.hpp"
#include "lib/util/text.hpp"

// Reads the labels, annotations and field managers that Argo CD, Flux and Helm leave on an object. They show
// which tool applies the object, and whether that tool would prune it or force its replacement.
namespace gitops {
namespace {

constexpr const char* argo_tracking_annotation = "argocd.argoproj.io/tracking-id";
constexpr const char* argo_compare_options = "argocd.argoproj.io/compare-options";
constexpr const char* flux_prune = "kustomize.toolkit.fluxcd.io/prune";

std::string argo_application_of(const kube::Object& object) {
  // The format is APPLICATION:GROUP/KIND:NAMESPACE/NAME. Argo CD ignores an id copied from another object.
  if (const auto tracking = object.annotation(argo_tracking_annotation); !tracking.empty()) {
    const bool is_own =
        util::contains(tracking, "/" + object.kind() + ":") && tracking.ends_with("/" + object.name());
    return is_own ? tracking.substr(0, tracking.find(':')) : "";
  }
  if (auto label = object.label("argocd.argoproj.io/instance"); !label.empty()) return label;
  // Argo CD can also track by a label that charts set too.
  for (const util::Json& entry : object.at("metadata.managedFields")) {
    if (util::text(entry, "manager").starts_with("argocd")) return object.label("app.kubernetes.io/instance");
  }
  return "";
}

Applier by_flux_labels(Tool tool, const std::string& group, const kube::Object& object) {
  return {tool, object.label(group + "/name"), object.label(group + "/namespace")};
}

// Returns the value of a sync option, from a list such as "Prune=false,Replace=true".
std::string argo_option(const kube::Object& object, const std::string& name) {
  for (const auto& option : util::split(object.annotation(argo_sync_options), ',')) {
    if (option.starts_with(name + "=")) return option.substr(name.size() + 1);
  }
  return "";
}

bool tells_flux(const kube::Object& object, const char* key, const char* value) {
  return util::lowercase(object.annotation(key)) == value || util::lowercase(object.label(key)) == value;
}

std::string with_option(const std::string& options, const std::string& option) {
  if (util::contains(options, option)) return options;
  return util::trimmed(options).empty() ? option : options + "," + option;
}

}  // namespace

std::string Applier::title() const {
  constexpr std::array kinds = {"the tool", "the Argo CD application", "the Flux Kustomization",
                                "the Flux HelmRelease", "the Helm release"};
  return kinds.at(static_cast<std::size_t>(tool)) + (name.empty() ? "" : " " + name);
}

Applier applier_under(Tool tool, const kube::Object& object) {
  switch (tool) {
    case Tool::argo_cd:
      return {tool, argo_application_of(object)};
    case Tool::flux_kustomization:
      return by_flux_labels(tool, kustomization_group, object);
    case Tool::flux_helm_release:
      return by_flux_labels(tool, helm_release_group, object);
    case Tool::helm:
      return {tool, object.annotation(helm::release_name_annotation),
              object.annotation(helm::release_namespace_annotation)};
    case Tool::unknown:
      break;
  }
  return {};
}

Applier applier_of(const kube::Object& object) {
  for (const Tool tool : {Tool::argo_cd, Tool::flux_kustomization, Tool::flux_helm_release, Tool::helm}) {
    if (auto applier = applier_under(tool, object); !applier.name.empty()) return applier;
  }
  return {};
}

bool spares(Tool tool, const kube::Object& live) {
  const bool argo_spares = argo_option(live, "Prune") == "false";
  const bool flux_spares = tells_flux(live, flux_prune, "disabled") ||
                           tells_flux(live, "kustomize.toolkit.fluxcd.io/reconcile", "disabled");
  if (tool == Tool::argo_cd) return argo_spares || helm::is_hook(live);
  if (tool == Tool::flux_kustomization) return flux_spares;
  return helm::is_kept(live) || (tool == Tool::unknown && (argo_spares || flux_spares));
}

bool has_argo_option(const kube::Object& object, const std::string& name) {
  return argo_option(object, name) == "true";
}

bool is_forced(const kube::Object& object) {
  return has_argo_option(object, "Force") ||
         tells_flux(object, "kustomize.toolkit.fluxcd.io/force", "enabled");
}

util::Json missing_protection(Tool tool, const kube::Object& object) {
  if (tool == Tool::argo_cd && argo_option(object, "Prune").empty()) {
    // Without IgnoreExtraneous, an object that is not pruned leaves its Application OutOfSync for ever.
    return {{argo_sync_options, with_option(object.annotation(argo_sync_options), "Prune=false")},
            {argo_compare_options, with_option(object.annotation(argo_compare_options), "IgnoreExtraneous")}};
  }
  if (tool == Tool::flux_kustomization && object.annotation(flux_prune).empty() &&
      object.label(flux_prune).empty())
    return {{flux_prune, "disabled"}};
  return {};
}

util::Command command_to_retry(const Applier& helm_release) {
  return util::Command("flux reconcile helmrelease {}", helm_release.name)
      .in(helm_release.ns)
      .with(util::Command("--reset"));
}

}  // namespace gitops
