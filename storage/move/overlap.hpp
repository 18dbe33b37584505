// Two PersistentVolumes can be the same storage, or folders of which one lies inside the other. Writing to
// one, or deleting it, then changes the other.
#pragma once

#include <optional>

#include "kube/object.hpp"

namespace storage {

enum class Overlap : std::uint8_t { same, contains, inside };

// Returns how `volume` relates to `other` on a node that can mount both, as far as their specs tell.
std::optional<Overlap> overlap_of(const kube::Object& volume, const kube::Object& other);

// Whether both are folders of nodes, and their node affinities differ.
bool are_on_different_nodes(const kube::Object& volume, const kube::Object& other);

// Whether the StorageClass names a volume's folder after the PVC's labels or annotations, and not after its
// name, as nfs-subdir-external-provisioner's pathPattern can. A PVC that lacks them gets the folder that
// contains the others, and a PVC that repeats them gets the folder that is already in use.
bool has_no_folder_for_a_copy(const kube::Object& storage_class);

}  // namespace storage
