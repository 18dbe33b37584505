#pragma once

#include <optional>
#include <string>

#include "lib/kube/model/object.hpp"
#include "lib/util/json.hpp"

// Compares a manifest with its live object, which also has the server's defaults and other writers' fields.
namespace kube {

struct Difference {
  std::string path;  // below the compared value, such as ".containers[0].image"
  util::Json from;
  util::Json to;
};

// Whether the value is its type's zero. The server leaves out most fields that have it.
bool is_zero(const util::Json& value);

// Whether the server does store this zero, because it means something else than an absent field. `path` ends
// in the field and its parent, as in ".securityContext.runAsUser". It knows the fields of pod templates, and
// mappings of free keys.
bool keeps_zero(std::string_view path, const util::Json& value);

// Returns the first change that applying `wanted` would make to `live`. A field that `previous` set and
// `wanted` does not counts as removed. Quantities are compared by value, so 1Gi equals 1024Mi.
std::optional<Difference> first_difference(const util::Json& live, const util::Json& previous,
                                           const util::Json& wanted);

// Returns a merge patch that sets the fields of `wanted`, and removes those that only `previous` has.
util::Json client_side_patch(const util::Json& previous, const util::Json& wanted);

// Reconstructs the manifest that was last applied to a live object, as far as the object shows it. The next
// apply removes those of its fields that it leaves out. Returns null if nothing was ever applied.
util::Json applied_manifest(const Object& live);

}  // namespace kube
