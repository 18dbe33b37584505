#pragma once

#include "plugin/runner/controls.hpp"

// What resize and move share: both change the storage of one live object, with no chart.
namespace plugin {

// A StatefulSet with one of its volumeClaimTemplates, or a PVC.
struct VolumeTarget {
  kube::Object object;
  std::string volume;  // the name of that template or PVC

  // The object with this merge patch applied to the spec of the template or PVC.
  kube::Object with_spec(const util::Json& patch) const;
};

// Reads NAME, sts/NAME or pvc/NAME as kubectl does, and returns only the object's identity.
kube::Object named_target(const std::string& ns, const std::string& argument);

// Settles the StatefulSet's journal if there is one, unless this is a dry run, and returns the live object.
kube::Object read_target(const Scope& scope, const kube::Object& named, const Controls& controls);

// `claim_template` may be "" for a PVC, and for a StatefulSet that has only one.
VolumeTarget choose_volume(const kube::Object& live, const std::string& claim_template);

// Where the old value of a setting, such as "size", is still written down. Returns nothing if nothing manages
// the object.
std::optional<std::string> source_of(const kube::Snapshot& cluster, const VolumeTarget& target, bool is_size);

// Throws Refused for what the user has skipped the check of, and the plugin will not do all the same.
void refuse_skipped(const Scope& scope, const checks::Change& change);

}  // namespace plugin
