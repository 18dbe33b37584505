#include "plugin/commands/hook_namespaces.hpp"

#include "lib/helm/hooks.hpp"
#include "lib/util/encoding.hpp"
#include "renderers/binary_hook.hpp"

// Finds the namespaces in which the binary hook works, by searching for the Secret that holds its input. It
// also creates the extra Roles with which the hook can finish after Helm's timeout has deleted its own.
namespace plugin {
namespace {

const kube::Resource roles{"rbac.authorization.k8s.io/v1", "Role", "roles"};
const kube::Resource role_bindings{"rbac.authorization.k8s.io/v1", "RoleBinding", "rolebindings"};

// Returns what `read` returns, or an empty result if the ServiceAccount lacks the RBAC permission.
template <typename Read>
auto unless_denied(const Read& read) -> decltype(read()) {
  try {
    return read();
  } catch (const kube::ApiError& error) {
    if (!error.response.denied()) throw;
    return {};
  }
}

// Returns the release namespaces that Helm's annotations name on the workloads and PVCs in `ns`.
std::set<std::string> release_namespaces_in(kube::Client& client, const std::string& ns) {
  std::set<std::string> found;
  for (const auto& resource :
       {kube::resources::stateful_sets, kube::resources::deployments, kube::resources::claims}) {
    for (const auto& live : unless_denied([&] { return client.list(resource, ns, {.metadata_only = true}); }))
      found.insert(live.annotation(helm::release_namespace_annotation));
  }
  found.erase("");
  return found;
}

std::optional<kube::Object> read_input(kube::Client& client, const HookRequest& request,
                                       const std::string& ns) {
  const auto& digest = request.hook_arguments.digest;
  auto secret =
      unless_denied([&] { return client.get(kube::resources::secrets, ns, request.hook_arguments.name); });
  if (secret && !digest.empty() && util::from_base64(secret->text("data.digest")) != digest) secret.reset();
  return secret;
}

// Looks for the input Secret when render did not know the release's namespace, which is where Helm has put
// it. Tries the namespaces that the manifests name, and then those in Helm's annotations.
void search_for_input(kube::Client& client, const HookRequest& request, TargetNamespaces& targets) {
  const auto is_in = [&](const std::string& ns) {
    targets.input = read_input(client, request, ns);
    if (targets.input) targets.release_namespace = ns;
    return targets.input.has_value();
  };
  for (const auto& [ns, sets] : request.hook_arguments.stateful_sets) {
    if (!ns.empty() && is_in(ns)) return;
  }
  for (const auto& [ns, sets] : request.hook_arguments.stateful_sets) {
    if (!ns.empty() && std::ranges::any_of(release_namespaces_in(client, ns), is_in)) return;
  }
}

util::Json owned_by(const kube::Object& owner) {
  const util::Json reference = {{"apiVersion", owner.api_version()},
                                {"kind", owner.kind()},
                                {"name", owner.name()},
                                {"uid", owner.uid()}};
  return {{"metadata", {{"ownerReferences", util::Json::array({reference})}}}};
}

}  // namespace

TargetNamespaces find_target_namespaces(const Session& session, const HookRequest& request) {
  const auto& hook_arguments = request.hook_arguments;
  TargetNamespaces targets{request.pod.ns()};
  // This waits because a new RoleBinding takes a moment to take effect, and Flux applies the Secret together
  // with the Job.
  Scope{session, request.pod.ns(), std::chrono::seconds(10)}.context().wait_until([&] {
    if (hook_arguments.stateful_sets.contains("") && !hook_arguments.home.empty()) {
      search_for_input(*session.client, request, targets);
    } else {
      targets.input = read_input(*session.client, request, request.pod.ns());
    }
    return targets.input.has_value();
  });
  for (const auto& [ns, sets] : hook_arguments.stateful_sets)
    targets.namespaces.emplace_back(ns, ns.empty() ? targets.release_namespace : ns);
  return targets;
}

void PermissionsToFinish::acquire() {
  const auto& hook_arguments = m_request.hook_arguments;
  if (!hook_arguments.loses_permissions_at_timeout() || !m_roles.empty()) return;
  for (const auto& [named, ns] : m_targets.namespaces) {
    const auto& sets = hook_arguments.stateful_sets.at(named);
    if (sets.empty()) continue;
    const auto name = renderers::finish_role(hook_arguments.role_in(named));
    const auto role_and_binding =
        renderers::role_for({"", "ServiceAccount", m_request.pod.ns(), hook_arguments.name}, ns, name,
                            renderers::rules_to_finish(sets, name));
    // An owner must be in the same namespace.
    const auto role =
        ns == m_request.pod.ns() ? role_and_binding[0].with(owned_by(m_request.pod)) : role_and_binding[0];
    m_roles.push_back(kube::require(m_client.apply(roles, role), "write " + role.title()));
    kube::require(m_client.apply(role_bindings, role_and_binding[1].with(owned_by(m_roles.back()))),
                  "write " + role_and_binding[1].title());
  }
}

void PermissionsToFinish::release() {
  for (const auto& role : m_roles) {
    // The garbage collector deletes an object whose owner is not in its namespace, so this deletes the Role.
    if (role.ns() != m_request.pod.ns()) m_client.patch(roles, role, owned_by(m_request.pod));
  }
}

}  // namespace plugin
