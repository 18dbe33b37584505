#include "plugin/storage_steps.hpp"

#include "checks/definition_checks.hpp"
#include "checks/dry_run.hpp"
#include "kube/hooks.hpp"
#include "plugin/reports.hpp"
#include "storage/execute.hpp"
#include "storage/journal.hpp"

namespace plugin {
namespace {

storage::Steps steps_for(const checks::Change& change) {
  storage::Steps steps{change.plans(), change.early_claims(), change.flags.storage.restart_pods,
                       !change.flags.storage.only_template.empty()};
  for (auto& early : steps.early_claims) {
    // A logs claim too, so that the plain target may later bring it into the release.
    if (early.origin != storage::EarlyClaim::Origin::claim_template) {
      early.claim = kube::Claim(checks::as_applied(change, early.claim));
    }
  }
  return steps;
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
      storage::settle_journal(context, *journal);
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

void take_storage_steps(const storage::Context& context, const checks::Change& change) {
  auto steps = steps_for(change);
  storage::validate(context, steps);
  keep_definitions(context, change, kube::Write::dry_run);

  if (change.flags.create_namespace && !steps.early_claims.empty()) {
    // It may exist, or be none of ours to create; if it matters, the claim's creation says so.
    context.client.create(kube::resources::namespaces,
                          kube::Object::named("v1", "Namespace", "", change.ns)
                              .with({{"metadata", {{"labels", {{"name", change.ns}}}}}}));
  }
  storage::execute(context, steps);
  keep_definitions(context, change, kube::Write::real);
}

int roll_back(const storage::Context& context, const Helm& helm, const HelmFlags& flags,
              const checks::Change& change) {
  take_storage_steps(context, change);
  return helm.pass_through("rollback", flags, {change.release, std::to_string(change.target_revision)});
}

}  // namespace plugin
