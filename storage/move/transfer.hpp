#pragma once

#include "storage/move/move_journal.hpp"

namespace storage {

// Starts on the first PVC of the journal's queue. `helper` is from measure(), unless a kept volume is put
// back.
void begin_transfer(OpenJournal& journal, const kube::Claim& live, const kube::Object& helper);

// Turns a transfer round, unless it has come too far for that. Returns whether it has.
bool abandon_transfer(OpenJournal& journal, const std::string& why);

// Takes that PVC from whatever phase it is in to the end. Returns what has gone wrong, if the PVC is back on
// its old volume or its pod is not Ready. Throws an Error if it is stuck halfway.
std::optional<std::string> finish_transfer(OpenJournal& journal);

}  // namespace storage
