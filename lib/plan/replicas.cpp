#include "lib/plan/replicas.hpp"

#include <algorithm>

#include "lib/plan/claims.hpp"
#include "lib/plan/move.hpp"

// Finds which replica a PVC belongs to, from its name if it comes from a volumeClaimTemplate, and otherwise
// from the workloads that mount it. Moves use this to stop each pod only once.
namespace plan {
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

std::string key_of_ordinal(const kube::StatefulSet& set, std::int64_t ordinal) {
  return fmt::format("{} #{}", set.title(), ordinal);
}

// Returns the workloads that name the PVC as a volume. Those that are scaled to 0 count only if all are.
kube::Objects workloads_naming(const kube::Snapshot& cluster, const kube::Object& claim) {
  kube::Objects found;
  for (const auto& kind : {kube::kinds::deployment, kube::kinds::stateful_set}) {
    std::ranges::copy_if(cluster.list(kind, claim.ns()), std::back_inserter(found), [&](const auto& each) {
      return std::ranges::count(kube::mounted_claims(each), claim.name()) > 0;
    });
  }
  const auto is_stopped = [](const kube::Object& each) { return kube::wanted_pods(each) == 0; };
  if (!std::ranges::all_of(found, is_stopped)) std::erase_if(found, is_stopped);
  return found;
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

std::optional<std::string> unready_pod(const kube::Snapshot& cluster, const ClaimUse& use,
                                       bool may_be_down_itself) {
  // Stopping a pod that is already down does not reduce availability.
  if (may_be_down_itself && std::ranges::none_of(use.pods, kube::is_ready_pod)) return std::nullopt;
  if (use.set && !use.replica.empty()) {
    const auto spared = kube::Object::named("v1", "Pod", "", may_be_down_itself ? use.replica : "");
    return other_pod_down(*use.set, spared, cluster.list(kube::kinds::pod, use.set->ns()));
  }
  const auto down = std::ranges::find_if_not(use.pods, kube::is_ready_pod);
  return down == use.pods.end() || may_be_down_itself ? std::nullopt : std::optional(down->name());
}

std::string replica_key(const kube::Snapshot& cluster, const kube::Object& claim) {
  for (const kube::Object& object : cluster.list(kube::kinds::stateful_set, claim.ns())) {
    const kube::StatefulSet set(object);
    for (const kube::Claim& each : set.templates()) {
      if (!claims_of(set, each, {&claim, 1}).empty())
        return key_of_ordinal(set, kube::ordinal_after(set.claim_prefix(each), claim.name()).value());
    }
  }
  const auto workloads = workloads_naming(cluster, claim);
  if (workloads.size() != 1) return claim.title();
  if (kube::is_deployment(workloads.front())) return workloads.front().title();
  const kube::StatefulSet set(workloads.front());
  return set.replicas() <= 1 ? key_of_ordinal(set, set.first_ordinal()) : claim.title();
}

std::vector<kube::Claim> other_claims_of_replica(const kube::Snapshot& cluster, const kube::Object& claim) {
  const auto key = replica_key(cluster, claim);
  std::vector<kube::Claim> others;
  for (const kube::Object& each : cluster.list(kube::kinds::claim, claim.ns())) {
    if (each.name() != claim.name() && kube::Claim(each).is_bound() && replica_key(cluster, each) == key)
      others.emplace_back(each);
  }
  return others;
}

std::vector<std::vector<kube::Claim>> claims_by_replica(const Move& move, const kube::Snapshot& cluster) {
  std::map<std::string, std::size_t> positions;
  std::vector<std::vector<kube::Claim>> groups;
  for (const kube::Claim& wanted : move.claims) {
    const kube::Claim live(cluster.find(wanted.key()).value_or(wanted));
    const auto [position, is_new] = positions.emplace(replica_key(cluster, live), groups.size());
    if (is_new) groups.emplace_back();
    groups[position->second].push_back(live);
  }
  return groups;
}

std::vector<std::pair<kube::Object, kube::Claim>> claims_counted_twice(const std::vector<Move>& moves,
                                                                       const kube::Snapshot& cluster) {
  const auto total = [](const std::vector<kube::Claim>& claims) {
    kube::Quantity sum;
    for (const kube::Claim& each : claims) sum += each.requested_size();
    return sum;
  };
  std::map<std::string, std::pair<kube::Object, std::vector<kube::Claim>>> largest;
  for (const Move& move : moves) {
    for (const auto& group : claims_by_replica(move, cluster)) {
      auto& found = largest[group.front().ns()];
      if (total(found.second) < total(group)) found = {move.subject, group};
    }
  }
  std::vector<std::pair<kube::Object, kube::Claim>> claims;
  for (const auto& each : largest) {
    for (const kube::Claim& claim : each.second.second) claims.emplace_back(each.second.first, claim);
  }
  return claims;
}

std::vector<Move> joined_by_replica(std::vector<Move> moves, const kube::Snapshot& cluster) {
  if (moves.size() < 2) return moves;
  std::vector<Move> joined;
  std::map<std::string, std::size_t> positions;
  for (Move& move : moves) {
    std::optional<std::size_t> position;
    for (const auto& group : claims_by_replica(move, cluster)) {
      const auto [found, is_new] = positions.emplace(replica_key(cluster, group.front()), joined.size());
      if (!is_new) position = found->second;
    }
    if (!position) {
      joined.push_back(std::move(move));
      continue;
    }
    Move& earlier = joined[*position];
    if (!kube::is_claim(move.subject)) std::swap(earlier, move);
    std::ranges::move(move.claims, std::back_inserter(earlier.claims));
    for (auto& each : positions) {
      if (each.second == joined.size()) each.second = *position;
    }
  }
  return joined;
}

}  // namespace plan
