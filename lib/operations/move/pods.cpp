#include "lib/operations/move/pods.hpp"

#include <algorithm>

#include "lib/operations/eviction.hpp"
#include "lib/operations/move/binding.hpp"
#include "lib/operations/move/manifests.hpp"

// Stops and restarts the pod whose PVCs are moving, without scaling its workload. The pod is evicted while
// its PVCs are terminating, so no new pod can be scheduled, and a finalizer keeps the stopped pod's name
// taken until the move is done.
namespace operations {
namespace {

// Before Kubernetes 1.27, the kubelet leaves the phase of a deleted pod at Running.
bool has_stopped(const kube::Object& pod) {
  if (kube::is_finished_pod(pod)) return true;
  const util::Json& containers = pod.at("status.containerStatuses");
  return pod.at("metadata.deletionGracePeriodSeconds") == 0 && pod.text("status.phase") == "Running" &&
         std::all_of(containers.begin(), containers.end(),
                     [](const util::Json& each) { return util::at(each, "state.running").is_null(); });
}

// Returns the pods that mount a moving PVC, have a node and have not stopped. The scheduler gives no node to
// a pod whose PVC is terminating.
kube::Objects pods_on_claims(const OpenJournal& journal) {
  const Transfer& transfer = journal.state.transfer;
  auto pods = journal.context().client.list(kube::resources::pods, transfer.first_claim().ns());
  std::erase_if(pods, [&](const kube::Object& pod) {
    return !transfer.is_mounted_by(pod) || pod.text("spec.nodeName").empty() || has_stopped(pod);
  });
  return pods;
}

// The scheduler and the StatefulSet's controller back off for minutes after a failure, unless their object
// changes.
void prompt_controller(const OpenJournal& journal, const kube::Resource& resource,
                       const kube::Object& object) {
  journal.context().client.patch(
      resource, object, {{"metadata", {{"annotations", {{"helm-milvus/moved", journal.state.run}}}}}});
}

}  // namespace

void await_turn(const Context& context, const kube::Claim& claim, bool may_be_down_itself) {
  std::optional<std::string> obstacle;
  const auto is_its_turn = [&] {
    const auto cluster = read_workloads(context, claim.ns());
    const auto use = plan::find_use(cluster, claim);
    obstacle.reset();
    if (const auto down = plan::unready_pod(cluster, use, may_be_down_itself)) {
      obstacle = "pod " + *down + " is not Ready";
    } else if (use.pods.size() > 1) {
      obstacle = "several pods use it";
    } else if (use.set && !use.replica.empty() && !may_be_down_itself &&
               util::integer(use.set->at("status.availableReplicas")) < use.set->replicas()) {
      obstacle = "not all pods have been Ready for minReadySeconds";
    } else if (!use.pods.empty()) {
      if (const auto refusal = try_to_evict(context, use.pods.front(), kube::Write::dry_run))
        obstacle = refusal->message();
    }
    return !obstacle;
  };
  if (!context.wait_until(is_its_turn))
    throw util::Error("its pod cannot be stopped now: {}", obstacle.value());
}

void add_finalizer_to_pods(const OpenJournal& journal) {
  for (const auto& pod : pods_on_claims(journal))
    patch_for_move(journal, kube::resources::pods, pod.name(), finalizer_patch);
}

void stop_pods(const OpenJournal& journal) {
  const Context& context = journal.context();
  auto patience = context.timeout;
  for (const auto& pod : pods_on_claims(journal)) {
    patience = std::max(
        patience,
        context.timeout + std::chrono::seconds(util::integer(pod.at("spec.terminationGracePeriodSeconds"))));
  }
  std::string obstacle;
  const auto all_stopped = [&] {
    const auto pods = pods_on_claims(journal);
    for (const auto& pod : pods) {
      if (!has_move_finalizer(pod))
        patch_for_move(journal, kube::resources::pods, pod.name(), finalizer_patch);
      journal.confirm();
      const auto refusal = try_to_evict(context, pod);
      obstacle =
          pod.title() + " did not stop: " + (refusal ? refusal->message() : "its node has not confirmed it");
    }
    return pods.empty();
  };
  if (!context.within(patience).wait_until(all_stopped)) throw util::Error("{}", obstacle);
}

void await_terminating_pods(const OpenJournal& journal) {
  journal.context().wait_until(
      [&] { return std::ranges::none_of(pods_on_claims(journal), &kube::Object::is_terminating); });
}

void occupy_replica(const OpenJournal& journal) {
  const Context& context = journal.context();
  const Transfer& transfer = journal.state.transfer;
  const auto use = read_use(context, transfer.first_claim());
  if (!use.set || use.replica.empty()) return;
  const auto is_occupied = [&] {
    const auto pod = context.client.get(kube::resources::pods, transfer.first_claim().ns(), use.replica);
    if (!pod) {
      // The placeholder exits at once and is never Ready, so no Service sends it traffic.
      const kube::Object& helper = transfer.volumes.front().helper;
      const auto placeholder =
          (lacks_user(helper) ? as_user(helper, 65534, 65534) : helper)
              .with({{"metadata",
                      {{"name", use.replica},
                       {"labels", use.set->at("spec.template.metadata.labels")},
                       {"finalizers", {move_finalizer}}}},
                     {"spec", {{"readinessGates", {{{"conditionType", "helm-milvus/never"}}}}}}});
      journal.confirm();
      auto response = context.client.create(kube::resources::pods, placeholder);
      if (!response.conflict()) kube::require(std::move(response), "create " + placeholder.title());
      return false;
    }
    const bool is_placeholder = !pod->label(plan::move_helper_label).empty();
    if (!has_move_finalizer(*pod)) {
      patch_for_move(journal, kube::resources::pods, pod->name(), finalizer_patch);
      return false;
    }
    if (!is_placeholder && pod->text("status.phase") == "Pending") try_to_evict(context, *pod);
    return is_placeholder ? has_stopped(*pod) : pod->text("status.phase") != "Pending";
  };
  if (!context.wait_until(is_occupied))
    throw util::Error("pod {} could not be kept stopped while its PVC changes volumes.", use.replica);
}

void release_pods(const OpenJournal& journal) {
  const Transfer& transfer = journal.state.transfer;
  for (const auto& pod : journal.context().client.list(kube::resources::pods, transfer.first_claim().ns())) {
    const bool mounts_it = transfer.is_mounted_by(pod);
    const bool is_placeholder =
        !pod.label(plan::move_helper_label).empty() && pod.has_owner("name", transfer.set);
    if (has_move_finalizer(pod) && (mounts_it || is_placeholder || pod.name() == transfer.replica)) {
      patch_for_move(journal, kube::resources::pods, pod.name(),
                     [](const kube::Object& live) { return releasing_patch(live); });
    } else if (mounts_it && pod.text("spec.nodeName").empty()) {
      prompt_controller(journal, kube::resources::pods, pod);
    }
  }
}

bool await_start(const OpenJournal& journal) {
  const Context& context = journal.context();
  const Transfer& transfer = journal.state.transfer;
  if (!transfer.had_pod) return true;
  const auto is_up = [&] {
    const auto use = read_use(context, transfer.first_claim());
    const bool is_scaled_away =
        use.set ? use.replica.empty() : use.workload.name().empty() || use.workload.at("spec.replicas") == 0;
    return is_scaled_away || std::ranges::any_of(use.pods, kube::is_ready_pod);
  };
  return context.wait_until(is_up);
}

}  // namespace operations
