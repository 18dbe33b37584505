#pragma once

#include "checks/engine/engine.hpp"
#include "plugin/changes/summary.hpp"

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
  std::optional<changes::Summary>
      changes;  // nothing for resize, move and the hook, or if Helm did not render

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

// Returns text such as "chart 5.0.17 -> 5.0.19, Milvus 2.6.13 -> 2.6.15", or "" if no version changes.
std::string version_changes(const Presentation& presentation);

// Returns one line on restarts, to show just before the user confirms, or "" if there are none.
std::string restart_summary(const Presentation& presentation);

}  // namespace plugin
