#include "checks/storage/changed_claims.hpp"

#include <algorithm>

#include "checks/planning.hpp"
#include "storage/claims.hpp"
#include "storage/move/kept.hpp"
#include "storage/move/manifests.hpp"

namespace checks {

using kube::Claim;
using kube::Object;

std::vector<NewClaim> new_claims(const Change& change) {
  std::vector<NewClaim> claims;
  const auto is_new = [&](const Object& claim) { return !change.cluster().find(claim.key()); };
  for (const Object& object : change.objects_and_hooks()) {
    if (kube::is_claim(object) && is_new(object)) claims.push_back({Claim(object), object});
  }
  for (const auto& diff : change.diffs()) {
    const bool autoscaled = diff.live && diff.wanted.at("spec.replicas").is_null();
    const kube::StatefulSet set(autoscaled
                                    ? diff.wanted.with({{"spec", {{"replicas", diff.live->replicas()}}}})
                                    : Object(diff.wanted));
    const auto replicas = storage::replicas_within_limit(set);
    const auto first = std::clamp<std::int64_t>(set.first_ordinal(), 0, INT32_MAX);
    for (const Claim& each : set.templates()) {
      const auto prefix = set.claim_prefix(each);
      std::vector<std::string> names;
      for (auto ordinal = first; ordinal < first + replicas; ++ordinal) {
        auto name = prefix + std::to_string(ordinal);
        if (!change.cluster().find(kube::kinds::claim, set.ns(), name)) names.push_back(std::move(name));
      }
      if (names.empty()) continue;
      const Claim claim(set.claim_for(each, first).with({{"metadata", {{"name", names.front()}}}}));
      claims.push_back({claim, diff.wanted, std::move(names)});
    }
  }
  for (const auto& early : change.early_claims()) {
    if (early.origin == storage::EarlyClaim::Origin::logs) claims.push_back({early.claim, early.needed_by});
  }
  for (const auto& move : moves_of(change)) {
    for (const Claim& wanted : move.claims) {
      if (!storage::is_put_back(wanted))
        claims.push_back(
            {storage::copy_target(Claim(change.cluster().find(wanted.key()).value()), wanted), move.subject});
    }
  }
  return claims;
}

void for_each_kept_claim(const Change& change, Findings& findings,
                         const std::function<void(const Claim&, const Claim&)>& judge) {
  findings.for_each(change.next().objects, [&](const Object& object) {
    if (change.moves(object)) return;
    if (const auto live = kube::is_claim(object) ? change.cluster().find(object.key()) : std::nullopt)
      judge(Claim(object), Claim(*live));
  });
}

}  // namespace checks
