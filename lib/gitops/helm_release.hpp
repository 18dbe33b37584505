#pragma once

#include "lib/gitops/appliers.hpp"
#include "lib/gitops/invocation.hpp"
#include "lib/helm/flags.hpp"
#include "lib/helm/release.hpp"

// A Flux HelmRelease, and how helm-controller names, renders and applies its release.
namespace gitops {

class HelmRelease : public kube::Object {
 public:
  // The object must have its namespace.
  explicit HelmRelease(Object object) : Object(std::move(object)) {}

  Applier applier() const { return {Tool::flux_helm_release, name(), ns()}; }
  std::string release() const;
  std::string target_namespace() const;
  std::string storage_namespace() const;

  // Whether Flux uninstalls the release of `before`, because this one has another name or namespace.
  bool reinstalls(const HelmRelease& before) const;

  // Whether Flux uninstalls the release because its chart gets another name. Flux compares the names in
  // Chart.yaml, wherever the charts come from. `last` is "" if there is no release.
  bool reinstalls_for_chart(const std::string& last, const std::string& next) const;

  // Returns the name of the chart that Flux last released, from a live object's status, or "".
  std::string released_chart() const;

  HelmInvocation invocation(const RenderContext& render_context, Inputs& inputs) const;

  // Returns `options` as helm-controller sets them. `stored` is the release that it upgrades, or null.
  helm::Options applying(helm::Options options, const helm::Release* stored) const;

  // Runs the post-renderers, which needs kubectl, and adds the metadata that helm-controller adds.
  helm::Release post_rendered(helm::Release release, Sources& sources) const;
};

}  // namespace gitops
