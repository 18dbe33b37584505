#pragma once

#include <map>
#include <optional>
#include <string>

#include "lib/kube/client/transport.hpp"
#include "lib/util/error.hpp"

// The client for the Kubernetes API: every request that the plugin can send. It deliberately has no general
// way to delete an object.
namespace kube {

// An API resource: a kind of object, and the parts of its URL path.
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
inline const Resource nodes{"v1", "Node", "nodes", false};
inline const Resource namespaces{"v1", "Namespace", "namespaces", false};
}  // namespace resources

// Returns the resource of a StatefulSet, a Deployment or a DaemonSet.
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
  bool strict = false;  // an unknown field is an error
  bool force = true;    // an apply overrides other field managers
  std::string as_user;  // for create: whom to impersonate
};

// A GET that the API server's proxy passes on to a port of a pod, or to the kubelet of a node.
struct ProxyRequest {
  Object target;
  std::string path;
  std::int64_t port = 0;  // only for a pod
  bool uses_tls = false;
};

class Client {
 public:
  explicit Client(std::shared_ptr<Transport> transport) : m_transport(std::move(transport)) {}

  std::string description() const { return m_transport->description(); }

  // Returns 34 for Kubernetes 1.34, or 0 if the server does not say.
  std::int64_t minor_version();

  // Returns a version such as "v1.34.3", without any provider's suffix.
  std::string version();

  // Returns names such as "apps/v1" and "apps/v1/StatefulSet", as Helm's --api-versions takes them.
  std::vector<std::string> served_kinds();

  // These return nothing if the server does not serve the kind at that version, or at any version.
  std::optional<Resource> find_resource(const std::string& api_version, const std::string& kind);
  std::optional<Resource> find_any_version(const std::string& group, const std::string& kind);

  // These throw an ApiError for any error except an absent object. An empty namespace lists all namespaces.
  std::optional<Object> get(const Resource& resource, const std::string& ns, const std::string& name);
  Objects list(const Resource& resource, const std::string& ns, const ListOptions& options = {});

  // Writes return the server's answer, because a refusal is often what the caller wants to know.
  Response create(const Resource& resource, const Object& object, Write write = Write::real,
                  const std::string& manager = "helm-milvus");
  Response apply(const Resource& resource, const Object& object, Write write = Write::real,
                 const std::string& manager = "helm-milvus");

  // Sends an array as a JSON patch, and anything else as a merge patch.
  Response patch(const Resource& resource, const Object& object, const util::Json& patch,
                 Write write = Write::real);

  // Merges lists such as ownerReferences item by item. Only built-in kinds accept such a patch.
  Response strategic_patch(const Resource& resource, const Object& object, const util::Json& patch,
                           Write write = Write::real);

  // Returns the server's answer to a dry run. Throws an ApiError if the server keeps failing.
  Response attempt(const Resource& resource, const DryRunRequest& request);

  // Deletes a workload if it still has this resourceVersion, and leaves its pods and PVCs.
  Response orphan(const Object& workload, Write write = Write::real);

  // Returns for how long a failed request is retried.
  std::chrono::milliseconds retry_period() const { return m_transport->retry_period(); }

  // Whether a write has succeeded. A pod that is only created and deleted again does not count.
  bool has_written() const { return m_has_written; }

  // Returns the last line of a container's log as JSON, or null if it is unreadable or not JSON.
  util::Json last_log_line(const Object& pod, const std::string& container);

  // Returns the answer, or the API server's Status if it could get none. Throws an Error if nothing arrives
  // for a sixth of the retry period.
  Response ask(const ProxyRequest& request);

  // These four and orphan() are the only ways to delete anything. So only a move to another volume can
  // delete a PVC, and only if the PVC still has this resourceVersion.
  Response remove_for_move(const Resource& resource, const Object& object);
  Response remove_config_map(const Object& config_map);
  Response remove_deployment(const Object& deployment);
  Response evict(const Object& pod, Write write = Write::real);

 private:
  const util::Json& discovery(const std::string& path);
  Response send_write(const Request& request, bool lasts);

  std::shared_ptr<Transport> m_transport;
  std::map<std::string, util::Json> m_discovery;
  bool m_has_written = false;
};

// Returns the sentence that ends a refusal. A command recovers from an interrupted change before it runs its
// checks, so it may have written something even though it refuses.
const char* nothing_changed(const Client& client);

// Returns the object in a successful answer. Otherwise throws "cannot <doing>: <what the server said>".
Object require(Response response, std::string_view doing);

}  // namespace kube
