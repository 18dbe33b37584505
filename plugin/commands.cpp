#include "plugin/commands.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <map>

#include "kube/files.hpp"

namespace plugin {
namespace {

struct Command {
  const char* name;
  Action (*define)(CLI::App&);
  const char* summary;
  const char* example;
};

constexpr std::array commands = {
    Command{"render", define_render, "Post-render manifests from standard input to standard output",
            "helm template my zilliztech/milvus | helm milvus render --target argocd"},
    Command{"version", define_version, "Print the version", "helm milvus version"},
};

// Helm 3 and kustomize run a program with no subcommand, and pipe manifests to it.
bool renders_implicitly(const std::vector<std::string>& arguments) {
  struct stat input {};
  if (fstat(STDIN_FILENO, &input) != 0 || S_ISCHR(input.st_mode)) return false;
  return arguments.empty() ||
         (arguments[0].starts_with("--") && arguments[0] != "--help" && arguments[0] != "--version");
}

}  // namespace

Action define_version(CLI::App& /*app*/) {
  return [](const auto& /*helm_flags*/) {
    kube::print(HELM_MILVUS_VERSION "\n");
    return exit_done;
  };
}

int run(std::vector<std::string> arguments) {
  CLI::App app("Makes a Helm upgrade either succeed or stop before it has changed anything.", "helm milvus");
  app.set_version_flag("--version", HELM_MILVUS_VERSION);
  app.require_subcommand(0, 1);
  if (renders_implicitly(arguments)) arguments.insert(arguments.begin(), "render");

  std::map<const CLI::App*, Action> actions;
  std::vector<std::string> helm_flags;
  for (const Command& command : commands) {
    CLI::App* subcommand = app.add_subcommand(command.name, command.summary);
    subcommand->footer(std::string("Example:\n  ") + command.example);
    actions[subcommand] = command.define(*subcommand);
  }
  try {
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? exit_done : exit_could_not_run;
  }
  if (!app.get_subcommands().empty()) return actions.at(app.get_subcommands().front())(helm_flags);
  kube::print(app.help());
  return exit_done;
}

}  // namespace plugin
