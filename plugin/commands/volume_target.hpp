#pragma once

#include "plugin/runner/controls.hpp"

// What `resize` and `move` share. Both change the storage of one live StatefulSet or PVC, without a chart.
namespace plugin {

// A StatefulSet with one of its volumeClaimTemplates, or a PVC.
struct VolumeTarget {
  kube::Object object;
  std::string volume;  // the name of that template or PVC

  // Returns the object with this merge patch applied to the spec of the volumeClaimTemplate or PVC.
  kube::Object with_spec(const util::Json& patch) const;
};

// Returns the PVC with this merge patch applied to its spec.
kube::Object with_claim_spec(const kube::Object& claim, const util::Json& patch);

// Parses NAME, sts/NAME or pvc/NAME as kubectl does, and returns only the object's identity.
kube::Object named_target(const std::string& ns, const std::string& argument);

// Returns the live object. Unless this is a dry run, it first recovers an interrupted replacement of it.
kube::Object read_target(const Scope& scope, const kube::Object& named, const Controls& controls);

// `claim_template` may be "" for a PVC, and for a StatefulSet that has only one.
VolumeTarget choose_volume(const kube::Object& live, const std::string& claim_template);

// Says where the target's size or StorageClass is declared, such as "the value etcd.persistence.size of Helm
// release my". Returns nothing if nothing manages the object.
std::optional<std::string> source_of(const Scope& scope, const kube::Snapshot& cluster,
                                     const VolumeTarget& target, bool is_size);

// Throws Refused if the change is impossible, even though the user has skipped the check that says so.
void refuse_skipped(const Scope& scope, const checks::Change& change);

}  // namespace plugin
