#pragma once

#include "lib/kube/model/object.hpp"

// Predicts what a live object becomes when a manifest is applied to it. Only the fields that decide whether a
// PVC is deleted are predicted: the ownerReferences, and a StatefulSet's replicas, ordinals and retention
// policy.
namespace checks {

class Change;

// How a manifest reaches the server.
struct ApplyMethod {
  enum class Kind : std::uint8_t {
    helm_patch,   // Helm's three-way merge
    server_side,  // a field goes when its last field manager leaves it out
    other_tool,   // a field goes if that tool has applied it before
    replace,
  };

  Kind kind;
  std::string manager;
  bool takes_over_updates = false;  // Helm first converts the fields that it has set client-side
};

// Returns how the change applies this object.
ApplyMethod apply_method(const Change& change, const kube::Object& live, const kube::Object& wanted);

// Returns `live` after `wanted` has been applied. `previous` is the manifest that was applied before, or
// null. Fields that are not predicted are those of `wanted`. The result has the managedFields that a further
// call needs.
kube::Object applied_to(const kube::Object& live, const util::Json& previous, const kube::Object& wanted,
                        const ApplyMethod& method);

// Does the same for an object of the change that is not a hook. If the server accepts a dry run of it, the
// server's answer decides, because an admission webhook may set those fields too.
kube::Object applied_by(const Change& change, const kube::Object& live, const kube::Object& wanted);

}  // namespace checks
