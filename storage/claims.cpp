#include "storage/claims.hpp"

#include <algorithm>

namespace storage {

std::vector<kube::Claim> claims_of(const kube::StatefulSet& set, const kube::Claim& claim_template,
                                   std::span<const kube::Object> claims) {
  const auto prefix = set.claim_prefix(claim_template);
  const util::Json selector = {{"matchLabels", set.at("spec.selector.matchLabels")}};
  std::vector<kube::Claim> own;
  for (auto each = std::ranges::lower_bound(claims, prefix, {}, &kube::Object::name);
       each != claims.end() && each->name().starts_with(prefix); ++each) {
    const auto ordinal = kube::ordinal_after(prefix, each->name());
    // The controller labels the PVCs that it makes. Within the running ordinals, our pods mount them
    // anyway.
    const util::Json& labels = each->at("metadata.labels");
    if (ordinal && (set.runs_ordinal(*ordinal) || labels.empty() || kube::selects(selector, labels)))
      own.emplace_back(*each);
  }
  return own;
}

std::vector<std::string> pods_mounting(const kube::Snapshot& cluster, const kube::Object& claim) {
  std::vector<std::string> names;
  for (const kube::Object& pod : cluster.list(kube::kinds::pod, claim.ns())) {
    if (!kube::is_finished_pod(pod) && std::ranges::count(kube::mounted_claims(pod), claim.name()) > 0)
      names.push_back(pod.name());
  }
  return names;
}

std::string default_class(const kube::Snapshot& cluster, const kube::Objects& manifests) {
  kube::Objects classes = cluster.list(kube::kinds::storage_class, "");
  std::ranges::sort(classes, {},
                    [](const kube::Object& each) { return each.text("metadata.creationTimestamp"); });
  std::ranges::copy_if(manifests, std::back_inserter(classes),
                       [](const kube::Object& each) { return each.kind() == "StorageClass"; });
  std::string newest;
  for (const kube::Object& each : classes) {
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
    throw util::Error("{} has more than the limit of {} replicas", set.title(), most_replicas);
  return std::max<std::int64_t>(set.replicas(), 0);
}

}  // namespace storage
