// The formats of a preflight report.
#pragma once

#include "checks/catalogue.hpp"
#include "plugin/terminal.hpp"

namespace plugin {

struct Presentation {
  const checks::Change& change;
  const checks::Report& report;
  std::string cluster;  // "" offline
  bool strict = false;
  bool colour = false;

  // Whether this finding is a reason for the exit code.
  bool fails(const checks::Finding& finding) const;

  // "Release my, upgrade from revision 3"
  std::string subject() const;
  std::string conclusion() const;

  // With a heading, or empty.
  Table plan_table() const;

  // The checks that could not be made, by reason.
  std::map<std::string, std::vector<std::string>> not_checked() const;
};

kube::Json finding_json(const checks::Finding& finding);
std::string finding_text(const checks::Finding& finding, std::string_view label);
const char* label_of(const checks::Finding& finding);
kube::Json report_json(const Presentation& presentation);

// Indented, with a final newline.
std::string json_text(const kube::Json& value);

std::string text_report(const Presentation& presentation);
std::string markdown_report(const Presentation& presentation);
std::string sarif_report(const Presentation& presentation);
std::string junit_report(const Presentation& presentation);

}  // namespace plugin
