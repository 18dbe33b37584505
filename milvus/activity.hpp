// Which versions of Milvus have really run, as its Deployments, ReplicaSets and pods show.
#pragma once

#include "milvus/instance.hpp"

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

}  // namespace milvus
