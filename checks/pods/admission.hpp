// Asks the API server, by a dry run, about a pod that a workload's controller will create.
#pragma once

#include "checks/outlook.hpp"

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
Admission try_pod(const Change& change, const Outlook& outlook, const kube::Object& workload);

// The pod as admission will leave it: the server's own answer, or else the template with default resources.
kube::Object expected_pod(const Change& change, const Outlook& outlook, const kube::Object& workload);

}  // namespace checks
