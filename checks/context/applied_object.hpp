#pragma once

#include "lib/kube/model/object.hpp"

// What applying a manifest makes of a live object, in the fields that decide whether a PVC is deleted: the
// ownerReferences, and a StatefulSet's replicas, ordinals and retention policy.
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

// For this object in the change.
ApplyMethod apply_method(const Change& change, const kube::Object& live, const kube::Object& wanted);

// `previous` is the manifest that was applied before, or null. Other fields are those of `wanted`. The result
// has the managedFields that a further call needs.
kube::Object applied_to(const kube::Object& live, const util::Json& previous, const kube::Object& wanted,
                        const ApplyMethod& method);

// The same for an ordinary object of the change. If the server takes a dry run of it, its answer decides,
// because an admission webhook may set those fields too.
kube::Object applied_by(const Change& change, const kube::Object& live, const kube::Object& wanted);

}  // namespace checks
