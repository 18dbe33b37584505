#pragma once

#include "plugin/runner/controls.hpp"

// The command `resize`, which grows volumes in place, whatever tool manages them.
namespace plugin {

struct ResizeRequest {
  std::string ns;
  std::string target;          // NAME, sts/NAME or pvc/NAME
  std::string claim_template;  // may be "" if there is only one
  kube::Quantity size;
  std::chrono::milliseconds timeout{};
  Controls controls;
};

// Checks the new size, and takes the storage steps for one StatefulSet or PVC. Helm does not run.
Outcome resize_volumes(const Session& session, const ResizeRequest& request);

}  // namespace plugin
