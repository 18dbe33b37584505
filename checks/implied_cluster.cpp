#include "checks/implied_cluster.hpp"

#include <algorithm>
#include <set>

#include "storage/claims.hpp"
#include "storage/early_claims.hpp"

namespace checks {
namespace {

using kube::Object;

// The ordinals at both ends of the set's range, before and after the change, and those that a pod mounts.
std::set<std::int64_t> telling_ordinals(const kube::StatefulSet& set, const kube::Objects& next,
                                        const std::set<std::int64_t>& mounted) {
  constexpr std::int64_t reach = 4;
  std::set<std::int64_t> ordinals = mounted;
  const auto add_ends = [&](const kube::StatefulSet& each) {
    const auto within_int32 = [](std::int64_t number) {
      return std::clamp<std::int64_t>(number, 0, INT32_MAX);
    };
    const auto first = within_int32(each.first_ordinal());
    for (auto step = -reach; step < reach; ++step)
      ordinals.insert({first + step, first + within_int32(each.replicas()) + step});
  };
  add_ends(set);
  for (const Object& each : next) {
    if (each.name() == set.name() && kube::is_stateful_set(each)) add_ends(kube::StatefulSet(each));
  }
  std::erase_if(ordinals, [&](std::int64_t ordinal) { return !set.runs_ordinal(ordinal); });
  return ordinals;
}

}  // namespace

bool implies_too_many_claims(const kube::Objects& objects) {
  constexpr std::int64_t most = 10'000;
  std::int64_t count = 0;
  for (const Object& object : objects) {
    if (kube::is_stateful_set(object))
      count += storage::replicas_within_limit(kube::StatefulSet(object)) *
               std::ssize(object.at("spec.volumeClaimTemplates"));
  }
  return count > most;
}

kube::Objects implied_cluster(const kube::Objects& objects, const kube::Objects& next) {
  const bool samples = implies_too_many_claims(objects);
  std::map<std::string, std::set<std::int64_t>> mounted;  // by the prefix of the PVC's name
  for (const auto* side : {&objects, &next}) {
    for (const Object& object : *side) {
      auto names = kube::mounted_claims(object);
      if (kube::is_claim(object)) names.push_back(object.name());
      for (const auto& name : names) {
        const auto prefix = name.substr(0, name.rfind('-') + 1);
        if (const auto ordinal = kube::ordinal_after(prefix, name)) mounted[prefix].insert(*ordinal);
      }
    }
  }
  kube::Objects live;
  const auto add_bound = [&](const kube::Claim& claim) {
    live.push_back(claim.with(
        {{"status", {{"phase", "Bound"}, {"capacity", {{"storage", claim.requested_size().str()}}}}}}));
  };
  for (const Object& object : objects) {
    if (kube::is_claim(object)) {
      add_bound(kube::Claim(object));
      continue;
    }
    live.push_back(object);
    if (!kube::is_stateful_set(object)) continue;
    const kube::StatefulSet set(object);
    for (const auto& each : set.templates()) {
      if (samples) {
        for (const auto ordinal : telling_ordinals(set, next, mounted[set.claim_prefix(each)]))
          add_bound(set.claim_for(each, ordinal));
      } else {
        for (auto ordinal = set.first_ordinal(); set.runs_ordinal(ordinal); ++ordinal)
          add_bound(set.claim_for(each, ordinal));
      }
    }
  }
  return live;
}

kube::Objects outside_claims(const kube::Objects& previous, const kube::Objects& next) {
  const storage::ClaimDeclarations before(previous);
  const storage::ClaimDeclarations after(next);
  kube::Objects claims;
  for (const Object& object : previous) {
    for (const auto& name : kube::mounted_claims(object)) {
      if (before.find(object.ns(), name) || after.find(object.ns(), name)) continue;
      claims.push_back(Object::named("v1", "PersistentVolumeClaim", object.ns(), name)
                           .with({{"spec", {{"resources", {{"requests", {{"storage", "1"}}}}}}}}));
    }
  }
  return claims;
}

}  // namespace checks
