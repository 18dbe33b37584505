// Completes operands and the values of flags. Helm completes commands and flags itself, from completion.yaml.
#pragma once

#include <CLI/CLI.hpp>

namespace plugin {

// `words` begin with the command's name, and end with the word under the cursor, which may be empty. It
// prints a candidate on each line, and then ":0" if the shell should offer files, or ":4" if not. A cluster
// that is absent, slow or closed to the user gives no candidates and no message.
void print_completions(const CLI::App& command, std::vector<std::string> words);

}  // namespace plugin
