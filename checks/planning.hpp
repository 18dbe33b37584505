// From a change to the steps of the plugin.
#pragma once

#include "checks/change.hpp"
#include "storage/plan.hpp"

namespace checks {

// The steps that the client takes for PVCs and StatefulSets before Helm starts.
storage::Plan plan_storage(const Change& change);

// None unless the user has asked for moves.
std::vector<storage::Move> moves_of(const Change& change);

// The journals of the moves that concern this release, or any StatefulSet or PVC among these objects.
kube::Objects moves_in_progress(const kube::Snapshot& cluster, const std::string& release,
                                const kube::Objects& next, const kube::Objects& previous);

// The client's other steps: one for each Deployment whose strategy Helm cannot change, and with --keep-in-use
// one for each dropped object that others still use.
storage::Plan plan_patches(const Change& change);

// The release's namespace, as --create-namespace makes it.
kube::Object namespace_of(const Change& change);

}  // namespace checks
