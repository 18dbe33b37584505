#include "renderers/hook_job.hpp"

#include <fmt/ranges.h>

#include "helm/hooks.hpp"
#include "renderers/hook.hpp"
#include "storage/controllers.hpp"
#include "storage/journal.hpp"
#include "storage/move/move_journal.hpp"
#include "storage/templates.hpp"
#include "util/encoding.hpp"
#include "util/text.hpp"

namespace renderers {
namespace {

using kube::Object;
using util::Json;

constexpr std::string_view prepare_script =
#include "prepare_script.inc"
    ;

// The kubelet expands $(NAME) in a container's command and arguments, and turns $$ into $.
std::string literally(std::string_view text) {
  return util::replaced(text, "$", "$$");
}

// The script uses names as words and as file names.
const std::string& checked(const std::string& name, const Object& object) {
  if (kube::is_valid_name(name)) return name;
  throw util::Error("{}: {} is not a valid name for a Kubernetes object", object.source().str(),
                    Json(name).dump());
}

const std::string& checked_name(const Object& object) {
  return checked(object.name(), object);
}

const std::string& checked_namespace(const Object& object) {
  return object.ns().empty() ? object.ns() : checked(object.ns(), object);
}

// As kubectl's jsonpath prints it.
std::string go_json(const Json& value) {
  auto text = value.is_null() ? "" : value.dump();
  for (const char c : {'<', '>', '&'})
    text = util::replaced(text, std::string(1, c), fmt::format("\\u{:04x}", static_cast<int>(c)));
  return text;
}

void add_set_record(std::vector<std::string>& arguments, const kube::StatefulSet& set,
                    bool chart_deletes_it) {
  Json templates = Json::array();
  for (const auto& each : set.templates()) templates.push_back(storage::stored_form(each));
  const Json selector = util::pruned(set.at("spec.selector"));

  // If the live StatefulSet has this fingerprint, the script has nothing to do. If not, it asks the API
  // server whether they differ.
  const auto fingerprint =
      fmt::format("{} {} {} {}", set.text("spec.serviceName"), set.pod_management_policy(), go_json(selector),
                  templates.empty() ? "" : go_json(templates));
  const auto set_field = [](const std::string& field, const Json& value) {
    return Json{{"op", "add"}, {"path", "/spec/" + field}, {"value", value}}.dump();
  };
  const auto fixed = fmt::format("{},{},{}", set_field("selector", selector),
                                 set_field("serviceName", set.text("spec.serviceName")),
                                 set_field("podManagementPolicy", set.pod_management_policy()));
  std::vector<std::string> labels;
  for (const auto& label : util::at(selector, "matchLabels").items())
    labels.push_back(label.key() + "=" + util::text(label.value()));

  const auto facts =
      fmt::format("{} {} {} {}", set.at("spec.replicas").is_null() ? "unset" : std::to_string(set.replicas()),
                  set.deletes_claims("whenScaled") ? "Delete" : "Retain",
                  set.deletes_claims("whenDeleted") ? "Delete" : "Retain", chart_deletes_it);
  arguments.insert(arguments.end(),
                   {"set", checked_namespace(set), checked_name(set), storage::journal_name(set.name()),
                    util::replaced(fingerprint, "\n", " "), templates.dump(), fixed,
                    util::replaced(fmt::format("{}", fmt::join(labels, ",")), "\n", " "), facts});
  for (const auto& each : set.templates()) {
    arguments.insert(arguments.end(), {"template", checked_name(each), each.requested_size().str(),
                                       storage::stored_form(each).dump()});
  }
}

void add_claim_record(std::vector<std::string>& arguments, const storage::EarlyClaim& early, Target target) {
  // A PVC that the chart declares is applied under Helm's field manager, so that Helm meets no conflict
  // later.
  std::string owner = "helm-milvus";
  if (target == Target::helm4 && early.origin == storage::EarlyClaim::Origin::declared) {
    owner = early.claim.annotation(helm::release_name_annotation).empty() ? "unknown" : "helm";
  }
  const Object claim = early.claim.with(
      {{"metadata", {{"resourceVersion", "1"}, {"annotations", {{helm4_annotation, nullptr}}}}},
       {"spec", {{"resources", {{"requests", {{"storage", early.claim.requested_size().str()}}}}}}}});
  arguments.insert(arguments.end(),
                   {"claim", checked_namespace(claim), checked_name(claim), owner, claim.json().dump()});
}

Json script_arguments(const Work& work, Target target) {
  std::vector<std::string> arguments;
  for (const auto& set : work.sets) add_set_record(arguments, set, work.deleted_by_chart.contains(set.key()));
  for (const auto& claim : work.claims) add_claim_record(arguments, claim, target);

  // A client-side apply copies the whole Job into an annotation, which holds 256 KiB. Linux allows 128 KiB
  // for one argument.
  constexpr std::size_t most_unpacked = 32 << 10;
  constexpr std::size_t most_packed = 120 << 10;
  if (const auto lines = fmt::format("{}\n", fmt::join(arguments, "\n")); lines.size() > most_unpacked) {
    arguments = {"packed", util::to_base64(util::gzip(lines))};
    if (arguments[1].size() > most_packed) {
      throw util::Error(
          "the PVCs and volumeClaimTemplates of one namespace are past the hook's limit of {} KiB when "
          "compressed",
          most_packed >> 10);
    }
  }
  Json result = Json::array();
  for (const auto& argument : arguments) result.push_back(literally(argument));
  return result;
}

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

// The Role and RoleBinding that the script makes for itself, to finish with after Helm has removed its own.
std::string finish_role(const std::string& account) {
  return account + "-finish";
}

bool loses_rights_at_timeout(const Options& options) {
  return options.target == Target::helm4 && options.service_account.empty();
}

Json container(const JobSettings& settings, const Work& work, const Options& options) {
  const auto variable = [](const char* name, const std::string& value) {
    return Json{{"name", name}, {"value", value}};
  };
  const auto field = [](const char* name, const char* path) {
    return Json{{"name", name}, {"valueFrom", {{"fieldRef", {{"fieldPath", path}}}}}};
  };
  // Under GitOps, a revert is the rollback.
  const bool keep_larger =
      options.keep_larger_volumes || settings.mode == "rollback" || options.target != Target::helm4;
  return {
      {"name", "prepare"},
      {"image", options.image},
      {"command", {"sh", "-c", literally(prepare_script), "prepare"}},
      {"args", script_arguments(work, options.target)},
      {"env",
       {variable("MODE", settings.mode), variable("KEEP_LARGER", keep_larger ? "true" : "false"),
        variable("BY_HELM", options.target == Target::helm4 ? "true" : "false"),
        variable("ACCOUNT", settings.account),
        variable("FINISH_ROLE", loses_rights_at_timeout(options) ? finish_role(settings.account) : ""),
        variable("HOME", "/tmp"), field("POD_UID", "metadata.uid"), field("POD_NAME", "metadata.name"),
        field("POD_NAMESPACE", "metadata.namespace")}},
      {"terminationMessagePolicy", "FallbackToLogsOnError"},
      {"resources",
       {{"requests", {{"cpu", "100m"}, {"memory", "128Mi"}}},
        {"limits", {{"cpu", "1"}, {"memory", "512Mi"}}}}},
      {"securityContext",
       {{"allowPrivilegeEscalation", false},
        {"readOnlyRootFilesystem", true},
        {"capabilities", {{"drop", {"ALL"}}}}}},
      {"volumeMounts", {{{"name", "tmp"}, {"mountPath", "/tmp"}}}},
  };
}

Object hook_object(const char* api_version, const char* kind, const std::string& ns, const std::string& name,
                   const Json& rest) {
  return Object::named(api_version, kind, ns, name)
      .with({{"metadata", {{"labels", {{helm::prepare_hook_label, "prepare"}}}}}})
      .with(rest);
}

}  // namespace

kube::Objects hook_rights(const std::string& ns, const std::string& name, const Work& work,
                          const Options& options) {
  Json rules = Json::array();
  const auto allow = [&](const char* group, const char* resource, const std::vector<std::string>& verbs,
                         const std::vector<std::string>& names = {}) {
    rules.push_back({{"apiGroups", {group}}, {"resources", {resource}}, {"verbs", verbs}});
    if (!names.empty()) rules.back()["resourceNames"] = names;
  };
  std::vector<std::string> config_maps = {storage::probe_name};
  std::vector<std::string> replaceable;
  std::vector<std::string> moves;
  for (const auto& set : work.sets) {
    config_maps.push_back(storage::journal_name(set.name()));
    moves.push_back(storage::move_journal_name(set));
    if (!set.templates().empty()) replaceable.push_back(set.name());
  }
  if (!work.sets.empty()) {
    allow("apps", "statefulsets", {"get", "patch"}, kube::names_of(work.sets));
    allow("", "configmaps", {"get", "create", "patch", "delete"}, config_maps);
    // RBAC cannot limit a plain create by name, and only a plain create can try admission on a name in use.
    allow("apps", "statefulsets", {"create"});
    allow("", "pods", {"list"});
    for (const char* resource : {"roles", "rolebindings"}) {
      if (loses_rights_at_timeout(options))
        allow("rbac.authorization.k8s.io", resource, {"get", "create", "patch"}, {finish_role(name)});
    }
  }
  if (!replaceable.empty()) {
    allow("apps", "statefulsets", {"delete"}, replaceable);
    allow("", "persistentvolumeclaims", {"get", "list", "patch"});  // their ordinals are not known yet
  }
  std::vector<std::string> claims;
  claims.reserve(work.claims.size());
  for (const auto& early : work.claims) {
    claims.push_back(early.claim.name());
    moves.push_back(storage::move_journal_name(early.claim));
  }
  if (!moves.empty()) allow("", "configmaps", {"get"}, moves);
  if (!claims.empty()) allow("", "persistentvolumeclaims", {"get", "create", "patch"}, claims);
  allow("", "events", {"create"});

  Json subject = {{"kind", "ServiceAccount"}, {"name", name}};
  if (!ns.empty()) subject["namespace"] = ns;
  const char* rbac = "rbac.authorization.k8s.io/v1";
  return {
      hook_object("v1", "ServiceAccount", ns, name, Json::object()),
      hook_object(rbac, "Role", ns, name, {{"rules", rules}}),
      hook_object(rbac, "RoleBinding", ns, name,
                  {{"roleRef", {{"apiGroup", "rbac.authorization.k8s.io"}, {"kind", "Role"}, {"name", name}}},
                   {"subjects", Json::array({subject})}})};
}

kube::Object hook_job(const JobSettings& settings, const Work& work, const Options& options) {
  constexpr int nobody = 65534;
  Json pod = {
      {"restartPolicy", "Never"},
      {"serviceAccountName", settings.account},
      {"automountServiceAccountToken", true},
      {"enableServiceLinks", false},
      {"securityContext",
       {{"runAsNonRoot", true},
        {"runAsUser", nobody},
        {"runAsGroup", nobody},
        {"seccompProfile", {{"type", "RuntimeDefault"}}}}},
      {"containers", Json::array({container(settings, work, options)})},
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
      {"labels", {{helm::prepare_hook_label, "prepare"}, {"sidecar.istio.io/inject", "false"}}},
      {"annotations", {{"linkerd.io/inject", "disabled"}}}};
  // A pod that is killed, or leaves a journal, is followed by another. Exit code 1 fails the Job without a
  // retry.
  const Json give_up = {{"action", "FailJob"}, {"onExitCodes", {{"operator", "In"}, {"values", {1}}}}};
  Json spec = {{"backoffLimit", 4},
               {"podFailurePolicy", {{"rules", Json::array({give_up})}}},
               {"activeDeadlineSeconds", 900},
               {"template", {{"metadata", metadata}, {"spec", pod}}}};
  if (options.target != Target::flux) spec["ttlSecondsAfterFinished"] = 3600;  // Flux would run it again
  return hook_object("batch/v1", "Job", settings.ns, settings.name, {{"spec", spec}});
}

}  // namespace renderers
