#include <memory>

#include "checks/context/from_helm.hpp"
#include "plugin/commands/commands.hpp"
#include "plugin/commands/help.hpp"
#include "plugin/commands/preflight_manifests.hpp"
#include "plugin/commands/preflight_output.hpp"
#include "plugin/commands/settings.hpp"
#include "plugin/commands/shared_options.hpp"

// The command `preflight` checks a Helm upgrade, or rendered manifests, without changing anything. It prints
// the report in the chosen format, and its exit code gives the verdict.
namespace plugin {
namespace {

struct PreflightArguments : SharedOptions {
  ManifestRequest request;
  std::string chart;
  std::string output = "text";
  bool offline = false;
};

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

Judgement judge_upgrade(const Scope& scope, const ManifestRequest& request, const std::string& chart) {
  const auto helm = scope.helm(request.flags);
  checks::Change change(checks::gather_upgrade(scope, helm, request.release, chart, request.settings));
  auto report = checks::run_checks(change, request.selection);
  checks::suggest_values(change, report, checks::renderer_of(scope, helm, change, chart), request.selection);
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
  if (arguments.offline)
    return print_report(judge_manifests(nullptr, request), "", arguments.output, arguments, given);

  const auto [session, ns] = arguments.connect(given);
  request.ns = ns;
  return print_report(arguments.chart.empty() ? judge_manifests(&session, request)
                                              : judge_upgrade({session, ns}, request, arguments.chart),
                      session.client->description(), arguments.output, arguments, given);
}

}  // namespace

Action define_preflight(CLI::App& app) {
  const auto arguments = std::make_shared<PreflightArguments>();
  app.add_option("RELEASE", arguments->request.release, "The release; optional with --manifests");
  app.add_option("CHART", arguments->chart, "The chart, as for helm upgrade");
  auto* manifests = app.add_option("--manifests", arguments->request.next,
                                   "The manifests to check: a file, a folder, or - for standard input")
                        ->option_text("PATH")
                        ->group(heading::manifests);
  auto* previous =
      app.add_option("--previous", arguments->request.previous, "The manifests that --manifests replaces")
          ->needs(manifests)
          ->option_text("PATH")
          ->group(heading::manifests);
  app.add_flag("--offline", arguments->offline, "With --previous: run only the checks that need no cluster")
      ->needs(previous)
      ->group(heading::manifests);
  const auto add_substitute = [&](const char* flag, const char* placeholder, std::vector<std::string>& list,
                                  CLI::Option* needed, const char* help) {
    app.add_option(flag, list, help)
        ->allow_extra_args(false)
        ->needs(needed)
        ->option_text(placeholder)
        ->group(heading::manifests);
  };
  auto& next = arguments->request.substitutes;
  auto& old = arguments->request.previous_substitutes;
  add_substitute("--chart", "[NAME=]CHART", next.charts, manifests,
                 "The chart of a HelmRelease or an Application");
  add_substitute("--checkout", "[URL=]FOLDER", next.checkouts, manifests,
                 "A checkout of the Git repository that a HelmRelease or an Application names");
  add_substitute("--previous-chart", "[NAME=]CHART", old.charts, previous, "As --chart, for --previous");
  add_substitute("--previous-checkout", "[URL=]FOLDER", old.checkouts, previous,
                 "As --checkout, for --previous");
  add_report_options(app, arguments->output, *arguments);
  app.footer(
      "With RELEASE and CHART, every flag of helm upgrade is accepted too, such as -f and --set. Give the "
      "same flags that you will give to the upgrade.");
  arguments->add_for_release(app);
  return [&app, arguments](const HelmArguments& helm) {
    apply_config_file(app);
    return run_preflight(*arguments, helm);
  };
}

}  // namespace plugin
