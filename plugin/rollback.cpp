#include <memory>

#include "plugin/changes.hpp"
#include "plugin/commands.hpp"
#include "plugin/settings.hpp"
#include "plugin/storage_steps.hpp"
#include "plugin/terminal.hpp"

namespace plugin {
namespace {

struct RollbackArguments : SharedOptions {
  std::string release;
  std::int64_t revision = 0;
};

int run_rollback(const RollbackArguments& arguments, const HelmFlags& flags) {
  const Helm helm(flags);
  // Helm would find a wrong flag only after the storage steps.
  if (const auto usage = helm.capture("rollback", flags.with({{"help"}}), {}); usage.exit_code != 0)
    throw kube::Error("{}", error_of(usage));
  auto client = arguments.connect();
  const storage::Context context{client, say, flags.timeout()};
  const auto load = [&] {
    return change_for_rollback(client, helm, arguments.release, arguments.revision, arguments.flags(true));
  };
  auto change = load();
  if (!arguments.dry_run && settle_journals(context, change)) change = load();
  if (!review(client, change, arguments)) return exit_blocked;
  if (arguments.dry_run) return exit_done;
  arguments.confirm(true);
  return roll_back(context, helm, flags, change);
}

}  // namespace

Action define_rollback(CLI::App& app) {
  const auto arguments = std::make_shared<RollbackArguments>();
  app.add_option("RELEASE", arguments->release, "The release")->required();
  app.add_option("REVISION", arguments->revision,
                 "By default the one before the last. Any flags of helm rollback may follow")
      ->check(CLI::NonNegativeNumber);
  arguments->add_for_writing(app);
  arguments->add_for_release(app);
  return [&app, arguments](const HelmFlags& flags) {
    apply_config_file(app);
    return run_rollback(*arguments, flags);
  };
}

}  // namespace plugin
