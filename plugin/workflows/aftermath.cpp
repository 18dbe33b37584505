#include "plugin/workflows/aftermath.hpp"

#include <algorithm>

#include "checks/planning.hpp"
#include "storage/templates.hpp"
#include "util/cluster_flags.hpp"
#include "util/text.hpp"

namespace plugin {
namespace {

// A rollback may have put the old volumeClaimTemplates back.
bool still_holds(const storage::Context& context, const storage::Diff& diff) {
  try {
    return storage::same_storage(context.read_again(diff.wanted).value_or(diff.wanted), diff.wanted);
  } catch (const util::Error&) {
    return true;
  }
}

std::vector<std::string> lasting_changes(const storage::Context& context, const storage::Plan& plan) {
  std::vector<std::string> changes;
  for (const auto& step : plan) {
    if (const auto* creation = std::get_if<storage::CreateClaim>(&step)) {
      changes.push_back(creation->subject().title() + " was created");
    } else if (const auto* growth = std::get_if<storage::GrowClaims>(&step)) {
      const auto& volume = growth->volume;
      changes.push_back(fmt::format("{} grew to {}{}: {}", util::counted(volume.to_resize.size(), "PVC"),
                                    volume.to.str(),
                                    volume.must_resize ? "" : " where the StorageClass allows it",
                                    util::listed(kube::names_of(volume.to_resize))));
    } else if (const auto* moving = std::get_if<storage::MoveVolumes>(&step)) {
      changes.push_back("these PVCs moved to new volumes: " +
                        util::listed(kube::names_of(moving->move.claims)));
    } else if (const auto* replacement = std::get_if<storage::ReplaceWorkload>(&step);
               replacement != nullptr && still_holds(context, replacement->diff)) {
      changes.push_back(fmt::format("{} was replaced, for {}", replacement->subject().title(),
                                    storage::describe_edits(replacement->diff.edits)));
    }
  }
  return changes;
}

}  // namespace

void explain_aftermath(const Scope& scope, const checks::Change& change) {
  const auto steps = lasting_changes(scope.storage(), checks::plan_storage(change));
  if (steps.empty()) return;
  scope.say("Helm failed after the storage steps. These changes remain:");
  for (const auto& step : steps) scope.say("  " + step);

  const auto where = util::helm_flags(change.ns());
  const auto rollback_to = [&](std::int64_t revision) {
    return fmt::format("helm milvus rollback {} {} {}{}", change.release(), revision, where,
                       std::ranges::any_of(change.diffs(), &storage::Diff::recreates) ? " --recreate" : "");
  };
  scope.say(
      "To finish, fix the cause and run " +
      (change.operation() == checks::Operation::rollback
           ? rollback_to(change.target_revision())
           : fmt::format("helm milvus upgrade {} again, with the same chart and flags.", change.release())));

  const auto good = helm::last_good_revision(change.history().value());
  if (change.operation() == checks::Operation::install || !good) {
    scope.say("There is no earlier revision to go back to. The PVCs stay until you delete them.");
  } else if (std::ranges::any_of(change.diffs(), &storage::Diff::adds_template)) {
    scope.say(
        "No rollback can remove the added volumeClaimTemplate. To undo the rest, upgrade with the old values "
        "and "
        "that template.");
  } else if (!checks::moves_of(change).empty()) {
    scope.say(
        "To undo it, upgrade with the old values and the new storage. The old volumes are kept; see helm "
        "milvus status.");
  } else if (good->number != change.target_revision()) {
    scope.say("To undo it, except that PVCs keep their size, run " + rollback_to(good->number));
  }
  scope.say(fmt::format("If the release is left pending, first run helm milvus recover {} {}",
                        change.release(), where));
}

}  // namespace plugin
