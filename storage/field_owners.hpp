#pragma once

#include "storage/context.hpp"

namespace storage {

// Gives the fields of an object back to the managers that had them in `before`. Whoever writes a field comes
// to own it, and Helm's next server-side apply of another value would conflict with us.
void restore_field_owners(const Context& context, const kube::Resource& resource, const kube::Object& before);

}  // namespace storage
