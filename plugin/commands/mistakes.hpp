// What to say about a command line that has a word too many, or a mistyped flag.
#pragma once

#include <CLI/CLI.hpp>

#include "helm/flags.hpp"

namespace plugin {

// A sentence that names the flag of `command` that is nearest to this one, or "".
std::string suggest_flag(const std::string& flag, const CLI::App& command);

// Lists the words in the order given. A mistyped flag among `for_helm` counts as a switch, so its value may
// be one of these words.
std::string describe_unexpected(const std::vector<std::string>& words, const CLI::App& command,
                                const helm::Flags& for_helm);

}  // namespace plugin
