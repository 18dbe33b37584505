// The subcommands. Each declares its options and returns what to run once they are parsed.
#pragma once

#include <CLI/CLI.hpp>
#include <functional>

#include "plugin/commands/helm_arguments.hpp"

namespace plugin {

// Runs the subcommand, and returns the exit code.
using Action = std::function<int(const HelmArguments&)>;

Action define_render(CLI::App& app);
Action define_preflight(CLI::App& app);
Action define_upgrade(CLI::App& app);
Action define_route(CLI::App& app);
Action define_rollback(CLI::App& app);
Action define_resize(CLI::App& app);
Action define_move(CLI::App& app);
Action define_status(CLI::App& app);
Action define_recover(CLI::App& app);
Action define_hook(CLI::App& app);
Action define_checks(CLI::App& app);
Action define_version(CLI::App& app);

}  // namespace plugin
