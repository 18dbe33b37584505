// Takes the PVCs of one replica through the phases of a move, in one stop of its pod.
#pragma once

#include "storage/move/move_journal.hpp"

namespace storage {

// Starts on the PVCs at the front of the journal's queue. Each of `volumes` needs only its `claim`, `wanted`
// and `helper`.
void begin_transfer(OpenJournal& journal, std::vector<VolumeTransfer> volumes);

// Turns a transfer round, unless it has come too far for that. Returns whether it has.
bool abandon_transfer(OpenJournal& journal, const std::string& why);

// Takes the replica from whatever phase it is in to the end. Returns what has gone wrong, if it is back on
// its old volumes or its pod is not Ready. Throws an Error if it is stuck halfway.
std::optional<std::string> finish_transfer(OpenJournal& journal);

}  // namespace storage
