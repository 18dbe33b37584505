#pragma once

#include <string>
#include <vector>

namespace plugin {

inline constexpr int exit_done = 0;
inline constexpr int exit_could_not_run = 1;
inline constexpr int exit_blocked = 2;
inline constexpr int exit_needs_plugin = 3;

// Parses the command line and runs its subcommand.
int run(std::vector<std::string> arguments);

}  // namespace plugin
