#include "checks/context/change.hpp"

#include <algorithm>
#include <array>

#include "checks/context/baseline.hpp"
#include "checks/context/diffs.hpp"
#include "checks/context/dry_run.hpp"
#include "lib/gitops/folded_text.hpp"
#include "lib/helm/hooks.hpp"
#include "lib/kube/model/compare.hpp"
#include "lib/milvus/operators.hpp"

// Derives from a Context the facts that several checks share: which objects are dropped, how storage differs,
// and what each workload will look like. A fact that could not be read is stored as unknown, so only the
// checks that need it fail.
namespace checks {
namespace {

using kube::Object;

// Returns the workload as the server would store it, by a dry run. Returns nothing if the server refuses it,
// or if the dry run did not cover all of it.
std::optional<kube::Object> as_stored(const Change& change, const kube::Object& object) {
  if (!change.settings.storage.only_template.empty() || helm::is_prepare_hook(object) ||
      !server_accepts(change, object) || kube::pod_spec(as_tried(change, object)) != kube::pod_spec(object))
    return std::nullopt;
  kube::Object stored(dry_run(change, object).body, object.source());
  if (!kube::makes_pods(stored)) return std::nullopt;
  if (change.recreation_of(object) != nullptr) {  // the dry run used the live values of these fields
    util::Json json = stored.json();
    for (const char* path : {"/spec/selector", "/spec/serviceName", "/spec/template/metadata/labels"}) {
      const util::Json::json_pointer place(path);
      if (object.json().contains(place)) json[place] = object.json().at(place);
    }
    stored = kube::Object(json, object.source());
  }
  if (change.must_clear_rolling_update(object)) return stored.with(kube::recreate_strategy_patch());
  if (!kube::is_stateful_set(object)) return stored;
  return stored.with({{"spec", {{"volumeClaimTemplates", object.at("spec.volumeClaimTemplates")}}}});
}

// Returns the manifest with the live status, and with the live number of replicas if it leaves that to
// others.
kube::Object as_estimated(const Change& change, const kube::Object& object, const kube::Object& live) {
  const bool keeps_count = object.at("spec.replicas").is_null() &&
                           util::at(change.previous_manifest(object.key()), "spec.replicas").is_null();
  return object.with({{"status", live.at("status")},
                      {"spec", {{"replicas", (keeps_count ? live : object).at("spec.replicas")}}}});
}

std::map<kube::Key, Object> by_key(const kube::Objects& objects) {
  std::map<kube::Key, Object> index;
  for (const Object& object : objects) index.insert_or_assign(object.key(), object);
  return index;
}

const Object* find_in(const std::map<kube::Key, Object>& index, const kube::Key& key) {
  const auto found = index.find(key);
  return found == index.end() ? nullptr : &found->second;
}

std::map<kube::Key, Object> previous_manifests_of(const Context& context) {
  if (context.baseline.source == Baseline::Source::guessed) return {};
  if (context.baseline.source == Baseline::Source::stored) return by_key(context.baseline.objects);
  std::map<kube::Key, Object> manifests;
  for (const Object& live : context.baseline.objects) {
    if (auto applied = kube::applied_manifest(live); applied.is_object()) {
      for (const char* field : {"apiVersion", "kind"}) applied[field] = live.at(field);
      manifests.emplace(live.key(), Object(std::move(applied)));
    }
  }
  return manifests;
}

PredictedWorkload predict_workload(const Change& change, const kube::Object& manifest) {
  const auto live = helm::is_hook(manifest) ? std::nullopt : change.cluster.find(manifest.key());
  // The status that the server gives a new DaemonSet says that it wants no pods.
  if (!live)
    return {manifest, live, as_stored(change, manifest).value_or(manifest).with({{"status", nullptr}})};
  const bool rolls = change.rolls(manifest);
  // Only the server knows for certain which edits of a pod template it stores.
  const util::Json& previous = util::at(change.previous_manifest(manifest.key()), "spec.template");
  const bool is_edited =
      change.baseline.source == Baseline::Source::stored && previous != manifest.at("spec.template");
  if (const auto stored =
          rolls || is_edited || change.helm.force_replace ? as_stored(change, manifest) : std::nullopt)
    return {manifest, live, *stored, kube::pod_template(*stored) != kube::pod_template(*live)};
  const auto estimate = as_estimated(change, manifest, *live);
  if (rolls) return {manifest, live, estimate, true};
  util::Json unchanged = estimate.json();
  if (live->at("spec").contains("template")) unchanged["spec"]["template"] = live->at("spec.template");
  return {manifest, live, kube::Object(std::move(unchanged), manifest.source())};
}

// Where Flux applies the change, gives the new objects the text that the server will receive.
Context as_flux_sends_it(Context context) {
  using gitops::Tool;
  const auto is_flux = [](Tool tool) {
    return tool == Tool::flux_kustomization || tool == Tool::flux_helm_release;
  };
  const Tool named = context.applier.tool;
  if (!is_flux(named) && (named != Tool::unknown || context.by_helm())) return context;
  for (Object& object : context.next.objects) {
    const auto live = gitops::has_indented_text(object.json())
                          ? context.cluster.find_if_readable(object.key())
                          : std::nullopt;
    if (live && (is_flux(named) || is_flux(gitops::applier_of(*live).tool)))
      object = gitops::with_kustomized_text(object, *live);
  }
  return context;
}

}  // namespace

Change::Change(Context context)
    : Context(as_flux_sends_it(std::move(context))),
      m_next(by_key(next.objects)),
      m_previous(by_key(baseline.objects)),
      m_previous_manifests(previous_manifests_of(*this)),
      m_dropped(decltype(m_dropped)::from([&] { return read_dropped(); })),
      m_diffs(decltype(m_diffs)::from([&] { return diff_stateful_sets(*this); })),
      m_claim_diffs(decltype(m_claim_diffs)::from([&] { return diff_claims(*this); })),
      m_early_claims(decltype(m_early_claims)::from([&] { return find_early_claims(); })) {
  const auto& all = m_diffs.value_or_empty();
  for (std::size_t i = 0; i < all.size(); ++i) m_diff_positions.emplace(all[i].wanted.key(), i);
}

const plan::Diff* Change::find_diff(const kube::Key& key) const {
  const auto& all = diffs();
  const auto found = m_diff_positions.find(key);
  return found == m_diff_positions.end() ? nullptr : &all[found->second];
}

std::int64_t Change::next_revision() const {
  const auto& revisions = baseline.history.value_or_empty();
  return revisions.empty() ? 1 : revisions.back().number + 1;
}

const Object* Change::find_next(const kube::Key& key) const {
  return find_in(m_next, key);
}

const Object* Change::find_previous(const kube::Key& key) const {
  return find_in(m_previous, key);
}

gitops::Applier Change::applier_of(const Object& live) const {
  if (applier.tool != gitops::Tool::unknown) return applier;
  return by_helm() ? gitops::Applier{gitops::Tool::helm} : gitops::applier_of(live);
}

bool Change::is_protected(const Object& live) const {
  if (!uninstalls) return gitops::spares(applier_of(live).tool, live);
  const Object* manifest = find_previous(live.key());
  return manifest == nullptr || helm::survives_uninstall(*manifest);
}

bool Change::spares(const Object& live) const {
  const auto own = applier_of(live);
  const bool is_anothers = baseline.source == Baseline::Source::live && !own.name.empty() &&
                           gitops::applier_under(own.tool, live) != own;
  return is_anothers || is_protected(live);
}

bool Change::is_first() const {
  return operation == Operation::install || (baseline.source == Baseline::Source::live &&
                                             std::ranges::none_of(baseline.objects, kube::makes_pods));
}

kube::Objects Change::read_dropped() const {
  if (!knows_previous()) throw kube::Unknown("{}", baseline.why_guessed);
  if (rendering.failure) throw kube::Unknown("Helm rendered no manifests");
  kube::Objects dropped;
  for (const Object& old : baseline.objects) {
    if (find_next(old.key()) != nullptr) continue;
    try {
      if (const auto live = cluster.find(old.key()); live && !spares(*live)) dropped.push_back(*live);
    } catch (const kube::Unknown&) {
      if (is_prediction() || may_hold_data(old)) throw;  // Helm skips what it cannot read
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

const plan::Diff* Change::recreation_of(const Object& manifest) const {
  for (const plan::Diff& diff : m_diffs.value_or_empty()) {
    if (diff.wanted.key() == manifest.key() && diff.recreates() && !helm::is_hook(manifest)) return &diff;
  }
  return nullptr;
}

bool Change::moves(const Object& claim) const {
  return std::ranges::any_of(m_claim_diffs.value_or_empty(), [&](const plan::ClaimDiff& diff) {
    return diff.wanted.key() == claim.key() && !diff.volume.to_move.empty();
  });
}

bool Change::must_clear_rolling_update(const Object& manifest) const {
  if (!by_helm() || !helm.server_side || !kube::is_deployment(manifest) || helm::is_hook(manifest) ||
      manifest.text("spec.strategy.type") != "Recreate" ||
      !manifest.at("spec.strategy.rollingUpdate").empty())
    return false;
  const auto live = cluster.find(manifest.key());
  const util::Json& own = util::at(previous_manifest(manifest.key()), "spec.strategy.rollingUpdate");
  return live && std::ranges::any_of(std::array{"maxSurge", "maxUnavailable"}, [&](const char* field) {
           return live->at("spec.strategy.rollingUpdate").contains(field) &&
                  util::member(own, field).is_null();
         });
}

bool Change::rolls(const Object& workload) const {
  const auto live = cluster.find(workload.key());
  return live && kube::first_difference(kube::pod_template(*live),
                                        kube::pod_template(Object(previous_manifest(workload.key()))),
                                        kube::pod_template(workload));
}

const PredictedWorkload& Change::predicted(const Object& manifest) const {
  if (const auto known = m_predictions.find(&manifest.json()); known != m_predictions.end())
    return known->second;
  return m_predictions.emplace(&manifest.json(), predict_workload(*this, manifest)).first->second;
}

const Deletions& Change::deletions() const {
  if (!m_deletions) m_deletions = derive_deletions(*this);
  return *m_deletions;
}

MilvusOnBothSides::MilvusOnBothSides(const Change& change)
    : before(milvus::from_deployments(change.baseline.objects, change.cluster, change.is_offline())),
      after(milvus::from_deployments(change.next.objects, change.cluster, change.is_offline())) {}

Object Change::as_applied(const Object& object) const {
  return by_helm() && !helm::is_hook(object) ? helm::as_applied(object, release, ns) : object;
}

kube::Snapshot Change::cluster_afterwards() const {
  std::map<kube::Key, Object> written;
  for (const Object& object : implied_cluster(next.objects)) {
    const auto live = cluster.find(object.key());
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
  return cluster.overlaid(objects, dropped());
}

std::vector<milvus::Milvus> standing_milvuses(const Change& change) {
  for (const auto& each : change.next.objects) {
    if (each.is(milvus::resource_kind.group, milvus::resource_kind.kind))
      return {milvus::from_resource(each)};
  }
  return change.milvus().after;
}

std::vector<InUse> dropped_in_use(const Change& change) {
  std::vector<InUse> in_use;
  const auto& dropped = change.dropped();
  for (const auto& definition : dropped) {
    auto users = milvus::referrers_of(change.cluster, definition);
    std::erase_if(users, [&](const kube::Object& user) {
      const kube::Object* next = change.find_next(user.key());
      const bool moves_on = next != nullptr && definition.kind() != "CustomResourceDefinition" &&
                            std::ranges::count(milvus::references_of(*next), definition.key()) == 0;
      return moves_on || std::ranges::count(dropped, user.key(), &kube::Object::key) > 0;
    });
    if (!users.empty()) in_use.push_back({definition, users});
  }
  return in_use;
}

}  // namespace checks
