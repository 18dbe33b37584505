// Checks on what Helm's real run does and its dry run does not: its flags, its waits and a second rendering.
#include <algorithm>

#include "checks/context/dry_run.hpp"
#include "lib/helm/hooks.hpp"
#include "lib/kube/queries.hpp"
#include "lib/plan/claims.hpp"

// Checks for what fails in Helm's real run although its dry run passes: flags that do not fit, missing RBAC
// permissions for waiting, and a chart that renders differently each time.
namespace checks {
namespace {

void helm_flags(const Change& change, Findings& findings) {
  const helm::Options& flags = change.helm;
  if (!change.by_helm()) return;
  if (flags.hide_secret)
    findings.add(change.as_object(), "Helm takes --hide-secret only in a dry run.", "Leave the flag out.");
  if (flags.recreate_pods && std::ranges::any_of(change.next.objects, kube::is_stateful_set)) {
    findings
        .add(change.as_object(),
             "--recreate-pods deletes all the pods of each StatefulSet at once, whatever their "
             "PodDisruptionBudget.",
             "Leave the flag out, and use kubectl rollout restart afterwards.")
        .severity = Severity::warning;
  }
  if (!flags.force_replace && !flags.force_conflicts) return;
  change.baseline.history.require();  // the release tells the apply method
  if (flags.force_replace && flags.server_side && !only_creates(change)) {
    findings.add(change.as_object(),
                 "It is applied server-side, which Helm cannot combine with --force-replace.",
                 "Leave the flag out. To override another manager's fields, give --force-conflicts.");
  }
  if (flags.force_conflicts && !flags.server_side &&
      (!only_creates(change) || !change.rendering.definitions.empty())) {
    findings.add(change.as_object(), "It is applied client-side, where Helm refuses --force-conflicts.",
                 "Leave the flag out, or add --server-side=true.");
  }
}

// An RBAC permission that Helm needs while it waits for `by`.
struct WaitPermission {
  kube::Object by;
  const char* verb;
  kube::Object on;
};

std::vector<WaitPermission> permissions_for_waiting(const Change& change) {
  const helm::Options& helm = change.helm;
  const bool watches = helm.is_helm4 && !helm.polls;
  std::vector<WaitPermission> permissions;
  const auto need_all = [&](const kube::Object& by, const char* verb, const std::string& version,
                            const std::string& kind) {
    permissions.push_back({by, verb, kube::Object::named(version, kind, by.ns(), "")});
  };
  const auto need_its_kind = [&](const kube::Object& by, const char* verb) {
    need_all(by, verb, by.api_version(), by.kind());
  };
  for (const auto& hook : change.next.hooks) {
    const bool runs = kube::is_job(hook) || kube::is_pod(hook);
    if (watches) need_its_kind(hook, "list");
    if (watches && runs) need_its_kind(hook, "watch");
    if (!watches && runs) permissions.push_back({hook, "list", hook});
    if (!watches && (helm::is_deleted_at(hook, helm::Moment::before_creation) ||
                     helm::is_deleted_at(hook, helm::Moment::after_success)))
      permissions.push_back({hook, "get", hook});
  }
  if (!helm.waits) return permissions;
  for (const auto& object : change.next.objects) {
    if (object.at("spec.paused") == true) continue;
    if (kube::is_deployment(object)) need_all(object, "list", "apps/v1", "ReplicaSet");
    if (watches) need_its_kind(object, "list");
    if (watches && object.key().group == "apps") need_its_kind(object, "watch");
  }
  return permissions;
}

void wait_forbidden(const Change& change, Findings& findings) {
  if (!change.by_helm()) return;
  findings.for_each(permissions_for_waiting(change), [&](const WaitPermission& permission) {
    if (!kube::is_forbidden(change.cluster, permission.verb, permission.on)) return;
    if (!is_deployer(change)) throw kube::Unknown("this user is not the one that will wait for the release");
    Finding& finding = findings.add(
        permission.by,
        fmt::format("Helm waits for it, and this user has no RBAC permission to {} {} objects.",
                    permission.verb, permission.on.kind()),
        helm::is_hook(permission.by)
            ? "Have that RBAC permission granted, or give --no-hooks."
            : "Have that RBAC permission granted, or leave out --wait and the flags that imply it.");
    finding.basis = Basis::wait;
    finding.common = CommonCause{
        permission.on.kind() + " in " + permission.on.ns(),
        {},
        fmt::format("Helm waits for the release, and this user has no RBAC permission to {} {} objects.",
                    permission.verb, permission.on.kind())};
  });
}

void render_unstable(const Change& change, Findings& findings) {
  if (!change.rendering.repeated) return;
  const auto& again = *change.rendering.repeated;
  const char* remedy =
      "Give that value explicitly, so that the chart does not generate it at random or from the time.";
  for (const auto& diff : change.diffs()) {
    // The hook is rendered together with the StatefulSet, so the two always agree.
    if (!diff.replaces() || (change.has_prepare_hook() && !diff.beyond_shell_hook)) continue;
    const auto other = std::ranges::find(again, diff.wanted.key(), &kube::Object::key);
    const kube::StatefulSet first(
        *change.find_next(diff.wanted.key()));  // diff.wanted may include a webhook's changes
    if (other != again.end() && plan::same_storage(first, kube::StatefulSet(*other))) continue;
    findings.add(diff.wanted,
                 "Its volumeClaimTemplates come out differently each time that the chart is rendered, so "
                 "Helm would not find the ones that it wants.",
                 remedy);
  }
  for (const auto& early : change.early_claims()) {
    if (early.origin != plan::EarlyClaim::Origin::declared || change.has_prepare_hook()) continue;
    const auto other = std::ranges::find(again, early.claim.key(), &kube::Object::key);
    const kube::Object* first = change.find_next(early.claim.key());
    if (first == nullptr || (other != again.end() && other->at("spec") == first->at("spec"))) continue;
    findings.add(*first,
                 "It must be created before Helm starts, but comes out differently each time that the chart "
                 "is rendered.",
                 remedy);
  }
}

}  // namespace

std::vector<Check> helm_run_checks() {
  return {
      {.id = "helm-flags",
       .severity = Severity::blocker,
       .cause = Cause::bad_input,
       .rule = "A flag passes Helm's dry run and fails its real run: --hide-secret, or a force flag that "
               "does not fit the apply method. Warns of --recreate-pods.",
       .run = helm_flags,
       .explanation =
           {"A flag passes Helm's dry run and fails its real run: --hide-secret, --force-replace on a "
            "release that is applied server-side, or --force-conflicts on one that is not. It also warns of "
            "--recreate-pods, which deletes all pods of a StatefulSet at once.",
            "Leave the flag out. On Helm 4, --force-conflicts overrides another manager's fields, and needs "
            "--server-side=true on a release that Helm 3 made.",
            "On Helm 4, you gave --force-replace to override a change that was made by hand. Use the flag "
            "for that:",
            "helm milvus upgrade my zilliztech/milvus -f values.yaml --server-side=true --force-conflicts"}},
      {.id = "wait-forbidden",
       .severity = Severity::blocker,
       .cause = Cause::refused,
       .rule = "The user has no RBAC permission to list or watch what Helm waits for: a hook, or with --wait "
               "any object.",
       .run = wait_forbidden,
       .explanation =
           {"Helm waits for each hook, and with --wait for every object, and this user has no RBAC "
            "permission to list or watch one of those kinds. Helm would fail after it has made its changes.",
            "Have that RBAC permission granted. Or leave out --wait and the flags that imply it, and for a "
            "hook give --no-hooks if the release can do without its hooks.",
            "Your CI's ServiceAccount may not list ReplicaSets, and upgrades with --wait. Have an "
            "administrator allow that:",
            "kubectl create role helm-wait --verb=list,watch --resource=replicasets.apps\nkubectl create "
            "rolebinding helm-wait --role=helm-wait --serviceaccount=milvus:ci"}},
      {.id = "render-unstable",
       .severity = Severity::blocker,
       .cause = Cause::bad_input,
       .rule = "A volumeClaimTemplate, or a PVC that is created early, differs between two renderings of the "
               "chart.",
       .run = render_unstable,
       .explanation =
           {"A volumeClaimTemplate, or a PVC that is created early, comes out differently each time that the "
            "chart is rendered. The storage steps would follow one rendering, and Helm would fail on the "
            "next.",
            "Give that value explicitly, so that the chart does not make it at random or from the time.",
            "The chart annotates its volumeClaimTemplate with a random id unless its value persistence.id is "
            "set, and you raise the size. Set the id:",
            "helm milvus upgrade my ./chart -f values.yaml --set persistence.size=20Gi,persistence.id=one"}},
  };
}

}  // namespace checks
