#pragma once

#include "plugin/runner/controls.hpp"

// The command `recover`, which cleans up after an interrupted run of the plugin or of Helm.
namespace plugin {

struct RecoverRequest {
  std::string ns;
  std::string name;                        // a release, a workload, or pvc/NAME
  std::chrono::milliseconds older_than{};  // a revision that has been pending for less may still be running
  std::string timeout;                     // as Helm's --timeout
  Controls controls;
};

// Finishes the interrupted operations that belong to the name, and frees a release that is stuck in
// pending-*.
Outcome recover_release(const Session& session, const RecoverRequest& request);

}  // namespace plugin
