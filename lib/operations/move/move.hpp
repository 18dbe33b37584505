#pragma once

#include "lib/operations/move/journal.hpp"

// Takes the PVCs of one replica through the phases of a move, in one stop of its pod.
//
// Carries out a move, one replica after another.
namespace operations {

// Starts on the PVCs at the front of the journal's queue. Each of `volumes` needs only its `claim`, `wanted`
// and `helper`.
void begin_transfer(OpenJournal& journal, std::vector<VolumeTransfer> volumes);

// Turns a transfer round, unless it has come too far for that. Returns whether it has.
bool abandon_transfer(OpenJournal& journal, const std::string& why);

// Takes the replica from whatever phase it is in to the end. Returns what has gone wrong, if it is back on
// its old volumes or its pod is not Ready. Throws an Error if it is stuck halfway.
std::optional<util::Message> finish_transfer(OpenJournal& journal);

// By PVC: the helper pod that measure() has found able to copy it.
using Helpers = std::map<kube::Key, kube::Object>;

// Measures every PVC that is to be copied. Throws Refused if one cannot be.
void measure_move(const Context& context, const plan::Move& move, Helpers& helpers);

// These two move the PVCs, or throw an Error. The journal stays if a replica is stuck halfway, or if all have
// moved and the StatefulSet has yet to get its volumeClaimTemplates.
void start_move(const Context& context, const plan::Move& move, const Helpers& helpers);
void resume_move(const Context& context, const kube::Object& journal);

// Ends a move at the replica that it has come to, which goes back to its old volumes unless it has begun to
// leave them.
void abandon_move(const Context& context, const kube::Object& journal);

// Removes the journal of a StatefulSet's move, if no PVC is left in it.
void close_move(const Context& context, const kube::Object& set);

}  // namespace operations
