#pragma once

#include <CLI/CLI.hpp>

#include "helm/flags.hpp"
#include "util/environment.hpp"

namespace plugin {

// The part of a command line that is meant for Helm.
struct HelmArguments {
  helm::Flags flags;

  // Our environment, with the flags that choose a cluster added as the variables in which Helm gives them to
  // a plugin. So a direct call of the program means the same as one through Helm.
  util::Variables variables = util::process_variables();
};

// Whether the next word is the value of this flag, which is the command's or else Helm's.
bool needs_value(const helm::Flag& flag, const CLI::App& command);

// Takes out of `arguments` the flags that choose a cluster. If `for_helm`, also takes every other flag that
// `command` does not define.
HelmArguments take_helm_arguments(std::vector<std::string>& arguments, const CLI::App& command,
                                  bool for_helm);

}  // namespace plugin
