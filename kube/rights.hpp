#pragma once

#include "kube/snapshot.hpp"

namespace kube {

// Whether the caller lacks the right to do this to the object, or to its whole kind if it has no name. Throws
// Unknown if the server will not say.
bool is_forbidden(const Snapshot& cluster, const char* verb, const Object& object);

}  // namespace kube
