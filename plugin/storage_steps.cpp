#include "plugin/storage_steps.hpp"

#include <algorithm>

#include "checks/definition_checks.hpp"
#include "checks/plans.hpp"
#include "kube/hooks.hpp"
#include "kube/signals.hpp"
#include "plugin/releases.hpp"
#include "plugin/reports.hpp"
#include "storage/execute.hpp"
#include "storage/settle.hpp"

namespace plugin {
namespace {

// Whether Helm's record shows that the user has removed this StatefulSet.
bool has_left_its_release(kube::Client& client, const kube::Object& set) {
  const auto release = set.annotation(kube::helm_release_name);
  // Flux may keep the record in another namespace.
  if (set.annotation(kube::helm_release_namespace) != client.ns() ||
      !set.label("helm.toolkit.fluxcd.io/name").empty())
    return false;
  try {
    const auto history = read_history(client, release);
    if (history.empty() || history.back().status == "uninstalled") return true;
    return history.back().status == "deployed" &&
           std::ranges::none_of(read_revision(client, release, history.back().number).content.objects,
                                [&](const kube::Object& each) {
                                  return kube::is_stateful_set(each) && each.name() == set.name();
                                });
  } catch (const kube::Error&) {
    return false;  // when in doubt, the journal is replayed
  }
}

// On the live object, the annotation is enough to stop Helm from deleting it.
void keep_definitions(const storage::Context& context, const checks::Change& change, kube::Write write) {
  if (!change.flags.keep_in_use) return;
  for (const auto& [definition, users] : checks::dropped_in_use(change)) {
    const kube::Json keep = {{"metadata", {{"annotations", {{kube::helm_resource_policy, "keep"}}}}}};
    kube::require(
        context.client.patch(change.cluster.find_resource(definition).value(), definition, keep, write),
        "keep " + definition.title());
    if (write == kube::Write::real) context.say(definition.title() + ": marked to be kept");
  }
}

}  // namespace

void settle_journal(const storage::Context& context, const kube::Object& journal) {
  const bool has_left = has_left_its_release(context.client, storage::Journal::parse(journal).replacement);
  storage::settle_journal(context, journal,
                          has_left ? storage::Absence::left_its_release : storage::Absence::unexplained);
}

bool settle_journals(const storage::Context& context, const checks::Change& change) {
  bool settled = false;
  for (const auto* objects : {&change.next.objects, &change.previous.objects}) {
    for (const auto& set : *objects) {
      if (!kube::is_stateful_set(set) ||
          (objects != &change.next.objects && change.find_next(set.key()) != nullptr))
        continue;
      const auto& journals = change.cluster.list(checks::kinds::journal, set.ns());
      const auto journal =
          std::ranges::find(journals, storage::journal_name(set.name()), &kube::Object::name);
      if (journal == journals.end()) continue;
      settle_journal(context, *journal);
      settled = true;
    }
  }
  return settled;
}

bool review(const kube::Client& client, const checks::Change& change, const SharedOptions& options) {
  const auto report = checks::run_checks(change, options.selection);
  std::fputs(
      text_report({change, report, client.description(), options.selection.strict, takes_colour(stderr)})
          .c_str(),
      stderr);
  return report.verdict != checks::Verdict::blocked;
}

void refuse_obstacles(const storage::Context& context, const checks::Change& change) {
  const storage::Prober prober{
      [&](const kube::Trial& trial) {
        return context.client.attempt(change.cluster.find_resource(trial.object).value(), trial);
      },
      [&](const std::string& ns) { return context.list_sorted(kube::resources::pods, ns); }};
  for (const auto& obstacle : storage::obstacles_to(checks::steps_for(change), prober))
    throw kube::Refused("{}\n  {}\n  {}\nNothing was changed.", obstacle.object.title(), obstacle.message,
                        obstacle.remedy);
}

void take_storage_steps(const storage::Context& context, const checks::Change& change) {
  const auto steps = checks::steps_for(change);
  refuse_obstacles(context, change);
  keep_definitions(context, change, kube::Write::dry_run);
  kube::end_if_abandoned();

  if (change.flags.create_namespace && !steps.early_claims.empty()) {
    // It may exist, or be none of ours to create; if it matters, the claim's creation says so.
    context.client.create(kube::resources::namespaces,
                          kube::Object::named("v1", "Namespace", "", change.ns)
                              .with({{"metadata", {{"labels", {{"name", change.ns}}}}}}));
  }
  storage::execute(context, steps);
  keep_definitions(context, change, kube::Write::real);
  kube::end_if_abandoned();
}

int roll_back(const storage::Context& context, const Helm& helm, const HelmFlags& flags,
              const checks::Change& change) {
  take_storage_steps(context, change);
  return helm.pass_through("rollback", flags, {change.release, std::to_string(change.target_revision)});
}

}  // namespace plugin
