// A verdict gets old while the user is asked, a disk grows or data is copied. So it is checked again before
// Helm, or whatever applies the manifests, goes on.
#pragma once

#include "plugin/workflows/session.hpp"

namespace plugin {

// Takes the storage steps, and looks at the cluster anew before and after them. It stops if the release has
// another revision, if someone has changed one of its workloads, or if the change would now delete data. That
// is Refused before the steps, and an Outdated after them.
void take_steps_and_recheck(const Scope& scope, const checks::Change& change,
                            const checks::Selection& selection);

// The storage steps have been taken, and the manifests must not be applied.
class Outdated : public util::Error {
 public:
  using util::Error::Error;
};

}  // namespace plugin
