// What must hold in the fake cluster at every instant of a move or a recreation, and when it has ended.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tests/unit/support/fake_cluster.hpp"

namespace test {

struct Invariant {
  std::int64_t fewest_ready = 0;        // pods of the application
  std::optional<int> restored_version;  // older data on which a pod may run, since the user has asked for it

  // Returns what is wrong now. Besides the above: no volume with data is deleted or could be reclaimed, every
  // pod runs on the whole and latest data of one moment, and no two pods share a volume.
  std::vector<std::string> breaches(const FakeCluster& cluster) const;
};

// Fails the test for each journal, finalizer, helper pod or PVC, terminating object or mark of a paused
// rollout.
void check_nothing_is_left(const FakeCluster& cluster);

}  // namespace test
