// Kubernetes may bind the PVC for a copy to a volume that holds someone else's data, or the data that is
// moving. So that volume has the reclaim policy Retain from the moment it is known, and a move lets it be
// deleted only if the copy has seen it empty.
#pragma once

#include "storage/move/move_journal.hpp"

namespace storage {

// If the PVC for the copy has got a volume that the journal lacks, records that volume and sets it to Retain.
// Returns whether it has.
bool record_new_volume(OpenJournal& journal, VolumeTransfer& transfer);

// Throws an Error if the new volume overlaps with a volume that is in use, as far as their specs tell.
void require_separate_volume(OpenJournal& journal, VolumeTransfer& transfer);

// Whether the PVC for the copy has a volume that was not provisioned for it, or is likely to get one.
bool may_get_existing_volume(const OpenJournal& journal, const VolumeTransfer& transfer);

// Deletes the pods and the PVC of a copy that is given up. Its volume keeps Retain unless it was seen empty.
void discard_copy(OpenJournal& journal, VolumeTransfer& transfer);

// After discard_copy, makes a volume that existed before the move Available again, where that is safe.
// Returns a sentence on what has become of a volume that was not deleted, or "".
std::string release_new_volume(const OpenJournal& journal, const VolumeTransfer& transfer);

}  // namespace storage
