#include "storage/replace.hpp"

#include <fmt/chrono.h>

#include <ctime>

#include "storage/claim_owners.hpp"
#include "storage/controllers.hpp"
#include "storage/hold.hpp"
#include "storage/settle.hpp"
#include "storage/templates.hpp"
#include "util/cluster_flags.hpp"
#include "util/signals.hpp"
#include "util/text.hpp"

namespace storage {
namespace {

using kube::Object;
using kube::StatefulSet;
using util::Json;
namespace resources = kube::resources;

constexpr int most_attempts = 8;

void record_event(const Context& context, const StatefulSet& set, const std::string& message) {
  const auto now = fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr)));
  const Object event(Json{{"apiVersion", "v1"},
                          {"kind", "Event"},
                          {"metadata", {{"namespace", set.ns()}, {"generateName", "helm-milvus."}}},
                          {"involvedObject",
                           {{"apiVersion", "apps/v1"},
                            {"kind", set.kind()},
                            {"namespace", set.ns()},
                            {"name", set.name()},
                            {"uid", set.uid()}}},
                          {"type", "Normal"},
                          {"reason", "StorageChanged"},
                          {"message", message},
                          {"source", {{"component", "helm-milvus"}}},
                          {"firstTimestamp", now},
                          {"lastTimestamp", now}});
  if (!context.client.create(resources::events, event).ok()) context.say("(no Event could be recorded)");
}

// Returns nothing, after a warning, if the account may not read the namespace.
std::optional<std::string> namespace_uid(const Context& context, const StatefulSet& set) {
  try {
    return context.client.get(resources::namespaces, "", set.ns()).value_or(Object()).uid();
  } catch (const kube::ApiError& error) {
    if (!error.response.denied()) throw;
    warn_of_unpinned_claims(context, set, error.response.message());
    return std::nullopt;
  }
}

// Sets the retention policy to Retain. Returns nothing if the StatefulSet has changed since the journal was
// written.
std::optional<StatefulSet> suspend(const Context& context, const StatefulSet& journalled) {
  for (int attempt = 0; attempt < most_attempts; ++attempt) {  // its status may change in between
    const auto live = context.read_again(journalled);
    if (!live || differs_beyond_status(*live, journalled)) break;
    auto patched = context.client.patch(kube::resource_of(*live), *live, suspending_patch(*live));
    if (patched.conflict() || patched.not_found()) continue;
    const StatefulSet suspended(
        kube::require(std::move(patched), "set the retention policy of " + live->title() + " to Retain"));
    if (!is_suspended(suspended))
      throw util::Error("an admission webhook keeps the retention policy of {} at Delete", live->title());
    return suspended;
  }
  return std::nullopt;
}

// Deletes the StatefulSet that the journal was made from, unless someone changes it or the journal first.
// Sets `absence` as soon as a deletion may have reached the server.
void delete_safely(const Context& context, const StatefulSet& live, const Journal& journal,
                   const Object& config_map, Absence& absence) {
  const auto suspended = suspend(context, live);
  if (!suspended) return;
  for (int attempt = 0; attempt < most_attempts; ++attempt) {  // its status or its pods may change in between
    const auto at_rest = await_rest(context, *suspended, has_foreign_status(live));
    if (!at_rest) return;
    disown_claims(context, at_rest->set);
    if (!journal.pinned_to.empty()) pin_claims(context, at_rest->set, journal.pinned_to);
    if (!is_unchanged(context, config_map)) return;
    if (take_census(context, at_rest->set) != at_rest->pods) continue;
    absence = Absence::deleted_by_this_run;
    auto deleted = context.client.orphan(at_rest->set);
    if (deleted.ok() || deleted.not_found()) return;
    if (!deleted.conflict()) throw kube::ApiError("delete " + live.title(), std::move(deleted));
  }
}

// One try, which ends with the journal settled, whether or not it got as far as the deletion.
Settled try_to_replace(const Context& context, const StatefulSet& live, const Diff& diff,
                       bool is_in_release) {
  auto journal = Journal::begin(live, diff);
  journal.was_in_release = is_in_release;
  if (recreation_deletes_claims(live, diff.wanted, true))
    journal.pinned_to = namespace_uid(context, live).value_or("");

  const util::SignalsHeld held;
  // With a stale resourceVersion the apply can only create, so it cannot overwrite the journal of another
  // run.
  auto written =
      write_config_map(context, journal.config_map().with({{"metadata", {{"resourceVersion", "1"}}}}));
  if (written.conflict()) return {live};
  const Object config_map = kube::require(std::move(written), "write the journal of " + live.title());

  auto absence = Absence::unexplained;
  std::optional<std::string> failure;
  try {
    delete_safely(context, live, journal, config_map, absence);
  } catch (const util::Error& error) {
    failure = error.what();
  }
  Settled settled;
  try {
    settled = settle(context, journal, config_map, absence);
  } catch (const util::Error& error) {
    throw util::Error(
        "{}\nIts pods and PVCs are still there. Run the same command again, or helm milvus recover {} {}",
        error.what(), live.name(), util::helm_flags(live.ns()));
  }
  if (failure && settled.live && settled.live->uid() == live.uid())
    throw util::Error("{}\nThe {} is as it was. Run the same command again to go on.", *failure, live.kind());
  return settled;
}

void report(const Context& context, const StatefulSet& before, const StatefulSet& after, const Diff& diff,
            bool is_replacement) {
  if (!is_replacement) {
    return context.say(same_storage(after, diff.wanted)
                           ? before.title() +
                                 ": someone else created it again first, with the new volumeClaimTemplates"
                           : "WARNING  " + before.title() +
                                 ": someone else created it again first, with other volumeClaimTemplates");
  }
  if (diff.recreates()) {
    context.say(fmt::format("{}: replaced, for {}", before.title(), describe_edits(diff.edits)));
    return record_event(context, after, "Replaced, for " + describe_edits(diff.edits));
  }
  if (!keeps_ordinals(before, after))
    context.say(fmt::format("WARNING  {}: someone has scaled it from {} to {} replicas meanwhile",
                            before.title(), before.replicas(), after.replicas()));
  if (keeps_pods(before, after)) {
    context.say(before.title() + ": replaced with its new volumeClaimTemplates; its pods kept running");
    record_event(context, after, "Replaced with new volumeClaimTemplates; its pods kept running");
  } else {
    context.say(
        "WARNING  " + before.title() +
        ": replaced, but its pod template has been changed, as by an admission webhook. Its pods restart.");
    record_event(
        context, after,
        "Replaced with new volumeClaimTemplates; its pod template has been changed, so its pods restart");
  }
}

}  // namespace

Json suspending_patch(const StatefulSet& live) {
  Json patch = {{"metadata",
                 {{"resourceVersion", live.at("metadata.resourceVersion")},
                  {"annotations", {{replaces_annotation, live.uid()}}}}}};
  for (const char* when : {"whenDeleted", "whenScaled"}) {
    if (live.deletes_claims(when)) patch["spec"]["persistentVolumeClaimRetentionPolicy"][when] = "Retain";
  }
  return patch;
}

bool is_suspended(const StatefulSet& set) {
  return !set.deletes_claims("whenDeleted") && !set.deletes_claims("whenScaled");
}

bool keeps_pods(const StatefulSet& before, const StatefulSet& after) {
  return after.at("spec.template") == before.at("spec.template") &&
         after.at("spec.updateStrategy") == before.at("spec.updateStrategy");
}

bool keeps_ordinals(const StatefulSet& before, const StatefulSet& after) {
  return after.replicas() == before.replicas() && after.first_ordinal() == before.first_ordinal();
}

void replace(const Context& context, const Diff& diff, bool is_in_release) {
  const StatefulSet& planned = diff.live.value();
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    if (const auto journal =
            context.client.get(resources::config_maps, planned.ns(), journal_name(planned))) {
      settle_journal(context, *journal, {});
      continue;
    }
    const auto live = context.read_again(planned);
    if (!live || live->is_terminating()) continue;  // another run may have begun just now
    if (same_storage(*live, diff.wanted)) return;
    if (!same_storage(*live, planned) || (live->is_in_partitioned_rollout() && !is_held(*live)) ||
        !live->at("metadata.finalizers").empty())
      break;

    const auto [after, is_replacement] = try_to_replace(context, *live, diff, is_in_release);
    if (!after || after->uid() == live->uid()) continue;
    // Whatever comes next, such as a hook of the chart, may delete it again without waiting.
    await_rest(context, *after);
    return report(context, *live, *after, diff, is_replacement);
  }
  throw util::Error("{} was changed by someone else meanwhile. Run the same command again.", planned.title());
}

std::optional<kube::StatefulSet> as_admitted(const kube::StatefulSet& set, const kube::Snapshot& cluster) {
  const auto other_name = set.name().substr(0, 40) + "-dry-run";
  const auto& answer = cluster.attempt(
      {kube::Trial::Verb::create, set.with({{"metadata", {{"name", other_name}}}}), {}, field_manager});
  if (!answer.ok()) return std::nullopt;
  if (util::contains(set.json().dump(), other_name)) return kube::StatefulSet(kube::Object(answer.body));
  // A webhook may have written the name into it.
  return kube::StatefulSet(
      kube::Object(util::Json::parse(util::replaced(answer.body.dump(), other_name, set.name()))));
}

}  // namespace storage
