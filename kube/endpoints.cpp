#include "kube/endpoints.hpp"

namespace kube {

bool has_ready_endpoint(const Snapshot& cluster, const std::string& ns, const std::string& service) {
  for (const auto& slice : cluster.list({"discovery.k8s.io", "EndpointSlice"}, ns)) {
    if (slice.label("kubernetes.io/service-name") != service) continue;
    for (const util::Json& endpoint : slice.at("endpoints")) {
      if (util::at(endpoint, "conditions.ready") != false) return true;
    }
  }
  const auto found = cluster.find(kinds::service, ns, service);
  return found && found->text("spec.type") == "ExternalName";
}

}  // namespace kube
