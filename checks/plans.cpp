#include "checks/plans.hpp"

#include <algorithm>

#include "checks/dry_run.hpp"
#include "checks/volumes.hpp"
#include "renderers/hook.hpp"
#include "storage/chart_hooks.hpp"
#include "storage/journal.hpp"
#include "storage/templates.hpp"

namespace checks {
namespace {

using kube::StatefulSet;

// Whether the server takes these claim templates for the live ones, once its webhooks have seen the update.
bool is_no_update(const Change& change, const StatefulSet& live, const StatefulSet& wanted) {
  const kube::Json patch = {{"spec", {{"volumeClaimTemplates", wanted.at("spec.volumeClaimTemplates")}}}};
  const auto& answer = change.cluster.attempt({Trial::Verb::patch, live, patch});
  return answer.ok() && storage::same_templates(StatefulSet(kube::Object(answer.body)), live);
}

StatefulSet with_sizes_of(const StatefulSet& set, const StatefulSet& other) {
  kube::Json json = set.json();
  for (kube::Json& each : json["spec"]["volumeClaimTemplates"]) {
    if (const auto same = other.find_template(kube::text(each, "metadata.name")))
      each["spec"]["resources"] = same->at("spec.resources");
  }
  return StatefulSet(kube::Object(json, set.source()));
}

struct Admitted {
  StatefulSet set;
  bool only_on_creation = false;  // so Helm's update would be refused even after a replacement
};

// The wanted StatefulSet with its claim templates as the server would store them. An admission webhook may
// give them a class or a label, which the live ones then have and the manifest lacks.
Admitted with_admitted_templates(const Change& change, const StatefulSet& wanted, const StatefulSet& live) {
  if (storage::same_templates(live, wanted)) return {wanted};
  try {
    const auto stored =
        storage::as_admitted(storage::Journal::begin(live, wanted).replacement, prober_for(change));
    if (!stored || storage::same_templates(*stored, wanted)) return {wanted};
    const bool same_if_created = storage::same_templates(with_sizes_of(*stored, live), live);
    const bool same_if_updated = is_no_update(change, live, with_sizes_of(wanted, live));
    return {storage::with_templates_of(wanted, *stored), same_if_created != same_if_updated};
  } catch (const Unknown&) {
    return {wanted};
  }
}

// Settling its journal brings an absent StatefulSet back before anything else happens.
std::optional<StatefulSet> live_or_journalled(const Change& change, const kube::Object& set) {
  if (const auto live = change.cluster.find(set.key())) return StatefulSet(*live);
  const auto stored = change.operation == Operation::install ? std::nullopt : find_journal(change, set);
  if (!stored) return std::nullopt;
  const auto journal = storage::Journal::parse(*stored);
  return StatefulSet(journal.replacement.with({{"metadata", {{"managedFields", journal.managed_fields}}}}));
}

// The script is trusted with what we could do ourselves only if it has no conditions and we are not at hand.
void leave_to_chart(const Change& change, storage::Plan& plan, const storage::OrphaningHook& hook) {
  if (!std::ranges::all_of(plan.refusals, &storage::Refusal::only_as_update)) return;
  const bool we_are_at_hand = change.flags.by_client || change.has_prepare_hook();
  if (plan.refusals.empty() &&
      (!plan.replaces() || plan.adds_template() || hook.is_conditional || we_are_at_hand))
    return;
  plan.refusals.clear();
  plan.left_to_chart = true;
  plan.needs_client =
      !hook.patches_claims && std::ranges::any_of(plan.volumes, [](const storage::Volume& volume) {
        return volume.must_resize && !volume.to_resize.empty();
      });
}

}  // namespace

std::optional<kube::Object> find_journal(const Change& change, const kube::Object& set) {
  return change.cluster.find(kinds::journal, set.ns(), storage::journal_name(set.name()));
}

std::vector<storage::Plan> make_plans(const Change& change) {
  auto policy = change.flags.storage;
  policy.by_helm = change.by_helm();
  policy.keep_larger = policy.keep_larger || change.operation == Operation::rollback ||
                       std::ranges::any_of(change.next.hooks, [](const kube::Object& hook) {
                         return renderers::is_prepare_hook(hook) && renderers::keeps_larger_volumes(hook);
                       });
  const auto deleters = storage::orphaning_hooks(change.next.hooks);
  std::vector<storage::Plan> plans;
  for (const kube::Object& object : change.next.objects) {
    if (!kube::is_stateful_set(object)) continue;
    try {
      if (!change.flags.offline && !policy.default_class) policy.default_class = default_class(change);
    } catch (const Unknown&) {  // NOLINT(bugprone-empty-catch): the policy then says that it is not known
    }
    const auto live = live_or_journalled(change, object);
    const auto wanted =
        live ? with_admitted_templates(change, StatefulSet(object), *live) : Admitted{StatefulSet(object)};
    auto plan =
        storage::plan_change(wanted.set, live, change.cluster.list(kinds::claim, object.ns()), policy);
    if (wanted.only_on_creation && plan.replaces() && policy.only_template.empty()) {
      plan.refusals.push_back(
          {storage::Refusal::Cause::immutable, "",
           "An admission webhook changes its claim templates when it is created, but not when it is "
           "updated, so no update from this manifest can succeed.",
           "Put what the webhook sets into the chart's values.", true});
    }
    if (const auto hook = storage::deletion_by_chart(object, deleters)) leave_to_chart(change, plan, *hook);
    plans.push_back(std::move(plan));
  }
  return plans;
}

storage::Steps steps_for(const Change& change) {
  storage::Steps steps{change.plans(), change.early_claims(), change.flags.storage.restart_pods,
                       !change.flags.storage.only_template.empty()};
  std::erase_if(steps.plans, [](const storage::Plan& plan) { return !plan.refusals.empty(); });
  for (auto& early : steps.early_claims) {
    // A logs claim too, so that the plain target may later bring it into the release.
    if (early.origin != storage::EarlyClaim::Origin::claim_template)
      early.claim = kube::Claim(as_applied(change, early.claim));
  }
  return steps;
}

storage::Prober prober_for(const Change& change) {
  return {[&](const Trial& trial) { return change.cluster.attempt(trial); },
          [&](const std::string& ns) { return change.cluster.list(kinds::pod, ns); }};
}

}  // namespace checks
