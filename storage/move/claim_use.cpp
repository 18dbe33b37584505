#include "storage/move/claim_use.hpp"

#include <algorithm>

#include "storage/claims.hpp"
#include "storage/move/move.hpp"
#include "storage/restart.hpp"

namespace storage {
namespace {

std::optional<std::string> volume_for(const kube::Object& workload, const kube::Object& claim) {
  for (const util::Json& volume : util::at(kube::pod_spec(workload), "volumes")) {
    if (util::text(volume, "persistentVolumeClaim.claimName") == claim.name())
      return util::text(volume, "name");
  }
  return std::nullopt;
}

void find_stateful_set(const kube::Snapshot& cluster, const kube::Object& claim, ClaimUse& use) {
  for (const kube::Object& object : cluster.list(kube::kinds::stateful_set, claim.ns())) {
    const kube::StatefulSet set(object);
    for (const kube::Claim& each : set.templates()) {
      if (claims_of(set, each, {&claim, 1}).empty()) continue;
      const auto ordinal = kube::ordinal_after(set.claim_prefix(each), claim.name()).value();
      use.workload = use.set.emplace(set);
      use.volume = each.name();
      if (!set.runs_ordinal(ordinal)) continue;
      use.replica = fmt::format("{}-{}", set.name(), ordinal);
      return;
    }
  }
}

}  // namespace

ClaimUse find_use(const kube::Snapshot& cluster, const kube::Object& claim) {
  ClaimUse use;
  find_stateful_set(cluster, claim, use);
  for (const auto& kind : {kube::kinds::deployment, kube::kinds::stateful_set, kube::kinds::pod}) {
    for (const kube::Object& each : cluster.list(kind, claim.ns())) {
      const auto volume = volume_for(each, claim);
      if (!volume || kube::is_finished_pod(each) || !each.label(move_helper_label).empty()) continue;
      use.workload = each;
      use.volume = *volume;
      if (kube::is_pod(each)) use.pods.push_back(each);
    }
  }
  return use;
}

kube::Snapshot read_workloads(const Context& context, const std::string& ns) {
  kube::Objects all;
  for (const auto& each :
       {kube::resources::deployments, kube::resources::stateful_sets, kube::resources::pods})
    std::ranges::move(context.client.list(each, ns), std::back_inserter(all));
  return kube::Snapshot::of(std::move(all));
}

ClaimUse read_use(const Context& context, const kube::Object& claim) {
  return find_use(read_workloads(context, claim.ns()), claim);
}

std::optional<std::string> unready_pod(const kube::Snapshot& cluster, const ClaimUse& use,
                                       bool may_be_down_itself) {
  // Stopping one that is down takes nothing from the service.
  if (may_be_down_itself && std::ranges::none_of(use.pods, kube::is_ready_pod)) return std::nullopt;
  if (use.set && !use.replica.empty()) {
    const auto spared = kube::Object::named("v1", "Pod", "", may_be_down_itself ? use.replica : "");
    return other_pod_down(*use.set, spared, cluster.list(kube::kinds::pod, use.set->ns()));
  }
  const auto down = std::ranges::find_if_not(use.pods, kube::is_ready_pod);
  return down == use.pods.end() || may_be_down_itself ? std::nullopt : std::optional(down->name());
}

}  // namespace storage
