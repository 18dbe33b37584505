#include <memory>

#include "plugin/aftermath.hpp"
#include "plugin/changes.hpp"
#include "plugin/commands.hpp"
#include "plugin/helm_render.hpp"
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
  auto client = arguments.connect();
  const storage::Context context{client, say, flags.timeout()};
  const auto load = [&] {
    return change_for_rollback(client, helm, arguments.release, arguments.revision, arguments.flags(true));
  };
  auto change = load();
  rehearse_rollback(client, helm, arguments.release, change.target_revision);
  if (!arguments.dry_run && settle_journals(context, change)) change = load();
  if (!review(client, change, arguments)) {
    say("A rollback takes no values. Where a remedy asks for one, upgrade with the old values and that one.");
    return exit_blocked;
  }
  if (arguments.dry_run) return exit_done;
  arguments.confirm(true);
  const int exit_code = roll_back(context, helm, flags, change);
  if (exit_code != 0) explain_aftermath(context, change);
  return exit_code;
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
