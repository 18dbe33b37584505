#include <map>
#include <memory>

#include "kube/yaml.hpp"
#include "plugin/changes.hpp"
#include "plugin/commands.hpp"
#include "plugin/reports.hpp"
#include "plugin/settings.hpp"
#include "plugin/shared_options.hpp"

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
         return kube::to_yaml(kube::Json::parse(json_text(report_json(each))));
       }},
  };
  return formats;
}

void check_usage(const PreflightArguments& arguments, const HelmFlags& flags) {
  const auto& paths = arguments.paths;
  if (paths.next.empty() == arguments.chart.empty())
    throw kube::Error("give either RELEASE and CHART, or --manifests");
  if (paths.next == "-" && paths.previous == "-")
    throw kube::Error("only one of --manifests and --previous can be standard input");
  const auto unused = flags.without({"force-conflicts", "take-ownership", "create-namespace", "server-side",
                                     "no-hooks", "atomic", "rollback-on-failure"});
  if (!paths.next.empty() && !unused.all.empty())
    throw kube::Error("--{} is not an option for --manifests", unused.all.front().name);
}

int run_preflight(const PreflightArguments& arguments, const HelmFlags& flags) {
  check_usage(arguments, flags);
  const Helm helm(flags);
  auto client = arguments.offline ? std::nullopt : std::optional(arguments.connect());
  const auto change =
      arguments.chart.empty()
          ? change_for_manifests(client ? &*client : nullptr, helm, arguments.paths, arguments.flags(false))
          : change_for_upgrade(client.value(), helm, arguments.paths.release, arguments.chart,
                               arguments.flags(false));
  const auto report = checks::run_checks(change, arguments.selection);
  kube::print(report_formats().at(arguments.output)({change, report, client ? client->description() : "",
                                                     arguments.selection.strict, takes_colour(stdout)}));
  if (report.verdict == checks::Verdict::safe) return exit_done;
  return report.verdict == checks::Verdict::blocked ? exit_blocked : exit_needs_plugin;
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
  return [&app, arguments](const HelmFlags& flags) {
    apply_config_file(app);
    return run_preflight(*arguments, flags);
  };
}

}  // namespace plugin
