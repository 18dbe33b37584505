#pragma once

#include "plugin/status/inspection.hpp"

// Judges the programs of an installation: by what etcd, MinIO and Milvus say of themselves, and by
// preflight's rules as they apply to what runs.
namespace status {

// Adds the problems, the standing risks and `programs`. The entry must have its drift already.
void inspect_running_programs(const Inspection& inspection);

}  // namespace status
