// Checks that some node can take the new pods. It only warns, since an autoscaler may add nodes.
#include <algorithm>
#include <set>

#include "checks/pods/admission.hpp"
#include "lib/kube/model/scheduling.hpp"
#include "lib/util/text.hpp"

// The check pod-placement, which repeats the scheduler's hard rules for each new pod: node selection,
// requests, required affinity and the zones of its volumes. It only warns, since an autoscaler may add nodes.
namespace checks {
namespace {

using util::Json;

// Returns the required terms of `kind` ("podAffinity" or "podAntiAffinity") that concern the pod's own
// namespace.
std::vector<Json> required_terms(const kube::Object& pod, const char* kind) {
  std::vector<Json> terms;
  for (const Json& term : util::at(util::member(pod.at("spec.affinity"), kind),
                                   "requiredDuringSchedulingIgnoredDuringExecution")) {
    const Json& namespaces = util::at(term, "namespaces");
    if (!util::at(term, "labelSelector").is_null() && util::at(term, "namespaceSelector").is_null() &&
        (namespaces.empty() || namespaces == Json::array({pod.ns()})))
      terms.push_back(term);
  }
  return terms;
}

bool term_selects(const Json& term, const kube::Object& object) {
  return kube::selects(util::at(term, "labelSelector"),
                       util::at(kube::pod_template(object), "metadata.labels"));
}

// Returns the PVCs that the workload's pods will mount, for every replica.
std::vector<std::string> claims_of_replicas(const Change& change, const kube::Object& workload) {
  auto names = kube::mounted_claims(workload);
  if (!kube::is_stateful_set(workload)) return names;
  const kube::StatefulSet set(workload);
  for (const auto& each : set.templates()) {
    for (const auto& claim : change.cluster.list(kube::kinds::claim, set.ns())) {
      const auto ordinal = kube::ordinal_after(set.claim_prefix(each), claim.name());
      if (ordinal && set.runs_ordinal(*ordinal)) names.push_back(claim.name());
    }
  }
  return names;
}

std::optional<std::string> unreachable_volumes(const Change& change, const kube::Object& workload,
                                               const kube::Objects& nodes) {
  std::vector<std::string> stranded;
  for (const auto& name : claims_of_replicas(change, workload)) {
    const auto claim = change.cluster.find(kube::kinds::claim, workload.ns(), name);
    if (!claim || !kube::Claim(*claim).is_bound()) continue;
    const auto& volumes = change.cluster.list(kube::kinds::volume, "");
    const auto volume =
        std::ranges::lower_bound(volumes, claim->text("spec.volumeName"), {}, &kube::Object::name);
    if (volume != volumes.end() && volume->name() == claim->text("spec.volumeName") &&
        std::ranges::none_of(nodes,
                             [&](const kube::Object& node) { return kube::node_reaches(node, *volume); }))
      stranded.push_back(name);
  }
  if (stranded.empty()) return std::nullopt;
  return fmt::format("the volume of PVC {} is bound to a zone or node where they may not run",
                     util::listed(stranded, 3));
}

// Returns why the pod's anti-affinity leaves too few nodes or zones, if it does. `spare` is how many pods a
// rollout needs besides its replicas.
std::optional<std::string> too_few_places(const kube::Object& pod, std::int64_t replicas, std::int64_t spare,
                                          const kube::Objects& nodes) {
  for (const Json& term : required_terms(pod, "podAntiAffinity")) {
    const auto count =
        replicas + (util::holds(util::at(term, "matchLabelKeys"), "pod-template-hash") ? 0 : spare);
    const auto key = util::text(term, "topologyKey");
    std::set<std::string> places;
    for (const auto& node : nodes) places.insert(node.label(key));
    // On a node without that label, the term does not hold.
    if (!term_selects(term, pod) || places.contains("") || std::ssize(places) >= count) continue;
    return fmt::format(
        "its anti-affinity keeps {} pods apart, and the nodes that suit them have only {} of {}", count,
        util::counted(places.size(), "value"), key);
  }
  return std::nullopt;
}

std::optional<std::string> lacking_neighbour(const Change& change, const ClusterAtPodStart& at_start,
                                             const kube::Object& pod) {
  for (const Json& term : required_terms(pod, "podAffinity")) {
    const auto is_neighbour = [&](const kube::Object& each) {
      return each.ns() == pod.ns() && kube::makes_pods(each) && !kube::is_finished_pod(each) &&
             term_selects(term, each);
    };
    if (!is_neighbour(pod) && std::ranges::none_of(at_start.objects(), is_neighbour) &&
        std::ranges::none_of(change.cluster.list(kube::kinds::pod, pod.ns()), is_neighbour))
      return "its required podAffinity matches no pod";
  }
  return std::nullopt;
}

// Returns why the pods of a workload cannot all be placed, or nothing if they can.
std::optional<std::string> why_unplaceable(const Change& change, const ClusterAtPodStart& at_start,
                                           const kube::Object& workload, std::int64_t spare) {
  const auto& nodes = change.cluster.list(kube::kinds::node, "");
  if (nodes.empty()) throw kube::Unknown("the cluster has no nodes");
  const auto pod = expected_pod(change, at_start, workload);
  kube::Objects fit;
  std::map<std::string, std::size_t> unfit;
  for (const auto& node : nodes) {
    if (const auto why = kube::why_node_unfit(node, pod)) {
      ++unfit[*why];
    } else {
      fit.push_back(node);
    }
  }
  if (fit.empty()) {
    std::vector<std::string> groups;
    groups.reserve(unfit.size());
    for (const auto& [why, number] : unfit) groups.push_back(util::counted(number, "node") + " " + why);
    return "no node suits them (" + util::listed(groups) + ")";
  }
  if (workload.kind() == "DaemonSet") return std::nullopt;
  if (auto why =
          too_few_places(pod, workload.key().group == "batch" ? 1 : kube::wanted_pods(workload), spare, fit))
    return why;
  if (auto why = lacking_neighbour(change, at_start, pod)) return why;
  return unreachable_volumes(change, workload, fit);
}

void require_known_scheduler(const Rollout& rollout) {
  const auto name = util::text(kube::pod_spec(rollout.workload), "schedulerName");
  if (!name.empty() && name != "default-scheduler" &&
      !(rollout.live && name == util::text(kube::pod_spec(*rollout.live), "schedulerName")))
    throw kube::Unknown("nothing shows whether the scheduler {} runs", name);
}

void pod_placement(const Change& change, Findings& findings) {
  findings.for_each(rollouts_of(change, findings), [&](const Rollout& rollout) {
    const auto& workload = rollout.workload;
    // Charts often bring a DaemonSet for nodes that a cluster may not have, such as Windows ones.
    if (workload.kind() == "DaemonSet" && (!rollout.live || kube::wanted_pods(*rollout.live) == 0)) return;
    const bool needs_spare =
        rollout.replaces_pods && !rollout.is_down() && kube::rolling_bounds(workload).unavailable == 0;
    const auto why =
        why_unplaceable(change, ClusterAtPodStart(change, workload), workload, needs_spare ? 1 : 0);
    if (!why) return require_known_scheduler(rollout);
    Finding& finding =
        findings.add(workload, fmt::format("{} would stay Pending: {}.", new_pods_of(rollout), *why),
                     "Correct its placement or its requests, unless nodes that suit it will be added.");
    lower_if_not_new(finding, rollout, [&](const kube::Object& live) {
      return why_unplaceable(change, ClusterAtPodStart(change), live, 0) == why;
    });
  });
}

}  // namespace

std::vector<Check> placement_checks() {
  return {
      {.id = "pod-placement",
       .severity = Severity::warning,
       .cause = Cause::will_not_start,
       .rule = "No node suits a new pod, by its selector, required affinity, tolerations, requests or bound "
               "volumes.",
       .run = pod_placement,
       .explanation = {
           "A new pod would stay Pending. No node suits its nodeSelector, required affinity, tolerations or "
           "requests, or can reach its volume. It only warns, since an autoscaler may add such a node.",
           "Correct its placement or its requests, unless nodes that suit it will be added.",
           "You set nodeSelector.pool=db, and the nodes are labelled pool=database. Use their label:",
           "kubectl get nodes --show-labels\nhelm milvus upgrade my zilliztech/milvus -f values.yaml --set "
           "nodeSelector.pool=database"}}};
}

}  // namespace checks
