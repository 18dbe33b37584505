#pragma once

#include "lib/milvus/instance.hpp"

// Which versions of Milvus have really run, as its Deployments, ReplicaSets and pods show.
//
// What last ran on an installation's data, which is what a change must be judged against.
namespace milvus {

struct Activity {
  std::string newest;  // the newest image that has run, or may have; "" if nothing shows one
  std::string oldest;  // the oldest image that one of its components ran last

  // Set if nothing shows that `oldest` did start: the older image that came before it.
  std::string before_oldest;

  std::set<std::string> unstarted_roles;  // none of their pods has ever started

  bool all_current_ran = true;    // every Deployment's present pod template has run
  bool none_current_ran = false;  // none of them has

  // The checksum of the settings that it last worked with; "" in the middle of a rollout.
  std::string last_settings;
};

// `deployed` is the Milvus of the stored manifests. Throws Unknown if the cluster cannot be read.
Activity activity_of(const Milvus& deployed, const kube::Snapshot& cluster);

// The chart's checksum of the ConfigMap, in the pod template of a Deployment or a ReplicaSet.
std::string settings_checksum(const kube::Object& workload);

// The Deployments that run this Milvus now, whichever revision made them.
kube::Objects live_deployments(const Milvus& milvus, const kube::Snapshot& cluster);

// By their tags. False if either has no version.
bool is_older_image(const std::string& image, const std::string& other);

struct LastRun {
  Milvus milvus;  // with the newest version that may have run, and without roles that never started
  Milvus oldest;  // the same, with the oldest version that a component last ran

  // If nothing shows that `oldest` did start: the version before it.
  std::optional<Version> doubt;

  std::string unstarted;       // a later version that was deployed and has not run everywhere, or ""
  bool is_recorded = false;    // it is known only from the record on its PVCs
  std::string deployed_image;  // of the revision that Helm holds to be deployed

  static LastRun as_deployed(const Milvus& milvus) {
    return {.milvus = milvus, .oldest = milvus, .deployed_image = milvus.image};
  }

  // The oldest version whose data this may still be. May throw Unknown.
  Version earliest() const { return doubt.value_or(oldest.version()); }
};

// For the Milvus of these stored manifests. `last_revision` are the manifests whose settings it last worked
// with, if those are others. Throws Unknown if the cluster cannot be read.
LastRun last_run_of(const Milvus& deployed, const kube::Objects& manifests,
                    const kube::Objects& last_revision, const kube::Snapshot& cluster);

// For a live resource of the operator.
LastRun last_run_of_resource(const kube::Object& resource);

// For a Milvus of these manifests that is not installed. Returns nothing if it would start on new PVCs.
// Throws Unknown if it would start on old ones that hold no record.
std::optional<LastRun> last_run_on_kept_claims(const Milvus& next, const kube::Objects& manifests,
                                               const kube::Snapshot& cluster);

}  // namespace milvus
