#pragma once

#include "lib/kube/snapshot.hpp"

// Reads how full volumes are from the kubelets, through the API server's proxy to nodes.
namespace status {

// Bytes, or inodes.
struct Fill {
  std::int64_t used = 0;
  std::int64_t free = 0;

  // Counts as df does, so the blocks that a filesystem reserves for root are neither used nor free.
  std::int64_t percent() const { return static_cast<std::int64_t>(__int128_t{used} * 100 / (used + free)); }
};

struct VolumeUse {
  Fill bytes;
  std::optional<Fill> inodes;  // not every filesystem counts them
  std::int64_t capacity = 0;   // of the filesystem, in bytes

  std::int64_t percent() const { return std::max(bytes.percent(), inodes ? inodes->percent() : 0); }
};

// Asks each node at most once.
class VolumeMeter {
 public:
  explicit VolumeMeter(kube::Snapshot cluster) : m_cluster(std::move(cluster)) {}

  // Returns the pods that mount the PVC and have not finished. May throw Unknown.
  const kube::Objects& pods_of(const kube::Object& claim);

  // Returns nothing if no pod has started with the PVC. Throws Unknown if no kubelet gives its figures.
  std::optional<VolumeUse> measure(const kube::Object& claim);

 private:
  using ByClaim = std::map<std::pair<std::string, std::string>, VolumeUse>;
  ByClaim ask(const std::string& node) const;

  kube::Snapshot m_cluster;
  std::map<std::string, std::map<std::string, kube::Objects>> m_pods;  // by namespace and PVC
  std::map<std::string, kube::Known<ByClaim>> m_nodes;
};

}  // namespace status
