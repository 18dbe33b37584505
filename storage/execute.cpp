#include "storage/execute.hpp"

#include <algorithm>

#include "storage/capacity.hpp"
#include "storage/restart.hpp"

namespace storage {
namespace {

using kube::Claim;
using kube::Write;

// What the server says against this size; "" if the claim has asked for it now, or needs no change.
std::string request_size(const Context& context, Claim claim, const kube::Quantity& size, Write write) {
  const bool lowering = claim.requested_size() > size;
  for (int attempt = 0;; ++attempt) {
    const auto response =
        context.client.patch(kube::resources::claims, claim, resize_patch(claim, size), write);
    if (response.ok()) return "";
    // The answer to an earlier try may have been lost, or another run may have been faster.
    const auto now = context.client.get(kube::resources::claims, claim.ns(), claim.name());
    if (!now || Claim(*now).requested_size() == size || (!lowering && Claim(*now).requested_size() > size))
      return "";
    if (attempt == 3 || (!response.conflict() && Claim(*now).requested_size() == claim.requested_size()))
      return response.message();
    claim = Claim(*now);
  }
}

kube::Response create_early(const Context& context, const EarlyClaim& early, Write write) {
  // Applied in Helm's name, a declared claim has no other owner of its fields to conflict with later.
  // The stale resourceVersion spares a claim that has appeared meanwhile.
  return context.client.apply(kube::resources::claims,
                              early.claim.with({{"metadata", {{"resourceVersion", "1"}}}}), write,
                              early.origin == EarlyClaim::Origin::declared ? "helm" : "helm-milvus");
}

void validate_growth(const Context& context, const Plan& plan, Volume& volume) {
  std::erase_if(volume.to_resize, [&](const Claim& claim) {
    const auto failure = request_size(context, claim, volume.to, Write::dry_run);
    if (failure.empty()) return false;
    const auto message = fmt::format("claim {} cannot go from {} to {}: {}", claim.name(),
                                     claim.requested_size().str(), volume.to.str(), failure);
    if (volume.must_resize)
      throw kube::Refused("{}\n  {}: {}\nNothing was changed.", plan.wanted.title(), volume.name, message);
    context.say("WARNING  " + message);
    return true;
  });
}

void grow_claims(const Context& context, const Volume& volume) {
  for (const Claim& claim : volume.to_resize) {
    const auto failure = request_size(context, claim, volume.to, Write::real);
    const auto change =
        fmt::format("{}: {} -> {}", claim.name(), claim.requested_size().str(), volume.to.str());
    if (!failure.empty() && volume.must_resize)
      throw kube::Error("claim {} failed: {}\nNo StatefulSet was touched.", change, failure);
    context.say(failure.empty() ? "Claim " + change
                                : fmt::format("WARNING  claim {} failed: {}", change, failure));
  }
}

kube::Objects sorted_pods(const Context& context, const std::string& ns) {
  auto pods = context.client.list(kube::resources::pods, ns);
  std::ranges::sort(pods, {}, &kube::Object::name);
  return pods;
}

kube::StatefulSet with_wanted_templates(const Plan& plan) {
  return kube::StatefulSet(plan.live.value().with(
      {{"spec", {{"volumeClaimTemplates", plan.wanted.at("spec.volumeClaimTemplates")}}}}));
}

void await_volumes(const Context& context, const Plan& plan, const Steps& steps) {
  const auto& set = plan.live ? *plan.live : plan.wanted;
  if (steps.restart_pods && plan.live && !plan.volumes.empty()) {
    const auto now = with_wanted_templates(plan);
    restart_pods(context, now, pods_lacking_volumes(now, sorted_pods(context, set.ns())));
  }
  std::vector<std::string> names;
  for (const Volume& volume : plan.volumes) {
    std::ranges::copy(kube::names_of(volume.to_resize), std::back_inserter(names));
    for (const Claim& claim : volume.claims) {
      if (is_growing(claim) && (steps.await_earlier_growth || steps.restart_pods))
        names.push_back(claim.name());
    }
  }
  const auto stalled = await_capacity(context, set, names, steps.restart_pods);
  if (stalled.empty()) return;
  if (std::ranges::none_of(plan.volumes, &Volume::must_resize)) return context.say("WARNING  " + stalled);
  throw kube::Error(
      "{}\nThe request stands, and the driver keeps trying. Run the same command again to go on.", stalled);
}

}  // namespace

void validate(const Context& context, Steps& steps) {
  std::erase_if(steps.plans, [](const Plan& plan) { return !plan.refusals.empty(); });
  for (const EarlyClaim& early : steps.early_claims) {
    // Not found: its namespace is yet to be created.
    if (const auto response = create_early(context, early, Write::dry_run);
        !response.ok() && !response.conflict() && !response.not_found()) {
      throw kube::Refused("{}\n  It cannot be created: {}\nNothing was changed.", early.claim.title(),
                          response.message());
    }
  }
  for (Plan& plan : steps.plans) {
    for (Volume& volume : plan.volumes) validate_growth(context, plan, volume);
    if (plan.replaces()) validate_replacement(context, plan);
    if (!plan.adds_template()) continue;
    // Once the template is added there is no way back, and no rollout starts until the pods have restarted.
    const auto pods =
        pods_lacking_volumes(with_wanted_templates(plan), sorted_pods(context, plan.wanted.ns()));
    if (const auto obstacle = pods.empty() ? "" : obstacle_to_restart(context, *plan.live, pods.front());
        !obstacle.empty()) {
      throw kube::Refused("{}\n  Its pods must restart, and cannot now: {}\nNothing was changed.",
                          plan.wanted.title(), obstacle);
    }
  }
}

void execute(const Context& context, const Steps& steps) {
  for (const EarlyClaim& early : steps.early_claims) {
    auto response = create_early(context, early, Write::real);
    if (response.conflict() &&
        context.client.get(kube::resources::claims, early.claim.ns(), early.claim.name()))
      continue;
    kube::require(std::move(response), "create " + early.claim.title());
    context.say("Claim " + early.claim.name() + ": created");
  }
  for (const Plan& plan : steps.plans) {
    for (const Volume& volume : plan.volumes) grow_claims(context, volume);
  }
  for (const Plan& plan : steps.plans) {
    if (plan.replaces()) replace(context, plan);
  }
  for (const Plan& plan : steps.plans) await_volumes(context, plan, steps);
}

}  // namespace storage
