#include "plugin/commands/helm_arguments.hpp"

#include "util/error.hpp"

namespace plugin {

bool needs_value(const helm::Flag& flag, const CLI::App& command) {
  const CLI::Option* option = command.get_option_no_throw("--" + flag.name);
  return !flag.value &&
         (option != nullptr ? option->get_items_expected_min() > 0 : helm::takes_value(flag.name));
}

HelmArguments take_helm_arguments(std::vector<std::string>& arguments, const CLI::App& command,
                                  bool for_helm) {
  HelmArguments helm;
  std::vector<std::string> ours;
  for (auto word = arguments.begin(); word != arguments.end(); ++word) {
    if (*word == "--") {
      ours.insert(ours.end(), word, arguments.end());
      break;
    }
    auto flags = helm::flags_in(*word);
    if (flags.empty()) ours.push_back(*word);
    for (helm::Flag& flag : flags) {
      const CLI::Option* option = command.get_option_no_throw("--" + flag.name);
      if (needs_value(flag, command)) {
        if (word + 1 == arguments.end()) throw util::Error("--{} needs a value", flag.name);
        flag.value = *++word;
      }
      if (const auto name = helm::variable_for(flag.name)) {
        auto& value = helm.variables[*name];
        const auto given = flag.value.value_or("true");
        value = flag.name == "kube-as-group" && !value.empty() ? fmt::format("{},{}", value, given) : given;
      } else if (option == nullptr && for_helm) {
        helm.flags.all.push_back(flag);
      } else {
        ours.push_back(helm::Flags{{flag}}.words().front());
      }
    }
  }
  arguments = std::move(ours);
  return helm;
}

}  // namespace plugin
