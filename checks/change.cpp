#include "checks/change.hpp"

#include <algorithm>
#include <array>

#include "checks/diffs.hpp"
#include "checks/implied_cluster.hpp"
#include "helm/hooks.hpp"
#include "helm/patch.hpp"
#include "kube/applied.hpp"
#include "kube/compare.hpp"

namespace checks {
namespace {

using kube::Object;

std::map<kube::Key, Object> by_key(const kube::Objects& objects) {
  std::map<kube::Key, Object> index;
  for (const Object& object : objects) index.insert_or_assign(object.key(), object);
  return index;
}

const Object* find_in(const std::map<kube::Key, Object>& index, const kube::Key& key) {
  const auto found = index.find(key);
  return found == index.end() ? nullptr : &found->second;
}

std::map<kube::Key, Object> previous_manifests_of(const Proposal& proposal) {
  if (proposal.why_no_previous) return {};
  if (!proposal.previous_is_live) return by_key(proposal.previous.objects);
  std::map<kube::Key, Object> manifests;
  for (const Object& live : proposal.previous.objects) {
    if (auto applied = kube::applied_manifest(live); applied.is_object()) {
      for (const char* field : {"apiVersion", "kind"}) applied[field] = live.at(field);
      manifests.emplace(live.key(), Object(std::move(applied)));
    }
  }
  return manifests;
}

}  // namespace

Change::Change(Proposal proposal)
    : m_proposal(std::move(proposal)),
      m_next(by_key(next().objects)),
      m_previous(by_key(previous().objects)),
      m_previous_manifests(previous_manifests_of(m_proposal)),
      m_dropped(decltype(m_dropped)::from([&] { return read_dropped(); })),
      m_diffs(decltype(m_diffs)::from([&] { return diff_stateful_sets(m_proposal); })),
      m_claim_diffs(decltype(m_claim_diffs)::from([&] { return diff_claims(m_proposal); })),
      m_early_claims(decltype(m_early_claims)::from([&] { return m_proposal.early_claims(); })) {}

std::int64_t Change::next_revision() const {
  const auto& revisions = history().value_or_empty();
  return revisions.empty() ? 1 : revisions.back().number + 1;
}

const Object* Change::find_next(const kube::Key& key) const {
  return find_in(m_next, key);
}

const Object* Change::find_previous(const kube::Key& key) const {
  return find_in(m_previous, key);
}

gitops::Applier Change::applier_of(const Object& live) const {
  if (m_proposal.applier.tool != gitops::Tool::unknown) return m_proposal.applier;
  return by_helm() ? gitops::Applier{gitops::Tool::helm} : gitops::applier_of(live);
}

bool Change::spares(const Object& live) const {
  const auto applier = applier_of(live);
  const bool is_anothers = m_proposal.previous_is_live && !applier.name.empty() &&
                           gitops::applier_under(applier.tool, live) != applier;
  return is_anothers || gitops::spares(applier.tool, live);
}

bool Change::is_first() const {
  return operation() == Operation::install ||
         (m_proposal.previous_is_live && std::ranges::none_of(previous().objects, kube::makes_pods));
}

kube::Objects Change::read_dropped() const {
  if (const auto& why = m_proposal.why_no_previous) throw kube::Unknown("{}", *why);
  if (render_failure()) throw kube::Unknown("Helm rendered no manifests");
  kube::Objects dropped;
  for (const Object& old : previous().objects) {
    if (find_next(old.key()) != nullptr) continue;
    try {
      if (const auto live = cluster().find(old.key()); live && !spares(*live)) dropped.push_back(*live);
    } catch (const kube::Unknown&) {
      if (!settings().by_client || may_hold_data(old)) throw;  // Helm skips what it cannot read
    }
  }
  return dropped;
}

const util::Json& Change::previous_manifest(const kube::Key& key) const {
  static const util::Json none;
  const Object* old = find_in(m_previous_manifests, key);
  return old == nullptr ? none : old->json();
}

util::Json Change::last_applied(const Object& live) const {
  util::Json applied = previous_manifest(live.key());
  if (applied.is_null() && !by_helm()) {
    applied = util::Json::parse(live.annotation("kubectl.kubernetes.io/last-applied-configuration"), nullptr,
                                false);
  }
  if (!applied.is_object()) return nullptr;
  applied.erase("metadata");
  return applied;
}

const storage::Diff* Change::recreation_of(const Object& manifest) const {
  for (const storage::Diff& diff : m_diffs.value_or_empty()) {
    if (diff.wanted.key() == manifest.key() && diff.recreates() && !helm::is_hook(manifest)) return &diff;
  }
  return nullptr;
}

bool Change::moves(const Object& claim) const {
  return std::ranges::any_of(m_claim_diffs.value_or_empty(), [&](const storage::ClaimDiff& diff) {
    return diff.wanted.key() == claim.key() && !diff.volume.to_move.empty();
  });
}

bool Change::must_clear_rolling_update(const Object& manifest) const {
  if (!by_helm() || !helm().server_side || !kube::is_deployment(manifest) || helm::is_hook(manifest) ||
      manifest.text("spec.strategy.type") != "Recreate" ||
      !manifest.at("spec.strategy.rollingUpdate").empty())
    return false;
  const auto live = cluster().find(manifest.key());
  const util::Json& own = util::at(previous_manifest(manifest.key()), "spec.strategy.rollingUpdate");
  return live && std::ranges::any_of(std::array{"maxSurge", "maxUnavailable"}, [&](const char* field) {
           return live->at("spec.strategy.rollingUpdate").contains(field) &&
                  util::member(own, field).is_null();
         });
}

bool Change::rolls(const Object& workload) const {
  const auto live = cluster().find(workload.key());
  return live && kube::first_difference(kube::pod_template(*live),
                                        kube::pod_template(Object(previous_manifest(workload.key()))),
                                        kube::pod_template(workload));
}

const Forecast& Change::forecast(const Object& manifest) const {
  if (const auto known = m_forecasts.find(&manifest.json()); known != m_forecasts.end()) return known->second;
  return m_forecasts.emplace(&manifest.json(), make_forecast(*this, manifest)).first->second;
}

const Deletions& Change::deletions() const {
  if (!m_deletions) m_deletions = derive_deletions(*this);
  return *m_deletions;
}

Object Change::as_applied(const Object& object) const {
  return by_helm() && !helm::is_hook(object) ? helm::as_applied(object, release(), ns()) : object;
}

kube::Snapshot Change::cluster_afterwards() const {
  std::map<kube::Key, Object> written;
  for (const Object& object : implied_cluster(next().objects)) {
    const auto live = cluster().find(object.key());
    if (find_next(object.key()) != nullptr) {
      const auto patch = kube::client_side_patch(previous_manifest(object.key()), as_applied(object).json());
      written.emplace(object.key(), live ? live->with(patch) : as_applied(object));
    } else if (!live) {
      written.emplace(object.key(), object);  // the PVC of a new replica
    }
  }
  for (const auto& early : early_claims()) written.emplace(early.claim.key(), early.claim);
  for (const auto& diff : diffs()) {
    for (const auto& volume : diff.volumes) {
      const util::Json size = {{"storage", volume.to.str()}};
      for (const auto& claim : volume.to_resize)
        written.emplace(claim.key(), claim.with({{"spec", {{"resources", {{"requests", size}}}}},
                                                 {"status", {{"capacity", size}}}}));
    }
  }
  kube::Objects objects;
  for (const auto& [key, object] : written) objects.push_back(object);
  return cluster().overlaid(objects, dropped());
}

}  // namespace checks
