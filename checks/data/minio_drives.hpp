#pragma once

#include "checks/data/container.hpp"

namespace checks {

// The number of drives in each server pool that this MinIO is told of. Empty if it is told of none, or of a
// single drive.
std::vector<std::int64_t> minio_pools(const Container& container);

}  // namespace checks
