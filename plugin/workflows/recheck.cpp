#include "plugin/workflows/recheck.hpp"

#include <algorithm>

#include "checks/planning.hpp"
#include "plugin/workflows/holds.hpp"
#include "plugin/workflows/review.hpp"
#include "storage/hold.hpp"

namespace plugin {
namespace {

using Reason = std::optional<std::string>;

Reason change_of_release(const Scope& scope, const checks::Change& change) {
  if (change.settings().by_hook) return std::nullopt;  // Helm starts nothing else while a hook runs
  const auto last_of = [](const helm::History& all) { return all.empty() ? helm::Revision() : all.back(); };
  const auto before = last_of(change.history().value());
  const auto now = last_of(scope.releases().history(change.release()));
  if (now.number == before.number && now.status == before.status && now.created == before.created)
    return std::nullopt;
  return "The release has moved on: " +
         (now.number == 0 ? "it is uninstalled." : fmt::format("revision {} is {}.", now.number, now.status));
}

// Passes over what the plugin's own steps change, and over a number of replicas that the manifest leaves to
// an autoscaler.
Reason change_of_workload(const checks::Change& change, const kube::Object& before, const kube::Object& now) {
  const auto differs = [&](const char* path) { return before.at(path) != now.at(path); };
  const kube::Object* manifest = change.find_next(before.key());
  if (differs("spec.replicas") && !storage::is_held(now) && !storage::is_held(before) &&
      (manifest == nullptr || !manifest->at("spec.replicas").is_null())) {
    return fmt::format("{} was scaled from {} to {} replicas.", now.title(), kube::wanted_pods(before),
                       kube::wanted_pods(now));
  }
  // An admission webhook may change the pods of a replacement, which is reported where it happens.
  const auto replaces_it = [&](const storage::Diff& diff) {
    return diff.replaces() && diff.wanted.key() == now.key();
  };
  const bool is_as_replaced = before.uid() != now.uid() && std::ranges::any_of(change.diffs(), replaces_it) &&
                              (now.at("metadata.generation") == 1 || storage::is_held(now));
  if (differs("spec.template.spec") && !is_as_replaced) return now.title() + " has another pod template.";
  for (const char* path : {"spec.ordinals", "spec.persistentVolumeClaimRetentionPolicy"}) {
    if (differs(path)) return fmt::format("{} has another {}.", now.title(), path);
  }
  return std::nullopt;
}

// The hook leaves this out, since a GitOps controller applies its manifests over any such change anyway.
Reason change_of_workloads(const checks::Change& change, const kube::Snapshot& cluster) {
  if (change.settings().by_hook) return std::nullopt;
  for (const auto* objects : {&change.next().objects, &change.previous().objects}) {
    for (const auto& each : *objects) {
      if (!kube::is_replaceable(each)) continue;
      const auto reason = kube::Known<Reason>::from([&]() -> Reason {
        const auto before = change.cluster().find(each.key());
        const auto now = cluster.find(each.key());
        if (before && now) return change_of_workload(change, *before, *now);
        if (!before && !now) return std::nullopt;
        return each.title() + (now ? " was created." : " was deleted.");
      });
      if (reason.value_or_empty()) return reason.value();
    }
  }
  return std::nullopt;
}

// Other checks would take what the storage steps have done for faults.
Reason new_danger_to_data(const checks::Change& change, const kube::Snapshot& cluster,
                          checks::Selection selection) {
  std::vector<std::string> ids = {"claim-deleted", "definition-in-use", "move-in-progress"};
  std::erase_if(ids, [&](const std::string& id) {
    return !selection.only.empty() && std::ranges::count(selection.only, id) == 0;
  });
  if (ids.empty()) return std::nullopt;
  selection.only = ids;
  auto proposal = change.proposal();
  proposal.cluster = cluster;
  for (const auto& early : change.early_claims()) proposal.expendable_claims.insert(early.claim.key());
  for (const auto& finding : checks::run_checks(checks::Change(std::move(proposal)), selection).findings) {
    if (selection.blocks(finding))
      return fmt::format("{} [{}]: {}", finding.object.title(), finding.check, finding.message);
  }
  return std::nullopt;
}

Reason why_outdated(const Scope& scope, const checks::Change& change, const checks::Selection& selection) {
  if (auto reason = change_of_release(scope, change)) return reason;
  const auto cluster = scope.snapshot();
  if (auto reason = change_of_workloads(change, cluster)) return reason;
  return new_danger_to_data(change, cluster, selection);
}

}  // namespace

void take_steps_and_recheck(const Scope& scope, const checks::Change& change,
                            const checks::Selection& selection) {
  // The hook has asked no question since its checks.
  if (const auto reason = change.settings().by_hook ? std::nullopt : why_outdated(scope, change, selection)) {
    throw util::Refused(
        "The cluster changed while this command was checking it, or waiting for your answer. {}\n"
        "Run it again, to check the change anew. {}",
        *reason, kube::nothing_changed(scope.client()));
  }
  take_steps(scope, change);
  if (checks::plan_storage(change).empty()) return;
  try {
    if (const auto reason = why_outdated(scope, change, selection)) {
      throw Outdated(
          "The cluster changed while the storage steps were running, so the manifests were not applied. {}\n"
          "What those steps have done remains. Run the same command again, to check the change anew.",
          *reason);
    }
  } catch (const util::Error&) {
    ease_holds(scope, change);
    throw;
  }
}

}  // namespace plugin
