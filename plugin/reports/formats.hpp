// The formats of a report.
#pragma once

#include "plugin/reports/presentation.hpp"

namespace plugin {

std::string text_report(const Presentation& presentation);
util::Json report_json(const Presentation& presentation);

// For pull requests and CI servers. Whatever came from the user stays text in each.
std::string markdown_report(const Presentation& presentation);
std::string sarif_report(const Presentation& presentation);
std::string junit_report(const Presentation& presentation);

// One finding, as the text and the JSON report show it.
std::string finding_text(const checks::Finding& finding, std::string_view label);
util::Json finding_json(const checks::Finding& finding);
util::Json findings_json(const std::vector<checks::Finding>& findings);

// The checks that could not be made, in the same two forms.
std::string not_checked_text(const std::vector<checks::NotChecked>& open);
util::Json not_checked_json(const std::vector<checks::NotChecked>& open);

// Indented, with a final newline.
std::string json_text(const util::Json& value);

}  // namespace plugin
