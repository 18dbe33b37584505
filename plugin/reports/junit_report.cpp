#include <algorithm>

#include "checks/catalogue.hpp"
#include "plugin/reports/formats.hpp"
#include "util/text.hpp"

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
      (presentation.fails(finding) ? failures : notes) += finding_text(finding, label_of(finding));
  }
  const auto open = std::ranges::find(presentation.report.not_checked, id, &checks::NotChecked::check);
  std::string body;
  if (!failures.empty()) {
    ++counts.failures;
    body = fmt::format(R"(<failure type="{}" message="{}">{}</failure>)", id,
                       xml_text(failures.substr(0, failures.find('\n'))), xml_text(failures));
  } else if (open != presentation.report.not_checked.end()) {
    ++counts.skipped;
    body = fmt::format(R"(<skipped message="{}"/>)", xml_text(open->reason));
  }
  if (!notes.empty()) body += "<system-out>" + xml_text(notes) + "</system-out>";
  return fmt::format("    <testcase classname=\"helm-milvus\" name=\"{}\" time=\"0\">{}</testcase>\n", id,
                     body);
}

}  // namespace

std::string junit_report(const Presentation& presentation) {
  std::string cases;
  Counts counts;
  for (const auto& group : checks::catalogue()) {
    for (const auto& check : group.checks) {
      if (check.is_wanted(presentation.change.settings()))
        cases += junit_case(presentation, check.id, counts);
    }
  }
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
      "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"0\" skipped=\"{}\" time=\"0\">\n{}  "
      "</testsuite>\n</testsuites>\n",
      xml_text("helm milvus preflight: " + presentation.subject()), counts.tests, counts.failures,
      counts.skipped, cases);
}

}  // namespace plugin
