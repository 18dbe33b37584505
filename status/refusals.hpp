#pragma once

#include "status/events.hpp"

namespace status {

struct Refusal {
  std::string message;  // as the cluster wrote it
  std::string time;     // of the last attempt, if that is known

  // The way out, by the kind of refusal.
  std::string remedy(const std::string& ns) const;
};

// Why the API server does not let this workload's controller create the pods that it lacks now. A refusal
// that a later pod has disproved is not returned. `pods` are the workload's, if they could be read.
std::optional<Refusal> find_refusal(const kube::Snapshot& cluster, milvus::Installation& installation,
                                    Events& events, const kube::Object& workload,
                                    const kube::Known<kube::Objects>& pods);

}  // namespace status
