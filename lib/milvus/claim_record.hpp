#pragma once

#include "lib/milvus/instance.hpp"

// The record, in an annotation of an installation's PVCs, of the Milvus that last used them. It outlives the
// release, so that a reinstall can be judged.
namespace milvus {

inline constexpr const char* last_use_annotation = "helm-milvus/last-used-by";

struct Use {
  std::string version;
  std::string mode;  // "standalone" or "cluster"
  bool mixed_coordinator = false;
  std::string queue;
  std::vector<std::string> brokers;  // hosts, without ports or credentials
  std::set<std::string> bundled_queues;
  std::map<std::string, std::string> location;  // the location_settings that are set

  // Throws Unknown if its version or its settings are.
  static Use of(const Milvus& milvus);

  // `milvus` with this version, mode, queue and location. Its other settings stay.
  Milvus applied_to(Milvus milvus) const;

  // "Milvus 2.5.27 (cluster, pulsar)"
  std::string str() const;
};

struct LastUse {
  std::string name;        // the Milvus's, which tells the PVCs of one installation from another's
  Use deployed;            // the last one that could start
  std::optional<Use> ran;  // the last one that was seen to have started

  std::string annotation() const;
};

// The record with the newest version among these PVCs. Returns nothing if none has one. Throws Unknown for a
// record that is damaged, or of a later format.
std::optional<LastUse> last_use_in(const kube::Objects& claims);

// The live PVCs that the workloads of its chart, among these manifests, mount.
kube::Objects claims_used_by(const Milvus& milvus, const kube::Objects& manifests,
                             const kube::Snapshot& cluster);

// The bound PVCs that this Milvus used last, by their records, and that these manifests would not mount.
kube::Objects claims_left_out(const Milvus& milvus, const kube::Objects& manifests,
                              const kube::Snapshot& cluster);

}  // namespace milvus
