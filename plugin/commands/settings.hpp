#pragma once

#include <CLI/CLI.hpp>

#include "renderers/options.hpp"

// Settings are the options that a config file may hold. Each takes its value from its flag, else from its
// environment variable, else from that file.
namespace plugin {

// Makes the option a setting, with an environment variable: --logs-size gets HELM_MILVUS_LOGS_SIZE. If render
// does not have the option, add its name to cli_only_settings in settings.cpp too.
CLI::Option* as_setting(CLI::Option* option);

// A command that has this option calls apply_config_file after parsing.
void add_config_option(CLI::App& app);
CLI::Option* add_rules_option(CLI::App& app);

// These add the settings that render shares with other commands. The storage settings are
// --keep-larger-volumes and those for PVCs that are created early.
void add_keep_larger_setting(CLI::App& app, renderers::Options& options);
void add_storage_settings(CLI::App& app, renderers::Options& options);
void add_check_settings(CLI::App& app, bool& strict, std::vector<std::string>& skip);

// Adds every option of render: the storage settings, the target, and the settings of the hook.
void add_render_settings(CLI::App& app, renderers::Options& options);

// These run after parsing, and fill in the settings that are still unset: from a mapping of flag names to
// values, or from the environment and then the config file. The second also loads the rules file.
void apply_settings(CLI::App& app, const util::Json& settings, const std::string& source);
void apply_config_file(CLI::App& app);

// Returns the options that render would have with our environment and this config file, which may be "".
renderers::Options render_options_in(const std::string& config_file);

}  // namespace plugin
