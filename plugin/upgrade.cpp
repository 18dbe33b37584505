#include <algorithm>
#include <memory>

#include "plugin/aftermath.hpp"
#include "plugin/changes.hpp"
#include "plugin/commands.hpp"
#include "plugin/helm_render.hpp"
#include "plugin/releases.hpp"
#include "plugin/settings.hpp"
#include "plugin/storage_steps.hpp"
#include "plugin/terminal.hpp"
#include "storage/templates.hpp"

namespace plugin {
namespace {

struct UpgradeArguments : SharedOptions {
  std::string release;
  std::string chart;
};

// Helm's own rollback cannot take a StatefulSet back to other claim templates.
bool needs_our_rollback(const checks::Change& change) {
  return change.flags.rollback_on_failure &&
         std::ranges::any_of(change.plans(), [&](const storage::Plan& plan) {
           const kube::Object* old = change.find_previous(plan.wanted.key());
           return old != nullptr && !storage::same_storage(kube::StatefulSet(*old), plan.wanted);
         });
}

// Gives whether the release is back at a good revision.
bool roll_back_failure(const storage::Context& context, const Helm& helm, const HelmFlags& flags,
                       const checks::Change& failed) {
  const auto history = read_history(context.client, failed.release);
  const auto good = std::ranges::find_if(history.rbegin(), history.rend(), &checks::Revision::was_deployed);
  // Anything else is another operation's, or Helm stopped before it began.
  const bool is_our_failure = !history.empty() && history.back().number == failed.history.back().number + 1 &&
                              history.back().status == "failed";
  if (!is_our_failure || good == history.rend()) {
    say("There is nothing to roll back, or no good revision to roll back to.");
    return false;
  }
  say(fmt::format("The upgrade failed. Rolling back to revision {}; claims keep their new size.",
                  good->number));
  const auto change = change_for_rollback(context.client, helm, failed.release, good->number, failed.flags);
  const auto kept = flags.only({"wait", "wait-for-jobs", "timeout", "no-hooks", "force", "force-replace",
                                "force-conflicts", "server-side", "history-max", "recreate-pods"});
  const bool is_back = roll_back(context, helm, kept, change) == 0;
  say(is_back ? "The release has been rolled back." : "The rollback failed too.");
  return is_back;
}

// Helm has not run, so only the StatefulSets must go back.
void restore_templates(const storage::Context& context, const Helm& helm, const checks::Change& failed) {
  say("The storage steps failed. Putting the claim templates back; claims keep their new size.");
  try {
    auto flags = failed.flags;
    flags.storage.restart_pods = flags.keep_in_use = false;
    const auto load = [&] {
      return change_for_rollback(context.client, helm, failed.release, failed.history.back().number, flags);
    };
    settle_journals(context, load());
    take_storage_steps(context, load());
  } catch (const kube::Error& error) {
    say(std::string("That failed too: ") + error.what());
  }
}

int run_upgrade(const UpgradeArguments& arguments, const HelmFlags& given) {
  const Helm helm(arguments.dry_run ? given.without({"hide-secret"}) : given);
  auto client = arguments.connect();
  const storage::Context context{client, say, given.timeout()};
  const auto load = [&] {
    return change_for_upgrade(client, helm, arguments.release, arguments.chart, arguments.flags(true));
  };
  auto change = load();
  if (!change.why_no_history.empty()) throw kube::Error("{}, which an upgrade must", change.why_no_history);
  if (change.operation == checks::Operation::install && !given.is_on("install")) {
    throw kube::Error("there is no release {} in namespace {}; give --install to create it",
                      arguments.release, client.ns());
  }
  if (!arguments.dry_run && change.render_error.empty() && settle_journals(context, change)) change = load();
  if (!review(client, change, arguments)) return exit_blocked;
  if (arguments.dry_run) return exit_done;
  arguments.confirm(true);

  auto flags = with_checked_version(helm, change, arguments.chart);
  const bool rollback_is_ours = needs_our_rollback(change);
  if (rollback_is_ours) {
    flags = flags.without({"atomic", "rollback-on-failure"});
    if (!flags.is_on("wait") || flags.value("wait") == "hookOnly")
      flags.all.push_back({"wait"});  // as those imply
  }
  try {
    take_storage_steps(context, change);
  } catch (const kube::Refused&) {
    throw;
  } catch (const kube::Error&) {
    if (rollback_is_ours) restore_templates(context, helm, change);
    throw;
  }
  const int exit_code = helm.pass_through("upgrade", flags, {arguments.release, arguments.chart});
  if (exit_code == 0) return exit_code;
  try {
    if (rollback_is_ours && roll_back_failure(context, helm, flags, change)) return exit_code;
  } catch (const kube::Error& error) {
    say(std::string("The rollback failed too: ") + error.what());
  }
  explain_aftermath(context, change);
  return exit_code;
}

}  // namespace

Action define_upgrade(CLI::App& app) {
  const auto arguments = std::make_shared<UpgradeArguments>();
  app.add_option("RELEASE", arguments->release, "The release")->required();
  app.add_option("CHART", arguments->chart, "The chart, followed by any flags of helm upgrade")->required();
  arguments->add_for_writing(app);
  arguments->add_for_release(app);
  return [&app, arguments](const HelmFlags& flags) {
    apply_config_file(app);
    return run_upgrade(*arguments, flags);
  };
}

}  // namespace plugin
