#pragma once

#include "lib/milvus/instance.hpp"

// Finds which Milvus last ran on an installation's data. A change must be judged against that, and not
// against Helm's deployed revision, whose pods may never have started.
namespace milvus {

// What the Deployments, ReplicaSets and pods of a Milvus show about the images that have run.
struct Activity {
  std::string newest;  // the newest image that has run, or may have; "" if nothing shows one
  std::string oldest;  // the oldest image that one of its components ran last

  // The image that came before `oldest`. It is set only if nothing shows that `oldest` did start.
  std::string before_oldest;

  std::set<std::string> unstarted_roles;  // roles none of whose pods has ever started

  bool all_current_ran = true;    // every Deployment's present pod template has run
  bool none_current_ran = false;  // none of them has

  // The checksum of the settings that Milvus last ran with, or "" in the middle of a rollout.
  std::string last_settings;
};

// `deployed` is the Milvus of the stored manifests. Throws Unknown if the cluster cannot be read.
Activity activity_of(const Milvus& deployed, const kube::Snapshot& cluster);

// Returns the chart's checksum of the ConfigMap, from the pod template of a Deployment or a ReplicaSet.
std::string settings_checksum(const kube::Object& workload);

// Returns the Deployments that run this Milvus now, whichever revision made them.
kube::Objects live_deployments(const Milvus& milvus, const kube::Snapshot& cluster);

struct LastRun {
  Milvus milvus;  // with the newest version that may have run, and without roles that never started
  Milvus oldest;  // the same, with the oldest version that a component last ran

  // The version that came before `oldest`. It is set only if nothing shows that `oldest` did start.
  std::optional<Version> doubt;

  std::string unstarted;       // a later version that was deployed and has not run everywhere, or ""
  bool is_recorded = false;    // whether all this is known only from the record on the PVCs
  std::string deployed_image;  // the image in Helm's deployed revision

  static LastRun as_deployed(const Milvus& milvus) {
    return {.milvus = milvus, .oldest = milvus, .deployed_image = milvus.image};
  }

  // Returns the oldest version that may have been the last to write this data. May throw Unknown.
  Version earliest() const { return doubt.value_or(oldest.version()); }
};

// Returns the last run of the Milvus in these stored manifests. If it last ran with another revision's
// settings, `last_revision` has that revision's manifests. Throws Unknown if the cluster cannot be read.
LastRun last_run_of(const Milvus& deployed, const kube::Objects& manifests,
                    const kube::Objects& last_revision, const kube::Snapshot& cluster);

// Returns the last run of a live custom resource of milvus-operator.
LastRun last_run_of_resource(const kube::Object& resource);

// Returns the last run on the retained PVCs that a new install of these manifests would mount. Returns
// nothing if it would start on new PVCs. Throws Unknown if the retained ones have no record.
std::optional<LastRun> last_run_on_retained_claims(const Milvus& next, const kube::Objects& manifests,
                                                   const kube::Snapshot& cluster);

}  // namespace milvus
