#pragma once

#include "checks/engine/engine.hpp"

// What all formats of a report share.
//
// The part of a plan that says which workloads restart, and which versions change.
namespace plugin {

struct Presentation {
  const checks::Change& change;
  const checks::Report& report;
  std::string cluster;  // "" offline
  bool strict = false;
  util::ClusterChoice chosen;                            // which the commands in the report must reach
  std::string nothing_changed = "Nothing was changed.";  // see kube::nothing_changed

  // Whether this finding is a reason for the exit code.
  bool fails(const checks::Finding& finding) const;

  // "my, upgrade from revision 3"
  std::string subject() const;
  std::string conclusion() const;

  // A row for each volumeClaimTemplate or declared PVC that changes: as in the JSON report, and as a table
  // with a heading.
  util::Json plan_rows() const;
  util::Rows plan_table() const;

  // For a report that has a mend: what it does, and its --set flag as a shell takes it.
  std::string suggestion_lead() const;
  std::string suggestion_flag() const;
};

// The ids of the checks that could not be made.
std::map<std::string, std::vector<std::string>> by_reason(const std::vector<checks::NotChecked>& open);

// "BLOCKED", "WARNING", "PLUGIN" or "NOTE".
const char* label_of(const checks::Finding& finding);

// As in the JSON report.
util::Json restart_rows(const Presentation& presentation);
util::Json version_rows(const Presentation& presentation);

// With a heading; empty if nothing restarts.
util::Rows restart_table(const Presentation& presentation);

// "chart 5.0.17 -> 5.0.19, appVersion 2.6.13 -> 2.6.15", or "" if the chart's versions stay.
std::string chart_versions(const Presentation& presentation);

// One line for just before the question, or "" if there is nothing to say.
std::string restart_summary(const Presentation& presentation);

}  // namespace plugin
