// Carries out a move, one replica after another.
#pragma once

#include "storage/move/move_journal.hpp"

namespace storage {

// By PVC: the helper pod that measure() has found able to copy it.
using Helpers = std::map<kube::Key, kube::Object>;

// Measures every PVC that is to be copied. Throws Refused if one cannot be.
void measure_move(const Context& context, const Move& move, Helpers& helpers);

// These two move the PVCs, or throw an Error. The journal stays if a replica is stuck halfway, or if all have
// moved and the StatefulSet has yet to get its volumeClaimTemplates.
void start_move(const Context& context, const Move& move, const Helpers& helpers);
void resume_move(const Context& context, const kube::Object& journal);

// Ends a move at the replica that it has come to, which goes back to its old volumes unless it has begun to
// leave them.
void abandon_move(const Context& context, const kube::Object& journal);

// Removes the journal of a StatefulSet's move, if no PVC is left in it.
void close_move(const Context& context, const kube::Object& set);

}  // namespace storage
