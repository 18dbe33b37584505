#pragma once

#include "checks/context/pod_start.hpp"
#include "checks/context/rollouts.hpp"

// Helpers that the checks on pods share. They dry-run a pod that a workload's controller will create, and
// word the findings on new pods that would not start.
namespace checks {

// The server's answer to the dry run of a pod.
struct Admission {
  kube::Response answer;
  bool by_controller = false;         // the request impersonated the workload's controller
  bool used_default_account = false;  // the pod's ServiceAccount does not exist yet, so "default" stood in

  // The server judges quota last, and by what the old pods use now. So a pod that only exceeds a quota has
  // passed.
  bool has_passed() const {
    return answer.ok() || answer.conflict() || answer.because(kube::Reason::quota_exceeded);
  }
};

// Dry-runs one pod of the workload. A ServiceAccount, PriorityClass or RuntimeClass that does not exist yet
// is replaced or left out. Throws Unknown if no dry run is possible.
Admission try_pod(const Change& change, const ClusterAtPodStart& at_start, const kube::Object& workload);

// Returns the pod as admission will leave it: the server's own answer, or else the template with default
// resources.
kube::Object expected_pod(const Change& change, const ClusterAtPodStart& at_start,
                          const kube::Object& workload);

// Returns "Its new pods", or "Its pods" if the workload has none yet.
std::string new_pods_of(const Rollout& rollout);

// Lowers the finding's severity by one level if the workload is down, and `had_it` says that it has this
// fault already. The change then does no harm, and may fix something else.
void lower_if_not_new(Finding& finding, const Rollout& rollout,
                      const std::function<bool(const kube::Object& live)>& had_it);

}  // namespace checks
