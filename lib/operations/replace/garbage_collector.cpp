#include "lib/operations/replace/garbage_collector.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "lib/plan/claims.hpp"

// Makes it safe to delete a workload with --cascade=orphan. It waits until the workload's pods have stopped
// changing, tests the garbage collector with a throwaway ConfigMap, and edits the ownerReferences of PVCs so
// that they are not collected.
namespace operations {
namespace {

constexpr std::chrono::seconds controller_timeout(60);
constexpr std::chrono::seconds collector_timeout(30);

kube::Response patch_owner(const Context& context, const kube::Object& claim, const util::Json& owner) {
  return context.client.strategic_patch(kube::resources::claims, claim,
                                        {{"metadata", {{"ownerReferences", util::Json::array({owner})}}}});
}

util::Json namespace_as_owner(const std::string& ns, const std::string& uid) {
  return {{"apiVersion", "v1"}, {"kind", "Namespace"}, {"name", ns}, {"uid", uid}};
}

void remove_owner(const Context& context, const kube::Object& claim, const std::string& uid) {
  auto response = patch_owner(context, claim, {{"$patch", "delete"}, {"uid", uid}});
  // A cluster may forbid this write. The orphan deletion then removes the StatefulSet as an owner, and the
  // Namespace stays one.
  if (response.is_transient())
    throw kube::ApiError("change the owners of " + claim.title(), std::move(response));
}

std::vector<kube::Claim> claims_in_use(const Context& context, const kube::Workload& workload) {
  const kube::StatefulSet set(workload);
  const auto all = context.list_sorted(kube::resources::claims, set.ns());
  std::vector<kube::Claim> used;
  for (const auto& each : set.templates()) {
    std::ranges::copy_if(
        plan::claims_of(set, each, all), std::back_inserter(used), [&](const kube::Claim& claim) {
          return set.runs_ordinal(kube::ordinal_after(set.claim_prefix(each), claim.name()).value());
        });
  }
  return used;
}

}  // namespace

bool differs_beyond_status(const kube::Object& a, const kube::Object& b) {
  constexpr std::array fields = {"metadata.uid",         "metadata.generation", "metadata.labels",
                                 "metadata.annotations", "metadata.finalizers", "metadata.ownerReferences"};
  return std::ranges::any_of(fields, [&](const char* path) { return a.at(path) != b.at(path); });
}

PodSet read_pod_set(const Context& context, const kube::Workload& workload) {
  std::vector<std::string> labels;
  for (const auto& label : workload.at("spec.selector.matchLabels").items())
    labels.push_back(label.key() + "=" + util::text(label.value()));
  const auto dependents = context.client.list(
      kube::is_deployment(workload) ? kube::resources::replica_sets : kube::resources::pods, workload.ns(),
      {.labels = fmt::format("{}", fmt::join(labels, ",")), .metadata_only = true});
  PodSet pod_set;
  if (!kube::is_stateful_set(workload)) {
    for (const auto& each : dependents) {
      if (each.has_owner("uid", workload.uid())) pod_set.uids.push_back(each.uid());
    }
    pod_set.is_complete = true;
    return pod_set;
  }
  const kube::StatefulSet set(workload);
  std::int64_t in_place = 0;
  for (const auto& pod : dependents) {
    const auto ordinal = set.ordinal_of(pod);
    if (!ordinal) continue;
    pod_set.uids.push_back(pod.uid());
    if (set.runs_ordinal(*ordinal) && !pod.is_terminating() && pod.has_owner("uid", set.uid())) ++in_place;
  }
  pod_set.is_complete = in_place == set.replicas() && in_place == std::ssize(pod_set.uids);
  return pod_set;
}

bool has_foreign_status(const kube::Workload& set) {
  return util::integer(set.at("status.observedGeneration")) > util::integer(set.at("metadata.generation"));
}

std::optional<Reconciled> await_reconciled(const Context& context, const kube::Workload& set,
                                           bool had_foreign_status) {
  using namespace std::chrono_literals;
  const auto now = [&] { return context.clock.now(); };
  const auto start = now();
  auto last_change = start;
  std::optional<Reconciled> seen;
  const auto is_over = [&] {
    const auto live = context.read_again(set);
    if (!live || differs_beyond_status(*live, set)) {
      seen.reset();
      return true;
    }
    auto pods = read_pod_set(context, *live);
    if (seen && seen->pods != pods) last_change = now();
    seen = {*live, std::move(pods)};
    if (!kube::is_observed(*live)) return false;
    // The garbage collector needs a moment to learn of a new pod. If the status cannot be trusted, the
    // controller is given time too.
    const bool is_busy = last_change != start || kube::ready_pods(*live) != kube::wanted_pods(*live);
    const std::chrono::milliseconds quiet =
        had_foreign_status || has_foreign_status(*live) ? 10s : (is_busy ? 2s : 200ms);
    // A missing pod is about to be created, unless a full disk or a quota prevents that indefinitely.
    return (seen->pods.is_complete && now() - last_change > quiet) || now() - start > 20s;
  };
  if (!context.within(controller_timeout).wait_until(is_over)) {
    throw util::Error("the controller has not acted on {} for {} s. Is kube-controller-manager running?",
                      set.title(), controller_timeout.count());
  }
  return seen;
}

kube::Response write_config_map(const Context& context, const kube::Object& config_map) {
  kube::Response response;
  context.within(collector_timeout).wait_until([&] {
    response = context.client.apply(kube::resources::config_maps, config_map);
    return !response.because(kube::Reason::quota_exceeded);
  });
  return response;
}

void require_controllers(const Context& context, const kube::Workload& set) {
  await_reconciled(context, set);
  const util::Json nobody = {
      {"apiVersion", "v1"}, {"kind", "ConfigMap"}, {"name", "helm-milvus-absent"}, {"uid", "absent"}};
  const auto throwaway = kube::Object::named("v1", "ConfigMap", set.ns(), probe_name)
                             .with({{"metadata", {{"ownerReferences", util::Json::array({nobody})}}}});
  auto written = write_config_map(context, throwaway);
  if (written.conflict())
    written = write_config_map(context, throwaway);  // another run's probe was being collected
  if (written.denied())
    return context.say("(this user has no RBAC permission to test the garbage collector)");
  const auto probe = kube::require(std::move(written), "test the garbage collector");
  const auto is_gone = [&] {
    const auto live = context.client.get(kube::resources::config_maps, probe.ns(), probe.name());
    return !live || live->uid() != probe.uid();
  };
  if (context.within(collector_timeout).wait_until(is_gone)) return;
  context.client.remove_config_map(probe);
  throw util::Error(
      "the cluster's garbage collector is stalled, so {} would stay terminating if it were replaced. A CRD "
      "whose conversion webhook is down can cause that; see the log of kube-controller-manager.\nNothing was "
      "changed.",
      set.title());
}

void disown_claims(const Context& context, const kube::Workload& set) {
  for (const auto& claim : context.client.list(kube::resources::claims, set.ns(), {.metadata_only = true})) {
    if (claim.has_owner("uid", set.uid())) remove_owner(context, claim, set.uid());
  }
}

void warn_of_unprotected_claims(const Context& context, const kube::Workload& set, const std::string& cause) {
  context.say(
      fmt::format("WARNING  {}: its PVCs cannot be protected with an ownerReference to the Namespace: {}\nIf "
                  "this run is killed, run it again before Helm or anything else creates the StatefulSet.",
                  set.title(), cause));
}

void add_namespace_owners(const Context& context, const kube::Workload& set,
                          const std::string& namespace_uid) {
  const auto owner = namespace_as_owner(set.ns(), namespace_uid);
  for (const auto& claim : claims_in_use(context, set)) {
    if (claim.has_owner("uid", namespace_uid)) continue;
    auto response = patch_owner(context, claim, owner);
    if (response.is_transient())
      throw kube::ApiError("add an ownerReference to " + claim.title(), std::move(response));
    if (!response.ok() && !response.not_found())
      return warn_of_unprotected_claims(context, set, response.message());
  }
}

void add_namespace_owner(const Context& context, const kube::Object& claim) {
  const auto ns = context.client.get(kube::resources::namespaces, "", claim.ns());
  if (!ns) throw util::Error("namespace {} is gone", claim.ns());
  kube::require(patch_owner(context, claim, namespace_as_owner(claim.ns(), ns->uid())),
                "add an ownerReference to " + claim.title());
}

void remove_namespace_owners(const Context& context, const kube::Workload& live,
                             const std::string& namespace_uid) {
  for (const auto& claim : claims_in_use(context, live)) {
    // A pod owns a PVC only when a scale-down means to delete both.
    if (claim.has_owner("uid", namespace_uid) && !claim.has_owner("kind", "Pod"))
      remove_owner(context, claim, namespace_uid);
  }
}

}  // namespace operations
