// Compares what a manifest says with what the server holds, which has defaults besides.
#pragma once

#include <optional>
#include <string>

#include "util/json.hpp"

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

}  // namespace kube
