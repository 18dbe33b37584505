// What several checks ask about claims.
#pragma once

#include <functional>

#include "checks/check.hpp"

namespace checks {

// "" if the cluster has none.
std::string default_class(const Change& change);

// Its number of replicas. Throws an Error past the limit on input.
std::int64_t replicas_within_limit(const kube::StatefulSet& set);

// A new claim, or all the new claims of one template, which differ only in their names.
struct NewClaim {
  kube::Claim claim;
  kube::Object by;  // itself, its StatefulSet or its Job
  std::vector<std::string> names = {claim.name()};
};

// The claims that the change would bring about.
std::vector<NewClaim> new_claims(const Change& change);

// Calls `judge` with each ordinary claim of the release that exists, and its live self.
void for_each_kept_claim(
    const Change& change, Findings& findings,
    const std::function<void(const kube::Claim& wanted, const kube::Claim& live)>& judge);

struct Obstacle {
  std::string cause;  // completes "..., but "
  std::string remedy;
};

// From the claim's class, or if that is unreadable, from a dry run.
std::optional<Obstacle> obstacle_to_growth(const Snapshot& cluster, const kube::Claim& claim,
                                           const kube::Quantity& size);

// The first obstacle among these claims.
std::optional<Obstacle> obstacle_to_growth(const Snapshot& cluster, const std::vector<kube::Claim>& claims,
                                           const kube::Quantity& size);

// The pods that mount it and have not finished.
std::vector<std::string> pods_mounting(const Snapshot& cluster, const kube::Object& claim);

}  // namespace checks
