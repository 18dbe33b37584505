#pragma once

#include <cstdint>
#include <map>

#include "lib/kube/model/object.hpp"

// Finds the other objects that a pod needs in order to start.
namespace kube {

struct Reference {
  Key object;
  std::string entry;  // the key that the pod needs in a Secret or a ConfigMap, or ""

  bool operator==(const Reference&) const = default;
};

enum class Optional : std::uint8_t { left_out, included };

// Returns the ServiceAccount, PriorityClass, RuntimeClass, Secrets and ConfigMaps that the workload's pods
// need. Image pull secrets are left out, because a missing one does not stop a pod.
std::vector<Reference> references_of_pods(const Object& workload, Optional optional = Optional::left_out);

// Returns a Secret with its stringData moved into its data, as the server stores it. Any other object stays.
util::Json with_encoded_data(util::Json object);

// Returns the decoded data of a Secret or a ConfigMap, by key.
std::map<std::string, std::string> entries_of(const Object& object);

}  // namespace kube
