// A command that we print must reach the cluster that the user has named, wherever it is pasted.
#pragma once

#include <string>

namespace util {

// Each is "" unless the user has chosen it.
struct ClusterChoice {
  std::string kubeconfig;
  std::string context;
  std::string server;
};

// Holds for all later output.
void set_cluster_choice(ClusterChoice choice);

// Such as "-n vectors --kube-context prod" for Helm, and "-n vectors --context prod" for kubectl and flux.
std::string helm_flags(const std::string& ns);
std::string kubectl_flags(const std::string& ns);

// These words and then kubectl's flags. The namespace is "" for a cluster-scoped object, which may need none.
std::string with_kubectl_flags(const std::string& words, const std::string& ns);

}  // namespace util
