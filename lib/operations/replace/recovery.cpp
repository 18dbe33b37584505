#include "lib/operations/replace/recovery.hpp"

#include <algorithm>
#include <array>

#include "lib/helm/hooks.hpp"
#include "lib/operations/recreate/relabel.hpp"
#include "lib/operations/replace/garbage_collector.hpp"
#include "lib/operations/updates.hpp"
#include "lib/plan/claims.hpp"
#include "lib/util/signals.hpp"
#include "lib/util/text.hpp"

// Finishes or undoes an interrupted replacement of a workload. advance() reads the live workload and takes
// one step: it waits for the deletion, creates the replacement, restores the retention policy and field
// managers, or removes the journal. It is called until the journal is gone.
namespace operations {
namespace {

using util::Json;

// Whether all of the workload's owners, such as an operator's custom resource, have been deleted. If it were
// created again, the garbage collector would delete it at once.
bool has_lost_its_owners(const Context& context, const kube::Workload& set) {
  const auto is_gone = [&](const Json& owner) {
    try {
      const auto resource = context.client.find_any_version(kube::group_of(util::text(owner, "apiVersion")),
                                                            util::text(owner, "kind"));
      const auto live =
          resource ? context.client.get(*resource, set.ns(), util::text(owner, "name")) : std::nullopt;
      return !live || live->uid() != util::text(owner, "uid");
    } catch (const kube::ApiError& error) {
      if (!error.response.denied()) throw;
      return false;
    }
  };
  const Json& owners = set.at("metadata.ownerReferences");
  return !owners.empty() && std::all_of(owners.begin(), owners.end(), is_gone);
}

bool has_lost_its_claims(const Context& context, const kube::StatefulSet& set) {
  const auto claims = context.list_sorted(kube::resources::claims, set.ns());
  return set.replicas() > 0 && !set.templates().empty() &&
         std::ranges::all_of(set.templates(), [&](const kube::Claim& each) {
           return plan::claims_of(set, each, claims).empty();
         });
}

// Returns the workload to create from a journal of any age, or nothing if the user has removed the
// application. Its ordinals are widened to include every existing pod, because scaling down can delete PVCs.
std::optional<kube::Workload> to_replay(const Context& context, const Journal& journal, Absence absence) {
  const kube::Workload& workload = journal.replacement;
  if (!kube::is_stateful_set(workload)) {
    const bool is_removed = absence == Absence::left_its_release && orphans_of(context, journal).empty();
    return is_removed || has_lost_its_owners(context, workload) ? std::nullopt : std::optional(workload);
  }
  const kube::StatefulSet set(workload);
  auto first = set.first_ordinal();
  auto end = first + set.replicas();
  bool has_pods = false;
  for (const auto& pod : context.client.list(kube::resources::pods, set.ns(), {.metadata_only = true})) {
    const auto ordinal = set.ordinal_of(pod);
    if (!ordinal || pod.is_terminating() || !pod.at("metadata.ownerReferences").empty() ||
        !kube::selects(set.at("spec.selector"), pod.at("metadata.labels")))
      continue;
    has_pods = true;
    first = std::min(first, *ordinal);
    end = std::max(end, *ordinal + 1);
  }
  if (has_lost_its_owners(context, set) ||
      (!has_pods && (absence == Absence::left_its_release || has_lost_its_claims(context, set))))
    return std::nullopt;
  Json spec = {{"replicas", end - first}};
  if (first != set.first_ordinal()) spec["ordinals"]["start"] = first;
  return kube::Workload(set.with({{"spec", spec}}));
}

// Returns the next patch that undoes the plugin's temporary changes. The first restores the retention policy.
// The second removes the annotation and the plugin's entry in managedFields, with which Helm's next
// server-side apply would conflict.
Json restoring_patch(const Journal& journal, const kube::Workload& live) {
  const auto operation = [](const char* op, const std::string& path, const Json& value) {
    return Json{{"op", op}, {"path", path}, {"value", value}};
  };
  Json patch = Json::array({operation("test", "/metadata/uid", live.uid()),
                            operation("test", "/metadata/generation", live.at("metadata.generation"))});
  const auto guards = patch.size();

  Json managers = Json::array();  // a manager that has written meanwhile keeps its fields
  for (const Json& entry : live.at("metadata.managedFields")) {
    // The hook of 0.1.0 creates a replacement under kubectl's name.
    if (!util::holds({field_manager, "kubectl-create"}, util::text(entry, "manager")))
      managers.push_back(entry);
  }
  for (const std::string when : {"whenDeleted", "whenScaled"}) {
    const auto has_set_it = [&](const Json& entry) {
      return !util::at(entry, "fieldsV1.f:spec.f:persistentVolumeClaimRetentionPolicy.f:" + when).is_null();
    };
    if (journal.replacement.deletes_claims(when) && !live.deletes_claims(when) &&
        live.uid() == journal.old_uid && std::none_of(managers.begin(), managers.end(), has_set_it))
      patch.push_back(operation("add", "/spec/persistentVolumeClaimRetentionPolicy/" + when, "Delete"));
  }
  if (patch.size() > guards) return patch;

  patch.push_back(
      operation("add", "/metadata/managedFields", restored_field_managers(managers, journal.managed_fields)));
  patch.push_back({{"op", "remove"}, {"path", "/metadata/annotations/helm-milvus~1replaces"}});
  return patch;
}

// Keeps the retention policy at Retain if a manifest newer than the journal asks for that. The live object
// cannot show this, since a client-side write of Retain over the plugin's Retain leaves no trace.
void honour_newer_manifest(const Context& context, Journal& journal, const kube::Workload& live,
                           std::optional<kube::Workload> manifest) {
  constexpr const char* by_kubectl = "kubectl.kubernetes.io/last-applied-configuration";
  if (!manifest && live.annotation(by_kubectl) != journal.replacement.annotation(by_kubectl))
    manifest.emplace(kube::Object(Json::parse(live.annotation(by_kubectl), nullptr, false)));
  for (const char* when : {"whenDeleted", "whenScaled"}) {
    if (!journal.replacement.deletes_claims(when) || live.deletes_claims(when)) continue;
    if (manifest && !manifest->deletes_claims(when)) {
      journal.replacement = kube::Workload(journal.replacement.with(
          {{"spec", {{"persistentVolumeClaimRetentionPolicy", {{when, "Retain"}}}}}}));
      context.say(fmt::format("WARNING  {}: {} was Delete, and stays Retain, as in its newer manifest",
                              live.title(), when));
    }
  }
}

// Takes the next step that the live state calls for. Returns whether the recovery is complete.
bool advance(const Context& context, const Journal& journal, const kube::Object& config_map, Absence absence,
             Recovered& recovered) {
  const kube::Workload& set = journal.replacement;
  const auto& live = recovered.live = context.read_again(set);
  if (live && live->uid() == journal.old_uid && live->is_terminating()) return false;
  if (!live) {
    if (journal.recreates()) relabel_orphans(context, journal, set);
    const auto wanted = absence == Absence::deleted_by_this_run ? set : to_replay(context, journal, absence);
    if (wanted) {
      if (auto created = context.client.create(kube::resource_of(set), *wanted); !created.conflict())
        kube::require(std::move(created), "create " + set.title());
      return false;
    }
    context.say(set.title() + ": its application has been removed, so it is not created again");
  } else if (live->annotation(replaces_annotation) == journal.old_uid) {
    recovered.is_replacement = live->uid() != journal.old_uid;
    kube::require(context.client.patch(kube::resource_of(set), set, restoring_patch(journal, *live)),
                  "restore the retention policy and field managers of " + set.title());
    return false;
  }
  if (!is_unchanged(context, config_map)) return true;  // another run has recovered it
  if (live && journal.recreates() && live->uid() != journal.old_uid && !recovered.is_replacement)
    relabel_orphans(context, journal, *live);
  if (live && !journal.namespace_owner_uid.empty())
    remove_namespace_owners(context, *live, journal.namespace_owner_uid);
  if (auto removed = context.client.remove_config_map(config_map); !removed.not_found())
    kube::require(std::move(removed), "remove " + config_map.title());
  return true;
}

}  // namespace

bool is_unchanged(const Context& context, const kube::Object& config_map) {
  const auto now = context.client.get(kube::resources::config_maps, config_map.ns(), config_map.name());
  return now && now->at("metadata.resourceVersion") == config_map.at("metadata.resourceVersion");
}

Recovered recover_replacement(const Context& context, const Journal& journal, const kube::Object& config_map,
                              Absence absence) {
  using namespace std::chrono_literals;
  Recovered recovered;
  util::Message failure;
  const auto is_recovered = [&] {
    try {
      failure =
          journal.replacement.title() +
          " is still terminating. A finalizer blocks its deletion, or the garbage collector is stalled.";
      return advance(context, journal, config_map, absence, recovered);
    } catch (const kube::ApiError& error) {
      if (error.response.denied()) throw;
      failure = error.message();
    } catch (const util::Error& error) {
      failure = error.message();
    }
    return false;
  };
  if (context.within(10s).wait_until(is_recovered)) return recovered;
  // However short the user's timeout is, the StatefulSet must come back.
  const auto patience = std::max<std::chrono::milliseconds>(context.timeout, 3min);
  context.say(util::message("Trying for {} s more: {}", patience.count() / 1000, failure));
  if (!context.within(patience).wait_until(is_recovered)) throw util::Error("{}", failure);
  return recovered;
}

void recover_journal(const Context& context, const kube::Object& config_map, const ReleaseState& news) {
  auto journal = Journal::parse(config_map);
  context.say(journal.replacement.title() + ": recovering from an interrupted change");
  // If the run that wrote the journal is still going, let it get as far as the deletion.
  std::optional<kube::Workload> live;
  const bool is_deleted = context.within(std::chrono::seconds(2)).wait_until([&] {
    live = context.read_again(journal.replacement);
    return !live || live->uid() != journal.old_uid || live->is_terminating();
  });
  if (!is_unchanged(context, config_map)) return;
  if (!is_deleted) honour_newer_manifest(context, journal, live.value(), news.newer_manifest);
  const bool has_left = journal.was_in_release && news.lacks_it && !helm::is_kept(journal.replacement);
  const util::SignalsDeferred uninterrupted;
  live = recover_replacement(context, journal, config_map,
                             has_left ? Absence::left_its_release : Absence::unexplained)
             .live;
  if (!live) return;
  if (live->kind() == "DaemonSet") return context.say(live->title() + ": recovered");
  std::vector<std::string> sizes;
  for (const auto& each : live->templates())
    sizes.push_back(each.name() + " at " + each.requested_size().str());
  context.say(fmt::format("{}: recovered, with {}{}{}", live->title(),
                          util::counted(static_cast<std::size_t>(live->replicas()), "replica"),
                          sizes.empty() ? "" : " and ", util::listed(sizes)));
  if (!journal.namespace_owner_uid.empty() && live->replicas() < journal.replacement.replicas()) {
    context.say(
        fmt::format("WARNING  It had {} replicas. The PVCs of the others stay owned by the namespace, so no "
                    "retention policy deletes them.",
                    journal.replacement.replicas()));
  }
}

}  // namespace operations
