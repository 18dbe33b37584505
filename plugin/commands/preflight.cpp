#include <map>
#include <memory>

#include "plugin/commands/commands.hpp"
#include "plugin/commands/run.hpp"
#include "plugin/commands/settings.hpp"
#include "plugin/commands/shared_options.hpp"
#include "plugin/reports/formats.hpp"
#include "plugin/workflows/manifest_preflight.hpp"
#include "plugin/workflows/proposals.hpp"
#include "util/wrapping.hpp"
#include "yaml/writer.hpp"

namespace plugin {
namespace {

struct PreflightArguments : SharedOptions {
  ManifestRequest request;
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
  const auto& paths = arguments.request;
  if (paths.next.empty() == arguments.chart.empty())
    throw util::Error("give either RELEASE and CHART, or --manifests");
  if (paths.next == "-" && paths.previous == "-")
    throw util::Error("only one of --manifests and --previous can be standard input");
  const auto unused =
      flags.without({"force-conflicts", "take-ownership", "create-namespace", "server-side", "no-hooks",
                     "atomic", "rollback-on-failure", "kube-version", "api-versions"});
  if (!paths.next.empty() && !unused.all.empty())
    throw util::Error("--{} is not an option for --manifests", unused.all.front().name);
}

int report_on(const Judgement& judgement, const std::string& cluster, const PreflightArguments& arguments) {
  const auto& [change, report] = judgement;
  const Format format = report_formats().at(arguments.output);
  const auto text = format({change, report, cluster, arguments.selection.strict, util::takes_colour(stdout)});
  util::print(format == text_report ? util::fitted(text, stdout) : text);
  if (report.verdict == checks::Verdict::safe) return exit_done;
  return report.verdict == checks::Verdict::blocked ? exit_blocked : exit_needs_plugin;
}

Judgement judge_upgrade(const Scope& scope, const ManifestRequest& request, const std::string& chart) {
  const auto helm = scope.helm(request.flags);
  checks::Change change(propose_upgrade(scope, helm, request.release, chart, request.settings));
  auto report = checks::run_checks(change, request.selection);
  checks::find_mend(change, report, renderer_of(scope, helm, change.proposal(), chart), request.selection);
  return {std::move(change), std::move(report)};
}

int run_preflight(const PreflightArguments& arguments, const HelmArguments& given) {
  check_usage(arguments, given.flags);
  auto request = arguments.request;
  request.ns = util::variable(given.variables, "HELM_NAMESPACE");
  request.helm = {given.variables};
  request.flags = given.flags;
  request.settings = arguments.check_settings();
  request.selection = arguments.selection;
  request.render_options = render_options_in;
  if (arguments.offline) return report_on(judge_manifests(nullptr, request), "", arguments);

  const auto [session, ns] = arguments.connect(given);
  request.ns = ns;
  return report_on(arguments.chart.empty() ? judge_manifests(&session, request)
                                           : judge_upgrade({session, ns}, request, arguments.chart),
                   session.client->description(), arguments);
}

}  // namespace

Action define_preflight(CLI::App& app) {
  const auto arguments = std::make_shared<PreflightArguments>();
  app.add_option("RELEASE", arguments->request.release, "The release; optional with --manifests");
  app.add_option("CHART", arguments->chart, "The chart, followed by any flags of helm upgrade");
  auto* manifests = app.add_option("--manifests", arguments->request.next,
                                   "Check rendered manifests instead: a file, a folder or -");
  auto* previous =
      app.add_option("--previous", arguments->request.previous, "The manifests that those replace")
          ->needs(manifests);
  app.add_flag("--offline", arguments->offline, "Make only the checks that need no cluster")->needs(previous);
  const auto add_substitute = [&](const char* flag, std::vector<std::string>& list, CLI::Option* needed,
                                  const char* help) {
    app.add_option(flag, list, help)->allow_extra_args(false)->needs(needed);
  };
  auto& next = arguments->request.substitutes;
  auto& old = arguments->request.previous_substitutes;
  add_substitute("--chart", next.charts, manifests,
                 "[NAME=]CHART: the chart of a HelmRelease or an Application");
  add_substitute("--checkout", next.checkouts, manifests,
                 "[URL=]FOLDER: a Git repository that one of those names");
  add_substitute("--previous-chart", old.charts, previous, "As --chart, for the previous manifests");
  add_substitute("--previous-checkout", old.checkouts, previous, "As --checkout, for the previous manifests");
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
