#pragma once

#include "checks/engine/engine.hpp"

// The content that all formats of a preflight report share: its subject and verdict, the storage plan, the
// workloads that restart, and the versions that change.
namespace plugin {

// What a report shows only on request.
struct Detail {
  bool verbose = false;  // the ids of the checks that could not run, and every row of a long list
  bool diff = false;
};

struct Presentation {
  const checks::Change& change;
  const checks::Report& report;
  std::string cluster;  // "" offline
  bool strict = false;
  util::ClusterChoice chosen;                            // the cluster flags for printed commands
  std::string nothing_changed = "Nothing was changed.";  // see kube::nothing_changed
  Detail detail;

  // Whether this finding is a reason for the exit code.
  bool fails(const checks::Finding& finding) const;

  // subject() returns text such as "my, upgrade from revision 3", and conclusion() the verdict line.
  std::string subject() const;
  std::string conclusion() const;

  // These return a row for each volumeClaimTemplate or declared PVC that changes: as JSON, and as a table
  // with a heading.
  util::Json plan_rows() const;
  util::Rows plan_table() const;
};

// Groups the ids of the checks that could not run by their reason.
std::map<std::string, std::vector<std::string>> by_reason(const std::vector<checks::NotChecked>& not_checked);

// Returns "BLOCKED", "WARNING", "PLUGIN" or "NOTE".
const char* label_of(const checks::Finding& finding);

// These return the "restarts" and "versions" of the JSON report.
util::Json restart_rows(const Presentation& presentation);
util::Json version_rows(const Presentation& presentation);

// Returns the workloads that restart as a table with a heading, or no rows if there are none.
util::Rows restart_table(const Presentation& presentation);

// Returns text such as "chart 5.0.17 -> 5.0.19, appVersion 2.6.13 -> 2.6.15", or "" if neither changes.
std::string chart_versions(const Presentation& presentation);

// Returns one line on restarts and versions, to show just before the user confirms, or "" if there are none.
std::string restart_summary(const Presentation& presentation);

}  // namespace plugin
