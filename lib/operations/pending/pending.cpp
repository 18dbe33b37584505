#include "lib/operations/pending/pending.hpp"

#include <algorithm>

// Selects the pending operations that belong to a command's release or objects. It searches again after they
// are handled, since finishing one operation can leave another.
namespace operations {
namespace {

kube::Key claim_key(const std::string& ns, const std::string& name) {
  return {"", "PersistentVolumeClaim", ns, name};
}

}  // namespace

Pending find_pending(const kube::Snapshot& cluster, const Owner& owner) {
  Pending found;
  for (const auto& ns : owner.namespaces()) {
    const auto all = pending_in(cluster, ns, owner.keys());
    std::ranges::copy_if(all.operations, std::back_inserter(found.operations),
                         [&](const PendingOperation& each) { return owner.owns(each); });
    if (all.unread && owner.namespaces_with_storage().contains(ns)) found.unread = all.unread;
  }
  return found;
}

Owner::Owner(std::string ns, std::string release, const kube::Objects& objects)
    : m_ns(std::move(ns)), m_release(std::move(release)) {
  for (const kube::Object& object : objects) {
    if (kube::is_claim(object) || kube::is_replaceable(object)) m_keys.insert(object.key());
    for (const auto& name : kube::mounted_claims(object)) m_keys.insert(claim_key(object.ns(), name));
  }
}

bool Owner::owns(const PendingOperation& operation) const {
  const auto& ns = operation.object.ns();
  return (!m_release.empty() && operation.release == m_release && ns == m_ns) ||
         m_keys.contains(operation.object.key()) ||
         (operation.stages &&
          std::ranges::any_of(
              m_keys, [&](const kube::Key& key) { return operation.stages->find(key) != nullptr; })) ||
         std::ranges::any_of(operation.claims,
                             [&](const std::string& name) { return m_keys.contains(claim_key(ns, name)); });
}

std::set<std::string> Owner::namespaces() const {
  std::set<std::string> namespaces;
  for (const kube::Key& key : m_keys) namespaces.insert({m_ns, key.ns});
  return namespaces;
}

std::set<std::string> Owner::namespaces_with_storage() const {
  std::set<std::string> namespaces;
  for (const kube::Key& key : m_keys) {
    if (key.kind == "StatefulSet" || key.kind == "PersistentVolumeClaim") namespaces.insert(key.ns);
  }
  return namespaces;
}

bool Owner::has_stateful_set() const {
  return std::ranges::count(m_keys, "StatefulSet", &kube::Key::kind) > 0;
}

bool for_all_pending(const Scope& scope, kube::Snapshot cluster, const Owner& owner,
                     const std::function<void(const Pending&)>& act) {
  std::set<std::pair<std::string, kube::Key>> seen;
  for (;; cluster = scope.snapshot()) {
    auto pending = find_pending(cluster, owner);
    std::erase_if(pending.operations, [&](const PendingOperation& each) {
      return !seen.emplace(each.check, each.object.key()).second;
    });
    act(pending);
    if (pending.operations.empty()) return !seen.empty();
  }
}

}  // namespace operations
