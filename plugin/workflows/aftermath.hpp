#pragma once

#include "plugin/workflows/session.hpp"

namespace plugin {

// After Helm has failed: says what the storage steps had changed by then, and how to finish or undo the
// change. Says nothing if there were no such steps. It quotes no flag, since one may hold a secret.
void explain_aftermath(const Scope& scope, const checks::Change& change);

}  // namespace plugin
