#pragma once

#include "checks/context/change.hpp"
#include "lib/operations/pending/pending.hpp"
#include "lib/plan/steps.hpp"

// Turns a change into the steps that the plugin takes before Helm starts. The checks dry-run these steps, and
// the commands run them.
namespace checks {

// Returns the steps for PVCs and StatefulSets.
plan::Steps plan_storage(const Change& change);

// Returns the volumes to move. There are none unless the user has asked for moves.
std::vector<plan::Move> moves_of(const Change& change);

// Returns the CLI's other steps: one for each Deployment whose strategy Helm cannot change, and with
// --keep-in-use one for each dropped object that others still use.
plan::Steps plan_patches(const Change& change);

// Returns the release's namespace, as --create-namespace creates it.
kube::Object namespace_of(const Change& change);

// Returns the release and its objects, old and new, for finding the pending operations that concern them.
operations::Owner owner_of(const Context& context);

}  // namespace checks
