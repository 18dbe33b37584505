#pragma once

#include <optional>
#include <string>

#include "lib/kube/model/object.hpp"
#include "lib/util/json.hpp"

// Compares what a manifest says with what the server holds, which has defaults besides.
namespace kube {

struct Difference {
  std::string path;  // below the compared value, such as ".containers[0].image"
  util::Json from;
  util::Json to;
};

// The first thing that applying `wanted` would change in `live`. What `previous` set and `wanted` does not is
// removed. 1Gi equals 1024Mi.
std::optional<Difference> first_difference(const util::Json& live, const util::Json& previous,
                                           const util::Json& wanted);

// A merge patch that sets what is wanted, and removes what no longer is.
util::Json client_side_patch(const util::Json& previous, const util::Json& wanted);

// The manifest that was last applied to a live object, as far as the object tells. It says which fields the
// next apply takes away by leaving them out. Null if nothing was ever applied to it.
util::Json applied_manifest(const Object& live);

}  // namespace kube
