#include "plugin/commands/upgrade.hpp"

#include <memory>

#include "checks/context/from_helm.hpp"
#include "checks/context/steps.hpp"
#include "plugin/commands/commands.hpp"
#include "plugin/commands/settings.hpp"
#include "plugin/commands/shared_options.hpp"
#include "plugin/runner/planning.hpp"
#include "plugin/runner/review.hpp"

// The command `upgrade` renders the chart, recovers any interrupted operation of the release, and runs the
// checks. If they pass, it takes the storage steps and runs `helm upgrade`.
namespace plugin {
namespace {

checks::Change prepare_change(const Scope& scope, const helm::Runner& helm, const UpgradeRequest& request) {
  const auto gather = [&] {
    return checks::gather_upgrade(scope, helm, request.release, request.chart, request.controls.settings);
  };
  auto context = gather();
  if (!context.baseline.history.is_known())
    throw util::Error("{}, which an upgrade needs", operations::unreadable_releases);
  if (context.operation == checks::Operation::install && !request.flags.is_on("install"))
    throw util::Error("there is no release {} in namespace {}; give --install to create it", request.release,
                      scope.ns);
  if (!context.rendering.failure &&
      recover_first(scope, context.cluster, checks::owner_of(context), request.controls))
    context = gather();
  return checks::Change(std::move(context));
}

struct UpgradeArguments : SharedOptions {
  std::string release;
  std::string chart;
};

}  // namespace

Outcome upgrade_release(const Session& session, const UpgradeRequest& request) {
  const bool dry_run = request.controls.dry_run;
  const Scope scope{session, request.ns, request.flags.timeout()};
  const auto helm = scope.helm(dry_run ? request.flags.without({"hide-secret"}) : request.flags);
  const auto change = prepare_change(scope, helm, request);
  const auto summary =
      review(scope, change, request.controls, checks::renderer_of(scope, helm, change, request.chart));
  if (!summary) return Outcome::blocked();
  return carry_out(scope, plan_upgrade(scope, helm, change, request.chart, request.controls),
                   request.controls, *summary);
}

Action define_upgrade(CLI::App& app) {
  const auto arguments = std::make_shared<UpgradeArguments>();
  app.add_option("RELEASE", arguments->release, "The release")->required();
  app.add_option("CHART", arguments->chart, "The chart, as for helm upgrade")->required();
  arguments->add_for_writing(app);
  arguments->add_diff(app);
  arguments->add_for_release(app);
  app.footer(
      "Every flag of helm upgrade is accepted too, such as -f, --set and --install. Helm's --timeout "
      "(default: 5m) also limits each of the plugin's own waits, such as for a PVC to grow.");
  return [&app, arguments](const HelmArguments& helm) {
    apply_config_file(app);
    if (const auto format = helm.flags.value("output"); util::holds({"markdown", "sarif", "junit"}, format))
      throw util::Error("here --output is Helm's. For a report as {}, run helm milvus preflight.", format);
    const auto [session, ns] = arguments->connect(helm, WithoutTerminal::goes_ahead);
    return exit_code_of(upgrade_release(
        session, {ns, arguments->release, arguments->chart, helm.flags, arguments->controls()}));
  };
}

}  // namespace plugin
