#include "checks/record.hpp"

namespace checks {

kube::Object record_of(const Change& change, std::int64_t revision) {
  return kube::Object::named("v1", change.helm().record_kind, change.ns(),
                             fmt::format("sh.helm.release.v1.{}.v{}", change.release(), revision));
}

std::vector<std::int64_t> pruned_revisions(const Change& change) {
  const auto most = change.helm().history_max;
  std::vector<std::int64_t> pruned;
  if (most <= 0 || change.operation() == Operation::install) return pruned;
  const auto& history = change.history().value_or_empty();
  const auto deployed = helm::deployed_revision(history);
  for (const helm::Revision& each : history) {
    if (std::ssize(history) - std::ssize(pruned) < most) break;
    if (!deployed || each.number != deployed->number) pruned.push_back(each.number);
  }
  return pruned;
}

}  // namespace checks
