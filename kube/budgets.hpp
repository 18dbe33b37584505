// PodDisruptionBudgets.
#pragma once

#include "kube/object.hpp"

namespace kube {

bool is_budget(const Object& object);

// Whether it counts a pod with these labels.
bool budget_covers(const Object& budget, const util::Json& labels);

// Whether it lets no pod go even while all are Ready, if it counts this many.
bool never_allows_eviction(const Object& budget, std::int64_t pods);

}  // namespace kube
