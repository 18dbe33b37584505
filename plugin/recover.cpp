#include <algorithm>
#include <ctime>
#include <memory>
#include <set>

#include "kube/hooks.hpp"
#include "kube/text.hpp"
#include "plugin/changes.hpp"
#include "plugin/commands.hpp"
#include "plugin/live_reader.hpp"
#include "plugin/releases.hpp"
#include "plugin/storage_steps.hpp"
#include "plugin/terminal.hpp"
#include "storage/journal.hpp"

namespace plugin {
namespace {

struct RecoverArguments : SharedOptions {
  std::string name;
  std::string older_than = "15m";
  std::string timeout = "5m";
};

// Those of the StatefulSet or the release with this name.
kube::Objects journals_for(kube::Client& client, const std::string& name, const checks::Release& last) {
  std::set<std::string> namespaces = {client.ns()};
  for (const auto& object : last.objects) {
    if (kube::is_stateful_set(object) && !object.ns().empty()) namespaces.insert(object.ns());
  }
  kube::Objects journals;
  for (const auto& ns : namespaces) {
    std::ranges::copy_if(
        list_journals(client, ns), std::back_inserter(journals), [&](const kube::Object& journal) {
          const kube::Object set(kube::Json::parse(journal.text("data.statefulSet"), nullptr, false));
          return journal.name() == storage::journal_name(name) ||
                 set.annotation(kube::helm_release_name) == name;
        });
  }
  return journals;
}

// Helm holds no lock that would show it to be alive, so this goes by a running hook and by age.
void refuse_if_running(kube::Client& client, const RecoverArguments& arguments,
                       const checks::Revision& pending, const checks::Release& last) {
  for (const auto& hook : last.hooks) {
    if (!kube::is_job(hook)) continue;
    for (const auto& pod : client.list(kube::resources::pods, hook.ns().empty() ? client.ns() : hook.ns(),
                                       {.labels = "job-name=" + hook.name()})) {
      if (pod.text("status.phase") != "Running") continue;
      throw kube::Refused(
          "Revision {} is {}, and its hook is still running in {}. Wait for it.\nNothing was changed.",
          pending.number, pending.status, pod.title());
    }
  }
  const std::chrono::seconds age(std::max<std::int64_t>(std::time(nullptr) - pending.written_at, 0));
  if (age < parse_duration(arguments.older_than)) {
    throw kube::Refused(
        "Revision {} became {} only {} ago, so its operation may still be running.\n"
        "  If you know that it is not, give --older-than 0s.\nNothing was changed.",
        pending.number, pending.status, kube::counted(static_cast<std::size_t>(age.count()), "second"));
  }
}

// A rollback is the one way out that deletes nothing which the release had before. With no good revision, it
// goes to the pending one itself: an uninstall would delete the release's claims.
std::int64_t revision_to_return_to(const std::vector<checks::Revision>& history) {
  const auto good = std::ranges::find_if(history.rbegin(), history.rend(), &checks::Revision::was_deployed);
  const auto& pending = history.back();
  if (good != history.rend()) {
    say(fmt::format(
        "Revision {} is stuck in {}. A rollback to revision {}, without hooks, frees the release.",
        pending.number, pending.status, good->number));
    return good->number;
  }
  say(
      fmt::format("Revision {0} is stuck in {1}, and none was ever deployed. Applying revision {0} again, by "
                  "a rollback to it, frees the release. "
                  "Its install hooks will not run.",
                  pending.number, pending.status));
  return pending.number;
}

int free_release(const storage::Context& context, const RecoverArguments& arguments,
                 const std::vector<checks::Revision>& history) {
  const Helm helm({{{"no-hooks"}, {"timeout", arguments.timeout}}});
  const auto change = change_for_rollback(context.client, helm, arguments.name,
                                          revision_to_return_to(history), arguments.flags(true));
  if (!review(context.client, change, arguments)) {
    say(fmt::format(
        "No upgrade can start while the release is pending. To go forward instead, which applies the stuck "
        "revision again and frees the release: helm milvus rollback {} {} --no-hooks -n {}",
        arguments.name, history.back().number, change.ns));
    return exit_blocked;
  }
  if (arguments.dry_run) return exit_done;
  arguments.confirm(false);
  const auto now = read_history(context.client, arguments.name);
  if (now.empty() || now.back().number != history.back().number || !now.back().is_pending())
    throw kube::Refused("The release has moved on meanwhile. Nothing was changed.");
  return roll_back(context, helm, helm.flags, change);
}

int run_recover(const RecoverArguments& arguments) {
  auto client = arguments.connect();
  const storage::Context context{client, say, parse_duration(arguments.timeout)};
  const auto history = read_history(client, arguments.name);
  const auto last = history.empty() ? checks::Release()
                                    : read_revision(client, arguments.name, history.back().number).content;
  const bool is_pending = !history.empty() && history.back().is_pending();
  if (is_pending) refuse_if_running(client, arguments, history.back(), last);

  const auto journals = journals_for(client, arguments.name, last);
  for (const auto& journal : journals) {
    say(storage::Journal::parse(journal).replacement.title() +
        ": a change of its storage was interrupted. If it is absent, it will be created again, unless "
        "you have removed the application. If not, it gets its retention policy back.");
  }
  if (!journals.empty() && !arguments.dry_run) {
    arguments.confirm(false);
    for (const auto& journal : journals) settle_journal(context, journal);
  }
  if (is_pending) return free_release(context, arguments, history);
  if (!journals.empty()) return exit_done;
  if (history.empty() && !client.get(kube::resources::stateful_sets, client.ns(), arguments.name)) {
    throw kube::Error("there is no release, StatefulSet or journal named {} in namespace {}", arguments.name,
                      client.ns());
  }
  say("Nothing to recover.");
  return exit_done;
}

}  // namespace

Action define_recover(CLI::App& app) {
  const auto arguments = std::make_shared<RecoverArguments>();
  app.add_option("RELEASE", arguments->name, "The release, or a StatefulSet that was being resized")
      ->required();
  app.add_option("--older-than", arguments->older_than,
                 "Take a pending revision for abandoned only after this long")
      ->capture_default_str();
  app.add_option("--timeout", arguments->timeout, "How long to wait for any one step")->capture_default_str();
  arguments->add_for_writing(app);
  arguments->add_for_checks(app);
  return [arguments](const HelmFlags& /*flags*/) { return run_recover(*arguments); };
}

}  // namespace plugin
