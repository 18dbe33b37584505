#include "plugin/workflows/journals.hpp"

#include <set>

#include "helm/hooks.hpp"
#include "storage/settle.hpp"

namespace plugin {
namespace {

// The last revision of the release that a StatefulSet belongs to, with that revision's manifest of it.
struct LastRevision {
  helm::Revision revision{0, "uninstalled"};
  std::optional<kube::StatefulSet> manifest;
};

// Returns nothing if the StatefulSet names no release, or the record cannot be read.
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
      if (kube::is_stateful_set(each) && each.name() == set.name()) last.manifest.emplace(each);
    }
    return last;
  } catch (const kube::ApiError& error) {
    if (!error.response.denied()) throw;
    return std::nullopt;
  }
}

}  // namespace

void finish_journal(const Scope& scope, const kube::Object& journal) {
  storage::ReleaseNews news;
  if (const auto last = last_revision_for(scope, storage::Journal::parse(journal).replacement)) {
    news.lacks_it = !last->manifest && util::holds({"deployed", "uninstalled"}, last->revision.status);
    if (last->revision.created >= journal.text("metadata.creationTimestamp"))
      news.newer_manifest = last->manifest;
  }
  storage::settle_journal(scope.storage(), journal, news);
}

bool finish_journals(const Scope& scope, const checks::Proposal& proposal) {
  std::set<kube::Key> settled;
  for (const auto* objects : {&proposal.next.objects, &proposal.previous.objects}) {
    for (const auto& set : *objects) {
      const auto journal =
          kube::is_stateful_set(set) ? storage::find_journal(proposal.cluster, set) : std::nullopt;
      if (journal && settled.insert(set.key()).second) finish_journal(scope, *journal);
    }
  }
  return !settled.empty();
}

bool is_in_a_release(const Scope& scope, const kube::Object& set) {
  const auto last = last_revision_for(scope, set);
  return last && last->manifest;
}

}  // namespace plugin
