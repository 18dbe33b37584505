// What all formats of a report share.
#pragma once

#include "checks/engine.hpp"
#include "util/terminal.hpp"

namespace plugin {

struct Presentation {
  const checks::Change& change;
  const checks::Report& report;
  std::string cluster;  // "" offline
  bool strict = false;
  bool colour = false;
  std::string nothing_changed = "Nothing was changed.";  // see kube::nothing_changed

  // Whether this finding is a reason for the exit code.
  bool fails(const checks::Finding& finding) const;

  // "my, upgrade from revision 3"
  std::string subject() const;
  std::string conclusion() const;

  // A row for each volumeClaimTemplate or declared PVC that changes: as in the JSON report, and as a table
  // with a heading.
  util::Json plan_rows() const;
  util::Table plan_table() const;

  // For a report that has a mend: what it does, and its --set flag as a shell takes it.
  std::string mend_lead() const;
  std::string mend_line() const;
};

// The ids of the checks that could not be made.
std::map<std::string, std::vector<std::string>> by_reason(const std::vector<checks::NotChecked>& open);

// "BLOCKED", "WARNING", "PLUGIN" or "NOTE".
const char* label_of(const checks::Finding& finding);

}  // namespace plugin
