#pragma once

#include "plugin/runner/controls.hpp"

// The command `upgrade`, which is `helm upgrade` with checks and storage steps before it.
namespace plugin {

struct UpgradeRequest {
  std::string ns;
  std::string release;
  std::string chart;
  helm::Flags flags;
  Controls controls;
};

// Checks the upgrade, takes the storage steps, and runs `helm upgrade`.
Outcome upgrade_release(const Session& session, const UpgradeRequest& request);

}  // namespace plugin
