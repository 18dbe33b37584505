#include "plugin/workflows/journals.hpp"

#include <algorithm>
#include <set>

#include "checks/planning.hpp"
#include "helm/hooks.hpp"
#include "plugin/workflows/holds.hpp"
#include "plugin/workflows/review.hpp"
#include "storage/hold.hpp"
#include "storage/journal.hpp"
#include "storage/move/mover.hpp"
#include "storage/remount.hpp"
#include "storage/settle.hpp"
#include "storage/templates.hpp"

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
      if (each.kind() == set.kind() && each.name() == set.name()) last.manifest.emplace(each);
    }
    return last;
  } catch (const kube::ApiError& error) {
    if (!error.response.denied()) throw;
    return std::nullopt;
  }
}

// A release without StatefulSets needs no right to read journals, unless it has made one.
bool may_have_journal(const kube::Snapshot& cluster, const kube::Object& object) {
  return kube::is_stateful_set(object) ||
         (kube::is_replaceable(object) && kube::Known<kube::Objects>::from([&] {
                                            return cluster.list(storage::journal_kind, object.ns());
                                          }).is_known());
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

void finish_move(const Scope& scope, const kube::Object& journal) {
  const auto move = storage::MoveJournal::parse(journal).move;
  storage::resume_move(scope.storage(), journal);
  if (move.templates.is_null()) return;
  if (const auto replacement = scope.client().get(kube::resources::config_maps, journal.ns(),
                                                  storage::journal_name(move.subject.name())))
    finish_journal(scope, *replacement);
  if (const auto live = scope.storage().read_again(move.subject)) {
    // Without the count, as for resize, since no manifest is at hand.
    const auto wanted =
        live->with({{"spec", {{"replicas", nullptr}, {"volumeClaimTemplates", move.templates}}}});
    const checks::Change change({.cluster = scope.snapshot(),
                                 .ns = journal.ns(),
                                 .settings = {.by_client = true, .storage = {.keep_larger = true}},
                                 .next = {{wanted}}});
    for (const auto& refusal : change.diffs().front().refusals)
      scope.say(
          fmt::format("WARNING  {} keeps its old volumeClaimTemplates: {}", live->title(), refusal.message));
    take_steps(scope, change);
  }
  storage::close_move(scope.storage(), move.subject);
}

kube::Objects interrupted_restarts(const kube::Snapshot& cluster, const std::string& ns,
                                   const std::string& name) {
  const auto all =
      kube::Known<kube::Objects>::from([&] { return cluster.list(kube::kinds::deployment, ns); });
  kube::Objects found;
  std::ranges::copy_if(all.value_or_empty(), std::back_inserter(found), [&](const kube::Object& each) {
    return storage::is_in_mid_restart(each) && (each.annotation(helm::release_name_annotation) == name ||
                                                std::ranges::count(kube::mounted_claims(each), name) > 0);
  });
  return found;
}

bool finish_journals(const Scope& scope, const checks::Proposal& proposal) {
  std::set<kube::Key> settled;
  for (const auto* objects : {&proposal.next.objects, &proposal.previous.objects}) {
    for (const auto& set : *objects) {
      const auto journal = may_have_journal(proposal.cluster, set)
                               ? storage::find_journal(proposal.cluster, set)
                               : std::nullopt;
      if (journal && settled.insert(set.key()).second) finish_journal(scope, *journal);
    }
  }
  for (const auto& held :
       held_among(settled.empty() ? proposal.cluster : scope.snapshot(), proposal.next.objects)) {
    storage::renew_hold(scope.storage(), held);
    settled.insert(held.key());
  }
  for (const auto& deployment : interrupted_restarts(proposal.cluster, scope.ns, proposal.release)) {
    storage::finish_restart(scope.storage(), deployment);
    settled.insert(deployment.key());
  }
  if (!proposal.settings.storage.move_volumes) return !settled.empty();
  const auto moves = checks::moves_in_progress(proposal.cluster, proposal.release, proposal.next.objects,
                                               proposal.previous.objects);
  for (const auto& journal : moves) {
    scope.say(
        fmt::format("{}: a move of its volumes is under way, or was interrupted. It will be finished first.",
                    storage::MoveNotice::of(journal).subject.title()));
    scope.session.console.confirm();
    finish_move(scope, journal);
  }
  return !settled.empty() || !moves.empty();
}

bool awaits_helm(const Scope& scope, const kube::Object& workload) {
  const auto last = last_revision_for(scope, workload);
  return last && last->manifest &&
         (last->revision.status != "deployed" || !storage::same_identity(*last->manifest, workload));
}

bool is_in_a_release(const Scope& scope, const kube::Object& set) {
  const auto last = last_revision_for(scope, set);
  return last && last->manifest;
}

}  // namespace plugin
