#pragma once

#include <optional>

#include "lib/kube/model/object.hpp"
#include "lib/operations/move/journal.hpp"

// Protects whatever may already be on the volume that a move copies to.
//
// Kubernetes may bind the PVC for a copy to a volume that holds someone else's data. Two PersistentVolumes
// can also be the same storage, or nested folders, so that writing to one, or deleting it, changes the other.
// So the new volume has the reclaim policy Retain from the moment it is known, and a move lets it be deleted
// only if the copy has seen it empty.
namespace operations {

enum class Overlap : std::uint8_t { same, contains, inside };

// Returns how `volume` relates to `other` on a node that can mount both, as far as their specs tell.
std::optional<Overlap> overlap_of(const kube::Object& volume, const kube::Object& other);

// Whether `volume` is a hostPath or local volume, and its node affinity differs from that of `other`.
bool are_on_different_nodes(const kube::Object& volume, const kube::Object& other);

// Whether the StorageClass names a volume's folder after the PVC's labels or annotations, and not after its
// name, as nfs-subdir-external-provisioner's pathPattern can. A PVC that lacks them gets the folder that
// contains the others, and a PVC that repeats them gets the folder that is already in use.
bool has_no_folder_for_a_copy(const kube::Object& storage_class);

// If the PVC for the copy has a volume that the journal lacks, this records the volume, sets it to Retain,
// and returns true.
bool record_new_volume(OpenJournal& journal, VolumeTransfer& transfer);

// Throws an Error if the new volume overlaps with a volume that is in use, as far as their specs tell.
void require_separate_volume(OpenJournal& journal, VolumeTransfer& transfer);

// Whether the PVC for the copy has a volume that was not provisioned for it, or is likely to get one.
bool may_get_existing_volume(const OpenJournal& journal, const VolumeTransfer& transfer);

// Deletes the pods and the PVC of an aborted copy. The volume keeps the reclaim policy Retain unless it was
// seen empty.
void discard_copy(OpenJournal& journal, VolumeTransfer& transfer);

// After discard_copy, makes a volume that existed before the move Available again, where that is safe.
// Returns a sentence on what has become of a volume that was not deleted, or "".
std::string release_new_volume(const OpenJournal& journal, const VolumeTransfer& transfer);

}  // namespace operations
