#include "plugin/reports/formats.hpp"
#include "plugin/reports/markdown.hpp"
#include "plugin/reports/restart_plan.hpp"
#include "util/text.hpp"

namespace plugin {

using markdown::code_block;
using markdown::code_span;

std::string markdown_report(const Presentation& presentation) {
  std::string text =
      fmt::format("## helm milvus preflight: {}\n\n{}\n\n{} in namespace {}, {}.\n",
                  checks::name_of(presentation.report.verdict), presentation.conclusion(),
                  code_span(presentation.subject()), code_span(presentation.change.ns()),
                  presentation.cluster.empty() ? "offline" : "on " + code_span(presentation.cluster));
  for (const auto& finding : presentation.report.findings) {
    text += fmt::format("\n**{}** {} ({})\n\n{}", label_of(finding), code_span(finding.object.title()),
                        finding.check,
                        code_block(util::printable(finding.message + '\n' + finding.remedy.text + '\n')));
  }
  for (const auto& finding : presentation.report.skipped) {
    text += fmt::format("\n**SKIPPED** {} ({})\n\n{}", code_span(finding.object.title()), finding.check,
                        code_block(util::printable(finding.message + '\n')));
  }
  std::string plan;
  if (const auto versions = chart_versions(presentation); !versions.empty())
    plan = "\nVersions: " + code_span(versions) + '\n';
  for (const auto& table : {presentation.plan_table(), restart_table(presentation)}) {
    if (!table.empty()) plan += '\n' + code_block(util::aligned(table));
  }
  if (!plan.empty()) text += "\n### Plan\n" + plan;
  if (!presentation.report.not_checked.empty()) text += "\n### Not checked\n\n";
  for (const auto& [reason, ids] : by_reason(presentation.report.not_checked))
    text += fmt::format("- {}: {}\n", code_span(reason), util::listed(ids, ids.size()));
  if (presentation.report.mend)
    text += fmt::format("\n### Values\n\n{}\n\n{}", presentation.mend_lead(),
                        code_block(presentation.mend_line() + '\n'));
  return text;
}

}  // namespace plugin
