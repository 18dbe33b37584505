#pragma once

#include "checks/check.hpp"

namespace checks {

// The part of server-refused that tries the plugin's own writes, and not Helm's.
void judge_storage_steps(const Change& change, Findings& findings);

}  // namespace checks
