#pragma once

#include "plugin/runner/controls.hpp"

namespace plugin {

struct ResizeRequest {
  std::string ns;
  std::string target;          // as named_target() reads it
  std::string claim_template;  // may be "" if it has only one
  kube::Quantity size;
  std::chrono::milliseconds timeout{};
  Controls controls;
};

// Checks the new size, and takes the storage steps for one StatefulSet or PVC. Helm does not run.
Outcome resize_volumes(const Session& session, const ResizeRequest& request);

}  // namespace plugin
