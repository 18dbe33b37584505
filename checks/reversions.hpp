#pragma once

#include "checks/change.hpp"
#include "checks/finding.hpp"

namespace checks {

// For each value that the user has set on either side and that this upgrade changes: its old value. Only
// those are given that may be shown, and that are no lists.
struct Reversions {
  helm::Values all;
  helm::Values dropped;        // those of them that the user no longer sets at all
  bool hides_dropped = false;  // there are more of those, which cannot be shown
};
Reversions reversions_of(const Change& change);

// Whether the last revision has values of the user's, and this upgrade has none of them.
bool forgets_all_values(const Change& change);

}  // namespace checks
