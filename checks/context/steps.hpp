#pragma once

#include "checks/context/change.hpp"
#include "lib/operations/pending/pending.hpp"
#include "lib/plan/steps.hpp"

// From a change to the steps of the plugin.
namespace checks {

// The steps that the client takes for PVCs and StatefulSets before Helm starts.
plan::Steps plan_storage(const Change& change);

// None unless the user has asked for moves.
std::vector<plan::Move> moves_of(const Change& change);

// The client's other steps: one for each Deployment whose strategy Helm cannot change, and with --keep-in-use
// one for each dropped object that others still use.
plan::Steps plan_patches(const Change& change);

// The release's namespace, as --create-namespace makes it.
kube::Object namespace_of(const Change& change);

// Returns the release and its objects, old and new, for finding the pending operations that concern them.
operations::Owner owner_of(const Context& context);

}  // namespace checks
