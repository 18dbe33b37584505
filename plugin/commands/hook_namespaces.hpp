#pragma once

#include "plugin/commands/hook.hpp"

// Where the prepare hook works, and its hold on the rights that it has there.
namespace plugin {

struct TargetNamespaces {
  std::string release_namespace;
  std::optional<kube::Object> input;  // the Secret; it goes when Helm gives up waiting

  // The namespace that each one of the brief stands for.
  std::vector<std::pair<std::string, std::string>> namespaces;
};

TargetNamespaces find_target_namespaces(const Session& session, const HookRequest& request);

// When its timeout ends, Helm deletes the hook's Roles. During this object's life, others let the hook finish
// a replacement that it has begun.
class PermissionsToFinish {
 public:
  PermissionsToFinish(kube::Client& client, const HookRequest& request, const TargetNamespaces& site)
      : m_client(client), m_request(request), m_target(site) {}

  // Throws an ApiError if Helm has been faster.
  void take();

  // Those in the pod's namespace go with the pod. This removes the others.
  void give_up();

 private:
  kube::Client& m_client;
  const HookRequest& m_request;
  const TargetNamespaces& m_target;
  kube::Objects m_roles;
};

}  // namespace plugin
