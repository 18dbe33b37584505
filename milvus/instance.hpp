// A Milvus installation, as read from its Deployments or from the operator's resource.
#pragma once

#include <map>
#include <set>

#include "kube/snapshot.hpp"
#include "milvus/version.hpp"

namespace milvus {

struct Milvus {
  kube::Object object;  // one of its Deployments, or its resource
  std::string name;     // of its ConfigMap, or of its resource
  std::string image;
  std::set<std::string> roles;
  std::set<std::string> running_roles;  // those with more than 0 replicas
  bool is_resource = false;

  bool is_cluster() const { return !roles.contains("standalone"); }

  // Throws Unknown if the image's tag is no version.
  Version version() const;

  // By a key such as "minio.bucketName". A list is joined with commas. Throws Unknown if they are unreadable.
  std::string setting(std::string_view key, std::string_view otherwise = "") const;

  std::map<std::string, std::string> settings;
  std::set<std::string> indirect_settings;  // set by a variable with valueFrom
  std::optional<std::string> why_no_settings;
  bool has_broken_settings = false;  // the reason is that they are not YAML
};

// Whether it is a Deployment that runs Milvus, whatever its image is called.
bool runs_milvus(const kube::Object& object);

// Its app.kubernetes.io/name or app label.
std::string application_of(const kube::Object& object);

// Each Milvus that these manifests run. A ConfigMap that is not among them is read from the cluster.
std::vector<Milvus> from_deployments(const kube::Objects& objects, const kube::Snapshot& cluster,
                                     bool is_offline);

// The Milvus that the operator would run for this resource.
Milvus from_resource(const kube::Object& resource);

// Sets its image to the newest that one of its Deployments, in the manifests from before or after a change,
// runs now. A failed upgrade, or kubectl, may have taken that past the version of the stored release.
void take_live_version(Milvus& milvus, const kube::Objects& before, const kube::Objects& after,
                       const kube::Snapshot& cluster);

// The type of its message queue, such as "pulsar", after the defaults. May throw Unknown.
std::string queue_of(const Milvus& milvus);

}  // namespace milvus
