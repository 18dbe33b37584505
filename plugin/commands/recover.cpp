#include "plugin/commands/recover.hpp"

#include <algorithm>
#include <ctime>
#include <memory>
#include <set>

#include "checks/context/from_helm.hpp"
#include "lib/operations/helm_records.hpp"
#include "lib/operations/move/copying.hpp"
#include "lib/util/text.hpp"
#include "lib/util/time.hpp"
#include "plugin/commands/commands.hpp"
#include "plugin/commands/help.hpp"
#include "plugin/commands/settings.hpp"
#include "plugin/commands/shared_options.hpp"
#include "plugin/commands/volume_target.hpp"
#include "plugin/runner/planning.hpp"
#include "plugin/runner/review.hpp"
#include "plugin/runner/stored_hooks.hpp"
#include "plugin/stages/run.hpp"

// The command `recover` first finishes every interrupted operation of a release, a workload or a PVC. If the
// release is stuck in a pending-* status, it then frees it with a checked rollback without hooks, or by
// marking the stuck revision as failed.
namespace plugin {
namespace {

// Returns the owner whose pending operations are recovered. `name` may be that of a release, a workload or a
// PVC.
operations::Owner owner_named(const Scope& scope, const std::string& name, const helm::Release& last,
                              const kube::Snapshot& cluster) {
  auto objects = kube::with_namespaces(last.objects, scope.ns, cluster);
  objects.push_back(named_target(scope.ns, name));
  for (const char* kind : {"Deployment", "DaemonSet"})
    objects.push_back(kube::Object::named("apps/v1", kind, scope.ns, name));
  return {scope.ns, name, objects};
}

// Lists the pending operations, asks the user, and finishes them. If `helm_follows`, an operation that a run
// of Helm completes is left to that run.
void resume_all(const Scope& scope, const operations::Pending& pending, const Controls& controls,
                bool helm_follows) {
  if (pending.unread) throw kube::Unknown(*pending.unread);
  const auto is_left = [&](const operations::PendingOperation& each) {
    return helm_follows && each.leave_to_helm;
  };
  for (const auto& each : pending.operations) {
    if (each.unreadable) throw util::Error(*each.unreadable);
    if (!is_left(each))
      scope.say(fmt::format("{}: {} {}", each.object.title(), each.message, each.outcome(scope)));
  }
  if (controls.dry_run) return;
  if (!std::ranges::all_of(pending.operations, is_left)) scope.session.console.confirm();
  for (const auto& each : pending.operations) {
    if (is_left(each)) {
      each.leave_to_helm(scope);
    } else if (each.stages) {
      StagedRun::recover(scope, *each.stages);
    } else {
      each.resume(scope);
    }
  }
}

// Refuses if Helm may still be working on the pending revision. Helm holds no lock that would show this, so
// the signs are a running hook and the revision's age.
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

// Returns the revision to roll back to. Only a rollback frees the release without deleting anything that it
// had before. With no good revision, the target is the pending one itself, since an uninstall would delete
// the release's PVCs.
std::int64_t revision_to_return_to(const Scope& scope, const std::string& release,
                                   const helm::History& history) {
  const auto good = operations::revision_to_go_back_to(scope.snapshot(), scope.ns, release, history);
  const auto& pending = history.back();
  if (good) {
    scope.say(fmt::format(
        "Revision {} is stuck in {}. A rollback to revision {}, without hooks, frees the release.",
        pending.number, pending.status, good->number));
    return good->number;
  }
  scope.say(
      fmt::format("Revision {0} is stuck in {1}, and none was ever deployed. Applying revision {0} again, by "
                  "a rollback to it, frees the release. Its install hooks will not run.",
                  pending.number, pending.status));
  return pending.number;
}

Outcome free_release(const Scope& scope, const RecoverRequest& request, const helm::History& history) {
  const auto helm = scope.helm({{{"no-hooks"}, {"timeout", request.timeout}}});
  auto settings = request.controls.settings;
  if (const auto stages = operations::find_stages_if_readable(scope.snapshot(), scope.ns, request.name))
    settings.stage_min_ready = stages->min_ready;
  const checks::Change change(checks::gather_rollback(
      scope, helm, request.name, revision_to_return_to(scope, request.name, history), settings));
  if (const auto& last = change.baseline.history.value().back();
      last.number != history.back().number || !last.is_pending())
    throw util::Refused("Another operation has changed the release meanwhile. {}",
                        kube::nothing_changed(scope.client()));
  // The prepare hook stops a rollback during a move, and after that move no stored revision matches the PVCs.
  if (history.back().status == "pending-rollback" &&
      checks::run_checks(change, {.places = checks::Places::recover}).verdict == checks::Verdict::blocked) {
    scope.say(
        fmt::format("The PVCs no longer fit that revision, so revision {} is marked as failed instead. Then "
                    "upgrade the release to the storage that its PVCs have.",
                    history.back().number));
    const auto revision = history.back().number;
    const Step mark{fmt::format("mark revision {} as failed", revision),
                    [&] { scope.releases().mark_as_failed(request.name, revision); }};
    return carry_out(scope, {.before_helm = {mark}}, request.controls);
  }
  const auto summary = review(scope, change, request.controls);
  if (!summary) {
    scope.say(util::message(
        "No upgrade can start while the release is pending. To go forward instead, which applies the stuck "
        "revision again and frees the release: {}",
        util::Command("helm milvus rollback {} {} --no-hooks", request.name, history.back().number)
            .in(scope.ns)));
    return Outcome::blocked();
  }
  return carry_out(scope, plan_rollback(scope, helm, change, request.controls.selection), request.controls,
                   *summary);
}

struct RecoverArguments : SharedOptions {
  std::string name;
  std::string older_than = "15m";
  std::string timeout = "5m";
};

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

  const auto cluster = scope.snapshot();
  const bool had_pending = operations::for_all_pending(
      scope, cluster, owner_named(scope, request.name, last, cluster),
      [&](const operations::Pending& pending) { resume_all(scope, pending, request.controls, is_pending); });
  if (!request.controls.dry_run) operations::remove_stale_measurers(scope.context(), scope.ns);
  if (is_pending) return free_release(scope, request, history);
  if (!history.empty() && offer_to_remove_unsafe_hooks(scope, request.name, request.controls))
    return Outcome::done();
  if (had_pending) return Outcome::done();
  const auto& resource = kube::is_claim(named) ? kube::resources::claims : kube::resources::stateful_sets;
  if (history.empty() && !scope.client().get(resource, scope.ns, named.name())) {
    throw util::Error("there is no release, StatefulSet or journal named {} in namespace {}", request.name,
                      scope.ns);
  }
  scope.say("Nothing to recover.");
  return Outcome::done();
}

Action define_recover(CLI::App& app) {
  const auto arguments = std::make_shared<RecoverArguments>();
  app.add_option("RELEASE", arguments->name, "The release, or else the name of a workload, or pvc/NAME")
      ->required();
  as_setting(app.add_option("--older-than", arguments->older_than,
                            "Treat a pending revision as abandoned only after this long"))
      ->option_text("DURATION")
      ->group(heading::blocks)
      ->capture_default_str();
  app.add_option("--timeout", arguments->timeout, "How long to wait for any one step")
      ->option_text("DURATION")
      ->capture_default_str();
  arguments->add_for_writing(app);
  arguments->add_for_checks(app);
  app.get_option("--restart-pods")
      ->description("Evict pods one at a time, if the rollback that frees the release needs that");
  return [&app, arguments](const HelmArguments& helm) {
    apply_config_file(app);
    const auto [session, ns] = arguments->connect(helm);
    return exit_code_of(
        recover_release(session, {ns, arguments->name, util::parse_duration(arguments->older_than),
                                  arguments->timeout, arguments->controls()}));
  };
}

}  // namespace plugin
