#pragma once

#include "checks/context/change.hpp"
#include "lib/operations/session.hpp"

// Says why an upgrade or a rollback has failed, in the words of `status`.
namespace status {

// Returns why these workloads lack Ready and updated pods, with the commands for their pods' logs. It is
// empty if they lack none. Those that are absent, or cannot be read, are left out.
util::Message causes_of_failure(const kube::Snapshot& cluster, const kube::Objects& workloads);

// Returns the same for the workloads and Jobs of a change, and for the Jobs among its hooks.
util::Message causes_of_failure(const kube::Snapshot& cluster, const checks::Change& change);

}  // namespace status
