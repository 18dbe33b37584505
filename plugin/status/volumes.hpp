#pragma once

#include "plugin/status/inspection.hpp"
#include "plugin/status/volume_meter.hpp"

// Finds the volumes of an installation that are full, and those that nothing uses.
namespace status {

// Returns the severity for a volume, or for etcd's quota, that is this full. Below 80% there is none.
std::optional<checks::Severity> severity_of_fill(std::int64_t percent);

// Returns an amount such as "1.5Gi".
std::string readable_bytes(std::int64_t bytes);

// Adds the problems, each volume's use, and `unusedVolumes`. The entry must have its other problems already.
void inspect_volumes(const Inspection& inspection, VolumeMeter& meter);

}  // namespace status
