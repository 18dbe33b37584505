#include "checks/volumes.hpp"

#include <algorithm>
#include <set>

namespace checks {

using kube::Claim;
using kube::Object;

std::string default_class(const Change& change) {
  kube::Objects classes = change.cluster.list(kinds::storage_class, "");
  std::ranges::sort(classes, {}, [](const Object& each) { return each.text("metadata.creationTimestamp"); });
  std::ranges::copy_if(change.next.objects, std::back_inserter(classes),
                       [](const Object& each) { return each.kind() == "StorageClass"; });
  std::string newest;
  for (const Object& each : classes) {
    if (each.annotation("storageclass.kubernetes.io/is-default-class") == "true" ||
        each.annotation("storageclass.beta.kubernetes.io/is-default-class") == "true") {
      newest = each.name();
    }
  }
  return newest;
}

std::int64_t replicas_within_limit(const kube::StatefulSet& set) {
  constexpr std::int64_t most_replicas = 10'000;
  if (set.replicas() > most_replicas)
    throw kube::Error("{} has more than the limit of {} replicas", set.title(), most_replicas);
  return std::max<std::int64_t>(set.replicas(), 0);
}

std::vector<NewClaim> new_claims(const Change& change) {
  std::vector<NewClaim> claims;
  const auto is_new = [&](const Object& claim) { return !change.cluster.find(claim.key()); };
  for (const Object& object : change.objects_and_hooks()) {
    if (kube::is_claim(object) && is_new(object)) claims.push_back({Claim(object), object});
  }
  for (const auto& plan : change.plans()) {
    const bool autoscaled = plan.live && plan.wanted.at("spec.replicas").is_null();
    const kube::StatefulSet set(autoscaled
                                    ? plan.wanted.with({{"spec", {{"replicas", plan.live->replicas()}}}})
                                    : Object(plan.wanted));
    const auto replicas = replicas_within_limit(set);
    const auto first = std::clamp<std::int64_t>(set.first_ordinal(), 0, INT32_MAX);
    for (const Claim& each : set.templates()) {
      const auto prefix = set.claim_prefix(each);
      std::vector<std::string> names;
      for (auto ordinal = first; ordinal < first + replicas; ++ordinal) {
        auto name = prefix + std::to_string(ordinal);
        if (!change.cluster.find(kinds::claim, set.ns(), name)) names.push_back(std::move(name));
      }
      if (names.empty()) continue;
      const Claim claim(set.claim_for(each, first).with({{"metadata", {{"name", names.front()}}}}));
      claims.push_back({claim, plan.wanted, std::move(names)});
    }
  }
  for (const auto& early : change.early_claims()) {
    if (early.origin == storage::EarlyClaim::Origin::logs) claims.push_back({early.claim, early.needed_by});
  }
  return claims;
}

void for_each_kept_claim(const Change& change, Findings& findings,
                         const std::function<void(const Claim&, const Claim&)>& judge) {
  findings.for_each(change.next.objects, [&](const Object& object) {
    if (const auto live = kube::is_claim(object) ? change.cluster.find(object.key()) : std::nullopt)
      judge(Claim(object), Claim(*live));
  });
}

std::optional<Obstacle> obstacle_to_growth(const Snapshot& cluster, const Claim& claim,
                                           const kube::Quantity& size) {
  if (!claim.is_bound()) {
    return Obstacle{
        fmt::format("claim {} is {}, not Bound", claim.name(), claim.text("status.phase")),
        fmt::format("see why it has no volume: kubectl describe pvc {} -n {}", claim.name(), claim.ns())};
  }
  const Obstacle is_static{fmt::format("claim {} is statically provisioned", claim.name()),
                           "move its data to a larger volume"};
  const auto name = claim.storage_class().value_or("");
  if (name.empty()) return is_static;
  try {
    const auto& classes = cluster.list(kinds::storage_class, "");
    const auto found = std::ranges::find(classes, name, &Object::name);
    if (found == classes.end())
      return Obstacle{fmt::format("StorageClass \"{}\" does not exist", name),
                      "create that class, with allowVolumeExpansion: true"};
    if (found->text("provisioner") == "kubernetes.io/no-provisioner") return is_static;
    if (found->at("allowVolumeExpansion") == true) return std::nullopt;
    return Obstacle{fmt::format("StorageClass \"{}\" does not allow expansion", name),
                    "set allowVolumeExpansion: true on the class if its driver supports it"};
  } catch (const Unknown&) {
    const auto& answer = cluster.attempt({Trial::Verb::patch, claim, storage::resize_patch(claim, size)});
    if (answer.denied()) throw;
    if (answer.ok()) return std::nullopt;
    return Obstacle{"the server refuses: " + answer.message(),
                    fmt::format("ask whether StorageClass \"{}\" can allow expansion", name)};
  }
}

std::optional<Obstacle> obstacle_to_growth(const Snapshot& cluster, const std::vector<Claim>& claims,
                                           const kube::Quantity& size) {
  std::set<std::optional<std::string>> good_classes;
  for (const Claim& claim : claims) {
    if (claim.is_bound() && !good_classes.insert(claim.storage_class()).second) continue;
    if (auto obstacle = obstacle_to_growth(cluster, claim, size)) return obstacle;
  }
  return std::nullopt;
}

std::vector<std::string> pods_mounting(const Snapshot& cluster, const Object& claim) {
  std::vector<std::string> names;
  for (const Object& pod : cluster.list(kinds::pod, claim.ns())) {
    if (!kube::is_finished_pod(pod) && std::ranges::count(kube::mounted_claims(pod), claim.name()) > 0)
      names.push_back(pod.name());
  }
  return names;
}

}  // namespace checks
