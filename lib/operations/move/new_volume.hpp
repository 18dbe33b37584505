#pragma once

#include <optional>

#include "lib/kube/model/object.hpp"
#include "lib/operations/move/journal.hpp"

// Two PersistentVolumes can be the same storage, or folders of which one lies inside the other. Writing to
// one, or deleting it, then changes the other.
//
// Kubernetes may bind the PVC for a copy to a volume that holds someone else's data, or the data that is
// moving. So that volume has the reclaim policy Retain from the moment it is known, and a move lets it be
// deleted only if the copy has seen it empty.
namespace operations {

enum class Overlap : std::uint8_t { same, contains, inside };

// Returns how `volume` relates to `other` on a node that can mount both, as far as their specs tell.
std::optional<Overlap> overlap_of(const kube::Object& volume, const kube::Object& other);

// Whether both are folders of nodes, and their node affinities differ.
bool are_on_different_nodes(const kube::Object& volume, const kube::Object& other);

// Whether the StorageClass names a volume's folder after the PVC's labels or annotations, and not after its
// name, as nfs-subdir-external-provisioner's pathPattern can. A PVC that lacks them gets the folder that
// contains the others, and a PVC that repeats them gets the folder that is already in use.
bool has_no_folder_for_a_copy(const kube::Object& storage_class);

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

}  // namespace operations
