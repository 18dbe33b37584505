#include "plugin/commands/commands.hpp"
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>
#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <cstdint>
#include <sstream>
#include "lib/helm/failure.hpp"
#include "lib/helm/flags.hpp"
#include "lib/util/error.hpp"
#include "lib/util/files.hpp"
#include "lib/util/terminal.hpp"
#include "lib/util/text.hpp"
#include "plugin/commands/completion.hpp"
#include "plugin/commands/help.hpp"

// Holds the table of subcommands, and runs the one that the command line names. Helm's flags are taken out
// before CLI11 parses the rest, and an exception becomes a message and an exit code.
namespace plugin {
namespace {

// Which of Helm's flags a command takes.
enum class Takes : std::uint8_t { none, cluster_flags, all_flags };

struct Command {
  const char* name;
  Action (*define)(CLI::App&);
  Takes takes;
  const char* summary;
  const char* example;
  bool is_listed = true;  // in the help
};

constexpr std::array commands = {
    Command{"preflight", define_preflight, Takes::all_flags, "Check an upgrade, and change nothing",
            "helm milvus preflight my zilliztech/milvus -n milvus -f values.yaml"},
    Command{"upgrade", define_upgrade, Takes::all_flags,
            "Check an upgrade, make the storage changes that Helm cannot, such as growing PVCs, and run helm "
            "upgrade",
            "helm milvus upgrade my zilliztech/milvus --reset-then-reuse-values --set "
            "etcd.persistence.size=20Gi"},
    Command{"route", define_route, Takes::all_flags,
            "Print the upgrades that take a Milvus to a later version, and change nothing",
            "helm milvus route my zilliztech/milvus -n milvus --to 2.6"},
    Command{"rollback", define_rollback, Takes::all_flags,
            "Check a rollback, make the storage changes that Helm cannot, and run helm rollback",
            "helm milvus rollback my 3 -n milvus"},
    Command{"resize", define_resize, Takes::cluster_flags,
            "Grow the volumes of one StatefulSet or one PVC, whoever manages it",
            "helm milvus resize my-etcd --size 20Gi -n milvus"},
    Command{"move", define_move, Takes::cluster_flags,
            "Copy the volumes of one StatefulSet or one PVC to another size or StorageClass",
            "helm milvus move my-minio --size 100Gi --storage-class fast -n milvus"},
    Command{"status", define_status, Takes::cluster_flags,
            "Show what is stuck, full or at risk in an installation, and what deleting it would keep",
            "helm milvus status my -n milvus"},
    Command{"recover", define_recover, Takes::cluster_flags,
            "Finish an interrupted change or a staged rollout, and free a release that is stuck in pending-*",
            "helm milvus recover my -n milvus"},
    Command{"render", define_render, Takes::none,
            "Copy manifests from standard input to standard output, and add a hook that makes the storage "
            "changes under plain Helm, Argo CD or Flux",
            "helm template my zilliztech/milvus | helm milvus render --target argocd"},
    Command{"hook", define_hook, Takes::none,
            "Run as the prepare hook, in the pod that render --plugin-image adds",
            "helm template my zilliztech/milvus | helm milvus render --target argocd --plugin-image IMAGE",
            false},
    Command{"checks", define_checks, Takes::none, "List the checks, or explain one",
            "helm milvus checks data-detached"},
    Command{"version", define_version, Takes::none, "Print the version", "helm milvus version"},
};

// Helm 3 and kustomize run a program with no subcommand, and pipe manifests to it.
bool renders_implicitly(const std::vector<std::string>& arguments) {
  struct stat input {};
  if (fstat(STDIN_FILENO, &input) != 0 || S_ISCHR(input.st_mode)) return false;
  return arguments.empty() ||
         (arguments[0].starts_with("--") && arguments[0] != "--help" && arguments[0] != "--version");
}

const Command* find_command(const std::string& name) {
  const auto found = std::ranges::find(commands, name, &Command::name);
  return found == commands.end() ? nullptr : &*found;
}

[[noreturn]] void refuse_command(const std::string& word) {
  std::vector<std::string> names;
  for (const Command& command : commands) {
    if (command.is_listed) names.emplace_back(command.name);
  }
  throw util::Error("there is no command \"{}\"; helm milvus --help lists them.{}", word,
                    util::did_you_mean(word, names));
}

// Helm calls this through plugin.complete, with a command line that is not finished.
int run_completion(const std::vector<std::string>& words) {
  CLI::App app;
  const Command* command = words.empty() ? nullptr : find_command(words.front());
  // The action owns the variables that the options write to, so it must stay alive.
  const Action action = command == nullptr ? Action() : command->define(app);
  print_completions(app, words);
  return exit_done;
}

// Prints the result of --help, --version or a command line that could not be parsed. Returns the exit code.
int end_without_action(const CLI::App& app, const CLI::ParseError& error) {
  std::ostringstream output;
  std::ostringstream errors;
  const bool is_wanted = app.exit(error, output, errors) == 0;
  util::print(output.str());
  if (!is_wanted) util::say(std::string(util::trimmed(errors.str())));
  return is_wanted ? exit_done : exit_could_not_run;
}

// Returns the word without what follows its "=", since a misplaced --set or --password may hold a secret.
std::string without_value(const std::string& word) {
  const auto equals = word.find('=');
  return util::shell_word(equals == std::string::npos ? word : word.substr(0, equals) + "=...");
}

// Returns a sentence that suggests the flag of `command` that is most like this one, or "".
std::string suggest_flag(const std::string& flag, const CLI::App& command) {
  std::vector<std::string> known;
  for (const CLI::Option* option : command.get_options()) {
    if (option->get_group() == heading::hidden) continue;
    for (const auto& name : option->get_lnames()) known.push_back("--" + name);
  }
  return util::did_you_mean(flag.substr(0, flag.find('=')), known);
}

// Returns the error for a command line with surplus words or a mistyped flag. A mistyped flag in `for_helm`
// was read as a switch, so its value may be one of `words`.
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

}  // namespace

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
    // A short flag that means nothing to this command is reported as it was typed.
    const auto is_foreign = [&](const helm::Flag& flag) {
      return !helm::variable_for(flag.name) && command.get_option_no_throw("--" + flag.name) == nullptr;
    };
    if (!for_helm && !word->starts_with("--") && std::ranges::any_of(flags, is_foreign)) flags.clear();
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

Action define_version(CLI::App& /*app*/) {
  return [](const HelmArguments& /*helm*/) {
    util::print(HELM_MILVUS_VERSION "\n");
    return exit_done;
  };
}

// Helm passes its flags to a plugin as environment variables. A list of kubeconfigs is left out, since
// --kubeconfig cannot take one, and so is a server address that contains credentials.
util::ClusterChoice HelmArguments::cluster() const {
  const auto unless_it_contains = [&](const char* name, const char* mark) {
    const auto value = util::variable(variables, name);
    return util::contains(value, mark) ? "" : value;
  };
  return {unless_it_contains("KUBECONFIG", ":"), util::variable(variables, "HELM_KUBECONTEXT"),
          unless_it_contains("HELM_KUBEAPISERVER", "@")};
}

void HelmArguments::print(const util::Message& text) const {
  util::print(util::Printer::for_stream(stdout, cluster()).format(text));
}

int run(std::vector<std::string> arguments, HelmArguments& helm) {
  if (!arguments.empty() && arguments[0] == "complete")
    return run_completion({arguments.begin() + 1, arguments.end()});
  CLI::App app(
      "Checks a Helm upgrade against the live cluster, and makes the storage changes that Helm cannot.",
      "helm milvus");
  set_help(app, commands.front().example);
  app.set_help_flag("-h,--help", "Print this help");
  app.set_version_flag("--version", HELM_MILVUS_VERSION)->description("Print the version");
  app.require_subcommand(0, 1);
  if (!arguments.empty() && arguments[0] == "help") {
    arguments.erase(arguments.begin());
    arguments.emplace_back("--help");
  }
  if (renders_implicitly(arguments)) arguments.insert(arguments.begin(), "render");
  if (!arguments.empty() && !arguments[0].starts_with('-') && find_command(arguments[0]) == nullptr)
    refuse_command(arguments[0]);

  Action action;
  const CLI::App* chosen = &app;
  for (const Command& command : commands) {
    CLI::App* subcommand = app.add_subcommand(command.name, command.summary);
    if (!command.is_listed) subcommand->group("");
    set_help(*subcommand, command.example);
    if (arguments.empty() || arguments[0] != command.name) continue;
    chosen = subcommand;
    action = command.define(*subcommand);
    if (command.takes == Takes::none) continue;
    const auto own_note = subcommand->get_footer();
    subcommand->footer(own_note + (own_note.empty() ? "" : " ") +
                       "Helm's -n, --kubeconfig and --kube-* flags choose the cluster.");
    helm = take_helm_arguments(arguments, *subcommand, command.takes == Takes::all_flags);
  }
  // A subcommand inherits the footer that its parent has when it is added, so this one is set last.
  app.footer("Run helm milvus COMMAND --help for the flags of a command.");
  try {
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::ParseError& error) {
    // Unexpected words are reported first, since a mistyped flag is often why a required one is missing.
    if (error.get_exit_code() != 0 && app.remaining_size(true) > 0)
      throw util::Error("{}", describe_unexpected(app.remaining(true), *chosen, helm.flags));
    return end_without_action(app, error);
  }
  if (!action) {
    util::print(app.help());
    return exit_done;
  }
  try {
    return action(helm);
  } catch (const helm::UnknownFlag& error) {
    const auto suggestion = suggest_flag(error.flag, *chosen);
    throw util::Error("{}{}{}", error.what(), suggestion.empty() ? "" : ".", suggestion);
  }
}

}  // namespace plugin
