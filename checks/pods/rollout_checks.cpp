// Checks that new pods can replace the old ones.
#include "checks/tables.hpp"
#include "util/text.hpp"

namespace checks {
namespace {

bool allows_no_pod_down(const kube::Object& deployment, std::int64_t replicas) {
  if (deployment.text("spec.strategy.type") == "Recreate") return false;
  auto most = deployment.text("spec.strategy.rollingUpdate.maxUnavailable");
  if (most.empty()) most = "25%";
  if (!most.ends_with('%')) return most == "0";
  const auto surge = deployment.text("spec.strategy.rollingUpdate.maxSurge");
  if (surge == "0" || surge == "0%") return false;  // the controller then takes one down anyway
  return static_cast<double>(util::parse_integer(most.substr(0, most.size() - 1)).value_or(0)) *
             static_cast<double>(replicas) <
         100;
}

void single_writer_rollout(const Change& change, Findings& findings) {
  findings.for_each(change.next().objects, [&](const kube::Object& object) {
    if (!kube::is_deployment(object) || !change.rolls(object)) return;
    const auto replicas = util::integer(object.at("spec.replicas"), 1);
    if (replicas == 0 || !allows_no_pod_down(object, replicas)) return;
    for (const auto& name : kube::mounted_claims(object)) {
      const auto claim = change.cluster().find(kube::kinds::claim, object.ns(), name);
      if (!claim || util::holds(claim->at("spec.accessModes"), "ReadWriteMany") ||
          util::holds(claim->at("spec.accessModes"), "ReadOnlyMany"))
        continue;
      findings.add(object,
                   fmt::format("Its new pod must be Ready before the old one stops, but only one node can "
                               "mount PVC {}. The rollout may hang.",
                               name),
                   "Use the Recreate strategy, or allow one pod to be unavailable.");
    }
  });
}

}  // namespace

std::vector<Check> rollout_checks() {
  return {
      {"single-writer-rollout", Severity::warning, Cause::will_not_start,
       "A Deployment with a single-writer PVC rolls with no pod allowed down.", single_writer_rollout,
       Check::manifests},
  };
}

}  // namespace checks
