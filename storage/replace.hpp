// Replaces a StatefulSet and leaves its pods running. The hook's script takes the same steps.
#pragma once

#include "storage/context.hpp"
#include "storage/plan.hpp"

namespace storage {

// The merge patch that readies a StatefulSet for its deletion: it marks it, and sets Retain.
kube::Json suspending_patch(const kube::StatefulSet& live);

// Holds back Ctrl-C from the journal's writing until its removal.
void replace(const Context& context, const Plan& plan);

}  // namespace storage
