#include "plugin/workflows/move.hpp"

#include <memory>

#include "plugin/commands/commands.hpp"
#include "plugin/commands/settings.hpp"
#include "plugin/commands/shared_options.hpp"
#include "util/duration.hpp"

namespace plugin {
namespace {

struct MoveArguments : SharedOptions {
  std::string target;
  std::string claim_template;
  std::optional<std::string> size;
  std::optional<std::string> storage_class;
  std::string timeout = "5m";
  bool undo = false;
  bool restore_old_data = false;
};

int run_move(const MoveArguments& arguments, const HelmArguments& helm) {
  if (!arguments.size && !arguments.storage_class && !arguments.undo && !arguments.restore_old_data)
    throw util::Error("give --size, --storage-class or both; or --undo, or --restore-old-data");
  if (arguments.storage_class && !kube::is_valid_name(*arguments.storage_class))
    throw util::Error("--storage-class: \"{}\" is not the name of a StorageClass", *arguments.storage_class);
  const auto size = arguments.size ? std::optional(parse_size_option(*arguments.size)) : std::nullopt;
  if (size && size < kube::Quantity::parse("1Mi"))
    throw util::Error("--size: \"{}\" is less than 1Mi. Give a unit, as in 500Mi or 10Gi", *arguments.size);
  const auto [session, ns] = arguments.connect(helm);
  return exit_code_of(move_volumes(
      session, {ns, arguments.target, arguments.claim_template, size, arguments.storage_class, arguments.undo,
                arguments.restore_old_data, util::parse_duration(arguments.timeout), arguments.controls()}));
}

}  // namespace

Action define_move(CLI::App& app) {
  const auto arguments = std::make_shared<MoveArguments>();
  app.add_option("STATEFULSET", arguments->target, "Its name, or pvc/NAME")->required();
  app.add_option("--claim", arguments->claim_template, "The volumeClaimTemplate, if it has several");
  auto* storage_class = app.add_option("--storage-class", arguments->storage_class, "The new StorageClass");
  auto* size = app.add_option("--size", arguments->size, "The new size, such as 20Gi");
  auto* undo = app.add_flag("--undo", arguments->undo,
                            "Abort a move that has not finished. Given a retained PVC, go back to its data")
                   ->excludes(storage_class, size);
  app.add_flag("--restore-old-data", arguments->restore_old_data,
               "Go back to the volumes from before the last move, with their data as it was then")
      ->excludes(storage_class, size, undo);
  app.add_option("--timeout", arguments->timeout,
                 "How long to wait for one pod or volume; a copy takes as long as it needs")
      ->capture_default_str();
  arguments->add_move_image(app);
  arguments->add_for_writing(app);
  arguments->add_for_checks(app);
  return [&app, arguments](const HelmArguments& helm) {
    apply_config_file(app);
    return run_move(*arguments, helm);
  };
}

}  // namespace plugin
