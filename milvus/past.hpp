// What last ran on an installation's data, which is what a change must be judged against.
#pragma once

#include "milvus/instance.hpp"

namespace milvus {

struct Past {
  Milvus milvus;  // with the newest version that may have run, and without roles that never started
  Milvus oldest;  // the same, with the oldest version that a component last ran

  // If nothing shows that `oldest` did start: the version before it.
  std::optional<Version> doubt;

  std::string unstarted;       // a later version that was deployed and has not run everywhere, or ""
  bool is_recorded = false;    // it is known only from the record on its PVCs
  std::string deployed_image;  // of the revision that Helm holds to be deployed

  static Past as_deployed(const Milvus& milvus) {
    return {.milvus = milvus, .oldest = milvus, .deployed_image = milvus.image};
  }

  // The oldest version whose data this may still be. May throw Unknown.
  Version earliest() const { return doubt.value_or(oldest.version()); }
};

// For the Milvus of these stored manifests. `last_run` are the manifests whose settings it last worked with,
// if those are others. Throws Unknown if the cluster cannot be read.
Past past_of(const Milvus& deployed, const kube::Objects& manifests, const kube::Objects& last_run,
             const kube::Snapshot& cluster);

// For a live resource of the operator.
Past past_of_resource(const kube::Object& resource);

// For a Milvus of these manifests that is not installed. Returns nothing if it would start on new PVCs.
// Throws Unknown if it would start on old ones that hold no record.
std::optional<Past> past_on_kept_claims(const Milvus& next, const kube::Objects& manifests,
                                        const kube::Snapshot& cluster);

}  // namespace milvus
