#pragma once

#include <string>
#include <vector>

#include "lib/kube/model/object.hpp"

// The patches that Helm sends for an existing object when it does not apply server-side.
namespace helm {

// Whether Helm knows the Go type of this object, and so sends it a strategic merge patch.
bool is_built_in(const kube::Object& object);

struct StrategicPatch {
  util::Json patch;

  // Names of the mappings and lists that changed between the two manifests, and that the live object lacks.
  // If one is no field of the type, Helm cannot work out the patch at all.
  std::vector<std::string> doubtful_fields;
};

// Sets what `wanted` has and `live` has not, and removes what `previous` had and `wanted` has not.
StrategicPatch strategic_patch(const util::Json& previous, const kube::Object& wanted,
                               const util::Json& live);

// The paths of the fields that the manifest of a failed revision has set, and that a patch from `deployed` to
// `wanted` leaves in `live`.
std::vector<std::string> fields_left_by(const kube::Object& failed, const util::Json& deployed,
                                        const util::Json& wanted, const util::Json& live);

// For a custom resource: the difference between the two manifests, whatever is live.
util::Json merge_patch_between(const util::Json& previous, const util::Json& wanted);

}  // namespace helm
