#pragma once

#include "plugin/runner/controls.hpp"

// The command `rollback`, which is `helm rollback` with checks and storage steps before it.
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

}  // namespace plugin
