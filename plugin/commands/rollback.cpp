#include "plugin/commands/rollback.hpp"

#include <memory>

#include "checks/context/from_helm.hpp"
#include "checks/context/steps.hpp"
#include "lib/helm/render.hpp"
#include "plugin/commands/commands.hpp"
#include "plugin/commands/help.hpp"
#include "plugin/commands/settings.hpp"
#include "plugin/commands/shared_options.hpp"
#include "plugin/runner/planning.hpp"
#include "plugin/runner/review.hpp"

// The command `rollback` reads the target revision, recovers any interrupted operation of the release, and
// runs the checks. If they pass, it takes the storage steps and runs `helm rollback`.
namespace plugin {
namespace {

struct RollbackArguments : SharedOptions {
  std::string release;
  std::int64_t revision = 0;
};

}  // namespace

Outcome roll_back_release(const Session& session, const RollbackRequest& request) {
  const Scope scope{session, request.ns, request.flags.timeout()};
  const auto helm = scope.helm(request.flags);
  const auto gather = [&] {
    return checks::gather_rollback(scope, helm, request.release, request.revision, request.controls.settings);
  };
  auto context = gather();
  helm::dry_run_rollback(scope.client(), helm, request.release, context.target_revision);
  if (recover_first(scope, context.cluster, checks::owner_of(context), request.controls)) context = gather();

  const checks::Change change(std::move(context));
  const auto summary = review(scope, change, request.controls);
  if (!summary) {
    scope.say(
        "A rollback takes no values. If a fix above needs a value, upgrade with the old values plus that "
        "value.");
    return Outcome::blocked();
  }
  return carry_out(scope, plan_rollback(scope, helm, change, request.controls.selection), request.controls,
                   *summary);
}

Action define_rollback(CLI::App& app) {
  const auto arguments = std::make_shared<RollbackArguments>();
  app.add_option("RELEASE", arguments->release, "The release")->required();
  app.add_option("REVISION", arguments->revision,
                 "The revision to go back to (default: the one before the last, or before an unfinished "
                 "staged rollout)")
      ->check(CLI::NonNegativeNumber);
  arguments->add_for_writing(app);
  arguments->add_diff(app);
  arguments->add_for_release(app);
  // A rollback always lets PVCs keep their larger size, so the flag adds nothing. Scripts may still give it.
  app.get_option("--keep-larger-volumes")->group(heading::hidden);
  app.footer(
      "Every flag of helm rollback is accepted too, such as --wait and --no-hooks. Helm's --timeout "
      "(default: 5m) also limits each of the plugin's own waits, such as for a pod to restart.");
  return [&app, arguments](const HelmArguments& helm) {
    apply_config_file(app);
    const auto [session, ns] = arguments->connect(helm, WithoutTerminal::goes_ahead);
    return exit_code_of(roll_back_release(
        session, {ns, arguments->release, arguments->revision, helm.flags, arguments->controls()}));
  };
}

}  // namespace plugin
