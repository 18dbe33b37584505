#pragma once

#include "plugin/status/inspection.hpp"

// Finds what is wrong with a live installation, for `status`.
namespace status {

// Returns each problem with its fix. Records in `installation` what could not be read.
std::vector<checks::Finding> find_problems(const kube::Snapshot& cluster, milvus::Installation& installation,
                                           const Query& query = {});

}  // namespace status
