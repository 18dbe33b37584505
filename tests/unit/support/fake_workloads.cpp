#include "tests/unit/support/fake_workloads.hpp"

#include <algorithm>

namespace test {
namespace {

using util::Json;

constexpr const char* revision_hash_label = "controller-revision-hash";
constexpr const char* template_hash_label = "pod-template-hash";

std::string hash_of_template(const kube::Object& workload) {
  return fmt::format("{:x}", std::hash<Json>()(workload.at("spec.template")) % 0xffffff);
}

// Adopts the orphans that the owner's selector matches, and releases the dependents that it no longer does.
kube::Objects claim_dependents(FakeApi& api, const kube::Object& owner, const std::string& kind) {
  kube::Objects dependents;
  const auto uid = owner.uid();
  const auto prefix = owner.name() + "-";
  for (const auto& each : api.all(kind)) {
    const bool is_owned = each.has_owner("uid", uid);
    if (!is_owned && (!each.name().starts_with(prefix) || each.is_terminating() ||
                      !each.at("metadata.ownerReferences").empty()))
      continue;
    if (kube::selects(owner.at("spec.selector"), each.at("metadata.labels"))) {
      dependents.push_back(is_owned ? each : api.put(owned_by(each, owner)));
    } else if (is_owned) {
      api.put(disowned(each, uid));
    }
  }
  return dependents;
}

kube::Object pod_from(const Json& pod_template, const kube::Object& owner, const std::string& name) {
  return owned_by(kube::Object::named("v1", "Pod", owner.ns(), name).with(pod_template), owner);
}

// Returns the name of the ControllerRevision of its present pod template.
std::string update_revision_of(FakeApi& api, const kube::StatefulSet& set) {
  if (kube::is_observed(set)) return set.text("status.updateRevision");
  claim_dependents(api, set, "ControllerRevision");
  auto name = set.name() + "-" + hash_of_template(set);
  if (!api.find("ControllerRevision", name)) {
    api.put(owned_by(kube::Object::named("apps/v1", "ControllerRevision", set.ns(), name)
                         .with({{"metadata", {{"labels", set.at("spec.template.metadata.labels")}}},
                                {"data", set.at("spec.template")}}),
                     set));
  }
  return name;
}

// Gives the PVCs of one replica the owner that the retention policy asks for. Returns whether a pod may be
// created on them.
bool reconcile_claims(FakeApi& api, const kube::StatefulSet& set, const std::vector<kube::Claim>& templates,
                      std::int64_t ordinal, bool creates_missing) {
  bool are_usable = true;
  for (const auto& each : templates) {
    auto claim = api.find("PersistentVolumeClaim", set.claim_prefix(each) + std::to_string(ordinal));
    if (!claim && creates_missing) claim = set.claim_for(each, ordinal);
    if (!claim) continue;
    are_usable = are_usable && !claim->is_terminating();
    api.put(set.deletes_claims("whenDeleted") ? owned_by(*claim, set) : disowned(*claim, set.uid()));
  }
  return are_usable;
}

void create_replica(FakeApi& api, const kube::StatefulSet& set, std::int64_t ordinal,
                    const std::string& revision) {
  Json json = api.find("ControllerRevision", revision).value_or(kube::Object()).at("data");
  json["metadata"]["labels"][revision_hash_label] = revision;
  json["spec"]["subdomain"] = set.at("spec.serviceName");
  for (const auto& each : set.templates()) {
    json["spec"]["volumes"].push_back(
        {{"name", each.name()},
         {"persistentVolumeClaim", {{"claimName", set.claim_prefix(each) + std::to_string(ordinal)}}}});
  }
  api.put(pod_from(json, set, fmt::format("{}-{}", set.name(), ordinal)));
}

void reconcile_replica_set(FakeApi& api, const kube::Workload& set) {
  auto pods = claim_dependents(api, set, "Pod");
  std::erase_if(pods,
                [](const kube::Object& pod) { return pod.is_terminating() || kube::is_finished_pod(pod); });
  if (std::ssize(pods) > set.replicas()) api.request_deletion(pods.back());
  if (std::ssize(pods) < set.replicas()) {
    auto name = set.name() + "-x";
    while (api.find("Pod", name)) name += 'x';
    api.put(pod_from(set.at("spec.template"), set, name));
  }
  api.amend(
      set,
      {{"status",
        {{"replicas", pods.size()}, {"readyReplicas", std::ranges::count_if(pods, kube::is_ready_pod)}}}});
}

bool has_template_of(const kube::Object& set, const kube::Object& deployment) {
  if (set.at("spec.template.spec") != deployment.at("spec.template.spec")) return false;
  Json metadata = set.at("spec.template.metadata");
  metadata["labels"].erase(template_hash_label);
  return metadata == deployment.at("spec.template.metadata");
}

kube::Object new_replica_set(const kube::Object& deployment) {
  const auto hash = hash_of_template(deployment);
  Json json =
      kube::Object::named("apps/v1", "ReplicaSet", deployment.ns(), deployment.name() + "-" + hash).json();
  Json& spec = json["spec"] = {{"replicas", 0},
                               {"selector", deployment.at("spec.selector")},
                               {"template", deployment.at("spec.template")}};
  spec["selector"]["matchLabels"][template_hash_label] = hash;
  spec["template"]["metadata"]["labels"][template_hash_label] = hash;
  json["metadata"]["labels"] = spec["template"]["metadata"]["labels"];
  return owned_by(kube::Object(std::move(json)), deployment);
}

void reconcile_deployment(FakeApi& api, const kube::Workload& deployment) {
  auto old_sets = claim_dependents(api, deployment, "ReplicaSet");
  const auto found = std::ranges::find_if(
      old_sets, [&](const kube::Object& set) { return has_template_of(set, deployment); });
  const auto current = found == old_sets.end() ? api.put(new_replica_set(deployment)) : *found;
  if (found != old_sets.end()) old_sets.erase(found);

  const bool recreates = deployment.text("spec.strategy.type") == "Recreate";
  auto ready = kube::ready_pods(current);
  const bool old_pods_may_go = recreates || ready >= deployment.replicas();
  bool has_old_pods = false;
  for (const auto& set : old_sets) {
    ready += kube::ready_pods(set);
    if (old_pods_may_go) api.amend(set, {{"spec", {{"replicas", 0}}}});
    for (const auto& pod : api.all("Pod"))
      has_old_pods = has_old_pods || (pod.has_owner("uid", set.uid()) && !kube::is_finished_pod(pod));
  }
  // The Deployment's annotations are copied to its newest ReplicaSet, and never removed from there.
  api.amend(current, {{"metadata", {{"annotations", deployment.at("metadata.annotations")}}},
                      {"spec", {{"replicas", recreates && has_old_pods ? 0 : deployment.replicas()}}}});
  api.amend(
      deployment,
      {{"status", {{"observedGeneration", deployment.at("metadata.generation")}, {"readyReplicas", ready}}}});
}

}  // namespace

void reconcile_stateful_set(FakeApi& api, const kube::StatefulSet& set) {
  const auto update = update_revision_of(api, set);
  auto current = set.text("status.currentRevision");
  if (current.empty()) current = update;
  const auto partition = util::integer(set.at("spec.updateStrategy.rollingUpdate.partition"));
  const auto templates = set.templates();
  const auto pods = claim_dependents(api, set, "Pod");

  std::int64_t ready = 0;
  std::int64_t updated = 0;
  std::optional<kube::Object> outdated;
  for (std::int64_t ordinal = 0; ordinal < set.replicas(); ++ordinal) {
    const auto name = set.name() + "-" + std::to_string(ordinal);
    const auto pod = std::ranges::find(pods, name, &kube::Object::name);
    const bool has_started = pod != pods.end() && pod->text("status.phase") != "Pending";
    const bool has_claims = reconcile_claims(api, set, templates, ordinal, !has_started);
    if (pod == pods.end()) {
      if (has_claims && !api.find("Pod", name))
        create_replica(api, set, ordinal, ordinal < partition ? current : update);
      continue;
    }
    if (kube::is_finished_pod(*pod)) api.request_deletion(*pod);
    if (kube::is_ready_pod(*pod)) ++ready;
    if (pod->label(revision_hash_label) == update) {
      ++updated;
    } else if (ordinal >= partition) {
      outdated = *pod;
    }
  }
  if (outdated && ready == set.replicas() && set.text("spec.updateStrategy.type") != "OnDelete")
    api.request_deletion(*outdated);

  Json status;
  status["observedGeneration"] = set.at("metadata.generation");
  status["readyReplicas"] = status["availableReplicas"] = ready;
  status["updateRevision"] = update;
  status["currentRevision"] = updated == set.replicas() ? update : current;
  if (status != set.at("status")) api.amend(set, {{"status", status}});
}

void reconcile_deployments(FakeApi& api) {
  for (const auto& each : api.all("Deployment")) reconcile_deployment(api, kube::Workload(each));
  for (const auto& each : api.all("ReplicaSet")) reconcile_replica_set(api, kube::Workload(each));
}

}  // namespace test
