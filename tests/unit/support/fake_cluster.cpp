#include "tests/unit/support/fake_cluster.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "tests/unit/support/fake_volumes.hpp"
#include "tests/unit/support/fake_workloads.hpp"
#include "tests/unit/support/objects.hpp"

namespace test {

using util::Json;

FakeCluster::FakeCluster() {
  put(kube::Object::named("v1", "Namespace", "", "ns"));
  for (const auto& each : objects("[standard, fixed]")) put(each);
}

void FakeCluster::sleep(std::chrono::milliseconds duration) {
  m_is_at_rest = !node.finish_slow_work(*this, new_pods_get_ready);
  if (!m_is_at_rest) watch();
  while (run_controllers()) m_is_at_rest = false;
  if (node.begin_slow_work(*this)) m_is_at_rest = false;
  // Oversleeping saves the polls that would find nothing new.
  m_now += m_is_at_rest ? std::max<std::chrono::milliseconds>(duration, std::chrono::seconds(1)) : duration;
}

void FakeCluster::settle() {
  do {
    sleep({});
  } while (!m_is_at_rest);
}

// Runs a controller if an object of the kinds that it watches has changed. Returns whether it has run.
bool FakeCluster::run_if_changed(const std::string& controller, const std::vector<std::string>& kinds,
                                 const std::function<void()>& run) {
  const int changes = changes_of(kinds);
  if (std::exchange(m_changes_seen[controller], changes) == changes) return false;
  run();
  if (changes_of(kinds) != changes) watch();
  return true;
}

bool FakeCluster::run_controllers() {
  static const std::vector<std::string> of_collector = {"StatefulSet", "Deployment", "ConfigMap"};
  static const std::vector<std::string> of_sets = {"StatefulSet", "Pod", "PersistentVolumeClaim"};
  static const std::vector<std::string> of_deployments = {"Deployment", "ReplicaSet", "Pod"};
  static const std::vector<std::string> of_storage = {"PersistentVolume", "PersistentVolumeClaim", "Pod"};
  bool has_run = collector_runs && run_if_changed("collector", of_collector, [&] { collect_garbage(); });
  if (controller_runs) {
    has_run |= run_if_changed("statefulsets", of_sets, [&] {
      for (const auto& set : all("StatefulSet")) {
        m_observed.insert_or_assign(set.uid(), kube::StatefulSet(set));
        reconcile_stateful_set(*this, kube::StatefulSet(set));
      }
    });
    has_run |= run_if_changed("deployments", of_deployments, [&] { reconcile_deployments(*this); });
  }
  if (driver_runs) has_run |= run_if_changed("volumes", of_storage, [&] { reconcile_volumes(*this); });
  has_run |= run_if_changed("node", of_storage, [&] { node.start_pods(*this); });
  return has_run;
}

// A controller that has last seen the policy Delete makes the StatefulSet the owner of its PVCs again, just
// after the garbage collector has orphaned them.
void FakeCluster::orphan_dependents(const kube::Object& owner) {
  for (const auto& each : all()) put(disowned(each, owner.uid()));
  const auto observed = m_observed.find(owner.uid());
  if (observed == m_observed.end() || !observed->second.deletes_claims("whenDeleted")) return;
  for (const auto& claim : all("PersistentVolumeClaim")) put(owned_by(claim, owner));
}

// It is harsher than the real one, in that no finalizer delays it.
void FakeCluster::collect_garbage() {
  for (bool has_erased = true; std::exchange(has_erased, false);) {
    const auto everything = all();
    std::set<std::string> uids;
    for (const auto& each : everything) uids.insert(each.uid());
    const auto exists = [&](const Json& owner) { return uids.contains(util::text(owner, "uid")); };
    for (const auto& each : everything) {
      const Json& owners = each.at("metadata.ownerReferences");
      if (owners.empty() || std::any_of(owners.begin(), owners.end(), exists)) continue;
      erase(each);
      has_erased = true;
    }
  }
}

std::map<std::string, std::string> FakeCluster::values(const std::string& kind,
                                                       const std::string& path) const {
  std::map<std::string, std::string> found;
  for (const auto& each : all(kind)) found[each.name()] = each.text(path);
  return found;
}

bool FakeCluster::has_capacity(const std::string& size) const {
  const auto sizes = values("PersistentVolumeClaim", "status.capacity.storage");
  return !sizes.empty() && std::ranges::all_of(sizes, [&](const auto& each) { return each.second == size; });
}

std::string FakeCluster::template_size(const std::string& name) const {
  return kube::StatefulSet(find("StatefulSet", name).value()).templates().at(0).requested_size().str();
}

}  // namespace test
