#pragma once

#include "plugin/runner/controls.hpp"

namespace plugin {

struct MoveRequest {
  std::string ns;
  std::string target;          // as named_target() reads it
  std::string claim_template;  // may be "" if there is only one
  std::optional<kube::Quantity> size;
  std::optional<std::string> storage_class;
  bool undo = false;  // aborts an unfinished move; with the name of a retained PVC it restores that
  bool restore_old_data = false;
  std::chrono::milliseconds timeout{};
  Controls controls;
};

// Moves the volumes of one StatefulSet, or one PVC, or aborts or reverses their move. Helm does not run.
Outcome move_volumes(const Session& session, const MoveRequest& request);

}  // namespace plugin
