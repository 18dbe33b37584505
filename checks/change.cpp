#include "checks/change.hpp"

#include <algorithm>
#include <set>

#include "checks/compare.hpp"
#include "checks/helm_patch.hpp"
#include "checks/plans.hpp"
#include "checks/volumes.hpp"
#include "kube/hooks.hpp"
#include "kube/text.hpp"
#include "renderers/hook.hpp"

namespace checks {
namespace {

using kube::Object;

const Object* find_indexed(std::optional<std::map<kube::Key, Object>>& index, const kube::Objects& objects,
                           const kube::Key& key) {
  if (!index) {
    index.emplace();
    for (const Object& object : objects) index->insert_or_assign(object.key(), object);
  }
  const auto found = index->find(key);
  return found == index->end() ? nullptr : &found->second;
}

// Whoever applied it: a Helm release, an Argo CD application or a Flux Kustomization.
std::string applier_of(const Object& object) {
  const auto tracking = object.annotation("argocd.argoproj.io/tracking-id");
  for (const auto& name : {object.annotation(kube::helm_release_name), tracking.substr(0, tracking.find(':')),
                           object.label("kustomize.toolkit.fluxcd.io/name")}) {
    if (!name.empty()) return name;
  }
  return "";
}

// Whether deleting it could take data along.
bool may_hold_data(const Object& object) {
  return !is_built_in(object) || kube::is_claim(object) || kube::is_stateful_set(object) ||
         kube::holds({"Namespace", "PersistentVolume", "CustomResourceDefinition"}, object.kind());
}

// The ordinals at both ends of the set's range, before and after the change, and those that a pod mounts.
std::set<std::int64_t> telling_ordinals(const kube::StatefulSet& set, const kube::Objects& next,
                                        const std::set<std::int64_t>& mounted) {
  constexpr std::int64_t reach = 4;
  std::set<std::int64_t> ordinals = mounted;
  const auto add_ends = [&](const kube::StatefulSet& each) {
    const auto within_int32 = [](std::int64_t number) {
      return std::clamp<std::int64_t>(number, 0, INT32_MAX);
    };
    const auto first = within_int32(each.first_ordinal());
    for (auto step = -reach; step < reach; ++step)
      ordinals.insert({first + step, first + within_int32(each.replicas()) + step});
  };
  add_ends(set);
  for (const Object& each : next) {
    if (each.name() == set.name() && kube::is_stateful_set(each)) add_ends(kube::StatefulSet(each));
  }
  std::erase_if(ordinals, [&](std::int64_t ordinal) { return !set.runs_ordinal(ordinal); });
  return ordinals;
}

}  // namespace

const Object* Change::find_next(const kube::Key& key) const {
  return find_indexed(m_next, next.objects, key);
}

const Object* Change::find_previous(const kube::Key& key) const {
  return find_indexed(m_previous, previous.objects, key);
}

const kube::Objects& Change::dropped() const {
  if (!why_no_previous.empty()) throw Unknown("{}", why_no_previous);
  if (m_dropped) return *m_dropped;
  kube::Objects dropped;
  for (const Object& old : previous.objects) {
    if (find_next(old.key()) != nullptr) continue;
    try {
      if (const auto live = cluster.find(old.key()); live && !kube::is_kept(*live)) dropped.push_back(*live);
    } catch (const Unknown&) {
      if (!flags.by_client || may_hold_data(old)) throw;  // Helm leaves what it may not read
    }
  }
  return m_dropped.emplace(std::move(dropped));
}

const std::vector<storage::Plan>& Change::plans() const {
  if (!m_plans) m_plans = make_plans(*this);
  return *m_plans;
}

std::vector<storage::EarlyClaim> Change::early_claims() const {
  auto early = storage::find_early_claims(objects_and_hooks(), flags.logs);
  std::erase_if(early, [&](const storage::EarlyClaim& each) {
    const bool by_wave_alone =
        each.origin != storage::EarlyClaim::Origin::logs && !kube::is_hook(each.needed_by);
    return (by_helm() && by_wave_alone) || cluster.find(each.claim.key());
  });
  return early;
}

const kube::Json& Change::previous_manifest(const kube::Key& key) const {
  static const kube::Json none;
  const Object* old = why_no_previous.empty() ? find_previous(key) : nullptr;
  return old == nullptr ? none : old->json();
}

kube::Json Change::last_applied(const Object& live) const {
  kube::Json applied = previous_manifest(live.key());
  if (applied.is_null() && !by_helm()) {
    applied = kube::Json::parse(live.annotation("kubectl.kubernetes.io/last-applied-configuration"), nullptr,
                                false);
  }
  if (!applied.is_object()) return nullptr;
  applied.erase("metadata");
  return applied;
}

bool Change::rolls(const Object& workload) const {
  const auto live = cluster.find(workload.key());
  return live && first_difference(live->at("spec.template"),
                                  kube::at(previous_manifest(workload.key()), "spec.template"),
                                  workload.at("spec.template"));
}

kube::Objects Change::objects_and_hooks() const {
  auto all = next.objects;
  all.insert(all.end(), next.hooks.begin(), next.hooks.end());
  return all;
}

bool Change::has_prepare_hook() const {
  return std::ranges::any_of(next.hooks, renderers::is_prepare_hook);
}

kube::Objects placed(kube::Objects objects, const std::string& ns, const Snapshot& cluster) {
  for (Object& object : objects) {
    bool namespaced = true;
    try {
      namespaced = cluster.find_resource(object).value_or(kube::Resource()).namespaced;
    } catch (const Unknown&) {  // NOLINT(bugprone-empty-catch): api-not-served reports it
    }
    if (namespaced == object.ns().empty()) object = object.in_namespace(namespaced ? ns : "");
  }
  return objects;
}

bool implies_too_many_claims(const kube::Objects& objects) {
  constexpr std::int64_t most = 10'000;
  std::int64_t count = 0;
  for (const Object& object : objects) {
    if (kube::is_stateful_set(object))
      count += replicas_within_limit(kube::StatefulSet(object)) *
               std::ssize(object.at("spec.volumeClaimTemplates"));
  }
  return count > most;
}

kube::Objects implied_cluster(const kube::Objects& objects, const kube::Objects& next) {
  const bool samples = implies_too_many_claims(objects);
  std::map<std::string, std::set<std::int64_t>> mounted;  // by the prefix of the claim's name
  for (const auto* side : {&objects, &next}) {
    for (const Object& object : *side) {
      auto names = kube::mounted_claims(object);
      if (kube::is_claim(object)) names.push_back(object.name());
      for (const auto& name : names) {
        const auto prefix = name.substr(0, name.rfind('-') + 1);
        if (const auto ordinal = kube::ordinal_after(prefix, name)) mounted[prefix].insert(*ordinal);
      }
    }
  }
  kube::Objects live;
  const auto add_bound = [&](const kube::Claim& claim) {
    live.push_back(claim.with(
        {{"status", {{"phase", "Bound"}, {"capacity", {{"storage", claim.requested_size().str()}}}}}}));
  };
  for (const Object& object : objects) {
    if (kube::is_claim(object)) {
      add_bound(kube::Claim(object));
      continue;
    }
    live.push_back(object);
    if (!kube::is_stateful_set(object)) continue;
    const kube::StatefulSet set(object);
    for (const auto& each : set.templates()) {
      if (samples) {
        for (const auto ordinal : telling_ordinals(set, next, mounted[set.claim_prefix(each)]))
          add_bound(set.claim_for(each, ordinal));
      } else {
        for (auto ordinal = set.first_ordinal(); set.runs_ordinal(ordinal); ++ordinal)
          add_bound(set.claim_for(each, ordinal));
      }
    }
  }
  return live;
}

kube::Objects outside_claims(const kube::Objects& previous, const kube::Objects& next) {
  const storage::ClaimDeclarations before(previous);
  const storage::ClaimDeclarations after(next);
  kube::Objects claims;
  for (const Object& object : previous) {
    for (const auto& name : kube::mounted_claims(object)) {
      if (before.find(object.ns(), name) || after.find(object.ns(), name)) continue;
      claims.push_back(Object::named("v1", "PersistentVolumeClaim", object.ns(), name)
                           .with({{"spec", {{"resources", {{"requests", {{"storage", "1"}}}}}}}}));
    }
  }
  return claims;
}

kube::Objects live_counterparts(const kube::Objects& objects, const Snapshot& cluster) {
  std::map<kube::Key, Object> found;
  std::set<std::string> appliers;
  std::set<std::string> releases;
  std::set<std::string> namespaces;
  try {
    for (const Object& object : objects) {
      if (object.kind() == "CustomResourceDefinition" || object.ns().empty()) continue;
      namespaces.insert(object.ns());
      releases.insert(kube::release_label(object));
      const bool matters = !kube::pod_spec(object).is_null() || object.kind() == "Service" ||
                           object.is(kinds::milvus.group, kinds::milvus.kind);
      if (const auto live = matters ? cluster.find(object.key()) : std::nullopt) {
        found.emplace(live->key(), *live);
        appliers.insert(applier_of(*live));
      }
    }
    appliers.erase("");
    releases.erase("");
    for (const auto& ns : namespaces) {
      for (const Kind& kind : {kinds::deployment, kinds::stateful_set, kinds::service}) {
        for (const Object& live : cluster.list(kind, ns)) {
          const bool ours =
              appliers.contains(applier_of(live)) || releases.contains(kube::release_label(live));
          if (ours && live.at("metadata.ownerReferences").empty()) found.emplace(live.key(), live);
        }
      }
    }
  } catch (const Unknown& unknown) {
    throw kube::Error("with no release to read, the live workloads must be readable: {}", unknown.what());
  }
  kube::Objects counterparts;
  for (const auto& [key, object] : found) counterparts.push_back(object);
  return counterparts;
}

}  // namespace checks
