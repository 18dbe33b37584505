#pragma once

#include "checks/check.hpp"
#include "milvus/instance.hpp"

namespace checks {

using milvus::Milvus;

// Calls `judge` with each Milvus of the change, as it is now and as it will be. `before` is null for a new
// one.
void for_each_milvus(const Change& change, Findings& findings,
                     const std::function<void(const Milvus* before, const Milvus& after)>& judge);

}  // namespace checks
