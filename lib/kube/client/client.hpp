#pragma once

#include <map>
#include <optional>
#include <string>

#include "lib/kube/client/transport.hpp"
#include "lib/util/error.hpp"

// The requests that the plugin can send to the API server.
namespace kube {

// A type of object, and where the server has it.
struct Resource {
  std::string api_version;
  std::string kind;
  std::string plural;
  bool namespaced = true;

  std::string path(const std::string& ns, const std::string& name = "") const;
};

namespace resources {
inline const Resource stateful_sets{"apps/v1", "StatefulSet", "statefulsets"};
inline const Resource claims{"v1", "PersistentVolumeClaim", "persistentvolumeclaims"};
inline const Resource pods{"v1", "Pod", "pods"};
inline const Resource config_maps{"v1", "ConfigMap", "configmaps"};
inline const Resource secrets{"v1", "Secret", "secrets"};
inline const Resource events{"v1", "Event", "events"};
inline const Resource deployments{"apps/v1", "Deployment", "deployments"};
inline const Resource replica_sets{"apps/v1", "ReplicaSet", "replicasets"};
inline const Resource budgets{"policy/v1", "PodDisruptionBudget", "poddisruptionbudgets"};
inline const Resource daemon_sets{"apps/v1", "DaemonSet", "daemonsets"};
inline const Resource controller_revisions{"apps/v1", "ControllerRevision", "controllerrevisions"};

inline const Resource volumes{"v1", "PersistentVolume", "persistentvolumes", false};
inline const Resource storage_classes{"storage.k8s.io/v1", "StorageClass", "storageclasses", false};
inline const Resource namespaces{"v1", "Namespace", "namespaces", false};
}  // namespace resources

// Of a StatefulSet, a Deployment or a DaemonSet.
const Resource& resource_of(const Object& workload);

// The server answered with an error.
class ApiError : public util::Error {
 public:
  ApiError(std::string_view doing, Response response)
      : util::Error("cannot {}: {}", doing, response.message()), response(std::move(response)) {}

  Response response;
};

enum class Write : std::uint8_t { real, dry_run };

struct ListOptions {
  std::string labels;
  std::string fields;
  bool metadata_only = false;
};

// A write to try as a server-side dry run.
struct DryRunRequest {
  enum class Verb : std::uint8_t { create, apply, patch, strategic_patch, replace, orphan, evict, remove };

  Verb verb;
  Object object;
  util::Json patch;
  std::string manager = "helm";
  bool strict = false;  // an unknown field is an error; for apply, strategic_patch and replace
  bool force = true;    // an apply overrides other field managers
  std::string as_user;  // for create: whom to impersonate
};

class Client {
 public:
  explicit Client(std::shared_ptr<Transport> transport) : m_transport(std::move(transport)) {}

  std::string description() const { return m_transport->description(); }

  // 34 for Kubernetes 1.34, or 0 if the server does not say.
  std::int64_t minor_version();

  // "v1.34.3", without what a provider adds.
  std::string version();

  // Such as "apps/v1" and "apps/v1/StatefulSet", as Helm's --api-versions takes them.
  std::vector<std::string> served_kinds();

  // Nothing if the server does not serve it: at that version, or at any.
  std::optional<Resource> find_resource(const std::string& api_version, const std::string& kind);
  std::optional<Resource> find_any_version(const std::string& group, const std::string& kind);

  // These throw an ApiError for any error but an absent object. An empty namespace lists all.
  std::optional<Object> get(const Resource& resource, const std::string& ns, const std::string& name);
  Objects list(const Resource& resource, const std::string& ns, const ListOptions& options = {});

  // Writes return the server's answer, because a refusal is often what the caller wants to know.
  Response create(const Resource& resource, const Object& object, Write write = Write::real,
                  const std::string& manager = "helm-milvus");
  Response apply(const Resource& resource, const Object& object, Write write = Write::real,
                 const std::string& manager = "helm-milvus");

  // A JSON patch if it is an array, else a merge patch.
  Response patch(const Resource& resource, const Object& object, const util::Json& patch,
                 Write write = Write::real);

  // Lists such as ownerReferences merge by item. Only built-in kinds take it.
  Response strategic_patch(const Resource& resource, const Object& object, const util::Json& patch,
                           Write write = Write::real);

  // The server's verdict on a dry run. Throws an ApiError if the server keeps failing to give one.
  Response attempt(const Resource& resource, const DryRunRequest& trial);

  // Deletes a workload, if it is still at this version, and leaves its pods and PVCs.
  Response orphan(const Object& workload, Write write = Write::real);

  // For how long a failed request is repeated.
  std::chrono::milliseconds retry_period() const { return m_transport->retry_period(); }

  // Whether a write has succeeded. A pod that is only created and deleted again does not count.
  bool has_written() const { return m_has_written; }

  // The last line of a container's log, if it is JSON and can be read; else null.
  util::Json last_log_line(const Object& pod, const std::string& container);

  // These three and orphan() are the only ways to delete anything, so only a move can delete a PVC. It does
  // so only if the PVC is still at this version.
  Response remove_for_move(const Resource& resource, const Object& object);
  Response remove_config_map(const Object& config_map);
  Response evict(const Object& pod, Write write = Write::real);

 private:
  const util::Json& discovery(const std::string& path);
  Response send_write(const Request& request, bool lasts);

  std::shared_ptr<Transport> m_transport;
  std::map<std::string, util::Json> m_discovery;
  bool m_has_written = false;
};

// The sentence that ends a refusal. Before its checks, a command recovers what an interrupted one has left.
const char* nothing_changed(const Client& client);

// The object in a successful answer. Otherwise throws "cannot <doing>: <what the server said>".
Object require(Response response, std::string_view doing);

}  // namespace kube
