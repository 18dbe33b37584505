#include <map>
#include <memory>

#include "plugin/commands/commands.hpp"
#include "plugin/commands/run.hpp"
#include "plugin/commands/settings.hpp"
#include "plugin/commands/shared_options.hpp"
#include "plugin/reports/formats.hpp"
#include "plugin/workflows/proposals.hpp"
#include "yaml/writer.hpp"

namespace plugin {
namespace {

struct PreflightArguments : SharedOptions {
  ManifestPaths paths;
  std::string chart;
  std::string output = "text";
  bool offline = false;
};

using Format = std::string (*)(const Presentation&);

// "table" and "yaml" are there because helm upgrade takes them.
const std::map<std::string, Format>& report_formats() {
  static const std::map<std::string, Format> formats = {
      {"text", text_report},
      {"table", text_report},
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

void check_usage(const PreflightArguments& arguments, const helm::Flags& flags) {
  const auto& paths = arguments.paths;
  if (paths.next.empty() == arguments.chart.empty())
    throw util::Error("give either RELEASE and CHART, or --manifests");
  if (paths.next == "-" && paths.previous == "-")
    throw util::Error("only one of --manifests and --previous can be standard input");
  const auto unused = flags.without({"force-conflicts", "take-ownership", "create-namespace", "server-side",
                                     "no-hooks", "atomic", "rollback-on-failure"});
  if (!paths.next.empty() && !unused.all.empty())
    throw util::Error("--{} is not an option for --manifests", unused.all.front().name);
}

int report_on(checks::Proposal proposal, const std::string& cluster, const PreflightArguments& arguments,
              const checks::Render& render = {}) {
  const checks::Change change(std::move(proposal));
  auto report = checks::run_checks(change, arguments.selection);
  if (render) checks::find_mend(change, report, render, arguments.selection);
  util::print(report_formats().at(arguments.output)(
      {change, report, cluster, arguments.selection.strict, util::takes_colour(stdout)}));
  if (report.verdict == checks::Verdict::safe) return exit_done;
  return report.verdict == checks::Verdict::blocked ? exit_blocked : exit_needs_plugin;
}

int run_preflight(const PreflightArguments& arguments, const HelmArguments& given) {
  check_usage(arguments, given.flags);
  const auto& paths = arguments.paths;
  const auto settings = arguments.check_settings();
  if (arguments.offline)
    return report_on(
        propose_offline(util::variable(given.variables, "HELM_NAMESPACE"), given.flags, paths, settings), "",
        arguments);

  const auto [session, ns] = arguments.connect(given);
  const Scope scope{session, ns};
  const auto helm = scope.helm(given.flags);
  const auto cluster = scope.client().description();
  if (arguments.chart.empty())
    return report_on(propose_manifests(scope, helm, paths, settings), cluster, arguments);
  const auto proposal = propose_upgrade(scope, helm, paths.release, arguments.chart, settings);
  return report_on(proposal, cluster, arguments, renderer_of(scope, helm, proposal, arguments.chart));
}

}  // namespace

Action define_preflight(CLI::App& app) {
  const auto arguments = std::make_shared<PreflightArguments>();
  app.add_option("RELEASE", arguments->paths.release, "The release; optional with --manifests");
  app.add_option("CHART", arguments->chart, "The chart, followed by any flags of helm upgrade");
  auto* manifests = app.add_option("--manifests", arguments->paths.next,
                                   "Check rendered manifests instead: a file, a folder or -");
  auto* previous = app.add_option("--previous", arguments->paths.previous, "The manifests that those replace")
                       ->needs(manifests);
  app.add_flag("--offline", arguments->offline, "Make only the checks that need no cluster")->needs(previous);
  app.add_option("-o,--output", arguments->output, "The report's format")
      ->check(CLI::IsMember(report_formats()))
      ->take_last();
  arguments->add_for_release(app);
  return [&app, arguments](const HelmArguments& helm) {
    apply_config_file(app);
    return run_preflight(*arguments, helm);
  };
}

}  // namespace plugin
