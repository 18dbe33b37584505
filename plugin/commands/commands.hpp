#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <string>
#include <vector>
#include "lib/helm/flags.hpp"
#include "lib/util/message.hpp"
#include "lib/util/process.hpp"

// Declares the subcommands and their exit codes. Each define_* function adds the options of one subcommand,
// and returns the action to run once they are parsed.
namespace plugin {

// The part of a command line that is meant for Helm.
struct HelmArguments {
  helm::Flags flags;

  // The process's environment, plus the flags that choose a cluster, as the environment variables that Helm
  // would set for a plugin. So running helm-milvus directly means the same as running it through Helm.
  util::Variables variables = util::process_variables();

  // Returns the kubeconfig, context and server to add to each command that we print.
  util::ClusterChoice cluster() const;

  // Prints on standard output.
  void print(const util::Message& text) const;
};

// Whether the next word is the value of this flag. The flag is looked up in `command`, and then among Helm's.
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

// Parses the command line, runs its subcommand, and returns the exit code. Sets `helm` before the subcommand
// can throw.
int run(std::vector<std::string> arguments, HelmArguments& helm);

}  // namespace plugin
