#include "plugin/commands/preflight_output.hpp"

#include <map>

#include "lib/util/terminal.hpp"
#include "lib/yaml/writer.hpp"
#include "plugin/reports/formats.hpp"

// Holds the table of preflight's output formats, and turns a verdict into the exit code.
namespace plugin {
namespace {

using Format = std::string (*)(const Presentation&);

std::string printed_report(const Presentation& presentation) {
  return util::Printer::for_stream(stdout, presentation.chosen).format(text_report(presentation));
}

// "table" and "yaml" are there because helm upgrade takes them.
const std::map<std::string, Format>& report_formats() {
  static const std::map<std::string, Format> formats = {
      {"text", printed_report},
      {"table", printed_report},
      {"markdown", markdown_report},
      {"sarif", sarif_report},
      {"junit", junit_report},
      {"json", [](const Presentation& each) { return json_text(report_json(each)); }},
      {"yaml",
       [](const Presentation& each) {
         return yaml::to_yaml(util::Json::parse(json_text(report_json(each))));
       }},
  };
  return formats;
}

}  // namespace

void add_report_options(CLI::App& app, std::string& format, SharedOptions& options) {
  app.add_option("-o,--output", format, "The report's format")
      ->check(CLI::IsMember(report_formats()))
      ->take_last()
      ->option_text("FORMAT")
      ->capture_default_str();
  options.add_diff(app);
}

int print_report(const Judgement& judgement, const std::string& cluster, const std::string& format,
                 const SharedOptions& options, const HelmArguments& given) {
  const auto& report = judgement.report;
  auto summary = changes::summary_of(judgement.change, report, options.detail.diff);
  for (const auto& other : judgement.others) {
    if (summary) summary->add(other, report, options.detail.diff);
  }
  const Presentation presentation{.change = judgement.change,
                                  .report = report,
                                  .cluster = cluster,
                                  .strict = options.selection.strict,
                                  .chosen = given.cluster(),
                                  .detail = options.detail,
                                  .changes = std::move(summary)};
  util::print(report_formats().at(format)(presentation));
  if (report.verdict == checks::Verdict::safe) return exit_done;
  return report.verdict == checks::Verdict::blocked ? exit_blocked : exit_needs_plugin;
}

}  // namespace plugin
