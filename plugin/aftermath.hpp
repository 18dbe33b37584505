#pragma once

#include "checks/change.hpp"
#include "storage/context.hpp"

namespace plugin {

// After Helm has failed: says what the storage steps had changed by then, and how to finish or undo the
// change. Says nothing if there were no such steps. It quotes no flag, since one may hold a secret.
void explain_aftermath(const storage::Context& context, const checks::Change& change);

}  // namespace plugin
