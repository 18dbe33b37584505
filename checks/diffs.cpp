#include "checks/diffs.hpp"

#include <algorithm>

#include "helm/hooks.hpp"
#include "renderers/hook.hpp"
#include "storage/chart_hooks.hpp"
#include "storage/claims.hpp"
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

// Decides whether to count on a chart's hook that deletes this StatefulSet. Where the plugin could replace it
// too, the hook is counted on only if its script has no conditions and the plugin is not in use.
void leave_to_chart(const Proposal& proposal, storage::Diff& diff, const storage::OrphaningHook& hook) {
  if (!std::ranges::all_of(diff.refusals, &storage::Refusal::only_as_update)) return;
  const bool plugin_is_in_use = proposal.settings.by_client || proposal.has_prepare_hook();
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

}  // namespace

std::vector<storage::Diff> diff_stateful_sets(const Proposal& proposal) {
  auto policy = proposal.settings.storage;
  policy.by_helm = proposal.by_helm();
  policy.keep_larger = policy.keep_larger || proposal.operation == Operation::rollback ||
                       std::ranges::any_of(proposal.next.hooks, [](const kube::Object& hook) {
                         return helm::is_prepare_hook(hook) && renderers::keeps_larger_volumes(hook);
                       });
  const auto deleters = storage::orphaning_hooks(proposal.next.hooks);
  std::vector<storage::Diff> diffs;
  for (const kube::Object& object : proposal.next.objects) {
    if (!kube::is_stateful_set(object)) continue;
    try {
      if (!proposal.settings.offline && !policy.default_class)
        policy.default_class = storage::default_class(proposal.cluster, proposal.next.objects);
    } catch (
        const kube::Unknown&) {  // NOLINT(bugprone-empty-catch): the policy then says that it is not known
    }
    const auto live = live_or_journalled(proposal, object);
    const auto wanted =
        live ? with_admitted_templates(proposal, StatefulSet(object), *live) : Admitted{StatefulSet(object)};
    auto diff = storage::diff_storage(wanted.set, live,
                                      proposal.cluster.list(kube::kinds::claim, object.ns()), policy);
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
  return diffs;
}

}  // namespace checks
