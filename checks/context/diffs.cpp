#include "checks/context/diffs.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "checks/context/context.hpp"
#include "lib/helm/hooks.hpp"
#include "lib/helm/patch.hpp"
#include "lib/kube/queries.hpp"
#include "lib/operations/grow/growth.hpp"
#include "lib/operations/replace/journal.hpp"
#include "lib/operations/replace/replace.hpp"
#include "lib/plan/chart_hooks.hpp"
#include "lib/plan/claims.hpp"
#include "lib/plan/diff.hpp"
#include "lib/plan/recreation.hpp"
#include "renderers/hook.hpp"

// Compares a change's StatefulSets and PVCs with the live ones. The comparison itself is in lib/plan. This
// file adds what depends on the cluster and the release: admission webhooks, interrupted replacements, and
// the chart's own hooks.
namespace checks {
namespace {

using kube::StatefulSet;

// Whether updating to these volumeClaimTemplates changes nothing, after the admission webhooks have run.
bool is_no_update(const Context& context, const StatefulSet& live, const StatefulSet& wanted) {
  const util::Json patch = {{"spec", {{"volumeClaimTemplates", wanted.at("spec.volumeClaimTemplates")}}}};
  const auto& answer = context.cluster.attempt({kube::DryRunRequest::Verb::patch, live, patch});
  return answer.ok() && plan::same_templates(StatefulSet(kube::Object(answer.body)), live);
}

StatefulSet with_sizes_of(const kube::Workload& set, const StatefulSet& other) {
  util::Json json = set.json();
  for (util::Json& each : json["spec"]["volumeClaimTemplates"]) {
    if (const auto same = other.find_template(util::text(each, "metadata.name")))
      each["spec"]["resources"] = same->at("spec.resources");
  }
  return StatefulSet(kube::Object(json, set.source()));
}

struct Admitted {
  StatefulSet set;
  bool only_on_creation =
      false;  // a webhook acts on create and not on update, so Helm's update fails even after a replacement
  bool is_assumed = false;
};

// For a user who may not dry-run the StatefulSet. What a live volumeClaimTemplate has, and neither the
// previous nor the wanted manifest sets, is taken to come from a webhook that will set it again.
Admitted with_assumed_templates(const Context& context, const StatefulSet& wanted, const StatefulSet& live) {
  if (!context.is_prediction() || !kube::is_forbidden(context.cluster, "create", live) ||
      !kube::has_mutating_webhook(context.cluster, live))
    return {wanted};
  const auto& before = context.baseline.objects;
  const auto previous = std::ranges::find(before, wanted.key(), &kube::Object::key);
  const bool has_previous = context.baseline.source == Baseline::Source::stored && previous != before.end();
  util::Json json = wanted.json();
  for (util::Json& each : json["spec"]["volumeClaimTemplates"]) {
    const auto name = util::text(each, "metadata.name");
    const auto same = live.find_template(name);
    if (!same) continue;
    const util::Json stated = util::pruned(each);
    each = same->json();
    if (const auto old = has_previous ? StatefulSet(*previous).find_template(name) : std::nullopt)
      each.merge_patch(helm::merge_patch_between(util::pruned(old->json()), stated));
    each.merge_patch(stated);
  }
  const StatefulSet assumed(kube::Object(json, wanted.source()));
  if (plan::same_templates(assumed, wanted)) return {wanted};
  return {.set = assumed, .is_assumed = true};
}

// Returns the wanted StatefulSet with its volumeClaimTemplates as the server would store them. An admission
// webhook may give them a StorageClass or a label, which the live ones then have and the manifest lacks.
Admitted with_admitted_templates(const Context& context, const StatefulSet& wanted, const StatefulSet& live) {
  if (plan::same_templates(live, wanted)) return {wanted};
  try {
    const auto stored =
        operations::as_admitted(operations::Journal::begin(live, wanted).replacement, context.cluster);
    if (!stored) return with_assumed_templates(context, wanted, live);
    if (plan::same_templates(*stored, wanted)) return {wanted};
    const bool same_if_created = plan::same_templates(with_sizes_of(*stored, live), live);
    const bool same_if_updated = is_no_update(context, live, with_sizes_of(wanted, live));
    return {StatefulSet(plan::with_templates_of(wanted, *stored)), same_if_created != same_if_updated};
  } catch (const kube::Unknown&) {
    return {wanted};
  }
}

// An absent StatefulSet counts as live if an interrupted replacement has left its journal, because recovery
// recreates it first.
std::optional<StatefulSet> live_or_journalled(const Context& context, const kube::Object& set) {
  if (const auto live = context.cluster.find(set.key())) return StatefulSet(*live);
  const auto stored =
      context.operation == Operation::install ? std::nullopt : operations::find_journal(context.cluster, set);
  if (!stored) return std::nullopt;
  const auto journal = operations::Journal::parse(*stored);
  return StatefulSet(journal.replacement.with({{"metadata", {{"managedFields", journal.managed_fields}}}}));
}

// Whether --recreate applies. It needs the CLI, which a GitOps controller does not run. A workload that an
// earlier --recreate has left paused may always be replaced again, so that it can go back.
bool may_recreate(const Context& context, const kube::Object& object) {
  if (context.applier.is_controller()) return false;
  return context.settings.storage.recreate ||
         plan::is_paused(context.cluster.find_if_readable(object.key()).value_or(kube::Object()));
}

// Whether a Deployment or DaemonSet must be replaced: its selector changes, or its replacement was
// interrupted.
bool is_to_be_replaced(const Context& context, const kube::Object& object) {
  if (!kube::is_replaceable(object)) return false;
  const auto live = may_recreate(context, object) ? context.cluster.find(object.key()) : std::nullopt;
  if (live && !plan::same_selector(*live, object)) return true;
  return context.operation != Operation::install &&
         kube::Known<bool>::from([&] {
           return operations::find_journal(context.cluster, object).has_value();
         }).value_or_empty();
}

// Decides whether to count on a chart's hook that deletes this StatefulSet. Where the plugin could replace it
// too, the hook is counted on only if its script has no conditions and the plugin is not in use.
void leave_to_chart(const Context& context, plan::Diff& diff, const plan::OrphaningHook& hook) {
  if (!std::ranges::all_of(diff.refusals, &plan::Refusal::only_as_update)) return;
  const bool plugin_is_in_use = context.capability() != Capability::none || diff.recreates();
  if (diff.refusals.empty() &&
      (!diff.replaces() || diff.adds_template() || hook.is_conditional || plugin_is_in_use))
    return;
  diff.refusals.clear();
  diff.left_to_chart = true;
  diff.beyond_shell_hook =
      !hook.patches_claims && std::ranges::any_of(diff.volumes, [](const plan::Volume& volume) {
        return volume.must_resize && !volume.to_resize.empty();
      });
}

// With --move-volumes, plans a move for each Bound PVC that cannot grow. Returns whether any PVC must move.
bool move_what_cannot_grow(const Context& context, plan::Volume& volume) {
  if (!context.settings.storage.move_volumes || !volume.must_resize) return false;
  std::erase_if(volume.to_resize, [&](const kube::Claim& claim) {
    if (!claim.is_bound() || !operations::why_cannot_grow(context.cluster, claim, volume.to)) return false;
    volume.to_move.push_back({claim, volume.to});
    return true;
  });
  return !volume.to_move.empty();
}

// Whether Helm could apply this manifest to the new PVC that a move creates. It could not if the manifest
// names where the old volume came from, or no longer names a StorageClass.
bool fits_moved_claim(const Context& context, const kube::Claim& wanted) {
  if (!context.settings.storage.only_template.empty()) return true;
  const auto old = std::ranges::find(context.baseline.objects, wanted.key(), &kube::Object::key);
  if (old != context.baseline.objects.end() && !old->at("spec.storageClassName").is_null() &&
      !wanted.storage_class())
    return false;
  return std::ranges::all_of(
      std::array{"volumeName", "selector", "dataSource", "dataSourceRef"},
      [&](const char* field) { return util::member(wanted.at("spec"), field).empty(); });
}

}  // namespace

std::vector<plan::Diff> diff_stateful_sets(const Context& context) {
  auto policy = context.settings.storage;
  policy.by_helm = context.by_helm();
  const bool is_in_hook = context.settings.executor == Executor::binary_hook;
  policy.must_know_default = is_in_hook && context.operation != Operation::rollback;
  // Growth cannot be undone, and the size in an old revision may be one that never worked.
  policy.keep_smaller = context.operation == Operation::rollback;
  // Under GitOps, a revert is the rollback.
  policy.keep_larger = policy.keep_larger || context.operation == Operation::rollback ||
                       (is_in_hook && !context.by_helm()) ||
                       std::ranges::any_of(context.next.hooks, [](const kube::Object& hook) {
                         return helm::is_prepare_hook(hook) && renderers::keeps_larger_volumes(hook);
                       });
  const auto deleters = plan::orphaning_hooks(context.next.hooks);
  std::vector<plan::Diff> diffs;
  for (const kube::Object& object : context.next.objects) {
    if (!kube::is_stateful_set(object) && !is_to_be_replaced(context, object)) continue;
    try {
      if (!context.is_offline() && !policy.default_class)
        policy.default_class = plan::default_class(context.cluster, context.next.objects);
    } catch (
        const kube::Unknown&) {  // NOLINT(bugprone-empty-catch): the policy then says that it is not known
    }
    policy.recreate = may_recreate(context, object);
    const auto live = live_or_journalled(context, object);
    const auto wanted =
        live ? with_admitted_templates(context, StatefulSet(object), *live) : Admitted{StatefulSet(object)};
    auto diff =
        plan::diff_storage(wanted.set, live, context.cluster.list(kube::kinds::claim, object.ns()), policy);
    diff.assumes_webhook = wanted.is_assumed;
    for (plan::Volume& volume : diff.volumes) {
      if (move_what_cannot_grow(context, volume)) diff.beyond_shell_hook = true;
    }
    if (wanted.only_on_creation && diff.replaces() && policy.only_template.empty()) {
      diff.refusals.push_back({{diff.wanted,
                                "An admission webhook changes its volumeClaimTemplates when it is created, "
                                "but not when it is updated, so no update from this manifest can succeed.",
                                "Put what the webhook sets into the chart's values."},
                               plan::Refusal::Cause::immutable,
                               "",
                               plan::Refusal::Option::none,
                               true});
    }
    if (const auto hook = plan::deletion_by_chart(object, deleters)) leave_to_chart(context, diff, *hook);
    diffs.push_back(std::move(diff));
  }
  plan::keep_from_adoption(context.cluster, diffs);
  return diffs;
}

std::vector<plan::ClaimDiff> diff_claims(const Context& context) {
  std::vector<plan::ClaimDiff> diffs;
  for (const kube::Object& object : context.next.objects) {
    const auto live = kube::is_claim(object) ? context.cluster.find(object.key()) : std::nullopt;
    if (!live) continue;
    const kube::Claim wanted(object);
    auto policy = context.settings.storage;
    policy.move_volumes = policy.move_volumes && fits_moved_claim(context, wanted);
    diffs.push_back(plan::diff_claim(wanted, kube::Claim(*live), policy));
    if (policy.move_volumes) move_what_cannot_grow(context, diffs.back().volume);
  }
  return diffs;
}

}  // namespace checks
