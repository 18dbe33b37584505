#include "plugin/reports/formats.hpp"
#include "plugin/reports/restart_plan.hpp"
#include "util/text.hpp"

namespace plugin {
namespace {

using checks::Finding;
using checks::Severity;

std::string coloured(const Finding& finding, bool colour) {
  const int code =
      finding.severity == Severity::blocker ? 31 : (finding.severity == Severity::warning ? 33 : 36);
  return colour ? fmt::format("\033[1;{}m{}\033[0m", code, label_of(finding)) : label_of(finding);
}

}  // namespace

std::string finding_text(const Finding& finding, std::string_view label) {
  const auto indented = [](const std::string& text) {
    return text.empty() ? "" : "  " + util::replaced(text, "\n", "\n  ") + "\n";
  };
  return std::string(label) + util::printable(fmt::format(
                                  "  {}  [{}]\n{}{}", util::replaced(finding.object.title(), "\n", " "),
                                  finding.check, indented(finding.message), indented(finding.remedy.text)));
}

std::string not_checked_text(const std::vector<checks::NotChecked>& open) {
  std::string text;
  for (const auto& [reason, ids] : by_reason(open))
    text += fmt::format("\nNOT CHECKED  because {}:\n  {}\n", reason, util::listed(ids, ids.size()));
  return util::printable(text);
}

std::string text_report(const Presentation& presentation) {
  util::Table heading = {{"Cluster", presentation.cluster.empty() ? "none (offline)" : presentation.cluster},
                         {"Namespace", presentation.change.ns()},
                         {presentation.change.by_helm() ? "Release" : "Input", presentation.subject()}};
  if (const auto versions = chart_versions(presentation); !versions.empty())
    heading.push_back({"Versions", versions});
  std::string text = util::aligned(heading);
  for (const Finding& finding : presentation.report.findings)
    text += '\n' + finding_text(finding, coloured(finding, presentation.colour));
  for (Finding finding : presentation.report.skipped) {
    finding.remedy = {};
    text += '\n' + finding_text(finding, "SKIPPED");
  }
  for (const auto& table : {presentation.plan_table(), restart_table(presentation)}) {
    if (!table.empty()) text += '\n' + util::aligned(table);
  }
  text += not_checked_text(presentation.report.not_checked) + '\n' + presentation.conclusion() + '\n';
  if (presentation.report.mend)
    text += '\n' + presentation.mend_lead() + '\n' + presentation.mend_line() + '\n';
  return text;
}

}  // namespace plugin
