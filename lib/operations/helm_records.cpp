#include "lib/operations/helm_records.hpp"

#include <algorithm>

#include "lib/helm/hooks.hpp"
#include "lib/operations/stages/journal.hpp"

// Looks up a workload in the last revision of the Helm release that its annotations name. Recovery uses this
// to tell whether the workload is still wanted, and whether Helm has applied its change.
namespace operations {
namespace {

// The last revision of a workload's release, with that revision's manifest of the workload.
struct LastRevision {
  helm::Revision revision{0, "uninstalled"};
  std::optional<kube::Workload> manifest;
};

// Returns nothing if the workload names no release, or the record cannot be read.
std::optional<LastRevision> last_revision_for(const Scope& scope, const kube::Object& set) {
  const auto releases = scope.releases();
  const auto release = set.annotation(helm::release_name_annotation);
  // Flux may keep the record in another namespace.
  if (set.annotation(helm::release_namespace_annotation) != scope.ns ||
      !set.label("helm.toolkit.fluxcd.io/name").empty() || releases.is_in_database())
    return std::nullopt;
  try {
    const auto history = releases.history(release);
    if (history.empty() || history.back().status == "uninstalled") return LastRevision();
    LastRevision last{history.back()};
    for (const auto& each : releases.revision(release, last.revision.number).objects) {
      if (each.kind() == set.kind() && each.name() == set.name()) last.manifest.emplace(each);
    }
    return last;
  } catch (const kube::ApiError& error) {
    if (!error.response.denied()) throw;
    return std::nullopt;
  }
}

}  // namespace

ReleaseState release_state_for(const Scope& scope, const kube::Object& journal) {
  ReleaseState news;
  if (const auto last = last_revision_for(scope, Journal::parse(journal).replacement)) {
    news.lacks_it = !last->manifest && util::holds({"deployed", "uninstalled"}, last->revision.status);
    if (last->revision.created >= journal.text("metadata.creationTimestamp"))
      news.newer_manifest = last->manifest;
  }
  return news;
}

bool is_in_a_release(const Scope& scope, const kube::Object& workload) {
  const auto last = last_revision_for(scope, workload);
  return last && last->manifest;
}

bool awaits_helm(const Scope& scope, const kube::Object& workload) {
  const auto last = last_revision_for(scope, workload);
  return last && last->manifest &&
         (last->revision.status != "deployed" || !plan::same_identity(*last->manifest, workload));
}

std::optional<helm::Revision> revision_to_go_back_to(const kube::Snapshot& cluster, const std::string& ns,
                                                     const std::string& release,
                                                     const helm::History& history) {
  const auto staged = find_stages_if_readable(cluster, ns, release);
  if (!staged) return helm::last_good_revision(history);
  const auto good = std::ranges::find(history, staged->good_revision, &helm::Revision::number);
  return good == history.end() ? std::nullopt : std::optional(*good);
}

util::Message advice_to_roll_back(const Scope& scope, const std::string& release, std::size_t ignored) {
  auto history = scope.releases().history(release);
  history.resize(history.size() - std::min(ignored, history.size()));
  const auto good = helm::last_good_revision(history);
  if (!good) return {};
  return util::message(" Or go back: {}", util::Command("helm milvus rollback {} {} -n {} --recreate",
                                                        release, good->number, scope.ns));
}

util::Error with_advice_to_resume(const Scope& scope, const std::string& release, const util::Error& error) {
  return util::Error("{}\nWhen that is fixed, go on: {}\nOr upgrade again with other values.{}",
                     error.message(), recover_command(release, scope.ns),
                     advice_to_roll_back(scope, release, 1));
}

}  // namespace operations
