#pragma once

#include <cstdint>
#include <map>

#include "lib/kube/model/object.hpp"

// The other objects that a pod needs in order to start.
namespace kube {

struct Reference {
  Key object;
  std::string entry;  // the key that it needs in a Secret or a ConfigMap, or ""

  bool operator==(const Reference&) const = default;
};

enum class Optional : std::uint8_t { left_out, included };

// Its ServiceAccount, classes, Secrets and ConfigMaps. A missing pull secret does not stop a pod, so those
// are not among them.
std::vector<Reference> references_of_pods(const Object& workload, Optional optional = Optional::left_out);

// What a Secret or a ConfigMap holds, by key, and decoded.
std::map<std::string, std::string> entries_of(const Object& object);

}  // namespace kube
