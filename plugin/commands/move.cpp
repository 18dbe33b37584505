#include "plugin/commands/move.hpp"

#include <algorithm>
#include <memory>

#include "checks/context/steps.hpp"
#include "lib/operations/move/journal.hpp"
#include "lib/operations/move/manifests.hpp"
#include "lib/operations/move/move.hpp"
#include "lib/plan/claims.hpp"
#include "lib/plan/replicas.hpp"
#include "lib/plan/retained_claims.hpp"
#include "lib/util/time.hpp"
#include "plugin/commands/commands.hpp"
#include "plugin/commands/help.hpp"
#include "plugin/commands/settings.hpp"
#include "plugin/commands/shared_options.hpp"
#include "plugin/commands/volume_target.hpp"
#include "plugin/runner/planning.hpp"
#include "plugin/runner/review.hpp"

// The command `move` copies the data of a StatefulSet or PVC to new volumes of another size or StorageClass.
// The old volumes stay behind as retained PVCs, so the command can also abort an unfinished move or restore
// the old data. Helm does not run: the live object is edited in memory, and that change is checked and
// planned.
namespace plugin {
namespace {

// Returns the change that gives the live objects these specs, and sets `controls` up for a move of `volume`.
checks::Change change_to(const Scope& scope, kube::Objects objects, const std::string& volume,
                         Controls& controls) {
  controls.settings.storage.only_template = volume;
  controls.settings.storage.move_volumes = true;
  controls.selection.places = checks::Places::move;
  return checks::Change({.cluster = scope.snapshot(),
                         .ns = scope.ns,
                         .settings = controls.settings,
                         .next = {std::move(objects)}});
}

Outcome carry_out_move(const Scope& scope, const checks::Change& change, const Controls& controls,
                       const std::vector<std::string>& notes) {
  auto summary = review(scope, change, controls);
  if (!summary) return Outcome::blocked();
  refuse_skipped(scope, change);
  if (checks::plan_storage(change).empty()) {
    scope.say("Nothing to move.");
    return Outcome::done();
  }
  for (const auto& note : notes) *summary += note + '\n';
  return carry_out(scope, plan_storage_change(scope, change, controls.selection), controls, *summary);
}

// Pairs each PVC of `live` with the retained PVC from its last move. `live` may itself be a retained PVC.
std::vector<plan::Restore> find_retained(const Scope& scope, const kube::Object& live,
                                         const std::string& claim_template) {
  const auto all = scope.context().list_sorted(kube::resources::claims, scope.ns);
  if (plan::is_retained(live)) {
    const auto name = live.annotation(plan::retained_for_annotation);
    const auto claim = std::ranges::find(all, name, &kube::Object::name);
    if (claim == all.end())
      throw util::Error(
          "{} was retained for PVC {}, which no longer exists. Have that PVC created again, by scaling its "
          "workload up or by installing its release, and then repeat this command",
          live.title(), name);
    return {{kube::Claim(*claim), kube::Claim(live)}};
  }
  std::vector<kube::Claim> claims;
  if (kube::is_claim(live)) claims.emplace_back(live);
  const kube::StatefulSet set(live);
  for (const auto& each : set.templates()) {
    if (claim_template.empty() || each.name() == choose_volume(live, claim_template).volume)
      std::ranges::move(plan::claims_of(set, each, all), std::back_inserter(claims));
  }
  return plan::restores_of_last_move(claims, all);
}

Outcome restore_old_data(const Scope& scope, const kube::Object& live, const std::string& claim_template,
                         Controls controls) {
  kube::Objects wanted;
  for (const auto& [claim, retained] :
       plan::with_whole_replicas(find_retained(scope, live, claim_template), scope.snapshot())) {
    util::Json spec = retained.at("spec");
    spec.erase("volumeName");
    wanted.push_back(
        with_claim_spec(claim, spec)
            .with({{"metadata", {{"annotations", {{plan::restore_annotation, retained.name()}}}}}}));
  }
  if (wanted.empty()) {
    scope.say(fmt::format(
        "Nothing to restore: no volume is retained from the last move of {}, or it is restored already. To "
        "restore an older one, give its retained PVC, as helm milvus status lists it.",
        live.title()));
    return Outcome::done();
  }
  const auto change = change_to(scope, wanted, wanted.front().name(), controls);
  return carry_out_move(
      scope, change, controls,
      {"Each old volume holds the data as it was at the move. What was written since stays on the new "
       "volume, which is retained.",
       "Afterwards, set the old size and StorageClass in the release's values, with helm milvus upgrade. "
       "That also reverts the volumeClaimTemplate, which this command does not change."});
}

// If `named` is a retained PVC, returns the PVC whose old volume it holds. That is derived from the name if
// the retained PVC is absent, as it is early in a move and late in a restore.
std::optional<kube::Object> original_claim_of(const Scope& scope, const kube::Object& named) {
  if (!kube::is_claim(named)) return std::nullopt;
  const auto live = scope.client().get(kube::resources::claims, scope.ns, named.name());
  const auto name =
      live ? live->annotation(plan::retained_for_annotation) : operations::original_claim_name(named.name());
  if (name.empty()) return std::nullopt;
  return kube::Object::named("v1", "PersistentVolumeClaim", scope.ns, name);
}

// Returns the journal of an unfinished move of `named`. The move of a PVC may be recorded in the journal of
// its StatefulSet, or in that of another PVC of its pod.
std::optional<kube::Object> journal_of(const Scope& scope, const kube::Object& named) {
  const auto journals = operations::list_move_journals(scope.client(), scope.ns);
  if (journals.empty()) return std::nullopt;
  const auto workloads = operations::read_workloads(scope.context(), scope.ns);
  const auto set = (kube::is_claim(named) ? plan::find_use(workloads, named) : plan::ClaimUse()).set;
  for (const auto& journal : journals) {
    const auto pending = operations::pending_move(journal);
    if (pending.object.key() == named.key() || (set && pending.object.key() == set->key())) return journal;
    const auto is_of_its_pod = [&](const std::string& name) {
      const auto moving = kube::Object::named("v1", "PersistentVolumeClaim", scope.ns, name);
      return plan::replica_key(workloads, moving) == plan::replica_key(workloads, named);
    };
    if (kube::is_claim(named) && std::ranges::any_of(pending.claims, is_of_its_pod)) return journal;
  }
  return std::nullopt;
}

std::optional<kube::Object> read_named(const Scope& scope, const kube::Object& named) {
  return scope.client().get(kube::is_claim(named) ? kube::resources::claims : kube::resources::stateful_sets,
                            scope.ns, named.name());
}

Outcome abort_move(const Scope& scope, const kube::Object& journal) {
  // The move may have been interrupted while its StatefulSet was deleted, on the way to being replaced.
  recover_first(scope, scope.snapshot(), {scope.ns, "", {operations::pending_move(journal).object}}, {},
                Then::storage_steps);
  operations::abort_move(scope.context(), journal);
  scope.say(
      "The move has ended. A replica that had begun to switch to its new volumes is on those, and no other "
      "moves.");
  const auto live = read_named(scope, operations::pending_move(journal).object);
  if (!live) return Outcome::done();
  for (const auto& [claim, retained] :
       plan::with_whole_replicas(find_retained(scope, *live, ""), scope.snapshot())) {
    if (retained.text("metadata.creationTimestamp") < journal.text("metadata.creationTimestamp")) continue;
    scope.say(util::message("PVC {} has moved already. To restore the old volume: {}", claim.name(),
                            operations::command_to_restore(retained.name(), scope.ns)));
  }
  return Outcome::done();
}

Outcome report_nothing_to_abort(const Scope& scope, const kube::Object& named) {
  // A dry run recovers nothing, and still fails if the name is wrong.
  const auto live = read_target(scope, named, {.dry_run = true});
  scope.say(
      util::message("Nothing to undo: no move of {} is unfinished. To go back to the volumes from before its "
                    "last move, with their data as it was then, run {}",
                    live.title(),
                    util::Command("helm milvus move --restore-old-data {}",
                                  (kube::is_claim(live) ? "pvc/" : "") + live.name())
                        .in(scope.ns)));
  return Outcome::done();
}

// A retained PVC is gone once it has been restored, so a repeated command finds only the PVC that got its
// volume.
bool is_restored_already(const Scope& scope, const kube::Object& named) {
  if (!kube::is_claim(named)) return false;
  for (const auto& each : scope.client().list(kube::resources::claims, scope.ns)) {
    if (each.annotation(plan::restored_from_annotation) != named.name()) continue;
    scope.say(fmt::format("PVC {} has the volume of PVC {} now.", each.name(), named.name()));
    return true;
  }
  return false;
}

enum class Intent : std::uint8_t { move, abort, restore };

// Aborts or finishes an unfinished move. Returns nothing if the command is to go on.
std::optional<Outcome> handle_unfinished(const Scope& scope, const kube::Object& journal, Intent intent,
                                         bool dry_run) {
  const auto pending = operations::pending_move(journal);
  const auto move = operations::MoveJournal::parse(journal).move;
  const bool is_copying =
      move.claims.empty() ? !move.templates.is_null() : !plan::is_restore(move.claims.front());
  // Which move is the last, and which volumes are retained, depends on how the unfinished one ends.
  if (intent == Intent::restore && is_copying) {
    throw util::Refused(
        "{}\n  {} No older data can be restored until it has ended.\n  {}\nNothing was changed.",
        pending.object.title(), pending.message, pending.remedy.text);
  }
  scope.say(pending.message + (intent == Intent::abort
                                   ? " It will be aborted, unless the replica has begun to switch."
                                   : " It will be finished first."));
  if (dry_run) {
    scope.say("Nothing was changed, and nothing more can be checked until then.");
    return Outcome::done();
  }
  scope.session.console.confirm();
  if (intent == Intent::abort) return abort_move(scope, journal);
  pending.resume(scope);
  return std::nullopt;
}

struct MoveArguments : SharedOptions {
  std::string target;
  std::string claim_template;
  std::optional<std::string> size;
  std::optional<std::string> storage_class;
  std::string timeout = "5m";
  bool undo = false;
  bool restore_old_data = false;
};

int run_move(const MoveArguments& arguments, const HelmArguments& helm) {
  if (!arguments.size && !arguments.storage_class && !arguments.undo && !arguments.restore_old_data)
    throw util::Error("give --size, --storage-class or both; or --undo, or --restore-old-data");
  if (arguments.storage_class && !kube::is_valid_name(*arguments.storage_class))
    throw util::Error("--storage-class: \"{}\" is not the name of a StorageClass", *arguments.storage_class);
  const auto size = arguments.size ? std::optional(parse_size_option(*arguments.size)) : std::nullopt;
  if (size && size < kube::Quantity::parse("1Mi"))
    throw util::Error("--size: \"{}\" is less than 1Mi. Give a unit, as in 500Mi or 10Gi", *arguments.size);
  const auto [session, ns] = arguments.connect(helm);
  return exit_code_of(move_volumes(
      session, {ns, arguments.target, arguments.claim_template, size, arguments.storage_class, arguments.undo,
                arguments.restore_old_data, util::parse_duration(arguments.timeout), arguments.controls()}));
}

}  // namespace

Outcome move_volumes(const Session& session, const MoveRequest& request) {
  const Scope scope{session, request.ns, request.timeout};
  auto controls = request.controls;
  const auto named = named_target(scope.ns, request.target);
  const auto original = original_claim_of(scope, named);
  auto intent = request.undo ? Intent::abort : Intent::move;
  if (request.restore_old_data || (request.undo && original)) intent = Intent::restore;

  if (const auto journal = journal_of(scope, original.value_or(named))) {
    if (const auto outcome = handle_unfinished(scope, *journal, intent, controls.dry_run)) return *outcome;
  }
  if (intent == Intent::abort) return report_nothing_to_abort(scope, named);
  if (intent == Intent::restore && is_restored_already(scope, named)) return Outcome::done();
  const auto live = read_target(scope, named, controls);
  if (intent == Intent::restore) return restore_old_data(scope, live, request.claim_template, controls);

  const auto target = choose_volume(live, request.claim_template);
  util::Json spec = util::Json::object();
  if (request.size) spec["resources"]["requests"]["storage"] = request.size->str();
  if (request.storage_class) spec["storageClassName"] = *request.storage_class;
  controls.settings.storage.sets_size = request.size.has_value();
  const auto change = change_to(scope, {target.with_spec(spec)}, target.volume, controls);
  std::vector<std::string> notes;
  const auto note = [&](bool is_size, const std::string& value) {
    if (const auto source = source_of(scope, change.cluster, target, is_size))
      notes.push_back(
          fmt::format("With this change, set {} to {}, or its next update will fail.", *source, value));
  };
  if (request.size) note(true, request.size->str());
  if (request.storage_class) note(false, *request.storage_class);
  return carry_out_move(scope, change, controls, notes);
}

Action define_move(CLI::App& app) {
  const auto arguments = std::make_shared<MoveArguments>();
  app.add_option("STATEFULSET", arguments->target, "The StatefulSet's name, or pvc/NAME")->required();
  app.add_option("--claim", arguments->claim_template, "The volumeClaimTemplate, if there are several")
      ->option_text("NAME")
      ->group(heading::change);
  auto* storage_class = app.add_option("--storage-class", arguments->storage_class, "The new StorageClass")
                            ->option_text("NAME")
                            ->group(heading::change);
  auto* size = app.add_option("--size", arguments->size, "The new size, such as 20Gi")
                   ->option_text("SIZE")
                   ->group(heading::change);
  auto* undo =
      app.add_flag("--undo", arguments->undo,
                   "Instead of moving, abort an unfinished move. Given a retained PVC, go back to its data")
          ->excludes(storage_class, size)
          ->group(heading::change);
  app.add_flag("--restore-old-data", arguments->restore_old_data,
               "Instead of moving, go back to the volumes from before the last move, with their data as it "
               "was then")
      ->excludes(storage_class, size, undo)
      ->group(heading::change);
  app.add_option("--timeout", arguments->timeout,
                 "How long to wait for one pod or volume; a copy takes as long as it needs")
      ->option_text("DURATION")
      ->capture_default_str();
  arguments->add_move_image(app);
  arguments->add_for_writing(app);
  arguments->add_for_checks(app);
  app.get_option("--restart-pods")
      ->description(
          "Allow restarts that the copy does not need, as when an admission webhook changes the pod "
          "template");
  return [&app, arguments](const HelmArguments& helm) {
    apply_config_file(app);
    return run_move(*arguments, helm);
  };
}

}  // namespace plugin
