// Remedies that name a flag of Helm's, with another way for a Helm that is too old to have it.
#pragma once

#include "checks/change.hpp"

namespace checks {

// Returns `advice`, which names --reset-then-reuse-values, or else commands that do the same.
std::string advice_to_keep_values(const Change& change, const std::string& advice);

// For an object that exists and is not the release's: --take-ownership, or else the commands that mark it.
std::string advice_to_adopt(const Change& change, const kube::Object& object);

}  // namespace checks
