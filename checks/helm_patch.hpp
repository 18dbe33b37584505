// The patches that Helm sends for an existing object when it does not apply server-side.
#pragma once

#include <string>
#include <vector>

#include "kube/object.hpp"

namespace checks {

// Whether Helm knows the Go type of this object, and so sends it a strategic merge patch.
bool is_built_in(const kube::Object& object);

struct StrategicPatch {
  kube::Json patch;

  // Names of the mappings and lists that changed between the two manifests, and that the live object lacks.
  // If one is no field of the type, Helm cannot work out the patch at all.
  std::vector<std::string> doubtful_fields;
};

// Sets what `wanted` has and `live` has not, and removes what `previous` had and `wanted` has not.
StrategicPatch strategic_patch(const kube::Json& previous, const kube::Object& wanted,
                               const kube::Json& live);

// For a custom resource: the difference between the two manifests, whatever is live.
kube::Json merge_patch_between(const kube::Json& previous, const kube::Json& wanted);

}  // namespace checks
