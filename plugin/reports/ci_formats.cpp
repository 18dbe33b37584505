#include <algorithm>
#include <filesystem>

#include "checks/engine/catalogue.hpp"
#include "lib/util/terminal.hpp"
#include "lib/util/text.hpp"
#include "plugin/reports/formats.hpp"

// Writes a preflight report for CI systems: as JUnit XML, with one test case for each check, or as SARIF,
// with one result for each finding.
namespace plugin {
namespace {

std::string xml_text(const std::string& text) {
  auto escaped = util::replaced(util::printable(text), "&", "&amp;");
  for (const auto& [from, to] : {std::pair("<", "&lt;"),
                                 {">", "&gt;"},
                                 {"\"", "&quot;"},
                                 {"\xEF\xBF\xBE", "?"},
                                 {"\xEF\xBF\xBF", "?"}}) {
    escaped = util::replaced(escaped, from, to);
  }
  return escaped;
}

struct Counts {
  int tests = 0;
  int failures = 0;
  int skipped = 0;
};

std::string junit_case(const Presentation& presentation, const std::string& id, Counts& counts) {
  ++counts.tests;
  std::string failures;
  std::string notes;
  for (const auto& finding : presentation.report.findings) {
    if (finding.check == id)
      (presentation.fails(finding) ? failures : notes) +=
          util::Printer{presentation.chosen}.format(finding_text(finding));
  }
  const auto not_checked = std::ranges::find(presentation.report.not_checked, id, &checks::NotChecked::check);
  std::string body;
  if (!failures.empty()) {
    ++counts.failures;
    body = fmt::format(R"(<failure type="{}" message="{}">{}</failure>)", id,
                       xml_text(failures.substr(0, failures.find('\n'))), xml_text(failures));
  } else if (not_checked != presentation.report.not_checked.end()) {
    ++counts.skipped;
    body = fmt::format(R"(<skipped message="{}"/>)", xml_text(not_checked->reason));
  }
  if (!notes.empty()) body += "<system-out>" + xml_text(notes) + "</system-out>";
  return fmt::format("    <testcase classname=\"helm-milvus\" name=\"{}\" time=\"0\">{}</testcase>\n", id,
                     body);
}

// In a SARIF message, [text](target) is a link and {0} a placeholder.
std::string sarif_text(std::string text) {
  for (const auto& [from, to] :
       {std::pair("\\", "\\\\"), {"[", "\\["}, {"]", "\\]"}, {"{", "{{"}, {"}", "}}"}})
    text = util::replaced(text, from, to);
  return text;
}

util::Json sarif_location(const checks::Change& change, const kube::Object& object) {
  util::Json location = {{"logicalLocations", util::Json::array({{{"fullyQualifiedName", object.title()},
                                                                  {"kind", "resource"}}})}};
  for (const kube::Object* each :
       {change.find_next(object.key()), &object, change.find_previous(object.key())}) {
    if (each == nullptr || !std::filesystem::is_regular_file(each->source().file)) continue;
    const auto path = std::filesystem::proximate(each->source().file).generic_string();
    location["physicalLocation"] = {
        {"artifactLocation", {{"uri", util::replaced(net::url_escaped(path), "%2F", "/")}}},
        {"region", {{"startLine", each->source().line}}}};
    break;
  }
  return location;
}

}  // namespace

std::string junit_report(const Presentation& presentation) {
  std::string cases;
  Counts counts;
  for (const auto& check : checks::all_checks()) {
    if (check.is_wanted(presentation.change.settings)) cases += junit_case(presentation, check.id, counts);
  }
  auto changes = util::Printer().format(plan_text(presentation));
  if (presentation.changes && !presentation.changes->diff.empty())
    changes += '\n' + presentation.changes->diff;
  if (!changes.empty()) cases += "    <system-out>" + xml_text(changes) + "</system-out>\n";
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
      "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"0\" skipped=\"{}\" time=\"0\">\n{}  "
      "</testsuite>\n</testsuites>\n",
      xml_text("helm milvus preflight: " + presentation.subject()), counts.tests, counts.failures,
      counts.skipped, cases);
}

std::string sarif_report(const Presentation& presentation) {
  util::Json run = {{"results", util::Json::array()}};
  util::Json& driver = run["tool"]["driver"] = {{"name", "helm-milvus"}, {"version", HELM_MILVUS_VERSION}};
  for (const auto& check : checks::all_checks()) {
    if (check.run != nullptr)
      driver["rules"].push_back({{"id", check.id}, {"shortDescription", {{"text", check.rule}}}});
  }
  for (const auto& finding : presentation.report.findings) {
    const char* level = finding.severity == checks::Severity::warning ? "warning" : "note";
    run["results"].push_back(
        {{"ruleId", finding.check},
         {"level", presentation.fails(finding) ? "error" : level},
         {"message",
          {{"text", sarif_text(fmt::format("{}: {} {}", finding.object.title(), finding.message,
                                           finding.remedy.text.str(presentation.chosen)))}}},
         {"locations", util::Json::array({sarif_location(presentation.change, finding.object)})}});
  }
  util::Json invocation = {{"executionSuccessful", true}};
  for (const auto& each : presentation.report.not_checked) {
    invocation["toolExecutionNotifications"].push_back(
        {{"level", "warning"},
         {"associatedRule", {{"id", each.check}}},
         {"message", {{"text", sarif_text("Not checked: " + each.reason)}}}});
  }
  const auto report = report_json(presentation);
  for (const char* field : {"changes", "plan", "restarts", "versions", "diff"}) {
    if (report.contains(field)) run["properties"][field] = report[field];
  }
  run["invocations"] = util::Json::array({invocation});
  return json_text({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                    {"version", "2.1.0"},
                    {"runs", util::Json::array({run})}});
}

}  // namespace plugin
