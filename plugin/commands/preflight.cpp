#include <memory>

#include "checks/context/from_helm.hpp"
#include "plugin/commands/commands.hpp"
#include "plugin/commands/help.hpp"
#include "plugin/commands/preflight_manifests.hpp"
#include "plugin/commands/preflight_offline.hpp"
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
  std::vector<std::string> previous_values;
  std::optional<std::string> previous_version;
  std::string output = "text";
  bool offline = false;
};

void check_usage(const PreflightArguments& arguments, const helm::Flags& flags) {
  const auto& paths = arguments.request;
  if (paths.next.empty() == arguments.chart.empty())
    throw util::Error("give either RELEASE and CHART, or --manifests");
  const bool has_previous_chart = !paths.previous_substitutes.charts.empty();
  const bool describes_release = !arguments.previous_values.empty() || arguments.previous_version;
  if (paths.next.empty() && !arguments.offline && (describes_release || has_previous_chart)) {
    throw util::Error(
        "--previous-values, --previous-version and --previous-chart need --offline. With a cluster, the "
        "stored release says what came before.");
  }
  if (!paths.next.empty() && describes_release) {
    throw util::Error(
        "--previous-values and --previous-version are for RELEASE and CHART. With --manifests, give "
        "--previous.");
  }
  if (!paths.next.empty() && paths.previous.empty() && (arguments.offline || has_previous_chart))
    throw util::Error("with --manifests, {} requires --previous",
                      arguments.offline ? "--offline" : "--previous-chart");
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
  if (arguments.offline) {
    const PreviousSide previous{request.previous_substitutes.charts, arguments.previous_values,
                                arguments.previous_version};
    return print_report(arguments.chart.empty() ? judge_manifests(nullptr, request)
                                                : judge_offline_upgrade(request, arguments.chart, previous),
                        "", arguments.output, arguments, given);
  }

  const auto [session, ns] = arguments.connect(given);
  request.ns = ns;
  return print_report(arguments.chart.empty() ? judge_manifests(&session, request)
                                              : judge_upgrade({session, ns}, request, arguments.chart),
                      session.client->description(), arguments.output, arguments, given);
}

void add_offline_options(CLI::App& app, PreflightArguments& arguments) {
  app.add_flag("--offline", arguments.offline,
               "Run only the checks that need no cluster. Say what came before with the next three flags, or "
               "with --previous")
      ->group(heading::offline);
  app.add_option("--previous-values", arguments.previous_values,
                 "A values file of the deployed release. -f and --set apply only to the upgrade")
      ->allow_extra_args(false)
      ->option_text("FILE")
      ->group(heading::offline);
  app.add_option_function<std::string>(
         "--previous-version",
         [&arguments](const std::string& version) { arguments.previous_version = version; },
         "The deployed version of the chart (default: as --version)")
      ->option_text("VERSION")
      ->group(heading::offline);
  app.add_option("--previous-chart", arguments.request.previous_substitutes.charts,
                 "The deployed chart (default: CHART). With --manifests: as --chart, for --previous")
      ->allow_extra_args(false)
      ->option_text("[NAME=]CHART")
      ->group(heading::offline);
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
  add_offline_options(app, *arguments);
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
