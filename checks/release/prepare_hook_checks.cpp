// Checks that the post-renderer's prepare hook can run.
#include <algorithm>

#include "checks/context/dry_run.hpp"
#include "lib/helm/hooks.hpp"
#include "lib/kube/model/quota.hpp"
#include "renderers/hook.hpp"

// The check hook-prerequisites. The post-renderer adds a prepare hook, a Job that runs the storage steps
// before Helm applies anything. This checks that its Role can be created, that its ServiceAccount and
// namespace exist, and that the quotas have room for it.
namespace checks {
namespace {

constexpr const char* without_the_hook =
    "Use helm milvus upgrade without the post-renderer; it needs no Role and no pod.";

void check_hook_job(const Change& change, const kube::Object& job, Findings& findings) {
  auto usage = kube::quota_usage(kube::pod_spec(job));
  usage["count/jobs.batch"] = kube::one();
  for (const auto& quota : change.cluster.list(kube::kinds::quota, job.ns())) {
    if (!kube::quota_covers(quota, kube::pod_spec(job))) continue;
    for (const auto& excess : kube::quota_excesses(quota, usage))
      findings.add(job, "The prepare hook needs " + excess + ".", without_the_hook);
  }
  const kube::Key account{"", "ServiceAccount", job.ns(),
                          util::text(kube::pod_spec(job), "serviceAccountName")};
  const auto is_account = [&](const kube::Object& each) { return each.key() == account; };
  if (std::ranges::any_of(change.next.hooks, is_account)) return;
  if (account.name != "default" && !change.cluster.find(account)) {
    findings.add(
        job, fmt::format("The prepare hook runs as ServiceAccount {}, which does not exist.", account.name),
        "Create it and bind it to the edit role, or leave out --service-account.");
  } else {
    findings.could_not_check(
        fmt::format("the RBAC permissions of ServiceAccount {} show only when the hook runs", account.name));
  }
}

// Checks that a hook which runs in another namespace can find the release's. This mirrors
// survey_release_elsewhere in renderers/prepare/7-main.sh.
void check_it_finds_release(const Change& change, const kube::Object& job, Findings& findings) {
  if (!renderers::seeks_release_namespace(job) || change.operation != Operation::upgrade) return;
  const auto has_role_there = [&](const kube::Object& each) {
    return helm::is_prepare_hook(each) && each.kind() == "Role" && each.name() == job.name() &&
           each.ns() == change.ns;
  };
  const auto shows_it = [&](const kube::Object& each) {
    if (each.ns() != job.ns() || !(kube::is_stateful_set(each) || kube::is_deployment(each))) return false;
    const auto live = change.cluster.find(each.key());
    return live && live->annotation(helm::release_namespace_annotation) == change.ns;
  };
  if (std::ranges::any_of(change.next.hooks, has_role_there) ||
      std::ranges::any_of(change.next.objects, shows_it))
    return;
  findings.add(job,
               fmt::format("The prepare hook would run in namespace {}, where no workload of the release "
                           "shows it that the others are in {}.",
                           job.ns(), change.ns),
               fmt::format("Add --post-renderer-args=--release-namespace={}.", change.ns));
}

void hook_prerequisites(const Change& change, Findings& findings) {
  kube::Objects hook;
  std::ranges::copy_if(change.next.hooks, std::back_inserter(hook), helm::is_prepare_hook);
  if (std::ranges::none_of(hook, kube::is_job)) return;
  findings.for_each(hook, [&](const kube::Object& object) {
    // The Jobs of a namespace run one after another and need the same things, so only the first is checked.
    const auto job = std::ranges::find_if(
        hook, [&](const kube::Object& each) { return kube::is_job(each) && each.ns() == object.ns(); });
    if (job != hook.end() && object.key() == job->key()) check_hook_job(change, object, findings);
    check_it_finds_release(change, object, findings);
    if (object.kind() != "Role") return;
    const auto& answer = dry_run(change, object);
    if (answer.not_found() && change.by_helm() && object.ns() != change.ns) {
      findings.add(object,
                   fmt::format("The prepare hook would need namespace {} before it exists.", object.ns()),
                   std::string("Leave the hook out of this one upgrade. ") + without_the_hook);
    }
    if (answer.status != 403) return;
    if (!is_deployer(change)) {
      throw kube::Unknown("this user is not the one that will create the hook");
    }
    findings.add(
        object, "The prepare hook's Role cannot be created: " + answer.message(),
        std::string(without_the_hook) +
            " Or give the hook an existing ServiceAccount with --post-renderer-args=--service-account=NAME.");
  });
}

}  // namespace

std::vector<Check> prepare_hook_checks() {
  return {
      {.id = "hook-prerequisites",
       .severity = Severity::blocker,
       .cause = Cause::hook_cannot_run,
       .rule = "The prepare hook is in use, and the user cannot create its Role, or there is no room for its "
               "pod.",
       .run = hook_prerequisites,
       .explanation =
           {"The post-renderer's prepare hook could not run. You may not create its Role, a quota has no "
            "room for its Job, or its ServiceAccount or its namespace does not exist.",
            "Upgrade through the plugin and without the post-renderer, which needs no Role and no pod. Or "
            "give the hook an existing ServiceAccount with --post-renderer-args=--service-account=NAME.",
            "You have only the edit role, and upgrade with --post-renderer milvus-render. Leave that out:",
            "helm milvus upgrade my zilliztech/milvus -f values.yaml --set etcd.persistence.size=20Gi"}},
  };
}

}  // namespace checks
