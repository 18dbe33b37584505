#pragma once

#include "plugin/runner/controls.hpp"
#include "renderers/hook_arguments.hpp"

// The namespaces in which the binary hook works, and the RBAC permissions that it keeps there in order to
// finish.
namespace plugin {

// One run of the binary hook.
struct HookRequest {
  renderers::HookArguments hook_arguments;
  kube::Object pod;  // the hook's own pod; only its name, namespace and uid are set
};

struct TargetNamespaces {
  std::string release_namespace;
  std::optional<kube::Object> input;  // the Secret with the manifests; Helm deletes it at its timeout

  // Pairs each namespace in the hook's arguments, where "" means the release's, with the real namespace.
  std::vector<std::pair<std::string, std::string>> namespaces;
};

TargetNamespaces find_target_namespaces(const Session& session, const HookRequest& request);

// When its timeout ends, Helm deletes the hook's Roles. This class creates a second set of Roles, with which
// the hook can finish a StatefulSet replacement that it has begun.
class PermissionsToFinish {
 public:
  PermissionsToFinish(kube::Client& client, const HookRequest& request, const TargetNamespaces& targets)
      : m_client(client), m_request(request), m_targets(targets) {}

  // Creates the Roles. Throws an ApiError if Helm has already deleted the hook's own.
  void acquire();

  // Removes the Roles in other namespaces. A Role in the pod's namespace is deleted with the pod.
  void release();

 private:
  kube::Client& m_client;
  const HookRequest& m_request;
  const TargetNamespaces& m_targets;
  kube::Objects m_roles;
};

}  // namespace plugin
