#pragma once

#include "plugin/runner/controls.hpp"

// What `helm milvus move` does once its command line is parsed.
namespace plugin {

struct MoveRequest {
  std::string ns;
  std::string target;          // NAME, sts/NAME or pvc/NAME
  std::string claim_template;  // may be "" if there is only one
  std::optional<kube::Quantity> size;
  std::optional<std::string> storage_class;
  bool undo = false;  // aborts an unfinished move, or restores the retained PVC that `target` names
  bool restore_old_data = false;
  std::chrono::milliseconds timeout{};
  Controls controls;
};

Outcome move_volumes(const Session& session, const MoveRequest& request);

}  // namespace plugin
