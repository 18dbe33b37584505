#include "plugin/commands/commands.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <sstream>

#include "helm/failure.hpp"
#include "plugin/commands/completion.hpp"
#include "plugin/commands/mistakes.hpp"
#include "plugin/commands/run.hpp"
#include "util/files.hpp"
#include "util/suggestion.hpp"
#include "util/terminal.hpp"
#include "util/text.hpp"
#include "util/wrapping.hpp"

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
    Command{"preflight", define_preflight, Takes::all_flags,
            "Say whether an upgrade will work, and change nothing",
            "helm milvus preflight my zilliztech/milvus -n milvus -f values.yaml"},
    Command{"upgrade", define_upgrade, Takes::all_flags,
            "Preflight, then the storage steps, then helm upgrade",
            "helm milvus upgrade my zilliztech/milvus --reset-then-reuse-values --set "
            "etcd.persistence.size=20Gi"},
    Command{"route", define_route, Takes::all_flags,
            "Print the upgrades that take a Milvus to a later version, and change nothing",
            "helm milvus route my zilliztech/milvus -n milvus --to 2.6"},
    Command{"rollback", define_rollback, Takes::all_flags,
            "Preflight, then the storage steps, then helm rollback", "helm milvus rollback my 3 -n milvus"},
    Command{"resize", define_resize, Takes::cluster_flags,
            "Grow the volumes of one StatefulSet or one PVC, whoever manages it",
            "helm milvus resize my-etcd --size 20Gi -n milvus"},
    Command{"move", define_move, Takes::cluster_flags,
            "Copy the volumes of one StatefulSet or one PVC to another size or StorageClass",
            "helm milvus move my-minio --size 100Gi --storage-class fast -n milvus"},
    Command{"status", define_status, Takes::cluster_flags,
            "Show an installation, what is stuck in it, and what deleting it would keep",
            "helm milvus status my -n milvus"},
    Command{"recover", define_recover, Takes::cluster_flags,
            "Finish an interrupted change, and free a release that is stuck in pending-*",
            "helm milvus recover my -n milvus"},
    Command{"render", define_render, Takes::none,
            "Post-render manifests from standard input to standard output",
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
  // The options point into the action.
  const Action action = command == nullptr ? Action() : command->define(app);
  print_completions(app, words);
  return exit_done;
}

// For --help, --version and a command line that could not be parsed.
int end_without_action(const CLI::App& app, const CLI::ParseError& error) {
  std::ostringstream output;
  std::ostringstream errors;
  const bool is_wanted = app.exit(error, output, errors) == 0;
  util::print(util::fitted(output.str(), stdout));
  if (!is_wanted) util::say(std::string(util::trimmed(errors.str())));
  return is_wanted ? exit_done : exit_could_not_run;
}

}  // namespace

Action define_version(CLI::App& /*app*/) {
  return [](const HelmArguments& /*helm*/) {
    util::print(HELM_MILVUS_VERSION "\n");
    return exit_done;
  };
}

int run(std::vector<std::string> arguments) {
  if (!arguments.empty() && arguments[0] == "complete")
    return run_completion({arguments.begin() + 1, arguments.end()});
  CLI::App app("Makes a Helm upgrade either succeed or stop before it has changed anything.", "helm milvus");
  app.set_version_flag("--version", HELM_MILVUS_VERSION);
  app.require_subcommand(0, 1);
  if (!arguments.empty() && arguments[0] == "help") {
    arguments.erase(arguments.begin());
    arguments.emplace_back("--help");
  }
  if (renders_implicitly(arguments)) arguments.insert(arguments.begin(), "render");
  if (!arguments.empty() && !arguments[0].starts_with('-') && find_command(arguments[0]) == nullptr)
    refuse_command(arguments[0]);

  Action action;
  HelmArguments helm;
  const CLI::App* chosen = &app;
  for (const Command& command : commands) {
    CLI::App* subcommand = app.add_subcommand(command.name, command.summary);
    if (!command.is_listed) subcommand->group("");
    const char* cluster = command.takes == Takes::none
                              ? ""
                              : "Helm's -n, --kubeconfig and --kube-* flags choose the cluster.\n\n";
    subcommand->footer(fmt::format("{}Example:\n  {}", cluster, command.example));
    if (arguments.empty() || arguments[0] != command.name) continue;
    chosen = subcommand;
    action = command.define(*subcommand);
    if (command.takes != Takes::none)
      helm = take_helm_arguments(arguments, *subcommand, command.takes == Takes::all_flags);
  }
  try {
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::ParseError& error) {
    // These come first, since a mistyped flag is often why a required one is missing.
    if (error.get_exit_code() != 0 && app.remaining_size(true) > 0)
      throw util::Error("{}", describe_unexpected(app.remaining(true), *chosen, helm.flags));
    return end_without_action(app, error);
  }
  if (!action) {
    util::print(util::fitted(app.help(), stdout));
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
