#pragma once

#include "checks/check.hpp"

namespace checks {

struct Group {
  const char* title;
  std::vector<Check> checks;
};

// Every check, in the order in which they run.
const std::vector<Group>& catalogue();

// Throws an Error for an unknown id.
const Check& find_check(const std::string& id);

enum class Verdict : std::uint8_t { safe, needs_plugin, blocked };

struct Selection {
  bool strict = false;  // warnings block
  std::vector<std::string> skip;
  std::vector<std::string> only;  // all, if empty
};

struct Report {
  Verdict verdict = Verdict::safe;
  std::vector<Finding> findings;  // the most severe first
  std::vector<NotChecked> not_checked;
  std::vector<storage::Plan> plans;  // those with work to do
};

Report run_checks(const Change& change, const Selection& selection);

const char* name_of(Severity severity);
const char* name_of(Verdict verdict);

}  // namespace checks
