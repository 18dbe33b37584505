#include "checks/engine/check.hpp"
#include "lib/operations/pending/pending.hpp"

// The check staged-rollout, which reports a staged rollout that has not ended. Plain Helm would leave its
// workloads paused, and report success.
namespace checks {
namespace {

void staged_rollout(const Change& change, Findings& findings) {
  const operations::Owner owner(change.ns, change.release, change.next.objects);
  kube::Objects live;
  findings.for_each(change.next.objects, [&](const kube::Object& object) {
    if (kube::is_replaceable(object)) live.push_back(change.cluster.find(object.key()).value_or(object));
  });
  if (live.empty()) return;
  for (const auto& each : operations::pending_stages(
           change.cluster, change.cluster.list(operations::stages_kind, change.ns), live)) {
    if (!owner.owns(each)) continue;
    findings
        .add(each.object, each.message,
             change.by_helm() ? "Use helm milvus upgrade or rollback, which takes it over. Plain Helm "
                                "would leave its workloads paused."
                              : each.remedy)
        .needs = Capability::cli;
  }
}

}  // namespace

std::vector<Check> stage_checks() {
  return {
      {.id = "staged-rollout",
       .severity = Severity::info,
       .cause = Cause::needs_storage_steps,
       .rule = "A staged rollout of the release has not ended, so plain Helm would leave workloads paused.",
       .run = staged_rollout,
       .explanation = {
           "An upgrade or a rollback with --staged is still running, has failed, or was interrupted. The "
           "workloads of its later stages are paused, and keep their old pods whatever plain Helm applies.",
           "If that command is not running, run helm milvus upgrade or rollback, which goes through the "
           "stages again. If you have fixed the cause in the cluster, helm milvus recover goes on.",
           "A stage has failed because its image was missing, and you have pushed that image. Go on:",
           "helm milvus recover my -n milvus"}}};
}

}  // namespace checks
