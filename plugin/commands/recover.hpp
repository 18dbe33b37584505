#pragma once

#include "plugin/runner/controls.hpp"

namespace plugin {

struct RecoverRequest {
  std::string ns;
  std::string name;                        // of a release or a StatefulSet, or pvc/NAME
  std::chrono::milliseconds older_than{};  // a revision that has been pending for less may still be running
  std::string timeout;                     // as Helm's --timeout
  Controls controls;
};

// Settles the journals of that name, finishes its moves, and frees a release that is stuck in pending-*.
Outcome recover_release(const Session& session, const RecoverRequest& request);

}  // namespace plugin
