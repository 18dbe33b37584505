// Carries out the storage steps of a release from the client.
#pragma once

#include "storage/context.hpp"
#include "storage/steps.hpp"

namespace storage {

// Creates claims, grows claims, replaces StatefulSets, restarts pods and waits for capacity, in that order.
// The caller has found no obstacles_to() them.
void execute(const Context& context, Steps steps);

}  // namespace storage
