#pragma once

#include "checks/installation.hpp"

namespace checks {

// The view of `helm milvus status`, as its JSON, without the problems. docs/commands.md lists the fields.
kube::Json describe_installation(const Snapshot& cluster, Installation& installation);

}  // namespace checks
