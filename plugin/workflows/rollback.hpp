#pragma once

#include "plugin/workflows/session.hpp"

namespace plugin {

struct RollbackRequest {
  std::string ns;
  std::string release;
  std::int64_t revision = 0;  // 0 is the one before the last
  helm::Flags flags;
  Controls controls;
};

// Checks the rollback, takes the storage steps, and runs `helm rollback`.
Outcome roll_back_release(const Session& session, const RollbackRequest& request);

// Takes the storage steps and runs `helm rollback`, for a change that needs no more review.
Outcome carry_out_rollback(const Scope& scope, const helm::Runner& helm, const checks::Change& change,
                           const checks::Selection& selection);

}  // namespace plugin
