#pragma once

#include "lib/operations/context.hpp"
#include "lib/plan/move.hpp"

// Starts, resumes and aborts a move, which gives PVCs other volumes, one replica after another.
namespace operations {

// The helper pod that measure() has found able to copy each PVC.
using Helpers = std::map<kube::Key, kube::Object>;

// Measures every PVC that is to be copied. Throws Refused if one cannot be copied.
void measure_move(const Context& context, const plan::Move& move, Helpers& helpers);

// These two move the PVCs, or throw an Error. The journal stays if a replica is stuck halfway, or if all have
// moved and the StatefulSet has yet to get its volumeClaimTemplates.
void start_move(const Context& context, const plan::Move& move, const Helpers& helpers);
void resume_move(const Context& context, const kube::Object& journal);

// Aborts a move at its current replica. That replica goes back to its old volumes, unless it has begun to
// switch to the new ones.
void abort_move(const Context& context, const kube::Object& journal);

// Removes the journal of a StatefulSet's move, if no PVC is left in it.
void close_move(const Context& context, const kube::Object& set);

}  // namespace operations
