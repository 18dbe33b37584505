// Carries out the storage steps of a release from the client.
#pragma once

#include <string>
#include <vector>

#include "storage/early_claims.hpp"
#include "storage/replace.hpp"

namespace storage {

struct Steps {
  std::vector<Plan> plans;
  std::vector<EarlyClaim> early_claims;  // absent ones; with their ownership metadata
  bool restart_pods = false;
  bool await_earlier_growth = false;  // also wait for claims that an earlier run asked to grow
};

// Tries every write as a dry run. Throws Refused if one that is needed would fail. Lagging claims that
// cannot grow are dropped from the steps with a warning.
void validate(const Context& context, Steps& steps);

// Creates claims, grows claims, replaces StatefulSets, restarts pods and waits for capacity, in that order.
void execute(const Context& context, const Steps& steps);

}  // namespace storage
