#include "checks/context/pod_start.hpp"

#include <algorithm>

#include "checks/context/dry_run.hpp"
#include "lib/helm/hooks.hpp"
#include "lib/kube/model/compare.hpp"

// Shows the cluster as it will be when a workload's new pods start. It works out which hooks and objects Helm
// or Argo CD will have applied or deleted by then, and lays those over the live objects.
namespace checks {
namespace {

// Helm takes the hooks of one event by weight, then by name, and waits for each Job. Argo CD applies a whole
// wave at once.
bool precedes(const Change& change, const kube::Object& hook, const kube::Object& other) {
  if (!change.by_helm()) return helm::sync_wave(hook) <= helm::sync_wave(other);
  return std::pair(helm::hook_weight(hook), hook.name()) <= std::pair(helm::hook_weight(other), other.name());
}

const kube::Object* with_key(const kube::Objects& objects, const kube::Key& key) {
  const auto found = std::ranges::find(objects, key, &kube::Object::key);
  return found == objects.end() ? nullptr : &*found;
}

}  // namespace

bool runs_first(const Change& change, const kube::Object& object) {
  return change.by_helm() ? runs_before(change, object) : helm::is_pre_hook(object);
}

ClusterAtPodStart::ClusterAtPodStart(const Change& change, const kube::Object& workload)
    : m_change(change), m_sees_objects(!runs_first(change, workload)) {
  for (const auto& hook : change.next.hooks) {
    const bool comes_again = runs_after(change, hook) || !runs_first(change, hook);
    if (!m_sees_objects) {
      if (runs_first(change, hook) && precedes(change, hook, workload)) m_hooks.push_back(hook);
    } else if (comes_again &&
               (helm::is_hook(workload) ? precedes(change, hook, workload) : !change.helm.waits)) {
      m_hooks.push_back(hook);
      if (!helm::is_hook(workload) && helm::is_deleted_at(hook, helm::Moment::after_success))
        m_deleted_hooks.push_back(hook);
    } else if (runs_first(change, hook)) {
      m_hooks.push_back(hook);
      // An object that has become a hook has left the manifest, so Helm deletes it after the hooks have run.
      const bool is_dropped =
          change.by_helm() && change.find_previous(hook.key()) != nullptr && !helm::is_kept(hook);
      if (is_dropped || helm::is_deleted_at(hook, helm::Moment::after_success))
        m_deleted_hooks.push_back(hook);
    }
  }
}

const kube::Objects& ClusterAtPodStart::objects() const {
  static const kube::Objects none;
  return m_sees_objects ? m_change.next.objects : none;
}

const kube::Object* ClusterAtPodStart::written(const kube::Key& key) const {
  if (const kube::Object* object = m_sees_objects ? m_change.find_next(key) : nullptr) return object;
  return with_key(m_deleted_hooks, key) == nullptr ? with_key(m_hooks, key) : nullptr;
}

bool ClusterAtPodStart::removes(const kube::Key& key) const {
  if (written(key) != nullptr) return false;
  if (with_key(m_deleted_hooks, key) != nullptr) return true;
  if (!m_sees_objects || !m_change.drops(key)) return false;
  const auto live = m_change.cluster.find(key);
  return live && !m_change.spares(*live);
}

bool ClusterAtPodStart::changes(const kube::Key& key) const {
  const kube::Object* manifest = written(key);
  if (manifest == nullptr) return removes(key);
  const auto live = m_change.cluster.find(key);
  return !live || kube::first_difference(live->json(), m_change.previous_manifest(key), manifest->json());
}

kube::Objects ClusterAtPodStart::changed(const kube::Kind& kind, const std::string& ns) const {
  kube::Objects found;
  for (const kube::Objects* candidates : {&objects(), &m_hooks, &m_change.baseline.objects}) {
    for (const auto& each : *candidates) {
      if (each.is(kind.group, kind.kind) && (ns.empty() || each.ns() == ns) &&
          with_key(found, each.key()) == nullptr && changes(each.key()))
        found.push_back(each);
    }
  }
  return found;
}

std::optional<kube::Object> ClusterAtPodStart::find(const kube::Key& key) const {
  if (removes(key)) return std::nullopt;
  const kube::Object* manifest = written(key);
  if (manifest != nullptr && (helm::is_hook(*manifest) || m_change.helm.force_replace)) return *manifest;
  auto live = m_change.cluster.find(key);
  if (manifest == nullptr) return live;
  if (!live) return *manifest;
  return live->with(kube::client_side_patch(m_change.previous_manifest(key), manifest->json()));
}

kube::Objects ClusterAtPodStart::list(const kube::Kind& kind, const std::string& ns) const {
  kube::Objects all = m_change.cluster.list(kind, ns);
  for (const auto& each : changed(kind, ns)) {
    std::erase_if(all, [&](const kube::Object& live) { return live.key() == each.key(); });
    if (auto object = find(each.key())) all.push_back(std::move(*object));
  }
  return all;
}

}  // namespace checks
