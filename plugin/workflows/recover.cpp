#include "plugin/workflows/recover.hpp"

#include <algorithm>
#include <ctime>
#include <set>

#include "checks/planning.hpp"
#include "helm/hooks.hpp"
#include "plugin/workflows/holds.hpp"
#include "plugin/workflows/journals.hpp"
#include "plugin/workflows/proposals.hpp"
#include "plugin/workflows/review.hpp"
#include "plugin/workflows/rollback.hpp"
#include "plugin/workflows/stored_hooks.hpp"
#include "plugin/workflows/volume_target.hpp"
#include "storage/hold.hpp"
#include "storage/journal.hpp"
#include "storage/move/copying.hpp"
#include "storage/move/move_journal.hpp"
#include "storage/remount.hpp"
#include "util/cluster_flags.hpp"
#include "util/duration.hpp"
#include "util/text.hpp"

namespace plugin {
namespace {

// The journals of the workload or the release with this name.
kube::Objects journals_for(const Scope& scope, const std::string& name, const helm::Release& last) {
  std::set<std::string> namespaces = {scope.ns};
  for (const auto& object : last.objects) {
    if (kube::is_replaceable(object) && !object.ns().empty()) namespaces.insert(object.ns());
  }
  kube::Objects journals;
  for (const auto& ns : namespaces) {
    std::ranges::copy_if(
        storage::list_journals(scope.client(), ns), std::back_inserter(journals),
        [&](const kube::Object& journal) {
          const kube::Object set(util::Json::parse(journal.text("data.statefulSet"), nullptr, false));
          return journal.name() == storage::journal_name(name) || set.name() == name ||
                 set.annotation(helm::release_name_annotation) == name;
        });
  }
  return journals;
}

// Returns whether the release, StatefulSet or pvc/NAME had any.
bool recover_moves(const Scope& scope, const RecoverRequest& request, const helm::Release& last) {
  const auto cluster = scope.snapshot();
  auto objects = kube::placed(last.objects, scope.ns, cluster);
  objects.push_back(named_target(scope.ns, request.name));
  const auto journals = checks::moves_in_progress(cluster, request.name, objects, {});
  for (const auto& journal : journals) {
    const auto notice = storage::MoveNotice::of(journal);
    scope.say(fmt::format("{}: {} It will be finished.", notice.subject.title(), notice.message));
  }
  if (request.controls.dry_run) return !journals.empty();
  if (!journals.empty()) scope.session.console.confirm();
  for (const auto& journal : journals) finish_move(scope, journal);
  if (!journals.empty()) scope.say(after_a_move);
  storage::remove_stale_measurers(scope.storage(), scope.ns);
  return !journals.empty();
}

// Returns whether there were any.
bool recover_restarts(const Scope& scope, const RecoverRequest& request, const std::string& name) {
  const auto deployments = interrupted_restarts(scope.snapshot(), scope.ns, name);
  for (const auto& deployment : deployments) {
    scope.say(deployment.title() + ": a restart was interrupted. It will be scaled up again.");
    if (request.controls.dry_run) continue;
    scope.session.console.confirm();
    storage::finish_restart(scope.storage(), deployment);
  }
  return !deployments.empty();
}

// The held workloads of the release, or the one of this name.
kube::Objects holds_for(const Scope& scope, const std::string& name, const helm::Release& last) {
  const auto cluster = scope.snapshot();
  auto manifests = kube::placed(last.objects, scope.ns, cluster);
  for (const char* kind : {"Deployment", "DaemonSet", "StatefulSet"}) {
    const auto named = kube::Object::named("apps/v1", kind, scope.ns, name);
    if (std::ranges::count(manifests, named.key(), &kube::Object::key) == 0) manifests.push_back(named);
  }
  std::ranges::stable_sort(manifests, {}, kube::is_stateful_set);  // a Deployment may be down
  return held_among(cluster, manifests);
}

void recover_holds(const Scope& scope, const RecoverRequest& request, const kube::Objects& held) {
  for (const auto& each : held) {
    const bool restarts = kube::is_stateful_set(each) && !awaits_helm(scope, each);
    scope.say(each.title() + ": it was replaced, and is still held." +
              (restarts ? " Its outdated pods will restart, one at a time." : ""));
  }
  if (held.empty() || request.controls.dry_run) return;
  scope.session.console.confirm();
  for (const auto& each : held) recover_hold(scope, each);
}

// Helm holds no lock that would show it to be alive, so this goes by a running hook and by age.
void refuse_if_running(const Scope& scope, const RecoverRequest& request, const helm::Revision& pending,
                       const helm::Release& last) {
  for (const auto& hook : last.hooks) {
    if (!kube::is_job(hook)) continue;
    for (const auto& pod :
         scope.client().list(kube::resources::pods, hook.ns().empty() ? scope.ns : hook.ns(),
                             {.labels = "job-name=" + hook.name()})) {
      if (pod.text("status.phase") != "Running") continue;
      throw util::Refused(
          "Revision {} is {}, and its hook is still running in {}. Wait for it.\nNothing was changed.",
          pending.number, pending.status, pod.title());
    }
  }
  const std::chrono::seconds age(std::max<std::int64_t>(std::time(nullptr) - pending.written_at, 0));
  if (age < request.older_than) {
    throw util::Refused(
        "Revision {} became {} only {} ago, so its operation may still be running.\n"
        "  If you know that it is not, give --older-than 0s.\nNothing was changed.",
        pending.number, pending.status, util::counted(static_cast<std::size_t>(age.count()), "second"));
  }
}

// A rollback is the one way out that deletes nothing which the release had before. With no good revision, it
// goes to the pending one itself: an uninstall would delete the release's PVCs.
std::int64_t revision_to_return_to(const Scope& scope, const helm::History& history) {
  const auto good = helm::last_good_revision(history);
  const auto& pending = history.back();
  if (good) {
    scope.say(fmt::format(
        "Revision {} is stuck in {}. A rollback to revision {}, without hooks, frees the release.",
        pending.number, pending.status, good->number));
    return good->number;
  }
  scope.say(
      fmt::format("Revision {0} is stuck in {1}, and none was ever deployed. Applying revision {0} again, by "
                  "a rollback to it, frees the release. "
                  "Its install hooks will not run.",
                  pending.number, pending.status));
  return pending.number;
}

Outcome free_release(const Scope& scope, const RecoverRequest& request, const helm::History& history) {
  const auto helm = scope.helm({{{"no-hooks"}, {"timeout", request.timeout}}});
  const checks::Change change(propose_rollback(
      scope, helm, request.name, revision_to_return_to(scope, history), request.controls.settings));
  if (const auto& last = change.history().value().back();
      last.number != history.back().number || !last.is_pending())
    throw util::Refused("The release has moved on meanwhile. {}", kube::nothing_changed(scope.client()));
  // The hook stops a rollback during a move, and after that move no stored revision fits the volumes.
  if (history.back().status == "pending-rollback" &&
      checks::run_checks(change, {.only = {"storage-class-change", "storage-shrink", "storage-growth"}})
              .verdict == checks::Verdict::blocked) {
    scope.say(fmt::format(
        "The PVCs no longer fit that revision, so revision {} is marked as failed instead. Then upgrade the "
        "release to the storage that its PVCs have.",
        history.back().number));
    if (request.controls.dry_run) return Outcome::done();
    scope.session.console.confirm();
    scope.releases().mark_as_failed(request.name, history.back().number);
    return Outcome::done();
  }
  if (!review(scope, change, request.controls)) {
    scope.say(fmt::format(
        "No upgrade can start while the release is pending. To go forward instead, which applies the stuck "
        "revision again and frees the release: helm milvus rollback {} {} --no-hooks {}",
        request.name, history.back().number, util::helm_flags(scope.ns)));
    return Outcome::blocked();
  }
  if (request.controls.dry_run) return Outcome::done();
  scope.session.console.confirm();
  return carry_out_rollback(scope, helm, change, request.controls.selection);
}

}  // namespace

Outcome recover_release(const Session& session, const RecoverRequest& request) {
  const Scope scope{session, request.ns, util::parse_duration(request.timeout)};
  const auto named = named_target(scope.ns, request.name);
  const auto history =
      named.name() == request.name ? scope.releases().history(request.name) : helm::History();
  const auto last =
      history.empty() ? helm::Release() : scope.releases().revision(request.name, history.back().number);
  const bool is_pending = !history.empty() && history.back().is_pending();
  if (is_pending) refuse_if_running(scope, request, history.back(), last);

  const auto journals = journals_for(scope, named.name(), last);
  for (const auto& journal : journals) {
    scope.say(storage::Journal::parse(journal).replacement.title() +
              ": a change of its storage was interrupted. If it is absent, it will be created again, unless "
              "you have removed the application. If not, it gets its retention policy back.");
  }
  if (!journals.empty() && !request.controls.dry_run) {
    scope.session.console.confirm();
    for (const auto& journal : journals) finish_journal(scope, journal);
  }
  const bool had_restarts = recover_restarts(scope, request, named.name());
  const bool had_moves = recover_moves(scope, request, last);
  const auto held = holds_for(scope, named.name(), last);
  if (is_pending) {
    for (const auto& each : request.controls.dry_run ? kube::Objects() : held)
      storage::renew_hold(scope.storage(), each);
    return free_release(scope, request, history);
  }
  recover_holds(scope, request, held);
  if (!history.empty() && offer_to_remove_unsafe_hooks(scope, request.name, request.controls))
    return Outcome::done();
  if (!journals.empty() || !held.empty() || had_restarts || had_moves) return Outcome::done();
  const auto& resource = kube::is_claim(named) ? kube::resources::claims : kube::resources::stateful_sets;
  if (history.empty() && !scope.client().get(resource, scope.ns, named.name())) {
    throw util::Error("there is no release, StatefulSet or journal named {} in namespace {}", request.name,
                      scope.ns);
  }
  scope.say("Nothing to recover.");
  return Outcome::done();
}

}  // namespace plugin
