#include <algorithm>
#include <memory>

#include "checks/context/from_helm.hpp"
#include "lib/util/files.hpp"
#include "plugin/commands/commands.hpp"
#include "plugin/commands/settings.hpp"
#include "plugin/commands/shared_options.hpp"
#include "plugin/commands/volume_target.hpp"
#include "plugin/reports/formats.hpp"
#include "plugin/reports/status_report.hpp"
#include "plugin/status/reader.hpp"
#include "plugin/status/removed_apis.hpp"
#include "plugin/status/survey.hpp"

// The command `status` reads the installations in one namespace or in all, and prints their state and their
// problems. It changes nothing.
namespace plugin {
namespace {

struct StatusArguments : SharedOptions {
  std::string name;
  std::string output = "text";
  std::optional<std::string> kube_version;
  bool all_namespaces = false;
  bool strict = false;
};

// Judges the rollback as `helm milvus rollback` would, but sends no dry run.
std::vector<std::string> blockers_of_rollback(const Scope& scope, const std::string& release,
                                              std::int64_t revision, bool recreates) {
  std::vector<std::string> ids;
  try {
    const auto helm = scope.helm({});
    auto context =
        checks::gather_rollback(scope, helm, release, revision,
                                {.executor = checks::Executor::cli, .storage = {.recreate = recreates}});
    context.cluster = operations::live_snapshot(scope.client(), scope.releases(), operations::DryRuns::none);
    for (const auto& each : checks::run_checks(checks::Change(std::move(context)), {}).findings) {
      if (each.severity == checks::Severity::blocker && each.cause != checks::Cause::unchecked &&
          std::ranges::count(ids, each.check) == 0)
        ids.push_back(each.check);
    }
  } catch (const util::Error&) {  // NOLINT(bugprone-empty-catch): the rollback checks itself before it writes
  }
  return ids;
}

int run_status(const StatusArguments& arguments, const HelmArguments& helm) {
  status::Query query{.name = arguments.name, .chosen = helm.cluster()};
  if (arguments.kube_version) query.kube_version = status::parse_kube_version(*arguments.kube_version);
  const auto connected = arguments.connect(helm);
  const Session& session = connected.session;
  query.ns = arguments.all_namespaces ? "" : connected.ns;
  const Scope scope{session, query.ns};
  const auto cluster = status::status_snapshot(
      operations::live_snapshot(scope.client(), scope.releases(), operations::DryRuns::none),
      scope.releases(),
      arguments.all_namespaces ? status::Reach::all_namespaces : status::Reach::one_namespace);
  query.source_of = [&](const kube::Object& object, const std::string& volume, bool is_size) {
    return source_of({session, object.ns()}, cluster, {object, volume}, is_size);
  };
  query.blockers_of_rollback = [&](const kube::Object& release, std::int64_t revision, bool recreates) {
    return blockers_of_rollback({session, release.ns()}, release.name(), revision, recreates);
  };
  const auto survey = status::take_survey(cluster, query);
  const auto where = scope.client().description();
  if (arguments.output == "json") {
    util::print(json_text(status_json(survey, where)));
  } else if (arguments.output == "markdown") {
    util::print(status_markdown(survey, where, arguments.detail.verbose));
  } else {
    helm.print(status_text(survey, where, arguments.detail.verbose));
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
                          "Exit with 2 if an installation is unhealthy, or its health is unknown"));
  app.add_option("-o,--output", arguments->output, "The format")
      ->check(CLI::IsMember({"text", "json", "markdown"}))
      ->option_text("FORMAT")
      ->capture_default_str();
  app.add_flag("--verbose", arguments->detail.verbose,
               "Show every release, workload and PVC, and the fix for each standing risk");
  app.add_option("--kube-version", arguments->kube_version,
                 "Also list the releases' objects whose API this version of Kubernetes does not serve")
      ->option_text("VERSION");
  add_rules_option(app);
  arguments->add_for_cluster(app);
  return [&app, arguments](const HelmArguments& helm) {
    apply_config_file(app);
    return run_status(*arguments, helm);
  };
}

}  // namespace plugin
