#include "checks/plans.hpp"

#include <algorithm>

#include "checks/volumes.hpp"
#include "renderers/hook.hpp"

namespace checks {

using kube::Object;

std::vector<storage::Plan> make_plans(const Change& change) {
  auto policy = change.flags.storage;
  policy.keep_larger = policy.keep_larger || change.operation == Operation::rollback ||
                       std::ranges::any_of(change.next.hooks, [](const Object& hook) {
                         return renderers::is_prepare_hook(hook) && renderers::keeps_larger_volumes(hook);
                       });
  std::vector<storage::Plan> plans;
  for (const Object& object : change.next.objects) {
    if (!kube::is_stateful_set(object)) continue;
    try {
      if (!change.flags.offline && !policy.default_class) policy.default_class = default_class(change);
    } catch (const Unknown&) {  // NOLINT(bugprone-empty-catch): the policy then says that it is not known
    }
    const auto live = change.cluster.find(object.key());
    plans.push_back(storage::plan_change(kube::StatefulSet(object),
                                         live ? std::optional(kube::StatefulSet(*live)) : std::nullopt,
                                         change.cluster.list(kinds::claim, object.ns()), policy));
  }
  return plans;
}

}  // namespace checks
