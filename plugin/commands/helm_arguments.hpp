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

// Takes out of `arguments` the flags that choose a cluster. If `for_helm`, also takes every other flag that
// `command` does not define.
HelmArguments take_helm_arguments(std::vector<std::string>& arguments, const CLI::App& command,
                                  bool for_helm);

}  // namespace plugin
