#include "plugin/storage_steps.hpp"

#include <algorithm>

#include "checks/definition_checks.hpp"
#include "checks/plans.hpp"
#include "kube/files.hpp"
#include "kube/hooks.hpp"
#include "kube/signals.hpp"
#include "plugin/releases.hpp"
#include "plugin/reports.hpp"
#include "storage/execute.hpp"
#include "storage/settle.hpp"

namespace plugin {
namespace {

// The last revision of the release that a StatefulSet names, with that revision's manifest of it.
struct LastWord {
  checks::Revision revision{0, "uninstalled"};
  std::optional<kube::StatefulSet> manifest;
};

// Nothing if it names no release, or the record cannot be read.
std::optional<LastWord> last_word_on(kube::Client& client, const kube::Object& set) {
  const auto release = set.annotation(kube::helm_release_name);
  // Flux may keep the record in another namespace.
  if (set.annotation(kube::helm_release_namespace) != client.ns() ||
      !set.label("helm.toolkit.fluxcd.io/name").empty() || kube::environment("HELM_DRIVER") == "sql")
    return std::nullopt;
  try {
    const auto history = read_history(client, release);
    if (history.empty() || history.back().status == "uninstalled") return LastWord();
    LastWord word{history.back()};
    for (const auto& each : read_revision(client, release, word.revision.number).content.objects) {
      if (kube::is_stateful_set(each) && each.name() == set.name()) word.manifest.emplace(each);
    }
    return word;
  } catch (const kube::ApiError& error) {
    if (!error.response.denied()) throw;
    return std::nullopt;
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
  storage::ReleaseNews news;
  if (const auto word = last_word_on(context.client, storage::Journal::parse(journal).replacement)) {
    news.lacks_it = !word->manifest && kube::holds({"deployed", "uninstalled"}, word->revision.status);
    if (word->revision.created >= journal.text("metadata.creationTimestamp"))
      news.newer_manifest = word->manifest;
  }
  storage::settle_journal(context, journal, news);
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
  auto steps = checks::steps_for(change);
  for (auto& plan : steps.plans) {
    if (!plan.replaces()) continue;
    plan.is_in_release =
        change.by_helm() ? change.find_previous(plan.wanted.key()) != nullptr
                         : last_word_on(context.client, *plan.live).value_or(LastWord()).manifest.has_value();
  }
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
