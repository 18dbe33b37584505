// Checks that new pods can replace the old ones.
#include <algorithm>
#include <array>

#include "checks/rollouts.hpp"
#include "checks/tables.hpp"
#include "milvus/chart_values.hpp"

namespace checks {
namespace {

bool overlaps_on(const kube::Object& deployment, const std::string& claim) {
  return kube::rolling_bounds(deployment).unavailable == 0 &&
         std::ranges::count(kube::mounted_claims(deployment), claim) > 0;
}

// Whether its new pod is kept from the old one's node, or may be.
bool changes_node(const kube::Object& live, const kube::Object& next) {
  const util::Json& spec = kube::pod_spec(next);
  return !util::at(spec, "affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution").empty() ||
         std::ranges::any_of(std::array{"nodeName", "nodeSelector", "affinity.nodeAffinity"},
                             [&](const char* field) {
                               return util::pruned(util::at(spec, field)) !=
                                      util::pruned(util::at(kube::pod_spec(live), field));
                             });
}

Remedy remedy_for_overlap(const Change& change, const kube::Object& deployment) {
  const char* text = "Use the Recreate strategy, or allow one pod to be unavailable.";
  const auto prefix = milvus::chart_prefix(deployment, change.next().objects);
  if (!prefix || milvus::dependency_of(deployment) != "minio") return text;
  const auto path = *prefix + "minio.DeploymentUpdate.type";
  return {fmt::format("{} For the former, give --set {}=Recreate", text, path), {{path, "Recreate"}}};
}

void recreate_strategy(const Change& change, Findings& findings) {
  findings.for_each(change.next().objects, [&](const kube::Object& object) {
    if (!change.must_clear_rolling_update(object)) return;
    findings
        .add(object,
             "It changes to the Recreate strategy. A server-side apply leaves its live rollingUpdate in "
             "place, "
             "and the server refuses the two together.",
             change.settings().by_client ? "" : "Use helm milvus upgrade, which clears that field first.")
        .fix = Fix::client;
  });
}

void single_writer_rollout(const Change& change, Findings& findings) {
  findings.for_each(change.next().objects, [&](const kube::Object& object) {
    const auto rollout = kube::is_deployment(object) ? rollout_of(change, object) : std::nullopt;
    if (!rollout || !rollout->live || !rollout->replaces_pods || change.recreation_of(object) != nullptr ||
        is_stopped_again(change, object))
      return;
    for (const auto& name : kube::mounted_claims(*rollout->live)) {
      const auto claim = change.cluster().find(kube::kinds::claim, object.ns(), name);
      if (!claim || !overlaps_on(rollout->workload, name)) continue;
      const util::Json& modes = claim->at("spec.accessModes");
      if (util::holds(modes, "ReadWriteMany") || util::holds(modes, "ReadOnlyMany")) continue;
      const bool is_for_one_pod = util::holds(modes, "ReadWriteOncePod");
      // Many charts have always rolled like this, and it works if both pods get the same node. The old pod
      // goes on serving if they do not.
      const bool is_worse_than_usual = is_for_one_pod || change.helm().waits ||
                                       !overlaps_on(*rollout->live, name) ||
                                       changes_node(*rollout->live, rollout->workload);
      findings
          .add(object,
               fmt::format("Its new pod must be Ready before the old one stops, but only one {} can mount "
                           "PVC {}. The rollout {}.",
                           is_for_one_pod ? "pod" : "node", name,
                           is_for_one_pod ? "will hang" : "hangs if the new pod gets another node"),
               remedy_for_overlap(change, object))
          .severity = is_worse_than_usual ? Severity::warning : Severity::info;
    }
  });
}

}  // namespace

std::vector<Check> rollout_checks() {
  return {
      {"single-writer-rollout", Severity::warning, Cause::will_not_start,
       "A Deployment with a single-writer PVC rolls with no pod allowed down. It is only a note if it has "
       "always rolled like that, "
       "both pods may get the same node, and Helm does not wait.",
       single_writer_rollout, Check::manifests},
      {"recreate-strategy", Severity::info, Cause::needs_storage_steps,
       "A Deployment changes to the Recreate strategy, which a server-side apply cannot do and the plugin "
       "can.",
       recreate_strategy},
  };
}

}  // namespace checks
