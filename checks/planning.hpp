// From a change to the steps of the plugin.
#pragma once

#include "checks/change.hpp"
#include "storage/plan.hpp"

namespace checks {

// The steps that the client takes for PVCs and StatefulSets before Helm starts.
storage::Plan plan_storage(const Change& change);

// With --keep-in-use: a step for each dropped object that others still use.
storage::Plan plan_keeping(const Change& change);

// The release's namespace, as --create-namespace makes it.
kube::Object namespace_of(const Change& change);

}  // namespace checks
