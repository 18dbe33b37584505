#pragma once

#include "lib/milvus/instance.hpp"

// The record, in an annotation of an installation's PVCs, of the Milvus that last used them. It outlives the
// release, so that a reinstall can be judged.
namespace milvus {

inline constexpr const char* last_use_annotation = "helm-milvus/last-used-by";

// The facts about one Milvus that decide whether another can take over its data.
struct Use {
  std::string version;
  std::string mode;  // "standalone" or "cluster"
  bool mixed_coordinator = false;
  std::string queue;
  std::vector<std::string> brokers;  // hosts, without ports or credentials
  std::set<std::string> bundled_queues;
  std::map<std::string, std::string> location;  // the location_settings that are set

  // Throws Unknown if the version or the settings of `milvus` are not known.
  static Use of(const Milvus& milvus);

  // Returns `milvus` with this version, mode, queue and location. Its other settings stay.
  Milvus applied_to(Milvus milvus) const;

  // Returns "Milvus 2.5.27 (cluster, pulsar)".
  std::string str() const;
};

struct LastUse {
  std::string name;        // of the Milvus; tells one installation's PVCs from another's
  Use deployed;            // the last Milvus that was able to start
  std::optional<Use> ran;  // the last Milvus that was seen to have started

  std::string annotation() const;
};

// Returns the record with the newest version among these PVCs, or nothing if none has one. Throws Unknown for
// a record that is damaged, or has a newer format.
std::optional<LastUse> last_use_in(const kube::Objects& claims);

// Returns the live PVCs that are mounted by the workloads of this Milvus's chart among these manifests.
kube::Objects claims_used_by(const Milvus& milvus, const kube::Objects& manifests,
                             const kube::Snapshot& cluster);

// Returns the bound PVCs whose records say that this Milvus used them last, and that these manifests omit.
kube::Objects claims_left_out(const Milvus& milvus, const kube::Objects& manifests,
                              const kube::Snapshot& cluster);

}  // namespace milvus
