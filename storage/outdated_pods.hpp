// Restarts the pods of a held StatefulSet, in place of its controller; see hold.hpp.
#pragma once

#include "storage/context.hpp"

namespace storage {

// The update strategy that the chart asks for.
struct OwnStrategy {
  std::int64_t partition = 0;
  bool rolls = true;  // false for OnDelete
  std::function<void()> restore_strategy;
};

// Evicts each pod that has an old revision or an old serviceName, one at a time. Throws an Error if one
// cannot be evicted, or does not come back Ready.
void restart_outdated(const Context& context, const kube::Workload& held, const OwnStrategy& own);

}  // namespace storage
