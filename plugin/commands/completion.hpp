#pragma once

#include <CLI/CLI.hpp>

// Shell completion for operands and the values of flags. Helm completes commands and flags itself, from
// completion.yaml.
namespace plugin {

// Prints one candidate per line, and then ":0" if the shell should offer files, or ":4" if not. `words` begin
// with the command's name, and end with the word under the cursor, which may be empty. A cluster that is
// absent, slow or forbidden to the user gives no candidates and no message.
void print_completions(const CLI::App& command, std::vector<std::string> words);

}  // namespace plugin
