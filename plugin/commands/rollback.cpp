#include <memory>

#include "plugin/commands/commands.hpp"
#include "plugin/commands/settings.hpp"
#include "plugin/commands/shared_options.hpp"
#include "plugin/workflows/rollback.hpp"

namespace plugin {
namespace {

struct RollbackArguments : SharedOptions {
  std::string release;
  std::int64_t revision = 0;
};

}  // namespace

Action define_rollback(CLI::App& app) {
  const auto arguments = std::make_shared<RollbackArguments>();
  app.add_option("RELEASE", arguments->release, "The release")->required();
  app.add_option("REVISION", arguments->revision,
                 "By default the one before the last. Any flags of helm rollback may follow")
      ->check(CLI::NonNegativeNumber);
  arguments->add_for_writing(app);
  arguments->add_for_release(app);
  return [&app, arguments](const HelmArguments& helm) {
    apply_config_file(app);
    const auto [session, ns] = arguments->connect(helm, WithoutTerminal::goes_ahead);
    return exit_code_of(roll_back_release(
        session, {ns, arguments->release, arguments->revision, helm.flags, arguments->controls()}));
  };
}

}  // namespace plugin
