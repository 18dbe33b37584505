#include "plugin/commands/mistakes.hpp"

#include <fmt/format.h>

#include "util/suggestion.hpp"
#include "util/text.hpp"

namespace plugin {
namespace {

// A misplaced --set or --password may hold a secret.
std::string without_value(const std::string& word) {
  const auto equals = word.find('=');
  return util::shell_word(equals == std::string::npos ? word : word.substr(0, equals) + "=...");
}

}  // namespace

std::string suggest_flag(const std::string& flag, const CLI::App& command) {
  std::vector<std::string> known;
  for (const CLI::Option* option : command.get_options()) {
    for (const auto& name : option->get_lnames()) known.push_back("--" + name);
  }
  return util::did_you_mean(flag.substr(0, flag.find('=')), known);
}

std::string describe_unexpected(const std::vector<std::string>& words, const CLI::App& command,
                                const helm::Flags& for_helm) {
  std::string list;
  std::string suggestion;
  for (const auto& word : words) {
    if (word == "--") continue;
    list += ' ' + without_value(word);
    if (suggestion.empty() && word.starts_with("--")) suggestion = suggest_flag(word, command);
  }
  for (const auto& flag : for_helm.all) {
    if (suggestion.empty() && !flag.value) suggestion = suggest_flag(flag.name, command);
  }
  return fmt::format("not expected:{}\n{}", list,
                     util::trimmed(suggestion + " Run with --help for more information."));
}

}  // namespace plugin
