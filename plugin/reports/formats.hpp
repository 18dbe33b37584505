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

// Indented, with a final newline.
std::string json_text(const util::Json& value);

}  // namespace plugin
