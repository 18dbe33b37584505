#pragma once

#include "checks/change.hpp"
#include "checks/finding.hpp"
#include "checks/restarts.hpp"

namespace checks {

enum class Verdict : std::uint8_t { safe, needs_plugin, blocked };

struct Selection {
  bool strict = false;              // warnings block
  std::vector<std::string> skip;    // see skip.hpp
  std::vector<std::string> only;    // all, if empty
  bool require_all_checks = false;  // what could not be checked blocks, unless it is skipped

  bool blocks(const Finding& finding) const {
    return finding.severity >= (strict ? Severity::warning : Severity::blocker);
  }
};

// Values that have been rendered and checked, and that mend all that values were found to mend.
struct Mend {
  helm::Values values;
  Verdict verdict = Verdict::safe;     // with them
  std::vector<std::string> remaining;  // the checks that block even then
};

struct Report {
  Verdict verdict = Verdict::safe;
  std::vector<Finding> findings;  // the most severe first
  std::vector<Finding> skipped;   // those on an object that a skip names
  std::vector<NotChecked> not_checked;
  std::vector<storage::Diff> diffs;  // of the StatefulSets that have work to do and no blocker
  std::vector<storage::ClaimDiff> claim_diffs;
  std::vector<Restart> restarts;
  std::optional<Mend> mend;  // see mending.hpp
};

// Runs each selected check on its own, then folds their findings and gives the verdict.
Report run_checks(const Change& change, const Selection& selection);

const char* name_of(Severity severity);
const char* name_of(Verdict verdict);

}  // namespace checks
