#pragma once

#include "lib/gitops/sources.hpp"
#include "lib/kube/snapshot.hpp"

// An order is an object that has a controller render a chart and apply it: a Flux HelmRelease, or an Argo CD
// Application.
namespace gitops {

bool is_helm_release(const kube::Object& object);
bool is_application(const kube::Object& object);
inline bool is_gitops_object(const kube::Object& object) {
  return is_helm_release(object) || is_application(object);
}

// What one side of a change renders its orders with.
struct RenderContext {
  helm::Program helm;
  helm::Flags flags;  // for every rendering, such as --kube-version
  Sources& sources;
  Substitutes substitutes;
  kube::Objects manifests;
  std::optional<kube::Snapshot> cluster;

  // From the manifests, else from the cluster. An object that names no namespace may be meant for any.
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

// What rendering an order has relied on. It throws an Error where it cannot go on at all.
struct Inputs {
  std::vector<std::filesystem::path> checkouts;  // the folders that stand for Git repositories
  std::set<std::string> doubts;                  // what may make the controller's rendering differ
};

}  // namespace gitops
