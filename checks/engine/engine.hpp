#pragma once

#include "checks/context/change.hpp"
#include "checks/context/rollouts.hpp"
#include "checks/engine/check.hpp"

namespace checks {

enum class Verdict : std::uint8_t { safe, needs_plugin, blocked };

struct Selection {
  bool strict = false;              // warnings block
  std::vector<std::string> skip;    // see skip.hpp
  unsigned places = 0;              // a sum of Places; only the checks that run in all of them are selected
  bool require_all_checks = false;  // what could not be checked blocks, unless it is skipped

  bool blocks(const Finding& finding) const {
    return finding.severity >= (strict ? Severity::warning : Severity::blocker);
  }
};

// Values that have been rendered and checked, and that mend all that values were found to mend.
struct SuggestedValues {
  helm::Values values;
  Verdict verdict = Verdict::safe;     // with them
  std::vector<std::string> remaining;  // the checks that block even then
};

struct Report {
  Verdict verdict = Verdict::safe;
  std::vector<Finding> findings;  // the most severe first
  std::vector<Finding> skipped;   // those on an object that a skip names
  std::vector<NotChecked> not_checked;
  std::vector<plan::Diff> diffs;  // of the StatefulSets that have work to do and no blocker
  std::vector<plan::ClaimDiff> claim_diffs;
  std::vector<Restart> restarts;
  std::optional<SuggestedValues> suggested;  // see mending.hpp
};

// Runs each selected check on its own, then folds their findings and gives the verdict.
Report run_checks(const Change& change, const Selection& selection);

// The same, among these checks and not the whole catalogue.
Report run_checks(const Change& change, const Selection& selection, std::span<const Check> checks);

const char* name_of(Severity severity);
const char* name_of(Verdict verdict);

}  // namespace checks
