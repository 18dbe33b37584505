#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "lib/helm/values.hpp"
#include "lib/kube/model/object.hpp"
#include "lib/kube/snapshot.hpp"

// A Milvus installation, as read from its Deployments or from the operator's resource.
namespace milvus {

using VersionNumber = std::array<std::int64_t, 3>;

struct Version {
  VersionNumber number{};
  std::string suffix;  // "rc1", "hotfix", "gpu"

  // Such as "v2.6.0-rc1", or "v3.0-beta".
  static std::optional<Version> parse(std::string_view tag);

  // From an image's tag, whatever its registry or digest.
  static std::optional<Version> of_image(std::string_view image);

  // From a helm.sh/chart label, such as "milvus-5.0.19".
  static std::optional<Version> of_chart_label(std::string_view label);

  bool is_prerelease() const;
  bool is_before(const Version& other) const;
  VersionNumber series() const { return {number[0], number[1], 0}; }
  std::string series_str() const;  // "2.6"
  std::string str() const;
  bool operator==(const Version&) const = default;
};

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

// Where an address leads, however it is spelled.
struct Backend {
  std::string name;     // a workload of the release, else the host
  std::string service;  // the Service of this namespace that it seems to name, or ""
  bool in_release = false;
};

// Finds where an address in Milvus's settings leads. `objects` are the release's, and `ns` is Milvus's
// namespace.
Backend backend_of(std::string address, const std::string& ns, const kube::Objects& objects);

}  // namespace milvus
