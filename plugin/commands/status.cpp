#include <memory>

#include "lib/util/files.hpp"
#include "plugin/commands/commands.hpp"
#include "plugin/commands/settings.hpp"
#include "plugin/commands/shared_options.hpp"
#include "plugin/reports/formats.hpp"
#include "plugin/reports/status_report.hpp"
#include "plugin/status/survey.hpp"

// The command `status` reads the installations in one namespace or in all, and prints their state and their
// problems. It changes nothing.
namespace plugin {
namespace {

struct StatusArguments : SharedOptions {
  std::string name;
  std::string output = "text";
  bool all_namespaces = false;
  bool strict = false;
};

int run_status(const StatusArguments& arguments, const HelmArguments& helm) {
  const auto [session, ns] = arguments.connect(helm);
  const Scope scope{session, arguments.all_namespaces ? "" : ns};
  const auto cluster = status::status_snapshot(
      operations::live_snapshot(scope.client(), scope.releases(), operations::DryRuns::none),
      scope.releases(),
      arguments.all_namespaces ? status::Reach::all_namespaces : status::Reach::one_namespace);
  const auto survey = status::take_survey(cluster, {scope.ns, arguments.name, helm.cluster()});
  const auto where = scope.client().description();
  if (arguments.output == "json") {
    util::print(json_text(status_json(survey, where)));
  } else if (arguments.output == "markdown") {
    util::print(status_markdown(survey, where));
  } else {
    helm.print(status_text(survey, where));
  }
  return arguments.strict && !survey.passes() ? exit_blocked : exit_done;
}

}  // namespace

Action define_status(CLI::App& app) {
  const auto arguments = std::make_shared<StatusArguments>();
  app.add_option("NAME", arguments->name,
                 "A release, or a Milvus, AWX or KubeBlocks resource (default: all in the namespace)");
  app.add_flag("-A,--all-namespaces", arguments->all_namespaces, "Look in every namespace");
  as_setting(app.add_flag("--strict", arguments->strict,
                          "Exit with 2 if something is wrong, or could not be checked"));
  app.add_option("-o,--output", arguments->output, "The format")
      ->check(CLI::IsMember({"text", "json", "markdown"}))
      ->option_text("FORMAT")
      ->capture_default_str();
  arguments->add_for_cluster(app);
  return [&app, arguments](const HelmArguments& helm) {
    apply_config_file(app);
    return run_status(*arguments, helm);
  };
}

}  // namespace plugin
