#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <string>
#include <vector>

#include "lib/helm/flags.hpp"
#include "lib/util/message.hpp"
#include "lib/util/process.hpp"

// The subcommands. Each declares its options and returns what to run once they are parsed.
namespace plugin {

// The part of a command line that is meant for Helm.
struct HelmArguments {
  helm::Flags flags;

  // Our environment, with the flags that choose a cluster added as the variables in which Helm gives them to
  // a plugin. So a direct call of the program means the same as one through Helm.
  util::Variables variables = util::process_variables();

  // Returns the cluster that the commands in our output must reach.
  util::ClusterChoice cluster() const;

  // Prints on standard output.
  void print(const util::Message& text) const;
};

// Whether the next word is the value of this flag, which is the command's or else Helm's.
bool needs_value(const helm::Flag& flag, const CLI::App& command);

// Takes out of `arguments` the flags that choose a cluster. If `for_helm`, also takes every other flag that
// `command` does not define.
HelmArguments take_helm_arguments(std::vector<std::string>& arguments, const CLI::App& command,
                                  bool for_helm);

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

inline constexpr int exit_done = 0;
inline constexpr int exit_could_not_run = 1;
inline constexpr int exit_blocked = 2;
inline constexpr int exit_needs_plugin = 3;

// Parses the command line, runs its subcommand, and reports any error. Returns the exit code.
int run(std::vector<std::string> arguments);

}  // namespace plugin
