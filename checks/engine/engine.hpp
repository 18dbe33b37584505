#pragma once

#include "checks/context/change.hpp"
#include "checks/context/rollouts.hpp"
#include "checks/engine/check.hpp"

// Runs the checks on a change, and returns a report with their findings and the verdict.
namespace checks {

enum class Verdict : std::uint8_t { safe, needs_plugin, blocked };

struct Selection {
  bool strict = false;              // warnings block
  std::vector<std::string> skip;    // the values of --skip; see Skip in catalogue.hpp
  unsigned places = 0;              // a sum of Places; only the checks that run in all of them are selected
  bool require_all_checks = false;  // what could not be checked blocks, unless it is skipped

  bool blocks(const Finding& finding) const {
    return finding.severity >= (strict ? Severity::warning : Severity::blocker);
  }
};

// Suggested --set values. The chart was rendered and checked again with them.
struct SuggestedValues {
  helm::Values values;
  Verdict verdict = Verdict::safe;     // the verdict with these values
  std::vector<std::string> remaining;  // the checks that still block

  // The paths of the values that go against what the user has asked for in this command. A value that only
  // keeps what the release has, where the user has asked for no change, is not among them.
  std::vector<std::string> undoing;
  bool cancels_request = false;  // nothing is left of what the user has asked for
};

struct Report {
  Verdict verdict = Verdict::safe;
  std::vector<Finding> findings;  // the most severe first
  std::vector<Finding> skipped;   // findings on an object that --skip names
  std::vector<NotChecked> not_checked;
  std::vector<plan::Diff> diffs;  // of the StatefulSets that have work to do and no blocker
  std::vector<plan::ClaimDiff> claim_diffs;
  std::vector<Restart> restarts;
  std::optional<SuggestedValues> suggested;  // see suggested_values.hpp
};

// Runs each selected check on its own, then de-duplicates their findings and gives the verdict.
Report run_checks(const Change& change, const Selection& selection);

// Does the same, but selects from `checks` and not from the whole catalogue.
Report run_checks(const Change& change, const Selection& selection, std::span<const Check> checks);

// Runs each Check::standing. The report has only findings and what was not checked. A finding is a warning,
// unless its check has made it a blocker because the installation does not work.
Report find_standing_risks(const Change& change);

const char* name_of(Severity severity);
const char* name_of(Verdict verdict);

}  // namespace checks
