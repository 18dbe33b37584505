#include <memory>

#include "plugin/commands/commands.hpp"
#include "plugin/commands/settings.hpp"
#include "plugin/commands/shared_options.hpp"
#include "plugin/workflows/resize.hpp"
#include "util/duration.hpp"

namespace plugin {
namespace {

struct ResizeArguments : SharedOptions {
  std::string target;
  std::string size;
  std::string claim_template;
  std::string timeout = "5m";
};

int run_resize(const ResizeArguments& arguments, const HelmArguments& helm) {
  const auto size = parse_size_option(arguments.size);
  const auto [session, ns] = arguments.connect(helm);
  return exit_code_of(
      resize_volumes(session, {ns, arguments.target, arguments.claim_template, size,
                               util::parse_duration(arguments.timeout), arguments.controls()}));
}

}  // namespace

Action define_resize(CLI::App& app) {
  const auto arguments = std::make_shared<ResizeArguments>();
  app.add_option("STATEFULSET", arguments->target, "Its name, or pvc/NAME")->required();
  app.add_option("--size", arguments->size, "The new size, such as 20Gi")->required();
  app.add_option("--claim", arguments->claim_template, "The volumeClaimTemplate, if it has several");
  app.add_option("--timeout", arguments->timeout, "How long to wait for capacity, or for one pod")
      ->capture_default_str();
  add_keep_larger_setting(app, arguments->settings);
  arguments->add_for_writing(app);
  arguments->add_for_checks(app);
  return [&app, arguments](const HelmArguments& helm) {
    apply_config_file(app);
    return run_resize(*arguments, helm);
  };
}

}  // namespace plugin
