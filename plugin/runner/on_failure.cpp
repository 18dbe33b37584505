#include "plugin/runner/on_failure.hpp"

#include <algorithm>

#include "checks/context/from_helm.hpp"
#include "checks/context/steps.hpp"
#include "checks/engine/catalogue.hpp"
#include "lib/operations/helm_records.hpp"
#include "lib/operations/move/journal.hpp"
#include "lib/operations/recreate/pause.hpp"
#include "lib/operations/replace/garbage_collector.hpp"
#include "lib/operations/steps.hpp"
#include "lib/plan/claims.hpp"
#include "lib/plan/recreation.hpp"
#include "lib/util/text.hpp"
#include "plugin/runner/planning.hpp"
#include "plugin/runner/review.hpp"
#include "plugin/status/causes.hpp"

// Handles a failed upgrade or rollback. The summary lists the storage steps that remain in effect, and the
// commands that finish or undo the change. The automatic rollback is checked and planned like any other
// rollback, after protecting the PVCs that the failed upgrade created.
namespace plugin {
namespace {

// Whether the workload still has its new volumeClaimTemplates. A rollback may have restored the old ones.
bool is_still_replaced(const operations::Context& context, const plan::Diff& diff) {
  try {
    return plan::same_storage(context.read_again(diff.wanted).value_or(diff.wanted), diff.wanted);
  } catch (const util::Error&) {
    return true;
  }
}

std::vector<std::string> lasting_changes(const operations::Context& context, const plan::Steps& plan) {
  std::vector<std::string> changes;
  for (const auto& step : plan) {
    if (const auto* creation = std::get_if<plan::CreateClaim>(&step)) {
      changes.push_back(creation->subject().title() + " was created");
    } else if (const auto* growth = std::get_if<plan::GrowClaims>(&step)) {
      const auto& volume = growth->volume;
      changes.push_back(fmt::format("{} grew to {}{}: {}", util::counted(volume.to_resize.size(), "PVC"),
                                    volume.to.str(),
                                    volume.must_resize ? "" : " where the StorageClass allows it",
                                    util::listed(kube::names_of(volume.to_resize))));
    } else if (const auto* moving = std::get_if<plan::MoveVolumes>(&step)) {
      changes.push_back("these PVCs moved to new volumes: " +
                        util::listed(kube::names_of(moving->move.claims)));
    } else if (const auto* replacement = std::get_if<plan::ReplaceWorkload>(&step);
               replacement != nullptr && is_still_replaced(context, replacement->diff)) {
      changes.push_back(fmt::format("{} was replaced, for {}", replacement->subject().title(),
                                    plan::describe_edits(replacement->diff.edits)));
    }
  }
  return changes;
}

checks::Selection selection_for_rollback(const checks::Selection& of_upgrade) {
  checks::Selection selection{.places = checks::Places::automatic_rollback};
  // A skip accepts a finding that the user has seen for the upgrade, and nobody has seen the findings of this
  // rollback. So a skip only allows its check not to run, except that of milvus-version-path.
  for (const auto& text : of_upgrade.skip) {
    const auto skip = checks::Skip::parse(text);
    if (!skip.object && skip.setting.empty())
      selection.skip.push_back(skip.check == "milvus-version-path" ? text : skip.check + ":unchecked");
  }
  return selection;
}

// Keeps the rollback from deleting a PVC. If Helm would delete it, it gets the keep policy. If the garbage
// collector would, it gets an ownerReference to its Namespace.
void protect_claim(const Scope& scope, const kube::Object& claim, bool is_dropped) {
  if (is_dropped) {
    operations::Progress progress;
    operations::take_step(plan::KeepObject{kube::resources::claims, claim}, scope.context(), progress);
  } else {
    operations::add_namespace_owner(scope.context(), claim);
  }
  scope.say(
      util::message("PVC {} came with the failed upgrade and may hold data, so the rollback leaves it. If "
                    "you do not need it: {}",
                    claim.name(), operations::command_to_delete_retained(claim.name(), claim.ns())));
}

}  // namespace

void summarise_failure(const Scope& scope, const checks::Change& change) {
  const auto steps = lasting_changes(scope.context(), checks::plan_storage(change));
  if (steps.empty()) return;
  scope.say("Helm failed after the storage steps. These changes remain:");
  for (const auto& step : steps) scope.say("  " + step);

  const auto rollback_to = [&](std::int64_t revision) -> util::Message {
    const auto command = util::Command("helm milvus rollback {} {}", change.release, revision).in(change.ns);
    return std::ranges::any_of(change.diffs(), &plan::Diff::recreates)
               ? command.with(util::Command("--recreate"))
               : command;
  };
  scope.say(
      "To finish, fix the cause and run " +
      (change.operation == checks::Operation::rollback
           ? rollback_to(change.target_revision)
           : util::message("helm milvus upgrade {} again, with the same chart and flags.", change.release)));
  const auto good = operations::revision_to_go_back_to(change.cluster, change.ns, change.release,
                                                       change.baseline.history.value());
  if (change.operation == checks::Operation::install || !good) {
    scope.say("There is no earlier revision to go back to. The PVCs stay until you delete them.");
  } else if (std::ranges::any_of(change.diffs(), &plan::Diff::adds_template)) {
    scope.say(
        "No rollback can remove the added volumeClaimTemplate. To undo the rest, upgrade with the old values "
        "and that template.");
  } else if (!checks::moves_of(change).empty()) {
    scope.say(
        "To undo it, upgrade with the old values and the new storage. The old volumes are retained; see helm "
        "milvus status.");
  } else if (good->number != change.target_revision) {
    scope.say("To undo it, except that PVCs keep their size, run " + rollback_to(good->number));
  }
  scope.say(util::message("If the release is left pending, first run {}",
                          operations::recover_command(change.release, change.ns)));
}

void name_causes(const Scope& scope, const checks::Change& change) {
  try {
    scope.session.console.write(status::causes_of_failure(scope.snapshot(), change));
  } catch (const util::Error& error) {
    scope.say("WARNING  The cause could not be looked up: " + error.message());
  }
}

AutomaticRollback::AutomaticRollback(const Scope& scope, const helm::Runner& helm,
                                     const checks::Change& upgrade, checks::Selection selection)
    : m_scope(scope),
      m_helm(helm),
      m_upgrade(upgrade),
      m_selection(std::move(selection)),
      m_is_ours(upgrade.helm.rollback_on_failure &&
                (upgrade.operation == checks::Operation::upgrade || !paused_workloads(upgrade).empty())) {
  if (!m_is_ours) return;
  m_good = operations::revision_to_go_back_to(upgrade.cluster, upgrade.ns, upgrade.release,
                                              upgrade.baseline.history.value());
  for (const auto& object : upgrade.next.objects) {
    if (object.ns().empty() || m_claims_before.contains(object.ns())) continue;
    const auto claims = kube::Known<kube::Objects>::from(
        [&] { return upgrade.cluster.list(kube::kinds::claim, object.ns()); });
    if (claims.is_known()) m_claims_before.emplace(object.ns(), claims.value());
  }
}

helm::Flags AutomaticRollback::flags_for_helm(const helm::Flags& given) const {
  if (!m_is_ours) return given;
  auto flags = given.without({"atomic", "rollback-on-failure"});
  // The rollback removes what the upgrade has added, and Helm's cleanup would not spare the PVCs.
  if (helm::last_good_revision(m_upgrade.baseline.history.value()))
    flags = flags.without({"cleanup-on-fail"});
  return flags.is_on("wait") && flags.value("wait") != "hookOnly" ? flags : flags.with({{"wait"}});
}

// This restores the workloads as they were live, since the last revision may be one that never worked.
void AutomaticRollback::after_storage_steps() const {
  checks::Context context = m_upgrade;
  context.operation = checks::Operation::rollback;
  context.settings.storage.restart_pods = context.settings.storage.move_volumes = false;
  context.settings.keep_in_use = false;
  context.next = {};
  for (const auto& diff : m_upgrade.diffs()) {
    if (diff.replaces())
      context.next.objects.push_back(diff.live.value().with({{"spec", {{"replicas", nullptr}}}}));
  }

  m_scope.say("The storage steps failed. Restoring the old volumeClaimTemplates; PVCs keep their new size.");
  try {
    context.cluster = m_scope.snapshot();
    if (recover_first(m_scope, context.cluster, checks::owner_of(context), {.settings = context.settings}))
      context.cluster = m_scope.snapshot();
    const checks::Change reverse(std::move(context));
    for (const auto& diff : reverse.diffs()) {
      for (const auto& refusal : diff.refusals)
        m_scope.say(fmt::format("WARNING  {} cannot go back: {}", diff.wanted.title(), refusal.message));
    }
    run_plan(m_scope, plan_storage_change(m_scope, reverse, {}));
    // A rollout that an earlier run has paused still waits for Helm.
    if (std::ranges::any_of(reverse.next.objects, plan::is_paused)) return;
    for (const auto& workload : paused_workloads(reverse))
      operations::resume_rollout(m_scope.context(), workload);
  } catch (const util::Error& error) {
    m_scope.say("That failed too: " + error.message());
  }
}

bool AutomaticRollback::is_new(const kube::Object& claim) const {
  const auto before = m_claims_before.find(claim.ns());
  return before != m_claims_before.end() &&
         !std::ranges::binary_search(before->second, claim.name(), {}, &kube::Object::name);
}

// A PVC that has come with the failed upgrade does not stop the rollback, and is left behind. Nothing could
// prove it empty: its volume may be an older one, and a pod that wrote to it may be gone.
void AutomaticRollback::protect_new_claims(checks::Context& rollback) const {
  const checks::Change change(rollback);
  const auto& deletions = change.deletions().found;
  for (const auto& deletion : deletions) {
    if (!std::ranges::all_of(deletion.claims, [&](const kube::Object& each) { return is_new(each); })) return;
  }
  for (const auto& deletion : deletions) {
    for (const auto& claim : deletion.claims)
      protect_claim(m_scope, claim, deletion.trigger.object.key() == claim.key());
  }
  if (!deletions.empty()) rollback.cluster = m_scope.snapshot();
}

bool AutomaticRollback::roll_back(const helm::Flags& flags) const {
  const auto history = m_scope.releases().history(m_upgrade.release);
  const auto& good = m_good;
  // Any other last revision is another operation's, or shows that Helm stopped before it began. Our revision
  // has the status "deployed" if Helm succeeded and a pod restart failed afterwards.
  const bool is_our_failure = !history.empty() && history.back().number == m_upgrade.next_revision() &&
                              util::holds({"failed", "deployed"}, history.back().status);
  if (!is_our_failure || !good) {
    m_scope.say("There is nothing to roll back, or no good revision to roll back to.");
    return false;
  }
  const auto rollback_flags =
      flags.only({"wait", "wait-for-jobs", "timeout", "no-hooks", "force", "force-replace", "force-conflicts",
                  "server-side", "history-max", "recreate-pods"});
  const auto helm = m_helm.with_flags(rollback_flags);
  auto settings = m_upgrade.settings;
  settings.executor = checks::Executor::automatic_rollback;
  settings.storage.move_volumes = false;  // data moves only when the user has seen the plan for that
  auto context = checks::gather_rollback(m_scope, helm, m_upgrade.release, good->number, settings);
  protect_new_claims(context);
  const checks::Change change(std::move(context));
  const auto selection = selection_for_rollback(m_selection);
  const auto report = checks::run_checks(change, selection);
  if (report.verdict == checks::Verdict::blocked) {
    const auto& finding = report.findings.front();
    const bool is_version = checks::find_check(finding.check).cause == checks::Cause::unsupported_step;
    m_scope.say(fmt::format("The upgrade failed, and is not rolled back: {}{}",
                            is_version ? "" : finding.object.title() + ": ", finding.message));
    m_scope.say(is_version
                    ? "Fix what failed and upgrade again, or restore the backup into a new installation."
                    : util::message(
                          "Fix what failed and upgrade again. To see all that stops the rollback: {}",
                          util::Command("helm milvus rollback {} {} --dry-run", change.release, good->number)
                              .in(change.ns)));
    return false;
  }
  m_scope.say(
      fmt::format("The upgrade failed. Rolling back to revision {}; PVCs keep their size.", good->number));
  const bool is_rolled_back = run_plan(m_scope, plan_rollback(m_scope, helm, change, selection)).is_done();
  m_scope.say(is_rolled_back ? "The release has been rolled back." : "The rollback failed too.");
  return is_rolled_back;
}

bool AutomaticRollback::after_helm(const helm::Flags& flags) const {
  try {
    return roll_back(flags);
  } catch (const util::Error& error) {
    m_scope.say("The rollback failed too: " + error.message());
    return false;
  }
}

}  // namespace plugin
