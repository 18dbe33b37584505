#include "storage/settle.hpp"

#include <algorithm>
#include <array>

#include "helm/hooks.hpp"
#include "storage/claim_owners.hpp"
#include "storage/claims.hpp"
#include "storage/relabel.hpp"
#include "util/signals.hpp"
#include "util/text.hpp"

namespace storage {
namespace {

using util::Json;

// An operator's resource has been deleted. A StatefulSet that names it as its owner would follow at once.
bool has_lost_its_owners(const Context& context, const kube::StatefulSet& set) {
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
         std::ranges::all_of(set.templates(),
                             [&](const kube::Claim& each) { return claims_of(set, each, claims).empty(); });
}

// What to create from a journal of any age; nothing if the user has removed the application. Its ordinals
// take in every pod that is there, because scaling down can delete PVCs.
std::optional<kube::StatefulSet> to_replay(const Context& context, const Journal& journal, Absence absence) {
  const kube::Workload& set = journal.replacement;
  if (!kube::is_stateful_set(set)) {
    const bool is_removed = absence == Absence::left_its_release && orphans_of(context, journal).empty();
    return is_removed || has_lost_its_owners(context, set) ? std::nullopt : std::optional(set);
  }
  auto first = set.first_ordinal();
  auto end = first + set.replicas();
  bool has_pods = false;
  for (const auto& pod : context.client.list(kube::resources::pods, set.ns(), {.metadata_only = true})) {
    const auto ordinal = kube::ordinal_after(set.name() + "-", pod.name());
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
  return kube::StatefulSet(set.with({{"spec", spec}}));
}

// Times are in whole seconds, so a field that the journal's entry lacks is the only trace of a quick write.
bool has_written_since(const Json& live, const Json& journalled) {
  Json both = util::at(journalled, "fieldsV1");
  both.merge_patch(util::at(live, "fieldsV1"));
  return util::at(live, "time") != util::at(journalled, "time") || both != util::at(journalled, "fieldsV1");
}

// The next patch that takes our traces off a StatefulSet: first a suspended policy, then the annotation and
// our entry in managedFields, with which Helm's next server-side apply would conflict.
Json restoring_patch(const Journal& journal, const kube::StatefulSet& live) {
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

  // An entry in the journal is whole, where the live one may have lost fields to us. But it is stale if its
  // manager has written since. One empty entry alone clears the list.
  for (const Json& old : journal.managed_fields) {
    const auto same = std::find_if(managers.begin(), managers.end(), [&](const Json& entry) {
      return std::ranges::all_of(std::array{"manager", "operation", "subresource"}, [&](const char* field) {
        return util::at(entry, field) == util::at(old, field);
      });
    });
    if (same == managers.end() && !old.empty()) {
      managers.push_back(old);
    } else if (same != managers.end() && !has_written_since(*same, old)) {
      *same = old;
    }
  }
  if (managers.empty()) managers.push_back(Json::object());
  patch.push_back(operation("add", "/metadata/managedFields", managers));
  patch.push_back({{"op", "remove"}, {"path", "/metadata/annotations/helm-milvus~1replaces"}});
  return patch;
}

// A client-side write of Retain over our Retain leaves no trace, so a newer manifest must be asked.
void honour_newer_manifest(const Context& context, Journal& journal, const kube::StatefulSet& live,
                           std::optional<kube::StatefulSet> manifest) {
  constexpr const char* by_kubectl = "kubectl.kubernetes.io/last-applied-configuration";
  if (!manifest && live.annotation(by_kubectl) != journal.replacement.annotation(by_kubectl))
    manifest.emplace(kube::Object(Json::parse(live.annotation(by_kubectl), nullptr, false)));
  for (const char* when : {"whenDeleted", "whenScaled"}) {
    if (!journal.replacement.deletes_claims(when) || live.deletes_claims(when)) continue;
    if (manifest && !manifest->deletes_claims(when)) {
      journal.replacement = kube::StatefulSet(journal.replacement.with(
          {{"spec", {{"persistentVolumeClaimRetentionPolicy", {{when, "Retain"}}}}}}));
      context.say(fmt::format("WARNING  {}: {} was Delete, and stays Retain, as in its newer manifest",
                              live.title(), when));
    }
  }
}

// Takes the next step that the live state calls for, and says whether the journal is settled.
bool advance(const Context& context, const Journal& journal, const kube::Object& config_map, Absence absence,
             Settled& settled) {
  const kube::StatefulSet& set = journal.replacement;
  const auto& live = settled.live = context.read_again(set);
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
    settled.is_replacement = live->uid() != journal.old_uid;
    kube::require(context.client.patch(kube::resource_of(set), set, restoring_patch(journal, *live)),
                  "restore the retention policy and field managers of " + set.title());
    return false;
  }
  if (!is_unchanged(context, config_map)) return true;  // another run has settled it
  if (live && journal.recreates() && live->uid() != journal.old_uid && !settled.is_replacement)
    relabel_orphans(context, journal, *live);
  if (live && !journal.pinned_to.empty()) unpin_claims(context, *live, journal.pinned_to);
  if (auto removed = context.client.remove_config_map(config_map); !removed.not_found())
    kube::require(std::move(removed), "remove " + config_map.title());
  return true;
}

}  // namespace

bool is_unchanged(const Context& context, const kube::Object& config_map) {
  const auto now = context.client.get(kube::resources::config_maps, config_map.ns(), config_map.name());
  return now && now->at("metadata.resourceVersion") == config_map.at("metadata.resourceVersion");
}

Settled settle(const Context& context, const Journal& journal, const kube::Object& config_map,
               Absence absence) {
  using namespace std::chrono_literals;
  Settled settled;
  std::string failure;
  const auto is_settled = [&] {
    try {
      failure = journal.replacement.title() +
                " is still terminating. A finalizer holds it, or the garbage collector is stalled.";
      return advance(context, journal, config_map, absence, settled);
    } catch (const kube::ApiError& error) {
      if (error.response.denied()) throw;
      failure = error.what();
    } catch (const util::Error& error) {
      failure = error.what();
    }
    return false;
  };
  if (context.within(10s).wait_until(is_settled)) return settled;
  // However short the user's timeout is, the StatefulSet must come back.
  const auto patience = std::max<std::chrono::milliseconds>(context.timeout, 3min);
  context.say(fmt::format("Trying for {} s more: {}", patience.count() / 1000, failure));
  if (!context.within(patience).wait_until(is_settled)) throw util::Error("{}", failure);
  return settled;
}

void settle_journal(const Context& context, const kube::Object& config_map, const ReleaseNews& news) {
  auto journal = Journal::parse(config_map);
  context.say(journal.replacement.title() + ": settling the journal of an interrupted change");
  // If its run is still going, let that get as far as the deletion.
  std::optional<kube::StatefulSet> live;
  const bool is_deleted = context.within(std::chrono::seconds(2)).wait_until([&] {
    live = context.read_again(journal.replacement);
    return !live || live->uid() != journal.old_uid || live->is_terminating();
  });
  if (!is_unchanged(context, config_map)) return;
  if (!is_deleted) honour_newer_manifest(context, journal, live.value(), news.newer_manifest);
  const bool has_left = journal.was_in_release && news.lacks_it && !helm::is_kept(journal.replacement);
  const util::SignalsHeld held;
  live =
      settle(context, journal, config_map, has_left ? Absence::left_its_release : Absence::unexplained).live;
  if (!live) return;
  if (live->kind() == "DaemonSet") return context.say(live->title() + ": settled");
  std::vector<std::string> sizes;
  for (const auto& each : live->templates())
    sizes.push_back(each.name() + " at " + each.requested_size().str());
  context.say(fmt::format("{}: settled, with {}{}{}", live->title(),
                          util::counted(static_cast<std::size_t>(live->replicas()), "replica"),
                          sizes.empty() ? "" : " and ", util::listed(sizes)));
  if (!journal.pinned_to.empty() && live->replicas() < journal.replacement.replicas()) {
    context.say(
        fmt::format("WARNING  It had {} replicas. The PVCs of the others stay owned by the namespace, so no "
                    "retention policy deletes them.",
                    journal.replacement.replicas()));
  }
}

}  // namespace storage
