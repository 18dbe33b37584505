#pragma once

#include "checks/data/container.hpp"

namespace checks {

// The paths of the drives that this MinIO is told of, without their hosts.
std::vector<std::string> minio_folders(const Container& container);

// The number of drives in each server pool that this MinIO is told of. Empty if it is told of none, or of a
// single drive.
std::vector<std::int64_t> minio_pools(const Container& container);

}  // namespace checks
