// The formats for pull requests and CI servers. Whatever came from the user stays text in each.
#include <algorithm>
#include <filesystem>

#include "kube/encoding.hpp"
#include "kube/text.hpp"
#include "plugin/reports.hpp"

namespace plugin {
namespace {

// Within a code span nothing is markup, a link or a mention.
std::string code_span(const std::string& text) {
  std::string fence = "`";
  while (kube::contains(text, fence)) fence += '`';
  return fmt::format("{0} {1} {0}", fence, kube::replaced(printable(text), "\n", " "));
}

std::string code_block(const std::string& text) {
  std::string fence = "```";
  while (kube::contains(text, fence)) fence += '`';
  return fmt::format("{0}text\n{1}{0}\n", fence, text);
}

std::string xml_text(const std::string& text) {
  auto escaped = kube::replaced(printable(text), "&", "&amp;");
  for (const auto& [from, to] : {std::pair("<", "&lt;"),
                                 {">", "&gt;"},
                                 {"\"", "&quot;"},
                                 {"\xEF\xBF\xBE", "?"},
                                 {"\xEF\xBF\xBF", "?"}}) {
    escaped = kube::replaced(escaped, from, to);
  }
  return escaped;
}

// In a SARIF message, [text](target) is a link and {0} a placeholder.
std::string sarif_text(std::string text) {
  for (const auto& [from, to] :
       {std::pair("\\", "\\\\"), {"[", "\\["}, {"]", "\\]"}, {"{", "{{"}, {"}", "}}"}})
    text = kube::replaced(text, from, to);
  return text;
}

kube::Json sarif_location(const checks::Change& change, const kube::Object& object) {
  kube::Json location = {{"logicalLocations", kube::Json::array({{{"fullyQualifiedName", object.title()},
                                                                  {"kind", "resource"}}})}};
  for (const kube::Object* each :
       {change.find_next(object.key()), &object, change.find_previous(object.key())}) {
    if (each == nullptr || !std::filesystem::is_regular_file(each->source().file)) continue;
    const auto path = std::filesystem::proximate(each->source().file).generic_string();
    location["physicalLocation"] = {
        {"artifactLocation", {{"uri", kube::replaced(kube::url_escaped(path), "%2F", "/")}}},
        {"region", {{"startLine", each->source().line}}}};
    break;
  }
  return location;
}

std::string junit_case(const Presentation& presentation, const std::string& id) {
  std::string failures;
  std::string notes;
  for (const auto& finding : presentation.report.findings) {
    if (finding.check == id)
      (presentation.fails(finding) ? failures : notes) += finding_text(finding, label_of(finding));
  }
  const auto open = std::ranges::find(presentation.report.not_checked, id, &checks::NotChecked::check);
  std::string body;
  if (!failures.empty()) {
    body = fmt::format(R"(<failure type="{}" message="{}">{}</failure>)", id,
                       xml_text(failures.substr(0, failures.find('\n'))), xml_text(failures));
  } else if (open != presentation.report.not_checked.end()) {
    body = fmt::format(R"(<skipped message="{}"/>)", xml_text(open->reason));
  }
  if (!notes.empty()) body += "<system-out>" + xml_text(notes) + "</system-out>";
  return fmt::format("    <testcase classname=\"helm-milvus\" name=\"{}\" time=\"0\">{}</testcase>\n", id,
                     body);
}

}  // namespace

std::string markdown_report(const Presentation& presentation) {
  std::string text =
      fmt::format("## helm milvus preflight: {}\n\n{}\n\n{} in namespace {}, {}.\n",
                  checks::name_of(presentation.report.verdict), presentation.conclusion(),
                  code_span(presentation.subject()), code_span(presentation.change.ns),
                  presentation.cluster.empty() ? "offline" : "on " + code_span(presentation.cluster));
  for (const auto& finding : presentation.report.findings) {
    text += fmt::format("\n**{}** {} ({})\n\n{}", label_of(finding), code_span(finding.object.title()),
                        finding.check, code_block(printable(finding.message + '\n' + finding.remedy + '\n')));
  }
  if (const auto table = presentation.plan_table(); !table.empty())
    text += "\n### Plan\n\n" + code_block(aligned(table));
  if (!presentation.report.not_checked.empty()) text += "\n### Not checked\n\n";
  for (const auto& [reason, ids] : presentation.not_checked())
    text += fmt::format("- {}: {}\n", code_span(reason), kube::listed(ids, ids.size()));
  return text;
}

std::string sarif_report(const Presentation& presentation) {
  kube::Json run = {{"results", kube::Json::array()}};
  kube::Json& driver = run["tool"]["driver"] = {{"name", "helm-milvus"}, {"version", HELM_MILVUS_VERSION}};
  for (const auto& group : checks::catalogue()) {
    for (const auto& check : group.checks)
      driver["rules"].push_back({{"id", check.id}, {"shortDescription", {{"text", check.rule}}}});
  }
  for (const auto& finding : presentation.report.findings) {
    const char* level = finding.severity == checks::Severity::warning ? "warning" : "note";
    run["results"].push_back(
        {{"ruleId", finding.check},
         {"level", presentation.fails(finding) ? "error" : level},
         {"message",
          {{"text",
            sarif_text(fmt::format("{}: {} {}", finding.object.title(), finding.message, finding.remedy))}}},
         {"locations", kube::Json::array({sarif_location(presentation.change, finding.object)})}});
  }
  kube::Json invocation = {{"executionSuccessful", true}};
  for (const auto& each : presentation.report.not_checked) {
    invocation["toolExecutionNotifications"].push_back(
        {{"level", "warning"},
         {"associatedRule", {{"id", each.check}}},
         {"message", {{"text", sarif_text("Not checked: " + each.reason)}}}});
  }
  run["invocations"] = kube::Json::array({invocation});
  return json_text({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                    {"version", "2.1.0"},
                    {"runs", kube::Json::array({run})}});
}

std::string junit_report(const Presentation& presentation) {
  std::string cases;
  int tests = 0;
  int failures = 0;
  int skipped = 0;
  for (const auto& group : checks::catalogue()) {
    for (const auto& check : group.checks) {
      const auto each = junit_case(presentation, check.id);
      ++tests;
      failures += kube::contains(each, "<failure") ? 1 : 0;
      skipped += kube::contains(each, "<skipped") ? 1 : 0;
      cases += each;
    }
  }
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
      "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"0\" skipped=\"{}\" time=\"0\">\n{}  "
      "</testsuite>\n</testsuites>\n",
      xml_text("helm milvus preflight: " + presentation.subject()), tests, failures, skipped, cases);
}

}  // namespace plugin
