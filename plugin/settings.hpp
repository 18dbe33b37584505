// The options that describe a release's storage. Each comes from its flag, else from the environment,
// else from the config file.
#pragma once

#include <CLI/CLI.hpp>

#include "renderers/options.hpp"

namespace plugin {

// Those that also hold when the client does the work, and --config.
void add_storage_settings(CLI::App& app, renderers::Options& options);

// Those and the rest.
void add_render_settings(CLI::App& app, renderers::Options& options);

// After parsing: fills the options that are still unset from a mapping of flag names to values.
void apply_settings(CLI::App& app, const kube::Json& settings, const std::string& source);
void apply_config_file(CLI::App& app);

}  // namespace plugin
