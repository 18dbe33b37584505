#include "plugin/aftermath.hpp"

#include <algorithm>

#include "kube/files.hpp"
#include "kube/text.hpp"
#include "plugin/terminal.hpp"
#include "storage/templates.hpp"

namespace plugin {
namespace {

// A rollback may have put the old claim templates back.
bool still_holds(const storage::Context& context, const storage::Plan& plan) {
  try {
    return storage::same_storage(context.read_again(plan.wanted).value_or(plan.wanted), plan.wanted);
  } catch (const kube::Error&) {
    return true;
  }
}

std::vector<std::string> steps_taken(const storage::Context& context, const checks::Change& change) {
  std::vector<std::string> steps;
  for (const auto& early : change.early_claims()) steps.push_back(early.claim.title() + " was created");
  for (const auto& plan : change.plans()) {
    if (!plan.has_work()) continue;
    for (const auto& volume : plan.volumes) {
      if (volume.to_resize.empty()) continue;
      steps.push_back(fmt::format("{} grew to {}{}: {}", kube::counted(volume.to_resize.size(), "claim"),
                                  volume.to.str(), volume.must_resize ? "" : " where the class allows it",
                                  kube::listed(kube::names_of(volume.to_resize))));
    }
    if (plan.replaces() && still_holds(context, plan))
      steps.push_back(
          fmt::format("{} was replaced, for {}", plan.wanted.title(), kube::listed(plan.changes)));
  }
  return steps;
}

}  // namespace

void explain_aftermath(const storage::Context& context, const checks::Change& change) {
  std::vector<std::string> steps;
  try {
    steps = steps_taken(context, change);
  } catch (const checks::Unknown&) {  // NOLINT(bugprone-empty-catch): without a plan, no step was taken
  }
  if (steps.empty()) return;
  say("Helm failed after the storage steps. These changes remain:");
  for (const auto& step : steps) say("  " + step);

  const auto kube_context = kube::environment("HELM_KUBECONTEXT");
  const auto where = "-n " + kube::shell_word(change.ns) +
                     (kube_context.empty() ? "" : " --kube-context " + kube::shell_word(kube_context));
  const auto rollback_to = [&](std::int64_t revision) {
    return fmt::format("helm milvus rollback {} {} {}", change.release, revision, where);
  };
  say("To finish, mend the cause and run " +
      (change.operation == checks::Operation::rollback
           ? rollback_to(change.target_revision)
           : fmt::format("helm milvus upgrade {} again, with the same chart and flags.", change.release)));

  const auto& history = change.history;
  const auto good = std::ranges::find_if(history.rbegin(), history.rend(), &checks::Revision::was_deployed);
  if (change.operation == checks::Operation::install || good == history.rend()) {
    say("There is no earlier revision to go back to. The claims stay until you delete them.");
  } else if (std::ranges::any_of(change.plans(), &storage::Plan::adds_template)) {
    say("No rollback can remove the added claim template. To undo the rest, upgrade with the old values and "
        "that template.");
  } else if (good->number != change.target_revision) {
    say("To undo it, except that claims keep their size, run " + rollback_to(good->number));
  }
  say(fmt::format("If the release is left pending, first run helm milvus recover {} {}", change.release,
                  where));
}

}  // namespace plugin
