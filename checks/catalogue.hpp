#pragma once

#include "checks/check.hpp"

namespace checks {

struct Group {
  const char* title;
  std::vector<Check> checks;
};

// Every check, by topic. The order decides only how findings are listed.
const std::vector<Group>& catalogue();

std::vector<std::string> check_ids();

// Throws an Error for an unknown id, which suggests a near one.
const Check& find_check(const std::string& id);

}  // namespace checks
