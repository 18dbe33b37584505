#include <memory>

#include "plugin/commands/commands.hpp"
#include "plugin/commands/settings.hpp"
#include "plugin/commands/shared_options.hpp"
#include "plugin/workflows/upgrade.hpp"

namespace plugin {
namespace {

struct UpgradeArguments : SharedOptions {
  std::string release;
  std::string chart;
};

}  // namespace

Action define_upgrade(CLI::App& app) {
  const auto arguments = std::make_shared<UpgradeArguments>();
  app.add_option("RELEASE", arguments->release, "The release")->required();
  app.add_option("CHART", arguments->chart, "The chart, followed by any flags of helm upgrade")->required();
  arguments->add_for_writing(app);
  arguments->add_for_release(app);
  return [&app, arguments](const HelmArguments& helm) {
    apply_config_file(app);
    const auto [session, ns] = arguments->connect(helm, WithoutTerminal::goes_ahead);
    return exit_code_of(upgrade_release(
        session, {ns, arguments->release, arguments->chart, helm.flags, arguments->controls()}));
  };
}

}  // namespace plugin
