#include "checks/proposal.hpp"

#include <algorithm>

#include "helm/hooks.hpp"
#include "renderers/hook.hpp"

namespace checks {

bool Proposal::has_prepare_hook() const {
  return std::ranges::any_of(next.hooks, helm::is_prepare_hook);
}

bool Proposal::has_program_hook() const {
  return std::ranges::any_of(next.hooks, [](const kube::Object& hook) {
    return helm::is_prepare_hook(hook) && renderers::runs_the_program(hook);
  });
}

kube::Objects Proposal::objects_and_hooks() const {
  auto all = next.objects;
  all.insert(all.end(), next.hooks.begin(), next.hooks.end());
  return all;
}

std::vector<storage::EarlyClaim> Proposal::early_claims() const {
  auto early = storage::find_early_claims(objects_and_hooks(), settings.logs);
  std::erase_if(early, [&](const storage::EarlyClaim& each) {
    const bool by_wave_alone =
        each.origin != storage::EarlyClaim::Origin::logs && !helm::is_hook(each.needed_by);
    return (by_helm() && by_wave_alone) || cluster.find(each.claim.key());
  });
  return early;
}

}  // namespace checks
