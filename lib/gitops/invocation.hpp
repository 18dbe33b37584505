#pragma once

#include "lib/gitops/sources.hpp"
#include "lib/kube/snapshot.hpp"

// The types shared by the two kinds of GitOps object, a Flux HelmRelease and an Argo CD Application. Each has
// a controller render a chart and apply it, which the plugin reproduces as a Helm invocation.
namespace gitops {

bool is_helm_release(const kube::Object& object);
bool is_application(const kube::Object& object);
inline bool is_gitops_object(const kube::Object& object) {
  return is_helm_release(object) || is_application(object);
}

// Everything needed to render the HelmReleases and Applications of one side of a change, the old or the new.
struct RenderContext {
  helm::Program helm;
  helm::Flags flags;  // for every rendering, such as --kube-version
  Sources& sources;
  Substitutes substitutes;
  kube::Objects manifests;
  std::optional<kube::Snapshot> cluster;

  // Looks in the manifests first, and then in the cluster. A manifest without a namespace matches any.
  std::optional<kube::Object> find(const kube::Key& key) const;
};

// A run of Helm as the controller would make it.
struct HelmInvocation {
  std::string release;
  ChartFiles chart;
  helm::Runner helm;

  // Set if the output goes through `helm-milvus render`: the path of its config file, or "".
  std::optional<std::string> render_config;
};

// What the rendering of a HelmRelease or an Application relied on. A rendering that cannot go on at all
// throws an Error instead of adding a doubt.
struct Inputs {
  std::vector<std::filesystem::path> checkouts;  // the local folders used for Git repositories
  std::set<std::string> doubts;                  // reasons why the controller's rendering may differ
};

}  // namespace gitops
