#include "plugin/runner/recheck.hpp"

#include <algorithm>

#include "lib/plan/recreation.hpp"

// Detects that a checked change has become outdated. It compares the release's last revision and its
// workloads with a new snapshot, and runs the checks that guard data again.
namespace plugin {
namespace {

using Reason = std::optional<std::string>;

Reason change_of_release(const Scope& scope, const checks::Change& change) {
  const auto last_of = [](const helm::History& all) { return all.empty() ? helm::Revision() : all.back(); };
  const auto before = last_of(change.baseline.history.value());
  const auto now = last_of(scope.releases().history(change.release));
  if (now.number == before.number && now.status == before.status && now.created == before.created)
    return std::nullopt;
  return "Another operation has changed the release: " +
         (now.number == 0 ? "it is uninstalled." : fmt::format("revision {} is {}.", now.number, now.status));
}

// Says how a workload has changed since it was checked. Ignores the plugin's own changes, and a number of
// replicas that the manifest leaves to an autoscaler.
Reason change_of_workload(const checks::Change& change, const kube::Object& before, const kube::Object& now) {
  const auto differs = [&](const char* path) { return before.at(path) != now.at(path); };
  const kube::Object* manifest = change.find_next(before.key());
  if (differs("spec.replicas") && !plan::is_paused(now) && !plan::is_paused(before) &&
      (manifest == nullptr || !manifest->at("spec.replicas").is_null())) {
    return fmt::format("{} was scaled from {} to {} replicas.", now.title(), kube::wanted_pods(before),
                       kube::wanted_pods(now));
  }
  // An admission webhook may change the pods of a replacement, which is reported where it happens.
  const auto replaces_it = [&](const plan::Diff& diff) {
    return diff.replaces() && diff.wanted.key() == now.key();
  };
  const bool is_as_replaced = before.uid() != now.uid() && std::ranges::any_of(change.diffs(), replaces_it) &&
                              (now.at("metadata.generation") == 1 || plan::is_paused(now));
  if (differs("spec.template.spec") && !is_as_replaced) return now.title() + " has another pod template.";
  for (const char* path : {"spec.ordinals", "spec.persistentVolumeClaimRetentionPolicy"}) {
    if (differs(path)) return fmt::format("{} has another {}.", now.title(), path);
  }
  return std::nullopt;
}

Reason change_of_workloads(const checks::Change& change, const kube::Snapshot& cluster) {
  std::set<kube::Key> seen;
  for (const auto* objects : {&change.next.objects, &change.baseline.objects}) {
    for (const auto& each : *objects) {
      if (!kube::is_replaceable(each) || !seen.insert(each.key()).second) continue;
      const auto reason = kube::Known<Reason>::from([&]() -> Reason {
        const auto before = change.cluster.find(each.key());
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

Reason new_danger_to_data(const checks::Change& change, const kube::Snapshot& cluster,
                          checks::Selection selection) {
  selection.places |= checks::Places::recheck;
  checks::Context context = change;
  context.cluster = cluster;
  for (const auto& early : change.early_claims()) context.expendable_claims.insert(early.claim.key());
  for (const auto& finding : checks::run_checks(checks::Change(std::move(context)), selection).findings) {
    if (selection.blocks(finding))
      return fmt::format("{} [{}]: {}", finding.object.title(), finding.check, finding.message);
  }
  return std::nullopt;
}

}  // namespace

Reason why_outdated(const Scope& scope, const checks::Change& change, const kube::Snapshot& cluster,
                    const checks::Selection& selection) {
  // While a hook runs, Helm starts nothing else, and a GitOps controller applies its manifests over any
  // change.
  if (change.settings.executor != checks::Executor::binary_hook) {
    if (auto reason = change_of_release(scope, change)) return reason;
    if (auto reason = change_of_workloads(change, cluster)) return reason;
  }
  return new_danger_to_data(change, cluster, selection);
}

}  // namespace plugin
