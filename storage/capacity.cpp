#include "storage/capacity.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "storage/restart.hpp"
#include "util/text.hpp"

namespace storage {
namespace {

bool awaits_its_node(const kube::Claim& claim) {
  return claim.has_condition("FileSystemResizePending");
}

class CapacityWatch {
 public:
  CapacityWatch(const Context& context, const kube::StatefulSet& set, std::vector<std::string> names)
      : m_context(context), m_set(set), m_names(std::move(names)) {}

  std::vector<kube::Claim> growing;

  // Reads the PVCs again, and reports what has changed.
  void refresh() {
    growing.clear();
    for (const auto& object : m_context.client.list(kube::resources::claims, m_set.ns())) {
      if (std::ranges::count(m_names, object.name()) == 0) continue;
      const kube::Claim claim(object);
      const auto state = is_growing(claim)
                             ? fmt::format("{} of {} ({})", claim.capacity().str(),
                                           claim.requested_size().str(), driver_condition(claim))
                             : "now " + claim.capacity().str();
      if (std::exchange(m_reported[claim.name()], state) != state)
        m_context.say(fmt::format("PVC {}: {}", claim.name(), state));
      if (is_growing(claim)) growing.push_back(claim);
    }
  }

  // A volume that no pod mounts finishes growing when one does.
  void drop_unmounted(const kube::Objects& pods) {
    std::erase_if(growing, [&](const kube::Claim& claim) {
      return awaits_its_node(claim) && mounting(pods, {claim}).empty();
    });
  }

  static kube::Objects mounting(const kube::Objects& pods, const std::vector<kube::Claim>& claims) {
    const auto names = kube::names_of(claims);
    kube::Objects found;
    std::ranges::copy_if(pods, std::back_inserter(found), [&](const kube::Object& pod) {
      const auto mounted = kube::mounted_claims(pod);
      return !kube::is_finished_pod(pod) && std::ranges::find_first_of(mounted, names) != mounted.end();
    });
    return found;
  }

 private:
  const Context& m_context;
  const kube::StatefulSet& m_set;
  std::vector<std::string> m_names;
  std::map<std::string, std::string> m_reported;
};

}  // namespace

bool is_growing(const kube::Claim& claim) {
  return claim.is_bound() && claim.capacity() < claim.requested_size();
}

std::string driver_condition(const kube::Claim& claim) {
  const util::Json& conditions = claim.at("status.conditions");
  if (conditions.empty()) return "no word from the driver yet";
  const auto message = util::text(conditions.back(), "message");
  return util::text(conditions.back(), "type") + (message.empty() ? "" : ": " + message);
}

std::vector<kube::Claim> await_capacity(const Context& context, const kube::StatefulSet& set,
                                        std::vector<std::string> claims, bool may_restart) {
  if (claims.empty()) return {};
  auto pods = context.client.list(kube::resources::pods, set.ns());
  CapacityWatch watch(context, set, std::move(claims));
  const auto all_done = [&] {
    watch.refresh();
    watch.drop_unmounted(pods);
    return watch.growing.empty();
  };
  // A driver that grows online shows the same condition as one that cannot, until the kubelet's next round.
  const auto kubelets_round =
      std::min<std::chrono::milliseconds>(std::chrono::seconds(90), context.timeout / 3);
  auto last_progress = context.clock.now();
  const auto only_offline_left = [&] {
    if (!std::ranges::all_of(watch.growing, awaits_its_node)) last_progress = context.clock.now();
    return context.clock.now() - last_progress > kubelets_round;
  };
  context.wait_until([&] { return all_done() || only_offline_left(); });

  if (!watch.growing.empty() && std::ranges::all_of(watch.growing, awaits_its_node)) {
    auto waiting = CapacityWatch::mounting(pods, watch.growing);
    if (!may_restart) {
      context.say(
          fmt::format("WARNING  {}: its volumes finish growing when these pods restart: {}. "
                      "Give --restart-pods to have that done one at a time.",
                      set.title(), util::listed(kube::names_of(waiting))));
      return {};
    }
    std::erase_if(
        waiting, [&](const kube::Object& pod) { return !kube::ordinal_after(set.name() + "-", pod.name()); });
    restart_pods(context, set, waiting);
    context.wait_until(all_done);
  }
  return watch.growing;
}

}  // namespace storage
