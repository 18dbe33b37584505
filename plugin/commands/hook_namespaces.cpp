#include "plugin/commands/hook_namespaces.hpp"

#include "lib/helm/hooks.hpp"
#include "lib/util/encoding.hpp"
#include "renderers/binary_hook.hpp"

namespace plugin {
namespace {

const kube::Resource roles{"rbac.authorization.k8s.io/v1", "Role", "roles"};
const kube::Resource role_bindings{"rbac.authorization.k8s.io/v1", "RoleBinding", "rolebindings"};

// An empty result if the account may not read that.
template <typename Read>
auto unless_denied(const Read& read) -> decltype(read()) {
  try {
    return read();
  } catch (const kube::ApiError& error) {
    if (!error.response.denied()) throw;
    return {};
  }
}

// Those that Helm has noted on the live objects of a namespace.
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

// The Secret has landed in the release's namespace, which rendering did not know.
void search_for_input(kube::Client& client, const HookRequest& request, TargetNamespaces& site) {
  const auto is_in = [&](const std::string& ns) {
    site.input = read_input(client, request, ns);
    if (site.input) site.release_namespace = ns;
    return site.input.has_value();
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
  TargetNamespaces site{request.pod.ns()};
  // A new RoleBinding takes a moment to hold, and Flux applies the Secret together with the Job.
  Scope{session, request.pod.ns(), std::chrono::seconds(10)}.context().wait_until([&] {
    if (hook_arguments.stateful_sets.contains("") && !hook_arguments.home.empty()) {
      search_for_input(*session.client, request, site);
    } else {
      site.input = read_input(*session.client, request, request.pod.ns());
    }
    return site.input.has_value();
  });
  for (const auto& [ns, sets] : hook_arguments.stateful_sets)
    site.namespaces.emplace_back(ns, ns.empty() ? site.release_namespace : ns);
  return site;
}

void PermissionsToFinish::take() {
  const auto& hook_arguments = m_request.hook_arguments;
  if (!hook_arguments.loses_permissions_at_timeout() || !m_roles.empty()) return;
  for (const auto& [named, ns] : m_target.namespaces) {
    const auto& sets = hook_arguments.stateful_sets.at(named);
    if (sets.empty()) continue;
    const auto name = renderers::finish_role(hook_arguments.role_in(named));
    const auto pair = renderers::role_for({"", "ServiceAccount", m_request.pod.ns(), hook_arguments.name}, ns,
                                          name, renderers::rules_to_finish(sets, name));
    // An owner must be in the same namespace.
    const auto role = ns == m_request.pod.ns() ? pair[0].with(owned_by(m_request.pod)) : pair[0];
    m_roles.push_back(kube::require(m_client.apply(roles, role), "write " + role.title()));
    kube::require(m_client.apply(role_bindings, pair[1].with(owned_by(m_roles.back()))),
                  "write " + pair[1].title());
  }
}

void PermissionsToFinish::give_up() {
  for (const auto& role : m_roles) {
    // The garbage collector deletes what names an owner that its namespace does not have.
    if (role.ns() != m_request.pod.ns()) m_client.patch(roles, role, owned_by(m_request.pod));
  }
}

}  // namespace plugin
