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

  // Whether this finding is a reason for the exit code.
  bool fails(const checks::Finding& finding) const;

  // "my, upgrade from revision 3"
  std::string subject() const;
  std::string conclusion() const;

  // A row for each volumeClaimTemplate or declared PVC that changes: as in the JSON report, and as a table
  // with a heading.
  util::Json plan_rows() const;
  util::Table plan_table() const;

  // The checks that could not be made, by reason.
  std::map<std::string, std::vector<std::string>> not_checked() const;
};

// "BLOCKED", "WARNING", "PLUGIN" or "NOTE".
const char* label_of(const checks::Finding& finding);

}  // namespace plugin
