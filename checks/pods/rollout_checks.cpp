// Checks that new pods can replace the old ones.
#include "checks/tables.hpp"

namespace checks {
namespace {

void single_writer_rollout(const Change& change, Findings& findings) {
  findings.for_each(change.next().objects, [&](const kube::Object& object) {
    if (!kube::is_deployment(object) || !change.rolls(object)) return;
    if (kube::wanted_pods(object) == 0 || kube::rolling_bounds(object).unavailable > 0) return;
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
