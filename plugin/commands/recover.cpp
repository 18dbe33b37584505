#include <memory>

#include "plugin/commands/commands.hpp"
#include "plugin/commands/settings.hpp"
#include "plugin/commands/shared_options.hpp"
#include "plugin/workflows/recover.hpp"
#include "util/duration.hpp"

namespace plugin {
namespace {

struct RecoverArguments : SharedOptions {
  std::string name;
  std::string older_than = "15m";
  std::string timeout = "5m";
};

}  // namespace

Action define_recover(CLI::App& app) {
  const auto arguments = std::make_shared<RecoverArguments>();
  app.add_option("RELEASE", arguments->name, "The release, or a workload that was being replaced")
      ->required();
  as_setting(app.add_option("--older-than", arguments->older_than,
                            "Treat a pending revision as abandoned only after this long"))
      ->capture_default_str();
  app.add_option("--timeout", arguments->timeout, "How long to wait for any one step")->capture_default_str();
  arguments->add_for_writing(app);
  arguments->add_for_checks(app);
  return [&app, arguments](const HelmArguments& helm) {
    apply_config_file(app);
    const auto [session, ns] = arguments->connect(helm);
    return exit_code_of(
        recover_release(session, {ns, arguments->name, util::parse_duration(arguments->older_than),
                                  arguments->timeout, arguments->controls()}));
  };
}

}  // namespace plugin
