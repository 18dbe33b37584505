#include <csignal>
#include <fstream>
#include <memory>

#include "plugin/commands/commands.hpp"
#include "plugin/commands/run.hpp"
#include "plugin/commands/shared_options.hpp"
#include "plugin/workflows/hook.hpp"

namespace plugin {
namespace {

// The Job follows a pod that exits with this by another.
constexpr int exit_try_again = 75;

// The kubelet keeps only the end of a longer one.
constexpr std::size_t longest_termination_message = 4000;

void leave_last_words(const std::string& reason) {
  util::say(reason);
  const auto text = util::printable(reason);
  const auto end =
      text.size() > longest_termination_message ? text.rfind('\n', longest_termination_message) : text.size();
  std::ofstream(util::environment("HOME") + "/" + renderers::termination_file)
      << text.substr(0, std::min(end, longest_termination_message));
}

int run_hook(const std::string& argument, const HelmArguments& helm) {
  using Task = renderers::HookBrief::Task;
  if (util::environment("POD_NAMESPACE").empty())
    throw util::Error("this command runs only in the pod that render --plugin-image adds");
  // A container's first process ignores a signal that it has no handler for.
  std::signal(SIGTERM, [](int number) { std::_Exit(128 + number); });
  const HookRequest request{
      renderers::HookBrief::parse(argument),
      kube::Object::named("v1", "Pod", util::environment("POD_NAMESPACE"), util::environment("POD_NAME"))
          .with({{"metadata", {{"uid", util::environment("POD_UID")}}}})};
  const SharedOptions options;
  const auto session = options.connect(helm).session;
  const auto [kind, reason, stops_rollback] =
      (request.brief.task == Task::explain ? explain_hook : run_as_hook)(session, request);
  if (kind == HookResult::Kind::done) return exit_done;
  leave_last_words(reason);
  if (kind == HookResult::Kind::unsettled) return exit_try_again;
  // A failed pre-rollback hook would lock the release in pending-rollback.
  if (request.brief.task == Task::rollback && !stops_rollback) return exit_done;
  return kind == HookResult::Kind::refused ? exit_blocked : exit_could_not_run;
}

}  // namespace

Action define_hook(CLI::App& app) {
  const auto argument = std::make_shared<std::string>();
  app.add_option("BRIEF", *argument, "What render has written for it")->required();
  return [argument](const HelmArguments& helm) { return run_hook(*argument, helm); };
}

}  // namespace plugin
