#pragma once

#include "kube/object.hpp"

namespace kube {

// The manifest that was last applied to a live object, as far as the object tells. It says which fields the
// next apply takes away by leaving them out. Null if nothing was ever applied to it.
util::Json applied_manifest(const Object& live);

}  // namespace kube
