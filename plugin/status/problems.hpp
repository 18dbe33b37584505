#pragma once

#include "checks/engine/check.hpp"
#include "lib/milvus/installation.hpp"

namespace status {

// What is stuck in a live installation, each with what frees it. Notes in `installation` what it cannot read.
std::vector<checks::Finding> find_problems(const kube::Snapshot& cluster, milvus::Installation& installation);

}  // namespace status
