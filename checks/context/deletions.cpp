#include "checks/context/deletions.hpp"

#include <algorithm>

#include "checks/context/applied_object.hpp"
#include "checks/context/change.hpp"
#include "checks/context/dry_run.hpp"
#include "lib/helm/hooks.hpp"
#include "lib/helm/patch.hpp"
#include "lib/milvus/installation.hpp"
#include "lib/milvus/operators.hpp"
#include "lib/operations/replace/journal.hpp"
#include "lib/plan/chart_hooks.hpp"

// Finds the PVCs that a change deletes, by replaying its hooks, applies and deletions in order on a model of
// the garbage collector and the StatefulSet controller. Copies of the replay then go on with what Helm does
// after a failure: cleanup, uninstall or rollback.
namespace checks {
namespace {

using kube::Object;

using Because = plan::Trigger::Kind;

bool is_custom(const Object& object) {
  return !helm::is_built_in(object) || object.kind() == "CustomResourceDefinition";
}

bool declares_owners(const util::Json& manifest) {
  return !util::at(manifest, "metadata.ownerReferences").empty();
}

std::set<std::string> namespaces_of(const Change& change) {
  std::set<std::string> namespaces = {change.ns};
  for (const auto* objects : {&change.next.objects, &change.next.hooks, &change.baseline.objects}) {
    for (const Object& object : *objects) namespaces.insert(object.ns());
  }
  namespaces.erase("");
  return namespaces;
}

// Returns the PV that the PVC names, or else the unbound PVs that are reserved for it or that it selects. Any
// other unbound PV is a spare, which nobody has chosen for its data. May throw Unknown.
kube::Objects volumes_meant_for(const Object& claim, const kube::Snapshot& cluster) {
  if (const auto name = claim.text("spec.volumeName"); !name.empty()) {
    const auto volume = cluster.find(kube::kinds::volume, "", name);
    return volume ? kube::Objects{*volume} : kube::Objects();
  }
  const util::Json& selector = claim.at("spec.selector");
  const auto all = kube::Known<kube::Objects>::from([&] { return cluster.list(kube::kinds::volume, ""); });
  // These are the two ways in which a manifest shows that it expects an existing volume.
  if (!selector.empty() || kube::Claim(claim).storage_class() == "") all.require();
  auto volumes = all.value_or_empty();
  std::erase_if(volumes, [&](const Object& volume) {
    const util::Json& reserved = volume.at("spec.claimRef");
    if (!reserved.is_null())
      return reserved.contains("uid") || util::text(reserved, "namespace") != claim.ns() ||
             util::text(reserved, "name") != claim.name();
    const auto wanted_class = kube::Claim(claim).storage_class();
    return (selector.empty() && wanted_class != "") ||
           !kube::selects(selector, volume.at("metadata.labels")) ||
           (wanted_class && wanted_class != volume.text("spec.storageClassName"));
  });
  return volumes;
}

// One course that the change can take. A copy continues from the same point.
class Replay {
 public:
  explicit Replay(const Change& change)
      : m_change(change), m_fates(change.cluster, namespaces_of(change), !change.is_offline()) {}

  void run() {
    run_hooks(m_change.next.hooks, [&](const Object& each) {
      return m_change.by_helm() ? runs_before(m_change, each) : runs_in_sync(each);
    });
    const auto deleters = plan::orphaning_hooks(m_change.next.hooks);
    for (const Object& object : m_change.next.objects) attempt([&] { apply(object, deleters); });
    for (const Object& object : m_change.next.objects) attempt([&] { apply_autoscaler(object); });
    for (const auto& ns : namespaces_of(m_change)) replace_owning_pods(ns);
    attempt([&] {
      auto dropped = m_change.dropped();
      for (const auto& kept : m_change.settings.keep_in_use ? dropped_in_use(m_change) : std::vector<InUse>())
        std::erase_if(dropped, [&](const Object& each) { return each.key() == kept.definition.key(); });
      for (const Object& live : dropped) remove(live, Because::dropped);
    });
    run_hooks(m_change.next.hooks, [&](const Object& each) { return runs_after(m_change, each); });
  }

  // --cleanup-on-fail deletes the objects that this run has created.
  void clean_up() {
    for (const Object& object : m_change.next.objects) {
      if (m_created.contains(object.key()) || binds_existing_volume(object)) remove(object, Because::dropped);
    }
  }

  // An uninstall reads the keep policy from the manifest, and not from the live object.
  void uninstall() {
    const auto& hooks = m_change.rendering.delete_hooks;
    run_hooks(hooks, [](const Object& each) { return helm::runs_at(each, "pre-delete"); });
    for (const Object& object : m_change.next.objects) {
      if (!helm::survives_uninstall(object)) remove(object, Because::dropped);
    }
    run_hooks(hooks, [](const Object& each) { return helm::runs_at(each, "post-delete"); });
  }

  // A rollback goes from the manifest of the failed revision, however little of that was applied.
  void roll_back(const helm::Release& target, bool was_applied) {
    const auto hooks = kube::with_namespaces(target.hooks, m_change.ns, m_change.cluster);
    run_hooks(hooks, [](const Object& each) { return helm::runs_at(each, "pre-rollback"); });
    std::set<kube::Key> kept;
    for (const Object& object : target.objects) {
      kept.insert(object.key());
      attempt([&] { apply_again(object, target); });
    }
    for (const Object& object : m_change.next.objects) {
      if (kept.contains(object.key()) || (was_applied && helm::is_kept(object))) continue;
      if (!helm::is_kept(find_if_readable(object).value_or(Object()))) remove(object, Because::dropped);
    }
    run_hooks(hooks, [](const Object& each) { return helm::runs_at(each, "post-rollback"); });
  }

  // Adds the PVCs that this replay has deleted, except those in `seen`, which an earlier replay has.
  void add_to(Deletions& deletions, OnFailure on_failure, std::set<kube::Key>& seen) {
    if (!m_custom_groups.empty()) attempt([&] { follow_operators(); });
    std::map<std::pair<kube::Key, Because>, Deletion> by_trigger;
    for (const auto& [key, loss] : m_fates.losses()) {
      if (m_change.expendable_claims.contains(key) || !seen.insert(key).second) continue;
      by_trigger
          .try_emplace({loss.trigger.object.key(), loss.trigger.kind}, Deletion{loss.trigger, on_failure})
          .first->second.claims.push_back(loss.claim);
    }
    for (const Object& claim : m_claims_on_existing_volumes) {
      const plan::Trigger trigger{Because::dropped, claim};
      if (seen.insert(claim.key()).second) deletions.found.push_back({trigger, on_failure, {claim}});
    }
    for (auto& [trigger, deletion] : by_trigger) deletions.found.push_back(std::move(deletion));
    deletions.unchecked.merge(m_unchecked);
    deletions.doubts.merge(m_doubts);
    const auto& claims = m_fates.unread_claims();
    (m_deletes_data ? deletions.unchecked : deletions.doubts).insert(claims.begin(), claims.end());
    // An operator's resources own each other, and seldom those of another operator.
    for (const auto& [group, reason] : m_fates.unread_owners())
      (m_custom_groups.contains(group) ? deletions.unchecked : deletions.doubts).insert(reason);
  }

 private:
  void attempt(const auto& step) {
    try {
      step();
    } catch (const kube::Unknown& unknown) {
      m_unchecked.insert(unknown.what());
    }
  }

  // Returns the object at this point of the replay. One that cannot be read may exist, so its manifest is
  // returned instead.
  std::optional<Object> find_if_readable(const Object& manifest) {
    try {
      return m_fates.find(manifest.key());
    } catch (const kube::Unknown&) {
      return manifest;
    }
  }

  // Whether this is a new PVC that is meant for an existing PV, which deleting the PVC would delete too.
  bool binds_existing_volume(const Object& manifest) {
    if (!kube::is_claim(manifest) || m_change.find_next(manifest.key()) == nullptr) return false;
    bool takes_one = false;
    attempt([&] {
      takes_one =
          !m_change.cluster.find_if_readable(manifest.key()) &&
          std::ranges::any_of(volumes_meant_for(manifest, m_change.cluster), [](const Object& volume) {
            return volume.text("spec.persistentVolumeReclaimPolicy") != "Retain";
          });
    });
    return takes_one;
  }

  void remove(const Object& object, Because kind) {
    if (kind == Because::dropped && binds_existing_volume(object))
      m_claims_on_existing_volumes.push_back(object);
    // Offline, a Namespace exists without a manifest, if it has PVCs.
    if (!find_if_readable(object) && !(m_change.is_offline() && object.is("", "Namespace"))) return;
    // A StatefulSet holds data only by its retention policy, and the model reads the PVCs for that itself.
    m_deletes_data = m_deletes_data || (may_hold_data(object) && !kube::is_stateful_set(object));
    if (is_custom(object)) {
      m_custom_groups.insert(helm::is_built_in(object) ? object.text("spec.group") : object.key().group);
      if (object.ns().empty()) m_custom_groups.insert(plan::ClaimFates::any_group);
    }
    attempt([&] { m_fates.remove(object.key(), {kind, object}); });
  }

  // Argo CD runs an install hook in every sync. No other tool runs it again.
  bool runs_in_sync(const Object& hook) const {
    return m_change.applier.tool == gitops::Tool::argo_cd || m_change.baseline.objects.empty() ||
           !hook.annotation(helm::argo_hook).empty() || helm::runs_at(hook, "pre-upgrade") ||
           helm::runs_at(hook, "post-upgrade");
  }

  // Argo CD deletes every hook sooner or later. Helm deletes a hook that has failed only if it has waited for
  // it.
  bool is_deleted(const Object& hook, helm::Moment moment) const {
    const auto policy = hook.annotation("helm.sh/hook-delete-policy");
    if (m_change.by_helm()) {
      const bool can_fail =
          moment == helm::Moment::after_success && (kube::is_job(hook) || kube::is_pod(hook));
      return helm::is_deleted_at(hook, moment) ||
             (can_fail && policy.find("hook-failed") != std::string::npos);
    }
    if (hook.kind() == "CustomResourceDefinition" && m_change.applier.tool != gitops::Tool::argo_cd)
      return false;
    return moment == helm::Moment::before_creation ? policy != "hook-failed"
                                                   : helm::is_deleted_at(hook, moment);
  }

  // Helm creates the hooks of one event by weight, and deletes those that have succeeded when all have run.
  void run_hooks(kube::Objects hooks, const std::function<bool(const Object&)>& fires) {
    if (m_change.helm.no_hooks) return;
    std::erase_if(hooks, [&](const Object& each) { return helm::is_prepare_hook(each) || !fires(each); });
    std::ranges::stable_sort(hooks, {}, helm::hook_weight);
    for (const Object& hook : hooks) {
      if (is_deleted(hook, helm::Moment::before_creation)) remove(hook, Because::hook);
      if (!kube::is_stateful_set(hook)) continue;
      attempt([&] {
        const auto live = m_fates.find(hook.key());
        // Client-side, the creation of a hook that exists fails.
        if (live && m_change.by_helm() && !m_change.helm.server_side) return;
        m_fates.write(live ? applied_to(*live, nullptr, hook, apply_method(m_change, *live, hook)) : hook);
      });
    }
    for (const Object& hook : hooks) {
      if (is_deleted(hook, helm::Moment::after_success)) remove(hook, Because::hook);
    }
  }

  // With both sync options, Argo CD deletes an object and creates it anew in every sync.
  bool is_force_replaced(const Object& manifest) {
    const auto live = m_change.by_helm() ? std::nullopt : find_if_readable(manifest);
    const auto has = [&](const char* option) {
      return gitops::has_argo_option(manifest, option) || gitops::has_argo_option(*live, option);
    };
    return live && has("Force") && (has("Replace") || m_change.syncs_with_replace);
  }

  void apply(const Object& manifest, const std::vector<plan::OrphaningHook>& deleters) {
    if (is_force_replaced(manifest)) remove(manifest, Because::replaced);
    const bool is_set = kube::is_stateful_set(manifest);
    if (!is_set && !declares_owners(manifest.json()) &&
        !declares_owners(m_change.previous_manifest(manifest.key())) && !m_change.helm.force_replace)
      return;
    auto live = m_fates.find(manifest.key());
    if (is_set && m_change.operation != Operation::install) live = after_storage_steps(manifest, live);
    if (!live) m_created.insert(manifest.key());
    // After a hook of the chart has deleted the StatefulSet and orphaned its pods, Helm creates it from the
    // manifest alone.
    const auto deleter = is_set ? plan::deletion_by_chart(manifest, deleters) : std::nullopt;
    const bool is_new =
        !live || (deleter && (!deleter->is_conditional || is_left_to_chart(m_change, manifest)));
    m_fates.write(is_new ? manifest : applied_by(m_change, *live, manifest));
  }

  // Returns the StatefulSet as the plugin's storage steps leave it. The CLI and the hooks finish an
  // interrupted replacement first, which restores the StatefulSet or its retention policy. Every replacement
  // ends by removing the Namespace from the ownerReferences of its PVCs.
  std::optional<Object> after_storage_steps(const Object& manifest, std::optional<Object> live) {
    const plan::Diff* diff = m_change.find_diff(manifest.key());  // every StatefulSet has one
    const auto journal = kube::Known<std::optional<Object>>::from([&] {
                           return operations::find_journal(m_change.cluster, manifest);
                         }).value_or_empty();
    if (journal) {
      constexpr const char* policy = "persistentVolumeClaimRetentionPolicy";
      const auto saved = operations::Journal::parse(*journal).replacement;
      live = live ? live->with({{"spec", {{policy, util::member(saved.at("spec"), policy)}}}})
                  : Object(diff->live.value());
      m_fates.write(*live);
    }
    if (live && (journal || diff->replaces())) m_fates.disown_namespace(kube::StatefulSet(*live));
    return live;
  }

  // A HorizontalPodAutoscaler enforces a new maxReplicas at once, whatever its metrics say.
  void apply_autoscaler(const Object& manifest) {
    if (!manifest.is("autoscaling", "HorizontalPodAutoscaler") ||
        manifest.text("spec.scaleTargetRef.kind") != "StatefulSet")
      return;
    const util::Json& most = manifest.at("spec.maxReplicas");
    const auto set =
        m_fates.find({"apps", "StatefulSet", manifest.ns(), manifest.text("spec.scaleTargetRef.name")});
    if (set && most.is_number_integer() && util::integer(most) < kube::StatefulSet(*set).replicas())
      m_fates.write(set->with({{"spec", {{"replicas", most}}}}));
  }

  void apply_again(const Object& manifest, const helm::Release& target) {
    if (!kube::is_stateful_set(manifest) && !declares_owners(manifest.json())) return;
    const auto live = m_fates.find(manifest.key());
    if (!live) return m_fates.write(manifest);
    const Object* failed = m_change.find_next(manifest.key());
    auto method = apply_method(m_change, *live, manifest);
    if (method.kind == ApplyMethod::Kind::server_side && !target.server_side &&
        !m_change.helm.asks_server_side)
      method.kind = ApplyMethod::Kind::helm_patch;
    method.takes_over_updates = true;
    m_fates.write(applied_to(*live, failed == nullptr ? util::Json() : failed->json(), manifest, method));
  }

  void replace_owning_pods(const std::string& ns) {
    const auto claims = kube::Known<const kube::Objects*>::from(
        [&] { return &m_change.cluster.list(kube::kinds::claim, ns); });
    if (!claims.is_known()) {
      const auto replaces_pods = [&](const Object& each) {
        return each.ns() == ns && kube::is_replaceable(each) &&
               m_change.cluster.find_if_readable(each.key()) && m_change.rolls(each);
      };
      if (std::ranges::any_of(m_change.next.objects, replaces_pods))
        m_doubts.insert(
            fmt::format("the PVCs in {} could not be read, and a pod that is replaced may own one", ns));
      return;
    }
    for (const Object& claim : *claims.value()) {
      if (const auto pod = plan::owning_pod(claim); !pod.empty()) attempt([&] { replace_pod(ns, pod); });
    }
  }

  void replace_pod(const std::string& ns, const std::string& name) {
    const auto pod = m_fates.find({"", "Pod", ns, name});
    for (const Object& workload : m_change.next.objects) {
      const auto live = pod && workload.ns() == ns && kube::is_replaceable(workload)
                            ? m_change.cluster.find(workload.key())
                            : std::nullopt;
      if (!live || !kube::selects(live->at("spec.selector"), pod->at("metadata.labels"))) continue;
      if (m_change.rolls(workload) ||
          kube::wanted_pods(m_change.predicted(workload).workload) < kube::wanted_pods(*live))
        m_fates.remove(pod->key(), {Because::pods_replaced, workload});
    }
  }

  // An operator may delete PVCs that its resource does not own, from a finalizer.
  void follow_operators() {
    const auto& cluster = m_change.cluster;
    for (const auto& ns : namespaces_of(m_change)) {
      for (const auto& kind : milvus::kinds_with_size_fields()) {
        for (const Object& resource : operators_resources(kind, ns)) {
          const plan::Trigger* trigger = m_fates.trigger_of(resource);
          if (trigger == nullptr || milvus::size_fields(resource).empty()) continue;
          if (m_change.is_offline())
            throw kube::Unknown("only the cluster knows the PVCs of {}", resource.title());
          const auto installation = milvus::find_installation(cluster, ns, resource.name());
          for (const Object& claim : installation.claims.value()) {
            attempt([&] {
              if (milvus::deletes_claim(cluster, installation, claim)) m_fates.remove(claim.key(), *trigger);
            });
          }
        }
      }
    }
  }

  // Lists an operator's custom resources. Without RBAC permission to list them, returns those of the release.
  kube::Objects operators_resources(const kube::Kind& kind, const std::string& ns) const {
    try {
      return m_change.cluster.list(kind, ns);
    } catch (const kube::Unknown&) {
      kube::Objects own;
      std::ranges::copy_if(m_change.baseline.objects, std::back_inserter(own), [&](const Object& each) {
        return each.is(kind.group, kind.kind) && each.ns() == ns;
      });
      return own;
    }
  }

  const Change& m_change;
  plan::ClaimFates m_fates;
  std::set<kube::Key> m_created;
  std::set<std::string> m_unchecked;
  std::set<std::string> m_doubts;
  bool m_deletes_data = false;
  std::set<std::string> m_custom_groups;  // the API groups of the custom resources that are deleted
  kube::Objects
      m_claims_on_existing_volumes;  // new PVCs that are deleted again, and with them an existing PV
};

// Helm rolls back to the last revision that was deployed, and to none if there is none.
const helm::Release* rollback_target(const Change& change) {
  const auto& history = change.baseline.history.value_or_empty();
  if (!history.empty() && !helm::last_good_revision(history)) return nullptr;
  const auto& last_good = change.baseline.last_good;
  return last_good ? &*last_good : &change.baseline;
}

}  // namespace

bool may_hold_data(const Object& object) {
  return is_custom(object) || kube::is_claim(object) || kube::is_stateful_set(object) ||
         util::holds({"Namespace", "PersistentVolume"}, object.kind());
}

bool Deletions::deletes_through(const kube::Key& key) const {
  return std::ranges::any_of(found, [&](const Deletion& each) {
    return each.on_failure == OnFailure::nothing && each.trigger.object.key() == key;
  });
}

Deletions derive_deletions(const Change& change) {
  Deletions deletions;
  const Replay untouched(change);
  Replay finished = untouched;
  finished.run();
  finished.add_to(deletions, OnFailure::nothing, deletions.claims);
  if (!change.by_helm() || !change.knows_previous()) return deletions;

  auto seen = deletions.claims;
  if (change.helm.cleanup_on_fail && change.operation != Operation::install) {
    Replay cleaned = finished;
    cleaned.clean_up();
    cleaned.add_to(deletions, OnFailure::cleanup, seen);
  }
  if (!change.helm.rollback_on_failure || change.operation == Operation::rollback) return deletions;
  // Helm may fail before it has applied anything, or after it has applied everything.
  for (auto [replay, was_applied] : {std::pair(finished, true), std::pair(untouched, false)}) {
    if (change.operation == Operation::install) {
      replay.uninstall();
    } else if (const helm::Release* target = rollback_target(change)) {
      replay.roll_back(*target, was_applied);
    }
    replay.add_to(deletions, OnFailure::rollback, seen);
  }
  return deletions;
}

}  // namespace checks
