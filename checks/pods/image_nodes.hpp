// The nodes that may have to pull a pod's images.
#pragma once

#include <set>

#include "kube/image.hpp"
#include "kube/snapshot.hpp"
#include "net/platform.hpp"

namespace checks {

struct PullingNodes {
  kube::Objects nodes;  // those that the pod's selector, required affinity and tolerations allow

  // Theirs. If there is no such node yet, those that the pod asks for, since an autoscaler may add one.
  std::set<net::Platform> platforms;

  std::string why_no_platforms;  // if there are none

  // How many of the nodes list the image in their status.
  std::size_t count_holding(const kube::Image& image) const;
};

PullingNodes pulling_nodes(const kube::Snapshot& cluster, const kube::Object& workload);

}  // namespace checks
