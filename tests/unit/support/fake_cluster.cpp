#include "tests/unit/support/fake_cluster.hpp"

#include <algorithm>

#include "tests/unit/support/objects.hpp"

namespace test {
namespace {

using util::Json;

kube::Object owned_by(const kube::Object& dependent, const kube::Object& owner) {
  if (dependent.has_owner("uid", owner.uid())) return dependent;
  Json json = dependent.json();
  json["metadata"]["ownerReferences"].push_back(
      {{"kind", owner.kind()}, {"name", owner.name()}, {"uid", owner.uid()}});
  return kube::Object(json);
}

kube::Object pod_for(const kube::StatefulSet& set, std::int64_t ordinal, bool is_ready) {
  Json json = kube::Object::named("v1", "Pod", set.ns(), fmt::format("{}-{}", set.name(), ordinal))
                  .with(set.at("spec.template"))
                  .json();
  for (const auto& each : set.templates())
    json["spec"]["volumes"].push_back(
        {{"persistentVolumeClaim", {{"claimName", set.claim_for(each, ordinal).name()}}}});
  json["status"]["phase"] = "Running";
  json["status"]["conditions"].push_back({{"type", "Ready"}, {"status", is_ready ? "True" : "False"}});
  return kube::Object(json);
}

}  // namespace

FakeCluster::FakeCluster() {
  put(kube::Object::named("v1", "Namespace", "", "ns"));
  for (const auto& each : objects("[standard, fixed]")) put(each);
}

void FakeCluster::sleep(std::chrono::milliseconds duration) {
  m_now += duration;
  if (collector_runs) collect_garbage();
  for (const auto& set : controller_runs ? all("StatefulSet") : kube::Objects())
    reconcile(kube::StatefulSet(set));
  for (const auto& claim : driver_runs ? all("PersistentVolumeClaim") : kube::Objects()) {
    put(claim.with({{"spec", {{"storageClassName", kube::Claim(claim).storage_class().value_or("standard")}}},
                    {"status", {{"phase", "Bound"}, {"capacity", claim.at("spec.resources.requests")}}}}));
  }
}

void FakeCluster::reconcile(const kube::StatefulSet& set) {
  for (std::int64_t ordinal = 0; ordinal < set.replicas(); ++ordinal) {
    for (const auto& each : set.templates()) {
      const kube::Object wanted = set.claim_for(each, ordinal);
      const auto claim = find(wanted.kind(), wanted.name()).value_or(wanted);
      put(set.deletes_claims("whenDeleted") ? owned_by(claim, set) : disowned(claim, set.uid()));
    }
    const auto pod = pod_for(set, ordinal, new_pods_get_ready);
    put(owned_by(find("Pod", pod.name()).value_or(pod), set));
  }
  put(set.with(
      {{"status",
        {{"observedGeneration", set.at("metadata.generation")}, {"readyReplicas", set.replicas()}}}}));
  m_observed.insert_or_assign(set.uid(), set);
}

// A controller that has last seen the policy Delete makes the StatefulSet the owner of its PVCs again, just
// after the garbage collector has orphaned them.
void FakeCluster::orphan_dependents(const kube::Object& owner) {
  for (const auto& each : all()) put(disowned(each, owner.uid()));
  const auto observed = m_observed.find(owner.uid());
  if (observed == m_observed.end() || !observed->second.deletes_claims("whenDeleted")) return;
  for (const auto& claim : all("PersistentVolumeClaim")) put(owned_by(claim, owner));
}

void FakeCluster::collect_garbage() {
  const auto everything = all();
  const auto exists = [&](const Json& owner) {
    return std::ranges::count(everything, util::text(owner, "uid"), &kube::Object::uid) > 0;
  };
  for (const auto& each : everything) {
    const Json& owners = each.at("metadata.ownerReferences");
    if (!owners.empty() && std::none_of(owners.begin(), owners.end(), exists)) erase(each);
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
