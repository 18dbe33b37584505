#pragma once

#include "checks/change.hpp"

namespace checks {

struct InUse {
  kube::Object definition;
  kube::Objects users;
};

// The live objects that the change would delete although others still need them.
std::vector<InUse> dropped_in_use(const Change& change);

}  // namespace checks
