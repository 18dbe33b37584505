// Keeps the record on a Milvus's PVCs up to date; see milvus/last_use.hpp.
#pragma once

#include "plugin/workflows/session.hpp"

namespace plugin {

// Runs Helm, and records before and after it. The first record says that the new version may have run, in
// case the plugin is killed. A failure to record is only a warning, since the change itself does not need it.
Outcome with_record(const Scope& scope, const checks::Change& change, const std::function<int()>& run_helm);

}  // namespace plugin
