#include "checks/hook_reach.hpp"

#include <algorithm>

#include "checks/catalogue.hpp"
#include "checks/skip.hpp"
#include "helm/hooks.hpp"
#include "renderers/hook.hpp"

namespace checks {
namespace {

std::string topic_of(const std::string& id) {
  for (const Group& group : catalogue()) {
    if (std::ranges::any_of(group.checks, [&](const Check& each) { return each.id == id; }))
      return group.title;
  }
  return "";
}

}  // namespace

bool is_made_by_hook(const std::string& id, bool at_rollback) {
  const auto topic = topic_of(id);
  if (util::holds({"immutable-field", "stuck-deleting"}, id) || topic == "Storage") return true;
  return !at_rollback &&
         (util::holds({"Data", "Milvus", "Operators"}, topic) ||
          util::holds({"pod-references", "single-writer-rollout", "recreate-strategy", "server-refused"},
                      id));
}

void foresee_strict_hook(const Change& change, std::vector<Finding>& findings) {
  if (change.operation() == Operation::rollback) return;
  const auto& hooks = change.next().hooks;
  const auto job = std::ranges::find_if(hooks, [](const kube::Object& each) {
    return helm::is_prepare_hook(each) && renderers::is_strict(each);
  });
  if (job == hooks.end()) return;
  const auto skips = renderers::skips_of_strict(*job);
  for (Finding& finding : findings) {
    const auto covers_it = [&](const std::string& skip) { return Skip::parse(skip).covers(finding); };
    if (finding.severity != Severity::warning || !is_made_by_hook(finding.check, false) ||
        std::ranges::any_of(skips, covers_it))
      continue;
    finding.severity = Severity::blocker;
    finding.message += " The prepare hook is strict, and refuses that.";
  }
}

}  // namespace checks
