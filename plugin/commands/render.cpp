#include <filesystem>
#include <memory>

#include "lib/util/files.hpp"
#include "plugin/commands/commands.hpp"
#include "plugin/commands/help.hpp"
#include "plugin/commands/settings.hpp"
#include "renderers/render.hpp"
#include "renderers/resource_list.hpp"

// The command `render` reads manifests from standard input, and writes them out with the prepare hook or the
// early PVCs added. It serves as a Helm post-renderer, as a KRM function, and as a filter for Argo CD and
// Flux.
namespace plugin {
namespace {

struct RenderArguments {
  renderers::Options options;
  std::string output_dir;
};

void write_for_flux(const yaml::Stream& stream, const RenderArguments& arguments) {
  for (const auto& [name, content] : renderers::render_for_flux(stream, arguments.options)) {
    const auto path = std::filesystem::path(arguments.output_dir) / name;
    std::filesystem::create_directories(path.parent_path());
    util::write_file(path, content);
  }
}

int run_render(CLI::App& app, RenderArguments& arguments) {
  const yaml::Stream stream(util::read_file("-"), "standard input");
  const auto resource_list = renderers::ResourceList::find(stream);
  if (resource_list) apply_settings(app, resource_list->settings(), "functionConfig");
  apply_config_file(app);

  auto& options = arguments.options;
  if (!util::environment("ARGOCD_APP_NAME").empty()) {
    options.otherwise = renderers::Target::argocd;
    if (options.release_namespace.empty())
      options.release_namespace = util::environment("ARGOCD_APP_NAMESPACE");
  }
  const bool for_flux = options.target == renderers::Target::flux;
  if (for_flux && resource_list)
    throw util::Error("the flux target writes two folders, so it cannot run as a KRM function");
  if (for_flux == arguments.output_dir.empty())
    throw util::Error("--target flux and --output-dir go together");

  if (for_flux) {
    write_for_flux(stream, arguments);
  } else {
    util::print(resource_list ? resource_list->render(options) : renderers::render(stream, options));
  }
  return exit_done;
}

}  // namespace

Action define_render(CLI::App& app) {
  const auto arguments = std::make_shared<RenderArguments>();
  add_render_settings(app, arguments->options);
  app.add_option("--output-dir", arguments->output_dir,
                 "With --target flux: where to write prepare/ and release/")
      ->option_text("FOLDER")
      ->group(heading::rendering);
  return [&app, arguments](const HelmArguments& /*helm*/) { return run_render(app, *arguments); };
}

}  // namespace plugin
