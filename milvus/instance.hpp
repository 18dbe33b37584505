// A Milvus installation, as read from its Deployments or from the operator's resource.
#pragma once

#include <array>
#include <map>
#include <set>

#include "helm/values.hpp"
#include "kube/snapshot.hpp"
#include "milvus/version.hpp"

namespace milvus {

struct Setting {
  const char* key;
  const char* otherwise;  // Milvus's default
};

// These say where in its stores Milvus has its data.
inline constexpr std::array location_settings = {
    Setting{"minio.bucketName", "a-bucket"},
    Setting{"minio.rootPath", "files"},
    Setting{"etcd.rootPath", "by-dev"},
    Setting{"etcd.metaSubPath", "meta"},
    Setting{"etcd.kvSubPath", "kv"},
    Setting{"msgChannel.chanNamePrefix.cluster", "by-dev"},
    Setting{"common.chanNamePrefix.cluster", "by-dev"},
};

struct Milvus {
  kube::Object object;  // one of its Deployments, or its resource
  std::string name;     // of its ConfigMap, or of its resource
  std::string image;
  std::set<std::string> roles;
  std::set<std::string> running_roles;  // those with more than 0 replicas
  bool is_resource = false;
  std::string declared_version;          // a resource's spec.components.version
  std::set<std::string> bundled_queues;  // "pulsar", "pulsarv3" or "kafka", if its chart runs them

  bool is_cluster() const { return !roles.contains("standalone"); }

  bool has_separate_coordinators() const;

  // The declared one, else the image's tag. Throws Unknown if that is no version.
  Version version() const;

  // The version of its own chart, also inside an umbrella chart. Returns nothing if no label tells.
  std::optional<Version> chart_version() const;

  // Whether this object of its release belongs to its own chart, or to a subchart of that.
  bool includes(const kube::Object& part) const;

  // Values of its own chart, as its release takes them. A resource has none.
  helm::Values values(helm::Values own) const;

  // By a key such as "minio.bucketName". A list is joined with commas. Throws Unknown if they are unreadable.
  std::string setting(std::string_view key, std::string_view otherwise = "") const;

  bool is_set_indirectly(std::string_view key) const;
  void set(const std::string& key, const std::string& value);

  std::map<std::string, std::string> settings;
  std::set<std::string> indirect_settings;  // set by a variable with valueFrom
  std::optional<std::string> why_no_settings;
  bool has_broken_settings = false;  // the reason is that they are not YAML
};

// Whether it is a Deployment that runs Milvus, whatever its image is called.
bool runs_milvus(const kube::Object& object);

// The container that runs Milvus in a Deployment, a ReplicaSet or a pod; else null.
const util::Json* milvus_container(const kube::Object& object);

// The name of the ConfigMap that holds its settings, which tells one Milvus from another.
std::string config_map_of(const kube::Object& deployment);

// Its app.kubernetes.io/name or app label.
std::string application_of(const kube::Object& object);

// Each Milvus that these manifests run. A ConfigMap that is not among them is read from the cluster.
std::vector<Milvus> from_deployments(const kube::Objects& objects, const kube::Snapshot& cluster,
                                     bool is_offline);

// The Milvus that the operator would run for this resource.
Milvus from_resource(const kube::Object& resource);

// "pulsar", "pulsarv3" or "kafka" for a part of that dependency of the chart; else "".
std::string bundled_queue_of(const kube::Object& object);

// The type of its message queue, such as "pulsar", after the defaults. May throw Unknown.
std::string queue_of(const Milvus& milvus);

// The setting that holds the addresses of this type of queue, or null if it has no brokers.
const char* brokers_setting(const std::string& queue);

}  // namespace milvus
