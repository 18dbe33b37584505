#pragma once

#include "kube/snapshot.hpp"

namespace checks {

// The live objects of the application that these manifests describe. They stand in for the previous release
// where there is none to read.
kube::Objects live_counterparts(const kube::Objects& objects, const kube::Snapshot& cluster);

}  // namespace checks
