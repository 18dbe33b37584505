#include "checks/context/context.hpp"

#include <algorithm>

#include "lib/helm/hooks.hpp"
#include "renderers/hook.hpp"

// Answers simple questions about a gathered change, such as whether the CLI, the binary hook or the shell
// hook is available to run storage steps, and which PVCs must be created before Helm starts.
namespace checks {

bool Context::has_prepare_hook() const {
  return std::ranges::any_of(next.hooks, helm::is_prepare_hook);
}

Capability Context::capability() const {
  if (!is_prediction())
    return settings.executor == Executor::binary_hook ? Capability::binary_hook : Capability::cli;
  const auto is_prepare_binary = [](const kube::Object& hook) {
    return helm::is_prepare_hook(hook) && renderers::is_binary_hook(hook);
  };
  if (std::ranges::any_of(next.hooks, is_prepare_binary)) return Capability::binary_hook;
  return has_prepare_hook() ? Capability::shell_hook : Capability::none;
}

kube::Objects Context::objects_and_hooks() const {
  auto all = next.objects;
  all.insert(all.end(), next.hooks.begin(), next.hooks.end());
  return all;
}

std::vector<plan::EarlyClaim> Context::find_early_claims() const {
  auto early = plan::find_early_claims(objects_and_hooks(), settings.logs);
  std::erase_if(early, [&](const plan::EarlyClaim& each) {
    const bool by_wave_alone =
        each.origin != plan::EarlyClaim::Origin::logs && !helm::is_hook(each.needed_by);
    return (by_helm() && by_wave_alone) || cluster.find(each.claim.key());
  });
  return early;
}

}  // namespace checks
