// What several checks ask about claims.
#pragma once

#include <functional>

#include "checks/check.hpp"

namespace checks {

// "" if the cluster has none.
std::string default_class(const Change& change);

// The claims that it has at its number of replicas.
std::vector<kube::Claim> claims_made_by(const kube::StatefulSet& set);

struct NewClaim {
  kube::Claim claim;
  kube::Object by;  // itself, its StatefulSet or its Job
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
