// The options that a config file may hold. Each comes from its flag, else from the environment, else from
// that file.
#pragma once

#include <CLI/CLI.hpp>

#include "renderers/options.hpp"

namespace plugin {

// Adds --config, and the options that render shares with preflight, upgrade and rollback.
void add_storage_settings(CLI::App& app, renderers::Options& options);

void add_skip_setting(CLI::App& app, std::vector<std::string>& skip);
void add_check_images_setting(CLI::App& app, bool& check_images);

// Adds every option of render: the storage settings, the target, and the settings of the hook.
void add_render_settings(CLI::App& app, renderers::Options& options);

// After parsing: fills the options that are still unset from a mapping of flag names to values.
void apply_settings(CLI::App& app, const util::Json& settings, const std::string& source);
void apply_config_file(CLI::App& app);

// The options that render would have with this config file, which may be "", and with our environment.
renderers::Options render_options_in(const std::string& config_file);

}  // namespace plugin
