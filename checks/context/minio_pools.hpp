#pragma once

#include "checks/context/change.hpp"

// The one fact of the checks on data that a report needs too. checks/data/data_folders.cpp defines it.
namespace checks {

// Returns the number of drives in each server pool that this new workload of MinIO will have. The result is
// empty for a single drive. May throw Unknown.
std::vector<std::int64_t> minio_pools_of(const Change& change, const kube::Object& workload);

}  // namespace checks
