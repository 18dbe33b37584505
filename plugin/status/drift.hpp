#pragma once

#include "plugin/status/inspection.hpp"

// Finds where the cluster differs from the stored releases of an installation.
namespace status {

// Adds a problem for each object that is gone, and for each volume and number of replicas that the next
// upgrade would fail on or take back. The entry must have its other problems already.
void inspect_drift(const Inspection& inspection);

}  // namespace status
