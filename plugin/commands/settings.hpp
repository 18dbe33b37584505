// The options that a config file may hold. Each comes from its flag, else from the environment, else from
// that file.
#pragma once

#include <CLI/CLI.hpp>

#include "renderers/options.hpp"

namespace plugin {

// Gives the option its variable: --logs-size has HELM_MILVUS_LOGS_SIZE. If render does not have the option,
// its name must be in the list in settings.cpp too.
CLI::Option* as_setting(CLI::Option* option);

// A command that has this option calls apply_config_file after parsing.
void add_config_option(CLI::App& app);

// The options that render shares with other commands.
void add_keep_larger_setting(CLI::App& app, renderers::Options& options);
void add_storage_settings(CLI::App& app, renderers::Options& options);  // that one, and those on early PVCs
void add_check_settings(CLI::App& app, bool& strict, std::vector<std::string>& skip);

// Adds every option of render: the storage settings, the target, and the settings of the hook.
void add_render_settings(CLI::App& app, renderers::Options& options);

// After parsing: fills the options that are still unset from a mapping of flag names to values.
void apply_settings(CLI::App& app, const util::Json& settings, const std::string& source);
void apply_config_file(CLI::App& app);

// The options that render would have with this config file, which may be "", and with our environment.
renderers::Options render_options_in(const std::string& config_file);

}  // namespace plugin
