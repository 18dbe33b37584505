#include "checks/diffs.hpp"

#include <algorithm>

#include <array>
#include "checks/adoption.hpp"

#include "helm/hooks.hpp"
#include "renderers/hook.hpp"
#include "storage/chart_hooks.hpp"
#include "storage/claims.hpp"
#include "storage/growth.hpp"
#include "storage/hold.hpp"
#include "storage/journal.hpp"
#include "storage/replace.hpp"
#include "storage/templates.hpp"

namespace checks {
namespace {

using kube::StatefulSet;

// Whether updating to these volumeClaimTemplates changes nothing, once the admission webhooks have had their
// say.
bool is_no_update(const Proposal& proposal, const StatefulSet& live, const StatefulSet& wanted) {
  const util::Json patch = {{"spec", {{"volumeClaimTemplates", wanted.at("spec.volumeClaimTemplates")}}}};
  const auto& answer = proposal.cluster.attempt({kube::Trial::Verb::patch, live, patch});
  return answer.ok() && storage::same_templates(StatefulSet(kube::Object(answer.body)), live);
}

StatefulSet with_sizes_of(const StatefulSet& set, const StatefulSet& other) {
  util::Json json = set.json();
  for (util::Json& each : json["spec"]["volumeClaimTemplates"]) {
    if (const auto same = other.find_template(util::text(each, "metadata.name")))
      each["spec"]["resources"] = same->at("spec.resources");
  }
  return StatefulSet(kube::Object(json, set.source()));
}

struct Admitted {
  StatefulSet set;
  bool only_on_creation = false;  // so Helm's update would be refused even after a replacement
};

// The wanted StatefulSet with its volumeClaimTemplates as the server would store them. An admission webhook
// may give them a StorageClass or a label, which the live ones then have and the manifest lacks.
Admitted with_admitted_templates(const Proposal& proposal, const StatefulSet& wanted,
                                 const StatefulSet& live) {
  if (storage::same_templates(live, wanted)) return {wanted};
  try {
    const auto stored =
        storage::as_admitted(storage::Journal::begin(live, wanted).replacement, proposal.cluster);
    if (!stored || storage::same_templates(*stored, wanted)) return {wanted};
    const bool same_if_created = storage::same_templates(with_sizes_of(*stored, live), live);
    const bool same_if_updated = is_no_update(proposal, live, with_sizes_of(wanted, live));
    return {storage::with_templates_of(wanted, *stored), same_if_created != same_if_updated};
  } catch (const kube::Unknown&) {
    return {wanted};
  }
}

// An absent StatefulSet counts as live if it has a journal, because settling that recreates it first.
std::optional<StatefulSet> live_or_journalled(const Proposal& proposal, const kube::Object& set) {
  if (const auto live = proposal.cluster.find(set.key())) return StatefulSet(*live);
  const auto stored =
      proposal.operation == Operation::install ? std::nullopt : storage::find_journal(proposal.cluster, set);
  if (!stored) return std::nullopt;
  const auto journal = storage::Journal::parse(*stored);
  return StatefulSet(journal.replacement.with({{"metadata", {{"managedFields", journal.managed_fields}}}}));
}

// No controller would run the client. A workload that is still held may always go back.
bool may_recreate(const Proposal& proposal, const kube::Object& object) {
  if (command_to_recreate(proposal).empty()) return false;
  return proposal.settings.storage.recreate ||
         kube::Known<bool>::from([&] {
           return storage::is_held(proposal.cluster.find(object.key()).value_or(kube::Object()));
         }).value_or_empty();
}

// For a Deployment or a DaemonSet.
bool is_to_be_replaced(const Proposal& proposal, const kube::Object& object) {
  if (!kube::is_replaceable(object)) return false;
  const auto live = may_recreate(proposal, object) ? proposal.cluster.find(object.key()) : std::nullopt;
  if (live && !storage::same_selector(*live, object)) return true;
  return proposal.operation != Operation::install &&
         kube::Known<bool>::from([&] {
           return storage::find_journal(proposal.cluster, object).has_value();
         }).value_or_empty();
}

// Decides whether to count on a chart's hook that deletes this StatefulSet. Where the plugin could replace it
// too, the hook is counted on only if its script has no conditions and the plugin is not in use.
void leave_to_chart(const Proposal& proposal, storage::Diff& diff, const storage::OrphaningHook& hook) {
  if (!std::ranges::all_of(diff.refusals, &storage::Refusal::only_as_update)) return;
  const bool plugin_is_in_use =
      proposal.settings.by_client || proposal.has_prepare_hook() || diff.recreates();
  if (diff.refusals.empty() &&
      (!diff.replaces() || diff.adds_template() || hook.is_conditional || plugin_is_in_use))
    return;
  diff.refusals.clear();
  diff.left_to_chart = true;
  diff.needs_client =
      !hook.patches_claims && std::ranges::any_of(diff.volumes, [](const storage::Volume& volume) {
        return volume.must_resize && !volume.to_resize.empty();
      });
}

// Returns whether any must move.
bool move_what_cannot_grow(const Proposal& proposal, storage::Volume& volume) {
  if (!proposal.settings.storage.move_volumes || !volume.must_resize) return false;
  std::erase_if(volume.to_resize, [&](const kube::Claim& claim) {
    if (!claim.is_bound() || !storage::why_cannot_grow(proposal.cluster, claim, volume.to)) return false;
    volume.to_move.push_back({claim, volume.to});
    return true;
  });
  return !volume.to_move.empty();
}

// Helm's update of the PVC that a move makes would be refused, if its manifest names where the old volume
// came from, or no longer names a StorageClass.
bool would_fit_successor(const Proposal& proposal, const kube::Claim& wanted) {
  if (!proposal.settings.storage.only_template.empty()) return true;
  const auto old = std::ranges::find(proposal.previous.objects, wanted.key(), &kube::Object::key);
  if (old != proposal.previous.objects.end() && !old->at("spec.storageClassName").is_null() &&
      !wanted.storage_class())
    return false;
  return std::ranges::all_of(
      std::array{"volumeName", "selector", "dataSource", "dataSourceRef"},
      [&](const char* field) { return util::member(wanted.at("spec"), field).empty(); });
}

}  // namespace

std::string command_to_recreate(const Proposal& proposal) {
  if (proposal.applier.is_controller()) return "";
  return proposal.operation == Operation::rollback ? "rollback --recreate" : "upgrade --recreate";
}

std::string command_to_move(const Proposal& proposal) {
  if (!proposal.by_helm() || proposal.applier.is_controller()) return "move";
  return proposal.operation == Operation::rollback ? "rollback --move-volumes" : "upgrade --move-volumes";
}

std::vector<storage::Diff> diff_stateful_sets(const Proposal& proposal) {
  auto policy = proposal.settings.storage;
  policy.by_helm = proposal.by_helm();
  policy.command_to_move = command_to_move(proposal);
  policy.command_to_recreate = command_to_recreate(proposal);
  policy.must_know_default = proposal.settings.by_hook && proposal.operation != Operation::rollback;
  // Growth cannot be undone, and the size in an old revision may be one that never worked.
  policy.keep_smaller = proposal.operation == Operation::rollback;
  // Under GitOps, a revert is the rollback.
  policy.keep_larger = policy.keep_larger || proposal.operation == Operation::rollback ||
                       (proposal.settings.by_hook && !proposal.by_helm()) ||
                       std::ranges::any_of(proposal.next.hooks, [](const kube::Object& hook) {
                         return helm::is_prepare_hook(hook) && renderers::keeps_larger_volumes(hook);
                       });
  const auto deleters = storage::orphaning_hooks(proposal.next.hooks);
  std::vector<storage::Diff> diffs;
  for (const kube::Object& object : proposal.next.objects) {
    if (!kube::is_stateful_set(object) && !is_to_be_replaced(proposal, object)) continue;
    try {
      if (!proposal.settings.offline && !policy.default_class)
        policy.default_class = storage::default_class(proposal.cluster, proposal.next.objects);
    } catch (
        const kube::Unknown&) {  // NOLINT(bugprone-empty-catch): the policy then says that it is not known
    }
    policy.recreate = may_recreate(proposal, object);
    const auto live = live_or_journalled(proposal, object);
    const auto wanted =
        live ? with_admitted_templates(proposal, StatefulSet(object), *live) : Admitted{StatefulSet(object)};
    auto diff = storage::diff_storage(wanted.set, live,
                                      proposal.cluster.list(kube::kinds::claim, object.ns()), policy);
    for (storage::Volume& volume : diff.volumes) {
      if (move_what_cannot_grow(proposal, volume)) diff.needs_client = true;
    }
    if (wanted.only_on_creation && diff.replaces() && policy.only_template.empty()) {
      diff.refusals.push_back(
          {storage::Refusal::Cause::immutable, "",
           "An admission webhook changes its volumeClaimTemplates when it is created, but not when it is "
           "updated, so no update from this manifest can succeed.",
           "Put what the webhook sets into the chart's values.", true});
    }
    if (const auto hook = storage::deletion_by_chart(object, deleters)) leave_to_chart(proposal, diff, *hook);
    diffs.push_back(std::move(diff));
  }
  keep_from_adoption(proposal, diffs);
  return diffs;
}

std::vector<storage::ClaimDiff> diff_claims(const Proposal& proposal) {
  std::vector<storage::ClaimDiff> diffs;
  for (const kube::Object& object : proposal.next.objects) {
    const auto live = kube::is_claim(object) ? proposal.cluster.find(object.key()) : std::nullopt;
    if (!live) continue;
    const kube::Claim wanted(object);
    auto policy = proposal.settings.storage;
    policy.move_volumes = policy.move_volumes && would_fit_successor(proposal, wanted);
    diffs.push_back(storage::diff_claim(wanted, kube::Claim(*live), policy));
    if (policy.move_volumes) move_what_cannot_grow(proposal, diffs.back().volume);
  }
  return diffs;
}

}  // namespace checks
