#include "storage/execute.hpp"

#include <algorithm>

#include "storage/capacity.hpp"
#include "storage/controllers.hpp"
#include "storage/replace.hpp"
#include "storage/restart.hpp"
#include "storage/templates.hpp"

namespace storage {
namespace {

using kube::Claim;

// What the server says against this size; nothing if the claim has asked for it now, or needs no change.
std::optional<std::string> request_size(const Context& context, Claim claim, const kube::Quantity& size) {
  const bool lowering = claim.requested_size() > size;
  for (int attempt = 0;; ++attempt) {
    const auto response = context.client.patch(kube::resources::claims, claim, resize_patch(claim, size));
    if (response.ok()) return std::nullopt;
    // The answer to an earlier try may have been lost, or another run may have been faster.
    const auto now = context.client.get(kube::resources::claims, claim.ns(), claim.name());
    if (!now || Claim(*now).requested_size() == size || (!lowering && Claim(*now).requested_size() > size))
      return std::nullopt;
    if (attempt == 3 || (!response.conflict() && Claim(*now).requested_size() == claim.requested_size()))
      return response.message();
    claim = Claim(*now);
  }
}

// A claim that cannot grow is an Error if it `must`. Otherwise it is a warning, and is taken off the list.
void grow_claims(const Context& context, std::vector<Claim>& claims, const kube::Quantity& size, bool must) {
  std::erase_if(claims, [&](const Claim& claim) {
    const auto failure = request_size(context, claim, size);
    if (!failure) {
      context.say(fmt::format("Claim {}: {} -> {}", claim.name(), claim.requested_size().str(), size.str()));
      return false;
    }
    const auto message = fmt::format("claim {} cannot go from {} to {}: {}", claim.name(),
                                     claim.requested_size().str(), size.str(), *failure);
    if (must)
      throw kube::Error("{}\nNo StatefulSet was touched. Run the same command again to go on.", message);
    context.say("WARNING  " + message);
    return true;
  });
}

// A replica that was added before the replacement got its claim from the old template.
void grow_latecomers(const Context& context, const Plan& plan, Volume& volume) {
  if (!volume.from || volume.to <= *volume.from) return;
  const auto set = context.read_again(plan.wanted).value_or(plan.wanted);
  std::vector<Claim> late;
  context.within(std::chrono::seconds(20)).wait_until([&] {
    late = claims_of(set, plan.wanted.find_template(volume.name).value(),
                     context.list_sorted(kube::resources::claims, set.ns()));
    std::erase_if(late, [&](const Claim& claim) {
      return claim.is_terminating() || std::max(claim.requested_size(), claim.capacity()) >= volume.to;
    });
    return std::ranges::all_of(late, &Claim::is_bound);
  });
  grow_claims(context, late, volume.to, false);
  std::ranges::move(late, std::back_inserter(volume.to_resize));
}

void await_volumes(const Context& context, const Plan& plan, const Steps& steps) {
  const auto& set = plan.live ? *plan.live : plan.wanted;
  if (steps.restart_pods && plan.live && !plan.left_to_chart && !plan.volumes.empty()) {
    const auto now = with_templates_of(*plan.live, plan.wanted);
    restart_pods(context, now,
                 pods_lacking_volumes(now, context.list_sorted(kube::resources::pods, set.ns())));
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

void execute(const Context& context, Steps steps) {
  if (const auto first = std::ranges::find_if(steps.plans, &Plan::replaces); first != steps.plans.end())
    require_controllers(context, first->live.value());
  for (const EarlyClaim& early : steps.early_claims) {
    const auto creation = creation_of(early);
    auto response =
        context.client.apply(kube::resources::claims, creation.object, kube::Write::real, creation.manager);
    if (response.conflict() &&
        context.client.get(kube::resources::claims, early.claim.ns(), early.claim.name()))
      continue;
    kube::require(std::move(response), "create " + early.claim.title());
    context.say("Claim " + early.claim.name() + ": created");
  }
  for (Plan& plan : steps.plans) {
    for (Volume& volume : plan.volumes) grow_claims(context, volume.to_resize, volume.to, volume.must_resize);
  }
  for (Plan& plan : steps.plans) {
    if (!plan.replaces()) continue;
    replace(context, plan);
    for (Volume& volume : plan.volumes) grow_latecomers(context, plan, volume);
  }
  for (const Plan& plan : steps.plans) await_volumes(context, plan, steps);
}

}  // namespace storage
