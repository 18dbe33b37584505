#include "lib/plan/deletion_model.hpp"

#include <algorithm>
#include <utility>

#include "lib/plan/claims.hpp"

// Predicts which PVCs a change deletes. Simulated writes and deletions are recorded on top of a snapshot of
// the cluster. A PVC is lost if its Namespace is deleted, or if all its ownerReferences lead to deleted
// objects.
namespace plan {
namespace {

using kube::Key;
using kube::Object;
using kube::StatefulSet;
using util::Json;

constexpr const char* owner_references = "metadata.ownerReferences";

bool names_object(const Json& reference, std::string_view kind, const std::string& name) {
  return util::text(reference, "kind") == kind && util::text(reference, "name") == name;
}

bool is_controller(const Json& reference) {
  return util::at(reference, "controller") == true;
}

// Whether the PVC belongs to a generic ephemeral volume. Kubernetes names such a PVC <pod>-<volume>.
bool is_ephemeral(const Object& claim) {
  const Json& owners = claim.at(owner_references);
  return std::any_of(owners.begin(), owners.end(), [&](const Json& each) {
    return is_controller(each) && util::text(each, "kind") == "Pod" &&
           claim.name().starts_with(util::text(each, "name") + '-');
  });
}

bool holds_data(const Object& claim) {
  return kube::Claim(claim).is_bound() && !is_ephemeral(claim);
}

std::string pod_name(const StatefulSet& set, std::int64_t ordinal) {
  return fmt::format("{}-{}", set.name(), ordinal);
}

// Returns the owners of a replica's PVC, without those that the StatefulSet controller manages.
Json other_owners(const Json& owners, const StatefulSet& set, std::int64_t ordinal) {
  Json others = Json::array();
  std::copy_if(owners.begin(), owners.end(), std::back_inserter(others), [&](const Json& each) {
    return !names_object(each, "StatefulSet", set.name()) &&
           !names_object(each, "Pod", pod_name(set, ordinal));
  });
  return others;
}

// The StatefulSet controller applies no retention policy to a PVC that has another controller.
bool has_controller(const Json& owners) {
  return std::any_of(owners.begin(), owners.end(), is_controller);
}

Json with_owner(Json owners, const StatefulSet& set) {
  owners.push_back(
      {{"apiVersion", "apps/v1"}, {"kind", "StatefulSet"}, {"name", set.name()}, {"uid", set.uid()}});
  return owners;
}

}  // namespace

const Json& ClaimFates::owners_of(const Object& object) const {
  const auto set = m_owners.find(object.key());
  return set == m_owners.end() ? object.at(owner_references) : set->second;
}

std::optional<Object> ClaimFates::stored(const Key& key) const {
  if (const auto written = m_written.find(key); written != m_written.end()) return written->second;
  return m_deleted.contains(key) ? std::nullopt : m_cluster.find(key);
}

const Trigger* ClaimFates::deletion_of(const Key& key) const {
  const auto found = m_deleted.find(key);
  return found == m_deleted.end() ? nullptr : &found->second;
}

std::optional<Object> ClaimFates::find(const Key& key) {
  const auto object = stored(key);
  return object && !m_deleted.empty() && fate_of(*object).trigger != nullptr ? std::nullopt : object;
}

const Trigger* ClaimFates::trigger_of(const Object& live) {
  const Trigger* direct = deletion_of(live.key());
  return direct != nullptr ? direct : fate_of(stored(live.key()).value_or(live)).trigger;
}

ClaimFates::Fate ClaimFates::fate_of(const Object& object) {
  // The garbage collector deletes no object of a cycle.
  if (!m_visiting.insert(object.key()).second) return {};
  auto fate = fate_of_container(object);
  if (fate.trigger == nullptr) fate = fate_by_owners(object, owners_of(object));
  m_visiting.erase(object.key());
  return fate;
}

ClaimFates::Fate ClaimFates::fate_by_owners(const Object& object, const Json& owners) {
  Fate fate{!owners.empty()};
  for (const Json& reference : owners) {
    const auto owner = fate_of_owner(object, reference);
    if (!owner.is_gone) return {};
    if (fate.trigger == nullptr) fate.trigger = owner.trigger;
  }
  const auto reowned = m_reowned.find(object.key());
  if (fate.is_gone && fate.trigger == nullptr && reowned != m_reowned.end()) fate.trigger = &reowned->second;
  return fate;
}

ClaimFates::Fate ClaimFates::fate_of_owner(const Object& dependent, const Json& reference) {
  const Key key = kube::owner_key(m_cluster, dependent, reference);
  // An object's own Namespace outlives it, and fate_of_container() has covered that.
  if (key.kind == "Namespace" && key.group.empty() && key.name == dependent.ns()) return {};
  try {
    const auto owner = stored(key);
    const Trigger* deletion = deletion_of(key);
    if (!owner) return {m_is_complete || deletion != nullptr, deletion};
    if (!owner->uid().empty() && owner->uid() != util::text(reference, "uid")) return {true, deletion};
    const auto fate = fate_of(*owner);
    return {fate.is_gone || owner->is_terminating(), fate.trigger};
  } catch (const kube::Unknown& unknown) {
    m_unread_owners.emplace(key.group, unknown.what());
    return {};
  }
}

// Decides whether the object is deleted with its Namespace, or with its CRD.
ClaimFates::Fate ClaimFates::fate_of_container(const Object& object) {
  if (!m_is_cluster_wide) return {};
  std::vector<Key> containers;
  if (!object.ns().empty()) containers.push_back({"", "Namespace", "", object.ns()});
  try {
    const bool may_be_custom = object.key().group.find('.') != std::string::npos;
    if (const auto resource = may_be_custom ? m_cluster.find_resource(object) : std::nullopt)
      containers.push_back({"apiextensions.k8s.io", "CustomResourceDefinition", "",
                            resource->plural + '.' + object.key().group});
    for (const Key& key : containers) {
      if (const Trigger* deletion = deletion_of(key)) return {true, deletion};
    }
    for (const Key& key : containers) {
      const auto container = stored(key);
      if (const auto fate = container ? fate_of(*container) : Fate(); fate.trigger != nullptr) return fate;
    }
  } catch (const kube::Unknown& unknown) {
    m_unread_owners.emplace("", unknown.what());
  }
  return {};
}

std::vector<std::pair<kube::Claim, std::int64_t>> ClaimFates::claims_with_ordinals(
    const StatefulSet& set) const {
  std::vector<std::pair<kube::Claim, std::int64_t>> found;
  for (const auto& each : set.templates()) {
    for (const auto& claim : claims_of(set, each, m_cluster.list(kube::kinds::claim, set.ns()))) {
      if (claim.is_bound())
        found.emplace_back(claim, kube::ordinal_after(set.claim_prefix(each), claim.name()).value());
    }
  }
  return found;
}

// Whether the StatefulSet has a pod of this ordinal, or adopts one.
bool ClaimFates::has_pod(const StatefulSet& set, std::int64_t ordinal) {
  const auto pod = find({"", "Pod", set.ns(), pod_name(set, ordinal)});
  return pod && kube::selects(set.at("spec.selector"), pod->at("metadata.labels"));
}

// Sets the owners of PVCs as the StatefulSet controller would. The controller looks only at the PVCs of the
// ordinals that it runs, and of the pods that a scale-down removes.
void ClaimFates::apply_retention_policy(const std::optional<Object>& before, const StatefulSet& set) {
  const bool has_policy = set.deletes_claims("whenScaled") || set.deletes_claims("whenDeleted");
  const StatefulSet old(before.value_or(Object()));
  if (!has_policy && !old.deletes_claims("whenDeleted")) return;
  for (const auto& [claim, ordinal] : claims_with_ordinals(set)) {
    const bool runs = set.runs_ordinal(ordinal);
    const bool ran = before && old.runs_ordinal(ordinal);
    // With whenScaled: Delete, a scale-down that began before this change has already decided the fate of its
    // PVCs.
    if (!runs && !ran && (!has_policy || old.deletes_claims("whenScaled") || !has_pod(set, ordinal)))
      continue;
    const Json others = other_owners(owners_of(claim), set, ordinal);
    const bool is_managed = !has_controller(others);
    const bool goes_with_pod = is_managed && !runs && set.deletes_claims("whenScaled");
    const bool goes_with_set = is_managed && !goes_with_pod && set.deletes_claims("whenDeleted");
    m_owners[claim.key()] = goes_with_set ? with_owner(others, set) : others;
    if (goes_with_pod && (others.empty() || fate_by_owners(claim, others).is_gone))
      m_losses.emplace(claim.key(), Loss{claim, {Trigger::Kind::scaled_down, set}});
  }
}

void ClaimFates::write(const Object& object) {
  collect_garbage();
  const Key& key = object.key();
  const auto before = find(key);
  const auto uid = before ? before->uid() : fmt::format("created-{}", ++m_created);
  const Object now = object.with({{"metadata", {{"uid", uid}}}});
  m_written.insert_or_assign(key, now);
  if (!now.at(owner_references).empty() &&
      now.at(owner_references) != before.value_or(Object()).at(owner_references)) {
    m_reowned.insert_or_assign(key, Trigger{Trigger::Kind::owner_missing, now});
    m_to_collect.insert(key.ns);
  }
  if (kube::is_stateful_set(now)) apply_retention_policy(before, StatefulSet(now));
}

void ClaimFates::remove(const Key& key, const Trigger& trigger) {
  const bool is_set = key.group == "apps" && key.kind == "StatefulSet";
  const StatefulSet set((is_set ? find(key) : std::nullopt).value_or(Object()));
  // The controller may not have acted on the policy yet, and manifests do not show what it has written.
  if (set.deletes_claims("whenDeleted")) {
    for (const auto& [claim, ordinal] : claims_with_ordinals(set)) {
      const Json others = other_owners(owners_of(claim), set, ordinal);
      if (set.runs_ordinal(ordinal) && !has_controller(others))
        m_owners[claim.key()] = with_owner(others, set);
    }
  }
  m_written.erase(key);
  m_deleted.emplace(key, trigger);
  m_to_collect.insert(key.ns);
  m_is_cluster_wide = m_is_cluster_wide || key.ns.empty();
  if (key.group.empty() && key.kind == "Namespace") m_to_collect.insert(key.name);
}

void ClaimFates::disown_namespace(const StatefulSet& set) {
  for (const auto& [claim, ordinal] : claims_with_ordinals(set)) {
    if (!set.runs_ordinal(ordinal) || !claim.has_owner("kind", "Namespace")) continue;
    Json others = Json::array();
    for (const Json& each : owners_of(claim)) {
      if (!names_object(each, "Namespace", set.ns())) others.push_back(each);
    }
    m_owners[claim.key()] = std::move(others);
  }
}

void ClaimFates::note_if_deleted(const Object& claim) {
  if (!holds_data(claim) || m_losses.contains(claim.key())) return;
  if (const Trigger* trigger = trigger_of(claim))
    m_losses.emplace(claim.key(), Loss{kube::Claim(claim), *trigger});
}

void ClaimFates::collect_garbage() {
  auto namespaces = std::exchange(m_to_collect, {});
  // A cluster-scoped object can own a PVC in any namespace.
  if (namespaces.contains("")) namespaces.insert(m_namespaces.begin(), m_namespaces.end());
  for (const auto& ns : namespaces) {
    try {
      for (const Object& claim : m_cluster.list(kube::kinds::claim, ns)) note_if_deleted(claim);
      if (ns.empty()) return;
    } catch (const kube::Unknown& unknown) {
      if (ns.empty()) {
        m_unread_owners.emplace(any_group, unknown.what());
      } else {
        m_unread_claims.insert(unknown.what());
      }
    }
  }
}

const std::map<Key, Loss>& ClaimFates::losses() {
  collect_garbage();
  return m_losses;
}

std::string owning_pod(const Object& claim) {
  for (const Json& each : claim.at(owner_references)) {
    auto name = util::text(each, "name");
    if (util::text(each, "kind") == "Pod" && holds_data(claim) && !claim.name().ends_with('-' + name))
      return name;
  }
  return "";
}

}  // namespace plan
