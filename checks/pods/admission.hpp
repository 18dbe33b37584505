#pragma once

#include "checks/context/pod_start.hpp"
#include "checks/context/rollouts.hpp"

// Asks the API server, by a dry run, about a pod that a workload's controller will create.
//
// How the checks of this folder report a fault that keeps new pods from starting.
namespace checks {

struct Admission {
  kube::Response answer;
  bool by_controller = false;      // it was sent in the name of the controller, and not of the caller
  bool has_other_account = false;  // the pod's ServiceAccount does not exist yet, so "default" stood in

  // Quota is judged last, and by what the old pods use now. So a pod that only exceeds it has passed.
  bool has_passed() const {
    return answer.ok() || answer.conflict() || answer.because(kube::Reason::quota_exceeded);
  }
};

// What the change creates for the pod is left out of it, or has a stand-in. Throws Unknown if it cannot be
// tried.
Admission try_pod(const Change& change, const ClusterAtPodStart& at_start, const kube::Object& workload);

// The pod as admission will leave it: the server's own answer, or else the template with default resources.
kube::Object expected_pod(const Change& change, const ClusterAtPodStart& at_start,
                          const kube::Object& workload);

// "Its new pods", or "Its pods" if it has none yet.
std::string new_pods_of(const Rollout& rollout);

// Lowers the finding by one level if the workload is down, and `had_it` says that it has this fault now. The
// change then does no harm, and may mend something else.
void excuse_if_not_new(Finding& finding, const Rollout& rollout,
                       const std::function<bool(const kube::Object& live)>& had_it);

}  // namespace checks
