#pragma once

#include "plugin/reports/presentation.hpp"

// The output formats of a preflight report, and the parts of them that `status` and `route` also use.
namespace plugin {

util::Message text_report(const Presentation& presentation);
util::Json report_json(const Presentation& presentation);

// These formats are for pull requests and CI servers. Each escapes the text that came from the user.
std::string markdown_report(const Presentation& presentation);
std::string sarif_report(const Presentation& presentation);
std::string junit_report(const Presentation& presentation);

// Returns the tables of what changes, and of the storage steps. Each begins with a blank line.
util::Message plan_text(const Presentation& presentation);

util::Json object_json(const kube::Object& object);

// These show findings as the text and JSON reports do. The default label is that of the finding's severity.
util::Message finding_text(const checks::Finding& finding, const char* label = nullptr);
util::Json findings_json(const std::vector<checks::Finding>& findings, const util::ClusterChoice& chosen);

// Returns the finding's message and remedy as a Markdown code block, beneath a line with the label.
std::string finding_markdown(const checks::Finding& finding, const char* label,
                             const util::ClusterChoice& chosen);

// These list the checks that could not run. The first two give a count for each reason, and the ids only if
// they are verbose.
util::Message not_checked_text(const std::vector<checks::NotChecked>& not_checked, bool verbose);
std::string not_checked_markdown(const std::vector<checks::NotChecked>& not_checked, bool verbose);
util::Json not_checked_json(const std::vector<checks::NotChecked>& not_checked);

// Returns the value as indented JSON, with a final newline.
std::string json_text(const util::Json& value);

}  // namespace plugin
