// Replaces a StatefulSet and leaves its pods running. The hook's script takes the same steps.
#pragma once

#include "storage/context.hpp"
#include "storage/plan.hpp"

namespace storage {

// The merge patch that readies this version of a StatefulSet for its deletion: it marks it, and sets Retain.
kube::Json suspending_patch(const kube::StatefulSet& live);

// Whether no retention policy of it says Delete.
bool is_suspended(const kube::StatefulSet& set);

// Whether going from one to the other restarts no pod; and whether it adds or removes none.
bool keeps_pods(const kube::StatefulSet& before, const kube::StatefulSet& after);
bool keeps_ordinals(const kube::StatefulSet& before, const kube::StatefulSet& after);

// Holds back Ctrl-C from the journal's writing until its removal.
void replace(const Context& context, const Plan& plan);

}  // namespace storage
