#include "lib/operations/replace/replace.hpp"

#include <fmt/chrono.h>

#include <ctime>

#include "lib/operations/replace/garbage_collector.hpp"
#include "lib/operations/replace/recovery.hpp"
#include "lib/operations/updates.hpp"
#include "lib/plan/claims.hpp"
#include "lib/plan/recreation.hpp"
#include "lib/plan/stages.hpp"
#include "lib/util/signals.hpp"
#include "lib/util/text.hpp"

// Replaces a workload without stopping its pods. It writes a journal, sets the PVC retention policy to
// Retain, waits for the controller, deletes the workload with --cascade=orphan, and creates it again from the
// journal. If someone else changes the workload meanwhile, it starts over.
namespace operations {
namespace {

using kube::Object;
using kube::Workload;
using util::Json;
namespace resources = kube::resources;

constexpr int most_attempts = 8;

void record_event(const Context& context, const Workload& set, const std::string& message) {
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

// Returns nothing, after a warning, if the user has no RBAC permission to read the Namespace.
std::optional<std::string> namespace_uid(const Context& context, const Workload& set) {
  try {
    return context.client.get(resources::namespaces, "", set.ns()).value_or(Object()).uid();
  } catch (const kube::ApiError& error) {
    if (!error.response.denied()) throw;
    warn_of_unprotected_claims(context, set, error.response.message());
    return std::nullopt;
  }
}

// Sets the retention policy to Retain. Returns nothing if the StatefulSet has changed since the journal was
// written.
std::optional<Workload> suspend(const Context& context, const Workload& journalled) {
  for (int attempt = 0; attempt < most_attempts; ++attempt) {  // its status may change in between
    const auto live = context.read_again(journalled);
    if (!live || differs_beyond_status(*live, journalled)) break;
    auto patched = context.client.patch(kube::resource_of(*live), *live, suspending_patch(*live));
    if (patched.conflict() || patched.not_found()) continue;
    const Workload suspended(
        kube::require(std::move(patched), "set the retention policy of " + live->title() + " to Retain"));
    if (!is_suspended(suspended))
      throw util::Error("an admission webhook keeps the retention policy of {} at Delete", live->title());
    return suspended;
  }
  return std::nullopt;
}

// Deletes the StatefulSet that the journal was made from, unless someone changes it or the journal first.
// Sets `absence` as soon as a deletion may have reached the server.
void delete_safely(const Context& context, const Workload& live, const Journal& journal,
                   const Object& config_map, Absence& absence) {
  const auto suspended = suspend(context, live);
  if (!suspended) return;
  for (int attempt = 0; attempt < most_attempts; ++attempt) {  // its status or its pods may change in between
    const auto reconciled = await_reconciled(context, *suspended, has_foreign_status(live));
    if (!reconciled) return;
    disown_claims(context, reconciled->set);
    if (!journal.namespace_owner_uid.empty())
      add_namespace_owners(context, reconciled->set, journal.namespace_owner_uid);
    if (!is_unchanged(context, config_map)) return;
    if (read_pod_set(context, reconciled->set) != reconciled->pods) continue;
    absence = Absence::deleted_by_this_run;
    auto deleted = context.client.orphan(reconciled->set);
    if (deleted.ok() || deleted.not_found()) return;
    if (!deleted.conflict()) throw kube::ApiError("delete " + live.title(), std::move(deleted));
  }
}

// Makes one attempt. It ends by recovering from the journal, whether or not it got as far as the deletion.
Recovered try_to_replace(const Context& context, const Workload& live, const plan::Diff& diff,
                         bool is_in_release) {
  auto journal = Journal::begin(live, diff);
  journal.was_in_release = is_in_release;
  if (plan::recreation_deletes_claims(live, diff.wanted, true))
    journal.namespace_owner_uid = namespace_uid(context, live).value_or("");

  const util::SignalsDeferred uninterrupted;
  // With a stale resourceVersion the apply can only create, so it cannot overwrite the journal of another
  // run.
  auto written =
      write_config_map(context, journal.config_map().with({{"metadata", {{"resourceVersion", "1"}}}}));
  if (written.conflict()) return {live};
  const Object config_map = kube::require(std::move(written), "write the journal of " + live.title());

  auto absence = Absence::unexplained;
  std::optional<util::Message> failure;
  try {
    delete_safely(context, live, journal, config_map, absence);
  } catch (const util::Error& error) {
    failure = error.message();
  }
  Recovered recovered;
  try {
    recovered = recover_replacement(context, journal, config_map, absence);
  } catch (const util::Error& error) {
    throw util::Error("{}\nIts pods and PVCs are still there. Run the same command again, or {}",
                      error.message(), recover_command(live));
  }
  if (failure && recovered.live && recovered.live->uid() == live.uid())
    throw util::Error("{}\nThe {} is as it was. Run the same command again to go on.", *failure, live.kind());
  return recovered;
}

void report(const Context& context, const Workload& before, const Workload& after, const plan::Diff& diff,
            bool is_replacement) {
  if (!is_replacement) {
    return context.say(plan::same_storage(after, diff.wanted)
                           ? before.title() +
                                 ": someone else created it again first, with the new volumeClaimTemplates"
                           : "WARNING  " + before.title() +
                                 ": someone else created it again first, with other volumeClaimTemplates");
  }
  if (diff.recreates()) {
    context.say(fmt::format("{}: replaced, for {}", before.title(), plan::describe_edits(diff.edits)));
    return record_event(context, after, "Replaced, for " + plan::describe_edits(diff.edits));
  }
  if (!keeps_ordinals(before, after))
    context.say(fmt::format("WARNING  {}: someone has scaled it from {} to {} replicas meanwhile",
                            before.title(), before.replicas(), after.replicas()));
  if (keeps_pods(before, after)) {
    context.say(before.title() +
                ": replaced with its new volumeClaimTemplates; its pods kept running meanwhile");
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

Json suspending_patch(const Workload& live) {
  Json patch = {{"metadata",
                 {{"resourceVersion", live.at("metadata.resourceVersion")},
                  {"annotations", {{replaces_annotation, live.uid()}}}}}};
  for (const char* when : {"whenDeleted", "whenScaled"}) {
    if (live.deletes_claims(when)) patch["spec"]["persistentVolumeClaimRetentionPolicy"][when] = "Retain";
  }
  return patch;
}

bool is_suspended(const Workload& set) {
  return !set.deletes_claims("whenDeleted") && !set.deletes_claims("whenScaled");
}

bool keeps_pods(const Workload& before, const Workload& after) {
  return after.at("spec.template") == before.at("spec.template") &&
         after.at("spec.updateStrategy") == before.at("spec.updateStrategy");
}

bool keeps_ordinals(const Workload& before, const Workload& after) {
  return after.replicas() == before.replicas() &&
         kube::StatefulSet(after).first_ordinal() == kube::StatefulSet(before).first_ordinal();
}

void replace(const Context& context, const plan::Diff& diff, bool is_in_release) {
  const Workload& planned = diff.live.value();
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    if (const auto journal =
            context.client.get(resources::config_maps, planned.ns(), journal_name(planned))) {
      recover_journal(context, *journal, {});
      continue;
    }
    const auto live = context.read_again(planned);
    if (!live || live->is_terminating()) continue;  // another run may have begun just now
    if (plan::same_storage(*live, diff.wanted)) return;
    if (!plan::same_storage(*live, planned) ||
        (kube::is_stateful_set(*live) && kube::StatefulSet(*live).is_in_partitioned_rollout() &&
         !plan::is_paused(*live) && !(plan::is_staged(*live) && plan::is_staged(planned))) ||
        !live->at("metadata.finalizers").empty())
      break;

    const auto [after, is_replacement] = try_to_replace(context, *live, diff, is_in_release);
    if (!after || after->uid() == live->uid()) continue;
    // Whatever comes next, such as a hook of the chart, may delete it again without waiting.
    await_reconciled(context, *after);
    return report(context, *live, *after, diff, is_replacement);
  }
  throw util::Error("{} was changed by someone else meanwhile. Run the same command again.", planned.title());
}

std::optional<kube::Workload> as_admitted(const kube::Workload& set, const kube::Snapshot& cluster) {
  const auto other_name = set.name().substr(0, 40) + "-dry-run";
  const auto& answer = cluster.attempt({kube::DryRunRequest::Verb::create,
                                        set.with({{"metadata", {{"name", other_name}}}}),
                                        {},
                                        field_manager});
  if (!answer.ok()) return std::nullopt;
  if (util::contains(set.json().dump(), other_name)) return kube::Workload(kube::Object(answer.body));
  // A webhook may have written the name into it.
  return kube::Workload(
      kube::Object(util::Json::parse(util::replaced(answer.body.dump(), other_name, set.name()))));
}

}  // namespace operations
