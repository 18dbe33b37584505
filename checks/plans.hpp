#pragma once

#include "checks/change.hpp"
#include "storage/steps.hpp"

namespace checks {

std::optional<kube::Object> find_journal(const Change& change, const kube::Object& set);

// One for each StatefulSet of the change. Change::plans() keeps the result.
std::vector<storage::Plan> make_plans(const Change& change);

// What the client would do ahead of Helm.
storage::Steps steps_for(const Change& change);

// For validating them against the snapshot.
storage::Prober prober_for(const Change& change);

}  // namespace checks
