// The subcommands. Each declares its options and returns what to run once they are parsed.
#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <string>
#include <vector>

namespace plugin {

inline constexpr int exit_done = 0;
inline constexpr int exit_could_not_run = 1;
inline constexpr int exit_blocked = 2;
inline constexpr int exit_needs_plugin = 3;

// Is given the flags that belong to Helm, and returns the exit code.
using Action = std::function<int(const std::vector<std::string>& helm_flags)>;

Action define_render(CLI::App& app);
Action define_version(CLI::App& app);

// Parses the command line and runs its subcommand.
int run(std::vector<std::string> arguments);

}  // namespace plugin
