// Why one pod is not ready, from its status and its Events.
#pragma once

#include "checks/finding.hpp"
#include "status/events.hpp"

namespace status {

struct PodFault {
  std::string check;
  std::string text;  // sentences that follow the pod's name and a colon
  std::string remedy;
  checks::Severity severity = checks::Severity::blocker;  // a warning if the pod may only need more time
  std::string cause;  // equal for pods that have the same fault, although their texts name other things
};

// For a pod that is not ready. An Event counts only while the pod's status shows that it still applies.
PodFault diagnose_pod(const kube::Object& pod, Events& events);

// The PVCs that a pod mounts and that do not exist. Throws Unknown if PVCs cannot be read.
std::vector<std::string> missing_claims(const kube::Snapshot& cluster, const kube::Object& pod);

}  // namespace status
