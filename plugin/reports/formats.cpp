#include "plugin/reports/formats.hpp"

#include "lib/util/terminal.hpp"
#include "lib/util/text.hpp"
#include "plugin/reports/changes_report.hpp"
#include "plugin/reports/markdown.hpp"
#include "plugin/reports/presentation.hpp"
#include "plugin/reports/suggestion.hpp"

// Writes a preflight report as text, Markdown or JSON. Each format has the changes, the storage plan, the
// findings, the checks that could not run and any suggested values. ci_formats.cpp has JUnit and SARIF.
namespace plugin {
namespace {

using checks::Finding;
using checks::Severity;
using markdown::code_block;
using markdown::code_span;

util::Json values_json(const helm::Values& values) {
  util::Json json = util::Json::object();
  for (const auto& [path, value] : values) json[path] = value;
  return json;
}

}  // namespace

util::Json object_json(const kube::Object& object) {
  return {{"apiVersion", object.api_version()},
          {"kind", object.kind()},
          {"namespace", object.ns()},
          {"name", object.name()}};
}

util::Message finding_text(const Finding& finding, const char* label) {
  constexpr int red = 31;
  constexpr int yellow = 33;
  constexpr int cyan = 36;
  const int colour =
      finding.severity == Severity::blocker ? red : (finding.severity == Severity::warning ? yellow : cyan);
  return (label == nullptr ? util::Verbatim{label_of(finding), colour} : util::Verbatim{label}) +
         util::message("  {}  [{}]\n{}{}", util::replaced(finding.object.title(), "\n", " "), finding.check,
                       util::Message(finding.message).indented(), finding.remedy.text.indented());
}

std::string finding_markdown(const Finding& finding, const char* label, const util::ClusterChoice& chosen) {
  const auto text = finding.message + '\n' + (finding.remedy.text.empty() ? "" : finding.remedy.text + "\n");
  return fmt::format("\n**{}** {} ({})\n\n{}", label, code_span(finding.object.title()), finding.check,
                     code_block(util::Printer{chosen}.format(text)));
}

util::Message not_checked_text(const std::vector<checks::NotChecked>& not_checked, bool verbose) {
  util::Rows rows;
  for (const auto& [reason, ids] : by_reason(not_checked)) {
    rows.push_back({rows.empty() ? "NOT CHECKED" : "",
                    fmt::format("{}, because {}{}", util::counted(ids.size(), "check"), reason,
                                verbose ? ": " + util::listed(ids, ids.size()) : ".")});
  }
  return rows.empty() ? util::Message() : "\n" + util::Message(util::Table{rows, false});
}

std::string not_checked_markdown(const std::vector<checks::NotChecked>& not_checked, bool verbose) {
  std::string text;
  for (const auto& [reason, ids] : by_reason(not_checked)) {
    text += fmt::format("- {}, because {}{}\n", util::counted(ids.size(), "check"), code_span(reason),
                        verbose ? ": " + util::listed(ids, ids.size()) : "");
  }
  return text;
}

util::Message plan_text(const Presentation& presentation) {
  util::Message text;
  if (presentation.changes) text = changes_text(*presentation.changes, presentation.detail.verbose);
  if (const auto table = presentation.plan_table(); !table.empty())
    text += "\n" + util::Message(util::Table{table});
  return text;
}

util::Message text_report(const Presentation& presentation) {
  util::Rows heading = {{"Cluster", presentation.cluster.empty() ? "none (offline)" : presentation.cluster},
                        {"Namespace", presentation.change.ns},
                        {presentation.change.by_helm() ? "Release" : "Input", presentation.subject()}};
  if (const auto versions = version_changes(presentation); !versions.empty())
    heading.push_back({"Versions", versions});
  // The findings come last, so that they stand right above the verdict and the question.
  util::Message text = util::Table{heading, false};
  if (presentation.changes) text += diff_text(presentation.changes->diff);
  text += plan_text(presentation);
  for (const Finding& finding : presentation.report.findings) text += "\n" + finding_text(finding);
  for (Finding finding : presentation.report.skipped) {
    finding.remedy = {};
    text += "\n" + finding_text(finding, "SKIPPED");
  }
  text += not_checked_text(presentation.report.not_checked, presentation.detail.verbose) + "\n" +
          presentation.conclusion() + "\n";
  return text + suggestion_text(presentation);
}

std::string markdown_report(const Presentation& presentation) {
  const auto verdict = presentation.report.verdict;
  std::string text = fmt::format(
      "## helm milvus preflight: {}\n\n{}\n\n{} in namespace {}, {}.\n",
      verdict == checks::Verdict::safe ? "no blockers" : checks::name_of(verdict), presentation.conclusion(),
      code_span(presentation.subject()), code_span(presentation.change.ns),
      presentation.cluster.empty() ? "offline" : "on " + code_span(presentation.cluster));
  for (const auto& finding : presentation.report.findings)
    text += finding_markdown(finding, label_of(finding), presentation.chosen);
  for (Finding finding : presentation.report.skipped) {
    finding.remedy = {};
    text += finding_markdown(finding, "SKIPPED", presentation.chosen);
  }
  std::string plan;
  if (const auto versions = version_changes(presentation); !versions.empty())
    plan = "\nVersions: " + code_span(versions) + '\n';
  // A code block does not wrap by itself, and a pull request shows about this many columns.
  if (const auto tables = util::Printer{.width = 120}.format(plan_text(presentation)); !tables.empty())
    plan += '\n' + code_block(tables.substr(1));
  if (const auto restarts = restart_summary(presentation); !restarts.empty())
    plan += '\n' + code_span(restarts) + '\n';
  if (!plan.empty()) text += "\n### Changes\n" + plan;
  if (presentation.changes && !presentation.changes->diff.empty())
    text += "\n### Diff\n\n" + code_block(util::printable(presentation.changes->diff), "diff");
  if (!presentation.report.not_checked.empty()) text += "\n### Not checked\n\n";
  text += not_checked_markdown(presentation.report.not_checked, presentation.detail.verbose);
  return text + suggestion_markdown(presentation);
}

util::Json findings_json(const std::vector<Finding>& findings, const util::ClusterChoice& chosen) {
  util::Json json = util::Json::array();
  for (const Finding& finding : findings) {
    json.push_back({{"check", finding.check},
                    {"severity", checks::name_of(finding.severity)},
                    {"object", object_json(finding.object)},
                    {"message", finding.message},
                    {"remedy", finding.remedy.text.str(chosen)},
                    {"values", values_json(finding.remedy.values)}});
  }
  return json;
}

util::Json not_checked_json(const std::vector<checks::NotChecked>& not_checked) {
  util::Json json = util::Json::array();
  for (const auto& each : not_checked) json.push_back({{"check", each.check}, {"reason", each.reason}});
  return json;
}

util::Json report_json(const Presentation& presentation) {
  const auto& report = presentation.report;
  const auto suggested_values = report.suggested ? report.suggested->values : helm::Values();
  util::Json json = {{"verdict", checks::name_of(report.verdict)},
                     {"cluster", presentation.cluster},
                     {"namespace", presentation.change.ns},
                     {"release", presentation.change.release},
                     {"findings", findings_json(report.findings, presentation.chosen)},
                     {"skipped", findings_json(report.skipped, presentation.chosen)},
                     {"changes", presentation.changes ? changes_json(*presentation.changes) : util::Json()},
                     {"plan", presentation.plan_rows()},
                     {"restarts", restart_rows(presentation)},
                     {"versions", version_rows(presentation)},
                     {"notChecked", not_checked_json(report.not_checked)},
                     {"values", values_json(suggested_values)},
                     {"set", helm::set_argument(suggested_values)},
                     {"undoes", undoes_json(report)}};
  if (presentation.detail.diff) json["diff"] = presentation.changes ? presentation.changes->diff : "";
  return json;
}

std::string json_text(const util::Json& value) {
  return value.dump(2, ' ', false, util::Json::error_handler_t::replace) + '\n';
}

}  // namespace plugin
