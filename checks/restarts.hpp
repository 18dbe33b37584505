// The running pods that a change replaces, for the plan.
#pragma once

#include "checks/change.hpp"

namespace checks {

struct ImageChange {
  std::string container;
  std::string from;
  std::string to;
};

struct Restart {
  kube::Object workload;
  std::int64_t pods = 0;  // those that its controller replaces at once
  std::int64_t held_back =
      0;  // those that keep the old template until they are deleted, or the rollout is resumed
  std::vector<ImageChange> images;
};

// Leaves out a workload that could not be read; the checks on pods report that.
std::vector<Restart> restarts_of(const Change& change);

}  // namespace checks
