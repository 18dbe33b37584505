#pragma once

#include "plugin/reports/presentation.hpp"

// The formats of a report.
namespace plugin {

util::Message text_report(const Presentation& presentation);
util::Json report_json(const Presentation& presentation);

// For pull requests and CI servers. Whatever came from the user stays text in each.
std::string markdown_report(const Presentation& presentation);
std::string sarif_report(const Presentation& presentation);
std::string junit_report(const Presentation& presentation);

// One finding, as the text and the JSON report show it.
// The label is by default that of its severity.
util::Message finding_text(const checks::Finding& finding, const char* label = nullptr);
util::Json findings_json(const std::vector<checks::Finding>& findings, const util::ClusterChoice& chosen);

// Returns its message and its remedy as a Markdown code block, beneath a line with the label.
std::string finding_markdown(const checks::Finding& finding, const char* label,
                             const util::ClusterChoice& chosen);

// The checks that could not be made, in the same two forms.
util::Message not_checked_text(const std::vector<checks::NotChecked>& open);
util::Json not_checked_json(const std::vector<checks::NotChecked>& open);

// Indented, with a final newline.
std::string json_text(const util::Json& value);

}  // namespace plugin
