// Helm's record of the release.
#pragma once

#include "checks/change.hpp"

namespace checks {

// The Secret or ConfigMap in which Helm stores this revision, with only its identity.
kube::Object record_of(const Change& change, std::int64_t revision);

// The revisions that Helm deletes before it stores a new one: the oldest, but never the deployed one.
std::vector<std::int64_t> pruned_revisions(const Change& change);

}  // namespace checks
