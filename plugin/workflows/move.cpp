#include "plugin/workflows/move.hpp"

#include <algorithm>

#include "checks/planning.hpp"
#include "plugin/workflows/journals.hpp"
#include "plugin/workflows/review.hpp"
#include "plugin/workflows/volume_target.hpp"
#include "storage/claims.hpp"
#include "storage/move/kept.hpp"
#include "storage/move/mover.hpp"

namespace plugin {
namespace {

checks::Change change_to(const Scope& scope, kube::Objects objects, const std::string& volume,
                         Controls& controls) {
  controls.settings.storage.only_template = volume;
  controls.settings.storage.move_volumes = true;
  controls.selection.only = {"storage-move",           "move-refused",      "move-contested",
                             "move-in-progress",       "storage-quota",     "storage-class-change",
                             "storage-shrink",         "claim-cannot-bind", "storage-resize",
                             "storage-not-expandable", "immutable-field",   "stuck-deleting"};
  return checks::Change({.cluster = scope.snapshot(),
                         .ns = scope.ns,
                         .settings = controls.settings,
                         .next = {std::move(objects)}});
}

Outcome carry_out_move(const Scope& scope, const checks::Change& change, const Controls& controls,
                       const std::vector<std::string>& notes) {
  if (!review(scope, change, controls)) return Outcome::blocked();
  refuse_skipped(change);
  if (checks::plan_storage(change).empty()) {
    scope.say("Nothing to move.");
    return Outcome::done();
  }
  for (const auto& note : notes) scope.say(note);
  if (controls.dry_run) return Outcome::done();
  scope.session.console.confirm();
  take_steps(scope, change);
  return Outcome::done();
}

std::vector<storage::Undo> find_kept(const Scope& scope, const kube::Object& live,
                                     const std::string& claim_template) {
  const auto all = scope.storage().list_sorted(kube::resources::claims, scope.ns);
  if (storage::is_kept(live)) {
    const auto name = live.annotation(storage::kept_for_annotation);
    const auto claim = std::ranges::find(all, name, &kube::Object::name);
    if (claim == all.end())
      throw util::Error("{} was kept for PVC {}, which no longer exists", live.title(), name);
    return {{kube::Claim(*claim), kube::Claim(live)}};
  }
  std::vector<kube::Claim> claims;
  if (kube::is_claim(live)) claims.emplace_back(live);
  const kube::StatefulSet set(live);
  for (const auto& each : set.templates()) {
    if (claim_template.empty() || each.name() == choose_volume(live, claim_template).volume)
      std::ranges::move(storage::claims_of(set, each, all), std::back_inserter(claims));
  }
  return storage::undo_last_move(claims, all);
}

Outcome undo_move(const Scope& scope, const kube::Object& live, const std::string& claim_template,
                  Controls controls) {
  kube::Objects wanted;
  for (const auto& [claim, kept] : find_kept(scope, live, claim_template)) {
    util::Json spec = kept.at("spec");
    spec.erase("volumeName");
    wanted.push_back(VolumeTarget{claim, claim.name()}.with_spec(spec).with(
        {{"metadata", {{"annotations", {{storage::put_back_annotation, kept.name()}}}}}}));
  }
  if (wanted.empty()) {
    scope.say(
        fmt::format("Nothing to undo: no volume is kept from the last move of {}, or that is undone already. "
                    "To put back an older one, give its kept PVC, as helm milvus status lists it.",
                    live.title()));
    return Outcome::done();
  }
  const auto change = change_to(scope, wanted, wanted.front().name(), controls);
  return carry_out_move(
      scope, change, controls,
      {"Each old volume holds the data as it was at the move. What was written since stays on the "
       "new volume, which is kept.",
       "Afterwards, put the old size and StorageClass back into the release's values, with helm milvus "
       "upgrade. "
       "That also puts a volumeClaimTemplate back, which an undo leaves as it is."});
}

// A PVC of a StatefulSet moves under that one's journal, and a kept PVC stands for the one that it was kept
// for.
std::optional<kube::Object> journal_of(const Scope& scope, const kube::Object& named) {
  for (const auto& journal : storage::list_move_journals(scope.client(), scope.ns)) {
    const auto claim = journal.text("data.claim");
    if (storage::MoveNotice::of(journal).subject.key() == named.key() ||
        (kube::is_claim(named) && (claim == named.name() || named.name().starts_with(claim + "-kept-"))))
      return journal;
  }
  const auto set = kube::is_claim(named) ? storage::read_use(scope.storage(), named).set : std::nullopt;
  return set ? scope.client().get(kube::resources::config_maps, scope.ns, storage::move_journal_name(*set))
             : std::nullopt;
}

Outcome call_off(const Scope& scope, const kube::Object& journal) {
  storage::abandon_move(scope.storage(), journal);
  scope.say("The move is called off.");
  const auto subject = storage::MoveNotice::of(journal).subject;
  const auto live =
      scope.client().get(kube::is_claim(subject) ? kube::resources::claims : kube::resources::stateful_sets,
                         scope.ns, subject.name());
  if (!live) return Outcome::done();
  for (const auto& [claim, kept] : find_kept(scope, *live, "")) {
    if (kept.text("metadata.creationTimestamp") < journal.text("metadata.creationTimestamp")) continue;
    scope.say(fmt::format("PVC {} has moved already. To put it back: {}", claim.name(),
                          storage::command_to_put_back(kept.name(), scope.ns)));
  }
  return Outcome::done();
}

}  // namespace

Outcome move_volumes(const Session& session, const MoveRequest& request) {
  const Scope scope{session, request.ns, request.timeout};
  auto controls = request.controls;
  const auto named = named_target(scope.ns, request.target);
  if (const auto journal = journal_of(scope, named)) {
    const auto queue = storage::MoveJournal::parse(*journal).move.claims;
    const bool was_undo = !queue.empty() && storage::is_put_back(queue.front());
    const bool calls_it_off = request.undo && !was_undo;
    scope.say(storage::MoveNotice::of(*journal).message +
              (calls_it_off ? " It will be called off." : " It will be finished first."));
    if (controls.dry_run) {
      scope.say("Nothing was changed, and nothing more can be checked until then.");
      return Outcome::done();
    }
    session.console.confirm();
    if (calls_it_off) return call_off(scope, *journal);
    finish_move(scope, *journal);
    scope.say(after_a_move);
    // A kept PVC that has been put back is gone.
    const auto is_named = [&](const kube::Claim& each) {
      return named.name() == each.name() || named.name() == each.annotation(storage::put_back_annotation);
    };
    if (request.undo && kube::is_claim(named) && std::ranges::any_of(queue, is_named)) return Outcome::done();
  }

  const auto live = read_target(scope, named, controls);
  if (request.undo) return undo_move(scope, live, request.claim_template, controls);

  const auto target = choose_volume(live, request.claim_template);
  util::Json spec = util::Json::object();
  if (request.size) spec["resources"]["requests"]["storage"] = request.size->str();
  if (request.storage_class) spec["storageClassName"] = *request.storage_class;
  controls.settings.storage.sets_size = request.size.has_value();
  const auto change = change_to(scope, {target.with_spec(spec)}, target.volume, controls);
  std::vector<std::string> notes;
  const auto note = [&](bool is_size, const std::string& value) {
    if (const auto source = source_of(change.cluster(), target, is_size))
      notes.push_back(
          fmt::format("With this change, set {} to {}, or its next update will fail.", *source, value));
  };
  if (request.size) note(true, request.size->str());
  if (request.storage_class) note(false, *request.storage_class);
  return carry_out_move(scope, change, controls, notes);
}

}  // namespace plugin
