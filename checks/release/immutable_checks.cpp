#include <algorithm>
#include <array>

#include "checks/context/dry_run.hpp"
#include "checks/engine/advice.hpp"
#include "lib/kube/model/compare.hpp"
#include "lib/kube/queries.hpp"
#include "lib/util/secrets.hpp"
#include "lib/util/shown_values.hpp"
#include "lib/util/text.hpp"

// The check immutable-field, which blocks a change to a field that the API server does not update, such as a
// selector or a Job's template. It compares a table of such fields with the live objects, and reports a
// StatefulSet's from its diff.
namespace checks {
namespace {

struct ImmutableField {
  const char* group;
  const char* kind;
  const char* path;
  bool only_if_marked = false;  // only if the object has `immutable: true`
};

constexpr std::array immutable_fields = {
    ImmutableField{"apps", "Deployment", "spec.selector"},
    ImmutableField{"apps", "DaemonSet", "spec.selector"},
    ImmutableField{"apps", "ReplicaSet", "spec.selector"},
    ImmutableField{"batch", "Job", "spec.template"},
    ImmutableField{"batch", "Job", "spec.completionMode"},
    ImmutableField{"", "Service", "spec.clusterIP"},
    ImmutableField{"", "Secret", "type"},
    ImmutableField{"", "Secret", "data", true},
    ImmutableField{"", "ConfigMap", "data", true},
    ImmutableField{"rbac.authorization.k8s.io", "RoleBinding", "roleRef"},
    ImmutableField{"rbac.authorization.k8s.io", "ClusterRoleBinding", "roleRef"},
    ImmutableField{"storage.k8s.io", "StorageClass", "provisioner"},
    ImmutableField{"storage.k8s.io", "StorageClass", "parameters"},
    ImmutableField{"storage.k8s.io", "StorageClass", "reclaimPolicy"},
    ImmutableField{"storage.k8s.io", "StorageClass", "volumeBindingMode"},
    ImmutableField{"scheduling.k8s.io", "PriorityClass", "value"},
};

// Returns ": old -> new", or "" unless both values may be shown. A Secret's data is never shown, whatever its
// key.
std::string old_and_new(const kube::Object& object, const std::string& path,
                        const kube::Difference& difference) {
  // Whether an environment variable may be shown depends on its name, which the path lacks.
  if ((object.kind() == "Secret" && path != "type") || util::contains(path, ".env[")) return "";
  for (const util::Json* value : {&difference.from, &difference.to}) {
    if (value->is_structured() || !util::may_show_at(path, util::text(*value))) return "";
  }
  const auto quoted = [](const util::Json& value) {
    return value.is_null() ? "unset" : util::without_secrets(value.dump());
  };
  return fmt::format(": {} -> {}", quoted(difference.from), quoted(difference.to));
}

util::Message remedy_for_field(const Change& change, const kube::Object& object) {
  if (kube::is_replaceable(object))
    return advice_for(change, {{object, "", "Keep the old value."},
                               plan::Refusal::Cause::immutable,
                               "",
                               plan::Refusal::Option::recreate});
  if (!kube::is_job(object))
    return "Keep the old value, or delete the object first if it may be absent for a moment.";
  return util::message("If the Job may run again, delete it first: {}",
                       util::Command("kubectl delete job {}", object.name()).in(object.ns()));
}

// Whether the server may accept a field that differs from the live one, and the user may not ask it. A
// suspended Job takes some changes, and a webhook may again rewrite a field that the change leaves as it was.
bool needs_denied_dry_run(const Change& change, const kube::Object& object, const kube::Object& live,
                          const ImmutableField& field) {
  if (!change.is_prediction() || change.cluster_source != ClusterSource::live) return false;
  const bool is_as_before =
      util::at(change.previous_manifest(object.key()), field.path) == object.at(field.path);
  const bool is_suspended = kube::is_job(live) && live.at("spec.suspend") == true;
  return (is_suspended || (is_as_before && kube::has_mutating_webhook(change.cluster, object))) &&
         dry_run(change, object).denied() && !is_deployer(change);
}

void check_field(const Change& change, const kube::Object& object, const ImmutableField& field,
                 Findings& findings) {
  const auto live = change.cluster.find(object.key());
  if (!live || (field.only_if_marked && live->at("immutable") != true) ||
      (!change.by_helm() && gitops::is_forced(object)))
    return;
  // If the workload has a diff, immutable_field reports from that.
  if (kube::is_replaceable(object) && change.find_diff(object.key()) != nullptr) return;
  if (object.kind() == "Service" && object.text(field.path).empty()) return;  // the server keeps the address
  const auto difference = kube::first_difference(live->at(field.path),
                                                 util::at(change.previous_manifest(object.key()), field.path),
                                                 object.at(field.path));
  if (!difference || server_accepts(change, object)) return;
  if (needs_denied_dry_run(change, object, *live, field)) throw kube::Unknown("{}", no_permission_to_dry_run);
  const auto path = field.path + difference->path;
  findings.add(object, fmt::format("{} cannot change{}.", path, old_and_new(object, path, *difference)),
               remedy_for_field(change, object));
}

void immutable_field(const Change& change, Findings& findings) {
  findings.for_each(change.next.objects, [&](const kube::Object& object) {
    for (const auto& field : immutable_fields) {
      if (object.is(field.group, field.kind)) check_field(change, object, field, findings);
    }
  });
  for (const auto& diff : change.diffs()) {
    for (const auto& refusal : diff.refusals) {
      if (refusal.cause == plan::Refusal::Cause::immutable)
        findings.add(diff.wanted, refusal.message, advice_for(change, refusal));
    }
  }
}

}  // namespace

std::vector<Check> immutable_checks() {
  return {
      {.id = "immutable-field",
       .severity = Severity::blocker,
       .cause = Cause::invalid_update,
       .rule = "A field changes that the server will not update and the plugin cannot: a selector or "
               "serviceName without --recreate, a Job's template, an added or removed volumeClaimTemplate.",
       .run = immutable_field,
       .needs = Check::manifests,
       .runs_in = Places::binary_hook | Places::binary_hook_at_rollback | Places::resize | Places::move,
       .explanation = {
           "A field changes that the server does not update, such as a selector, a serviceName, a Job's "
           "template, a Service's clusterIP, or which volumeClaimTemplates there are. Helm would fail on it "
           "halfway.",
           "Keep the old value. For a selector or a serviceName, give --recreate. For an added "
           "volumeClaimTemplate, give --restart-pods; none can be removed. Delete a Job or another object "
           "first, if it may run again or be absent for a moment.",
           "A new chart changes the labels in a Deployment's selector. Have the plugin replace it:",
           "helm milvus upgrade my ./chart -f values.yaml --recreate"}}};
}

}  // namespace checks
