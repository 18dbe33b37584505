// Compares what a manifest says with what the server holds, which has defaults besides.
#pragma once

#include <optional>
#include <string>

#include "kube/json.hpp"

namespace checks {

struct Difference {
  std::string path;  // below the compared value, such as ".containers[0].image"
  kube::Json from;
  kube::Json to;
};

// The first thing that applying `wanted` would change in `live`. What `previous` set and `wanted` does not is
// removed. 1Gi equals 1024Mi.
std::optional<Difference> first_difference(const kube::Json& live, const kube::Json& previous,
                                           const kube::Json& wanted);

// A merge patch that sets what is wanted, and removes what no longer is.
kube::Json client_side_patch(const kube::Json& previous, const kube::Json& wanted);

}  // namespace checks
