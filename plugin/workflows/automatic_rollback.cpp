#include "plugin/workflows/automatic_rollback.hpp"

#include <algorithm>

#include "checks/skip.hpp"
#include "plugin/workflows/holds.hpp"
#include "plugin/workflows/journals.hpp"
#include "plugin/workflows/proposals.hpp"
#include "plugin/workflows/review.hpp"
#include "plugin/workflows/rollback.hpp"
#include "storage/claim_owners.hpp"
#include "storage/hold.hpp"
#include "util/cluster_flags.hpp"
#include "util/text.hpp"

namespace plugin {
namespace {

// The checks for what cannot be undone. Any other fault at most makes the rollback fail, as it would Helm's.
checks::Selection selection_for_rollback(const checks::Selection& of_upgrade) {
  checks::Selection selection{.only = {"claim-deleted", "definition-in-use", "move-in-progress",
                                       "storage-growth", "store-version", "milvus-version-path"}};
  // A skip accepts what the user has seen the upgrade do, and nobody has seen this rollback.
  for (const auto& text : of_upgrade.skip) {
    const auto skip = checks::Skip::parse(text);
    if (!skip.object)
      selection.skip.push_back(skip.check == "milvus-version-path" ? text : skip.check + ":unchecked");
  }
  return selection;
}

// Helm spares a PVC with the keep policy, and the garbage collector one that has its Namespace as an owner.
void keep_claim(const Scope& scope, const kube::Object& claim, bool is_dropped) {
  if (is_dropped) {
    storage::Progress progress;
    storage::KeepObject{kube::resources::claims, claim}.run(scope.storage(), progress);
  } else {
    storage::pin_claim(scope.storage(), claim);
  }
  scope.say(fmt::format(
      "PVC {0} came with the failed upgrade and may hold data, so the rollback leaves it. If you do "
      "not need it: kubectl delete pvc {0} {1}",
      claim.name(), util::kubectl_flags(claim.ns())));
}

}  // namespace

AutomaticRollback::AutomaticRollback(const Scope& scope, const helm::Runner& helm,
                                     const checks::Change& upgrade, checks::Selection selection)
    : m_scope(scope),
      m_helm(helm),
      m_upgrade(upgrade),
      m_selection(std::move(selection)),
      m_is_ours(upgrade.helm().rollback_on_failure &&
                (upgrade.operation() == checks::Operation::upgrade || has_holds(upgrade))) {
  if (!m_is_ours) return;
  for (const auto& object : upgrade.next().objects) {
    if (object.ns().empty() || m_claims_before.contains(object.ns())) continue;
    const auto claims = kube::Known<kube::Objects>::from(
        [&] { return upgrade.cluster().list(kube::kinds::claim, object.ns()); });
    if (claims.is_known()) m_claims_before.emplace(object.ns(), claims.value());
  }
}

helm::Flags AutomaticRollback::flags_for_helm(const helm::Flags& given) const {
  if (!m_is_ours) return given;
  auto flags = given.without({"atomic", "rollback-on-failure"});
  // The rollback removes what the upgrade has added, and Helm's cleanup would not spare the PVCs.
  if (helm::last_good_revision(m_upgrade.history().value())) flags = flags.without({"cleanup-on-fail"});
  return flags.is_on("wait") && flags.value("wait") != "hookOnly" ? flags : flags.with({{"wait"}});
}

// It goes back to the workloads as they were live, since the last revision may be one that never worked.
void AutomaticRollback::after_storage_steps() const {
  if (!m_upgrade.helm().rollback_on_failure) return;
  auto proposal = m_upgrade.proposal();
  proposal.operation = checks::Operation::rollback;
  proposal.settings.storage.restart_pods = proposal.settings.storage.move_volumes = false;
  proposal.settings.keep_in_use = false;
  proposal.next = {};
  for (const auto& diff : m_upgrade.diffs()) {
    if (diff.replaces())
      proposal.next.objects.push_back(diff.live.value().with({{"spec", {{"replicas", nullptr}}}}));
  }
  if (proposal.next.objects.empty()) return;
  m_scope.say("The storage steps failed. Putting the volumeClaimTemplates back; PVCs keep their new size.");
  try {
    proposal.cluster = m_scope.snapshot();
    if (finish_journals(m_scope, proposal)) proposal.cluster = m_scope.snapshot();
    const checks::Change back(std::move(proposal));
    for (const auto& diff : back.diffs()) {
      for (const auto& refusal : diff.refusals)
        m_scope.say(fmt::format("WARNING  {} cannot go back: {}", diff.wanted.title(), refusal.message));
    }
    take_steps(m_scope, back);
    // A rollout that an earlier run has paused still waits for Helm.
    if (std::ranges::none_of(back.next().objects, storage::is_held)) end_holds(m_scope, back);
  } catch (const util::Error& error) {
    m_scope.say(std::string("That failed too: ") + error.what());
  }
}

bool AutomaticRollback::is_new(const kube::Object& claim) const {
  const auto before = m_claims_before.find(claim.ns());
  return before != m_claims_before.end() &&
         !std::ranges::binary_search(before->second, claim.name(), {}, &kube::Object::name);
}

// A PVC that has come with the failed upgrade does not stop the rollback, and is left behind. Nothing could
// prove it empty: its volume may be an older one, and a pod that wrote to it may be gone.
void AutomaticRollback::protect_new_claims(checks::Proposal& rollback) const {
  const checks::Change change(rollback);
  const auto& deletions = change.deletions().found;
  for (const auto& deletion : deletions) {
    if (!std::ranges::all_of(deletion.claims, [&](const kube::Object& each) { return is_new(each); })) return;
  }
  for (const auto& deletion : deletions) {
    for (const auto& claim : deletion.claims)
      keep_claim(m_scope, claim, deletion.trigger.object.key() == claim.key());
  }
  if (!deletions.empty()) rollback.cluster = m_scope.snapshot();
}

bool AutomaticRollback::roll_back(const helm::Flags& flags) const {
  const auto history = m_scope.releases().history(m_upgrade.release());
  const auto good = helm::last_good_revision(m_upgrade.history().value());
  // Any other last revision is another operation's, or shows that Helm stopped before it began. Ours is
  // deployed if it was a restart after Helm that failed.
  const bool is_our_failure = !history.empty() && history.back().number == m_upgrade.next_revision() &&
                              util::holds({"failed", "deployed"}, history.back().status);
  if (!is_our_failure || !good) {
    m_scope.say("There is nothing to roll back, or no good revision to roll back to.");
    return false;
  }
  const auto kept = flags.only({"wait", "wait-for-jobs", "timeout", "no-hooks", "force", "force-replace",
                                "force-conflicts", "server-side", "history-max", "recreate-pods"});
  const auto helm = m_helm.with_flags(kept);
  auto settings = m_upgrade.settings();
  settings.storage.move_volumes = false;  // data moves only when the user has seen the plan for that
  auto proposal = propose_rollback(m_scope, helm, m_upgrade.release(), good->number, settings);
  proposal.is_automatic = true;
  protect_new_claims(proposal);
  const checks::Change change(std::move(proposal));
  const auto selection = selection_for_rollback(m_selection);
  const auto report = checks::run_checks(change, selection);
  if (report.verdict == checks::Verdict::blocked) {
    const auto& finding = report.findings.front();
    const bool is_version = finding.check.find("version") != std::string::npos;
    m_scope.say(fmt::format("The upgrade failed, and is not rolled back: {}{}",
                            is_version ? "" : finding.object.title() + ": ", finding.message));
    m_scope.say(is_version
                    ? "Fix what failed and upgrade again, or restore the backup into a new installation."
                    : fmt::format("Fix what failed and upgrade again. To see all that stops the rollback: "
                                  "helm milvus rollback {} {} --dry-run {}",
                                  change.release(), good->number, util::helm_flags(change.ns())));
    return false;
  }
  m_scope.say(
      fmt::format("The upgrade failed. Rolling back to revision {}; PVCs keep their size.", good->number));
  const bool is_back = carry_out_rollback(m_scope, helm, change, selection).is_done();
  m_scope.say(is_back ? "The release has been rolled back." : "The rollback failed too.");
  return is_back;
}

bool AutomaticRollback::after_helm(const helm::Flags& flags) const {
  try {
    return m_is_ours && roll_back(flags);
  } catch (const util::Error& error) {
    m_scope.say(std::string("The rollback failed too: ") + error.what());
    return false;
  }
}

}  // namespace plugin
