#include "renderers/hook_objects.hpp"

#include <algorithm>
#include <map>

#include "lib/helm/hooks.hpp"
#include "lib/util/encoding.hpp"
#include "lib/util/error.hpp"
#include "lib/util/text.hpp"

// Builds the Kubernetes objects that the shell hook and the binary hook share: the ServiceAccount, Roles, pod
// template and Job. The pod runs unprivileged and without service-mesh sidecars.
namespace renderers {
namespace {

using kube::Object;
using util::Json;

const std::string& checked(const std::string& name, const Object& object) {
  if (kube::is_valid_name(name)) return name;
  throw util::Error("{}: {} is not a valid name for a Kubernetes object", object.source().str(),
                    Json(name).dump());
}

// Parses KEY[=VALUE][:EFFECT].
Json toleration(const std::string& text) {
  const auto colon = text.find(':');
  const auto key_and_value = text.substr(0, colon);
  const auto equals = key_and_value.find('=');
  Json result = {{"key", key_and_value.substr(0, equals)},
                 {"operator", equals == std::string::npos ? "Exists" : "Equal"}};
  if (equals != std::string::npos) result["value"] = key_and_value.substr(equals + 1);
  if (colon != std::string::npos) result["effect"] = text.substr(colon + 1);
  return result;
}

Json with_container_defaults(Json container) {
  container["env"].push_back({{"name", "HOME"}, {"value", "/tmp"}});
  for (const auto& [name, path] : {std::pair("POD_UID", "metadata.uid"),
                                   {"POD_NAME", "metadata.name"},
                                   {"POD_NAMESPACE", "metadata.namespace"}})
    container["env"].push_back({{"name", name}, {"valueFrom", {{"fieldRef", {{"fieldPath", path}}}}}});
  container.update({
      {"name", "prepare"},
      {"terminationMessagePolicy", "FallbackToLogsOnError"},
      {"resources",
       {{"requests", {{"cpu", "100m"}, {"memory", "128Mi"}}},
        {"limits", {{"cpu", "1"}, {"memory", "512Mi"}}}}},
      {"securityContext",
       {{"allowPrivilegeEscalation", false},
        {"readOnlyRootFilesystem", true},
        {"capabilities", {{"drop", {"ALL"}}}}}},
      {"volumeMounts", {{{"name", "tmp"}, {"mountPath", "/tmp"}}}},
  });
  return container;
}

}  // namespace

std::string literally(std::string_view text) {
  return util::replaced(text, "$", "$$");
}

const std::string& checked_name(const Object& object) {
  return checked(object.name(), object);
}

const std::string& checked_namespace(const Object& object) {
  return object.ns().empty() ? object.ns() : checked(object.ns(), object);
}

std::string labelled_release(const kube::Objects& objects) {
  std::map<std::string, int> votes;
  for (const Object& object : objects) {
    if (const auto name = helm::release_label(object); !name.empty()) ++votes[name];
  }
  const auto winner = std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; });
  return winner == votes.end() ? "" : winner->first;
}

std::string hook_name(const std::string& ns, const std::vector<std::string>& names, const Options& options) {
  const auto anchor = options.release.empty() && !names.empty() ? std::ranges::min(names) : options.release;
  // With the longest suffix this still fits the label that a Job puts on its pods.
  auto readable = util::replaced(anchor.substr(0, 32), ".", "-");
  if (readable.empty() || !kube::is_valid_name(readable + "x")) readable = "release";
  return fmt::format("{}-prepare-{}", readable, util::short_hash(ns + "/" + anchor));
}

Object hook_object(const char* api_version, const char* kind, const std::string& ns, const std::string& name,
                   const Json& rest) {
  return Object::named(api_version, kind, ns, name)
      .with({{"metadata", {{"labels", {{kube::prepare_hook_label, "prepare"}}}}}})
      .with(rest);
}

void Rules::allow(const std::string& group, const std::string& resource,
                  const std::vector<std::string>& verbs, const std::vector<std::string>& names) {
  all.push_back({{"apiGroups", {group}}, {"resources", {resource}}, {"verbs", verbs}});
  if (!names.empty()) all.back()["resourceNames"] = names;
}

Object service_account_for(const std::string& ns, const std::string& name) {
  return hook_object("v1", "ServiceAccount", ns, name, Json::object());
}

kube::Objects role_for(const kube::Key& account, const std::string& ns, const std::string& name,
                       const Rules& rules) {
  Json subject = {{"kind", "ServiceAccount"}, {"name", account.name}};
  if (!account.ns.empty()) subject["namespace"] = account.ns;
  const char* rbac = "rbac.authorization.k8s.io/v1";
  return {
      hook_object(rbac, "Role", ns, name, {{"rules", rules.all}}),
      hook_object(rbac, "RoleBinding", ns, name,
                  {{"roleRef", {{"apiGroup", "rbac.authorization.k8s.io"}, {"kind", "Role"}, {"name", name}}},
                   {"subjects", Json::array({subject})}})};
}

std::string finish_role(const std::string& role) {
  return role + "-finish";
}

Json hook_pod(Json container, const std::string& account, const Options& options) {
  constexpr int nobody = 65534;
  Json pod = {
      {"restartPolicy", "Never"},
      {"serviceAccountName", account},
      {"automountServiceAccountToken", true},
      {"enableServiceLinks", false},
      {"securityContext",
       {{"runAsNonRoot", true},
        {"runAsUser", nobody},
        {"runAsGroup", nobody},
        {"seccompProfile", {{"type", "RuntimeDefault"}}}}},
      {"containers", Json::array({with_container_defaults(std::move(container))})},
      {"volumes", {{{"name", "tmp"}, {"emptyDir", Json::object()}}}},
  };
  for (const auto& secret : options.pull_secrets) pod["imagePullSecrets"].push_back({{"name", secret}});
  for (const auto& each : options.tolerations) pod["tolerations"].push_back(toleration(each));
  for (const auto& each : options.node_selector) {
    const auto equals = each.find('=');
    if (equals == std::string::npos) throw util::Error("--node-selector takes KEY=VALUE, not \"{}\"", each);
    pod["nodeSelector"][each.substr(0, equals)] = each.substr(equals + 1);
  }
  const Json metadata = {
      {"labels", {{kube::prepare_hook_label, "prepare"}, {"sidecar.istio.io/inject", "false"}}},
      {"annotations", {{"linkerd.io/inject", "disabled"}}}};
  return {{"metadata", metadata}, {"spec", pod}};
}

Object hook_job(const std::string& ns, const std::string& name, const Json& pod, int last_final_code,
                const Options& options, const std::string& input_digest) {
  Json give_up = {{"action", "FailJob"}, {"onExitCodes", {{"operator", "In"}}}};
  for (int code = 1; code <= last_final_code; ++code) give_up["onExitCodes"]["values"].push_back(code);
  Json spec = {{"backoffLimit", 4},
               {"podFailurePolicy", {{"rules", Json::array({give_up})}}},
               {"activeDeadlineSeconds", 900},
               {"template", pod}};
  if (options.target != Target::flux) spec["ttlSecondsAfterFinished"] = 3600;  // Flux would run it again
  // Argo CD reads a hook's result from its cache, by name. Just after it has replaced a Job, the cache may
  // still contain the old one, whose result would then stop a good commit or let an unchecked one through.
  // With seven digits, the longest name still fits in a label.
  const auto suffix =
      options.target == Target::argocd ? "-" + util::short_hash(pod.dump() + input_digest).substr(0, 7) : "";
  return hook_object("batch/v1", "Job", ns, name + suffix, {{"spec", spec}});
}

}  // namespace renderers
