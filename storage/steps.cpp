#include "storage/steps.hpp"

#include "kube/text.hpp"
#include "storage/journal.hpp"
#include "storage/replace.hpp"
#include "storage/restart.hpp"
#include "storage/templates.hpp"

namespace storage {
namespace {

using Verb = kube::Trial::Verb;

constexpr const char* have_it_allowed =
    "Have that rule, right or quota changed, or leave the storage as it is.";

// Admission comes before the checks for a name in use and for a stale version, so a conflict is a pass.
// "Not found" is a namespace that is yet to be created, or an object that has gone and needs no change.
bool is_refusal(const kube::Response& answer) {
  return !answer.ok() && !answer.conflict() && !answer.not_found();
}

std::optional<Obstacle> obstacle_to_growth(const Plan& plan, const Prober& prober) {
  for (const Volume& volume : plan.volumes) {
    if (!volume.must_resize) continue;
    for (const kube::Claim& claim : volume.to_resize) {
      const auto answer = prober.attempt(
          {Verb::patch, claim, {{"spec", {{"resources", {{"requests", {{"storage", volume.to.str()}}}}}}}}});
      if (!is_refusal(answer)) continue;
      return Obstacle{plan.wanted,
                      fmt::format("{}: claim {} cannot go from {} to {}: {}", volume.name, claim.name(),
                                  claim.requested_size().str(), volume.to.str(), answer.message()),
                      have_it_allowed, answer};
    }
  }
  return std::nullopt;
}

std::optional<Obstacle> obstacle_to_replacement(const Plan& plan, bool may_restart, const Prober& prober) {
  const kube::StatefulSet& live = plan.live.value();
  const auto journal = Journal::begin(live, plan.wanted);
  const kube::Trial suspension{Verb::patch, live, suspending_patch(live), field_manager};
  const std::vector<std::pair<kube::Trial, const char*>> writes = {
      {{Verb::create, journal.replacement, {}, field_manager}, "would not let it be created again"},
      {{Verb::apply, journal.config_map(), {}, field_manager}, "refuses the ConfigMap of its journal"},
      {suspension, "refuses to set its retention policy to Retain"},
      {{Verb::orphan, live}, "refuses to delete it"},
      {{Verb::remove, journal.config_map()}, "would not let its journal be removed"}};
  std::optional<kube::StatefulSet> suspended;
  for (const auto& [trial, refusal] : writes) {
    const auto answer = prober.attempt(trial);
    if (is_refusal(answer)) {
      return Obstacle{plan.wanted,
                      fmt::format("It must be replaced, and the server {}: {}", refusal, answer.message()),
                      have_it_allowed, answer};
    }
    if (trial.verb == Verb::patch && answer.ok()) suspended.emplace(kube::Object(answer.body));
  }

  const auto by_webhook = [&](const char* harm, const char* other_way) {
    return Obstacle{plan.wanted,
                    fmt::format("It must be replaced, and an admission webhook or policy would {}.", harm),
                    fmt::format("Exempt it from that webhook{}.", other_way)};
  };
  const auto admitted = as_admitted(journal.replacement, prober).value_or(live);
  const auto adds_delete = [&](const char* when) {
    return admitted.deletes_claims(when) && !live.deletes_claims(when);
  };
  if (!keeps_ordinals(live, admitted) || !keeps_ordinals(live, suspended.value_or(live)))
    return by_webhook("change its number of replicas", "");
  if ((suspended && !is_suspended(*suspended)) || adds_delete("whenDeleted") || adds_delete("whenScaled"))
    return by_webhook("set its retention policy to Delete", "");
  if (may_restart || (keeps_pods(live, admitted) && keeps_pods(live, suspended.value_or(live))))
    return std::nullopt;
  return by_webhook("change its pod template, so all its pods would restart",
                    ", or allow the restart with helm milvus upgrade --restart-pods");
}

// Once a template is added there is no way back, and no rollout starts until the pods have restarted.
std::optional<Obstacle> obstacle_to_restarts(const Plan& plan, const Prober& prober) {
  const auto pods = prober.pods(plan.wanted.ns());
  const auto lacking = pods_lacking_volumes(with_templates_of(plan.live.value(), plan.wanted), pods);
  if (lacking.empty()) return std::nullopt;
  const auto down = other_pod_down(*plan.live, lacking.front(), pods);
  const auto answer = down ? kube::Response() : prober.attempt({Verb::evict, lacking.front()});
  if (!down && !is_refusal(answer)) return std::nullopt;
  return Obstacle{plan.wanted,
                  "Its pods must restart, and cannot now: " +
                      (down ? "pod " + *down + " is not Ready" : answer.message()),
                  "Try again when all its pods are Ready and one may be evicted.", answer};
}

}  // namespace

std::optional<kube::StatefulSet> as_admitted(const kube::StatefulSet& set, const Prober& prober) {
  const auto other_name = set.name().substr(0, 40) + "-dry-run";
  const auto answer =
      prober.attempt({Verb::create, set.with({{"metadata", {{"name", other_name}}}}), {}, field_manager});
  if (!answer.ok()) return std::nullopt;
  if (kube::contains(set.json().dump(), other_name)) return kube::StatefulSet(kube::Object(answer.body));
  // A webhook may have written the name into it.
  return kube::StatefulSet(
      kube::Object(kube::Json::parse(kube::replaced(answer.body.dump(), other_name, set.name()))));
}

kube::Trial creation_of(const EarlyClaim& early) {
  // Applied in Helm's name, a declared claim has no other owner of its fields to conflict with later.
  // The stale resourceVersion spares a claim that has appeared meanwhile.
  return {Verb::apply,
          early.claim.with({{"metadata", {{"resourceVersion", "1"}}}}),
          {},
          early.origin == EarlyClaim::Origin::declared ? "helm" : field_manager};
}

std::vector<Obstacle> obstacles_to(const Steps& steps, const Prober& prober) {
  std::vector<Obstacle> obstacles;
  for (const EarlyClaim& early : steps.early_claims) {
    if (const auto answer = prober.attempt(creation_of(early)); is_refusal(answer))
      obstacles.push_back(
          {early.claim, "It cannot be created: " + answer.message(), have_it_allowed, answer});
  }
  for (const Plan& plan : steps.plans) {
    auto obstacle = obstacle_to_growth(plan, prober);
    if (!obstacle && plan.replaces()) obstacle = obstacle_to_replacement(plan, steps.restart_pods, prober);
    if (!obstacle && plan.adds_template()) obstacle = obstacle_to_restarts(plan, prober);
    if (obstacle) obstacles.push_back(std::move(*obstacle));
  }
  return obstacles;
}

}  // namespace storage
