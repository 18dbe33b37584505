#pragma once

#include "lib/kube/model/workloads.hpp"
#include "lib/kube/snapshot.hpp"

// A move keeps each old volume bound to a retained PVC, and the plugin never deletes those volumes. This file
// defines the metadata of retained PVCs, and chooses the ones that a restore goes back to.
namespace plan {

// This label marks a retained PVC. Its value is the format version of the annotations below.
inline constexpr const char* retained_label = "helm-milvus/kept";
inline constexpr const char* retained_for_annotation = "helm-milvus/kept-for";  // the PVC that had the volume
inline constexpr const char* retained_by_annotation =
    "helm-milvus/kept-by";  // "move", or "undo" for a restore
inline constexpr const char* followed_by_annotation = "helm-milvus/followed-by";  // that PVC's new volume
inline constexpr const char* move_id_annotation = "helm-milvus/move-id";  // of the move, or the one reversed
// The release is named in an annotation, since a GitOps controller would prune a PVC with the release's
// labels.
inline constexpr const char* retained_release_annotation = "helm-milvus/release";
// The PVCs that were retained in one stop of a pod share this value. Release 0.2.0 did not write it.
inline constexpr const char* stop_id_annotation = "helm-milvus/stop-id";

// Retained PVCs and PVCs in use have this annotation. It lists the name of the volume, and then the retained
// PVCs from which the data was copied, newest first. It stays true when one of those is deleted. Release
// 0.2.0 did not write it.
inline constexpr const char* lineage_annotation = "helm-milvus/lineage";

// A PVC in use has this, with the move-id, if its last change was a restore. It names the retained PVC whose
// volume it got back.
inline constexpr const char* restored_from_annotation = "helm-milvus/restored-from";

// Only a wanted manifest has this. It names the retained PVC whose volume the PVC is to get, without a copy.
inline constexpr const char* restore_annotation = "helm-milvus/put-back";

bool is_restore(const kube::Object& wanted);
bool is_retained(const kube::Object& claim);

// These write and read the lineage annotation. A lineage that names another volume is ignored.
std::string lineage(const std::string& volume, const std::vector<std::string>& ancestors);
std::vector<std::string> ancestors_of(const kube::Object& claim);

// Returns why a retained PVC may hold the only copy of its data, or nothing if the data of the PVC in use was
// copied from it. `all` are the PVCs of the namespace.
std::optional<std::string> why_only_copy(const kube::Object& kept, const kube::Objects& all);

// A PVC in use, and the retained PVC whose volume it is to get back.
struct Restore {
  kube::Claim claim;
  kube::Claim kept;
};

// Returns the restores that reverse the last move of these PVCs, as far as it has not been reversed yet. It
// never picks an earlier move, whose data is older, nor the move of an earlier PVC of the same name. `all`
// are the PVCs of the namespace.
std::vector<Restore> restores_of_last_move(const std::vector<kube::Claim>& claims, const kube::Objects& all);

// Adds the other PVCs of each replica, where a volume was retained for them by the same move.
std::vector<Restore> with_whole_replicas(std::vector<Restore> restores, const kube::Snapshot& cluster);

// Whether both were retained in one stop of their pod, and so hold the data of one moment.
bool are_of_one_stop(const kube::Object& kept, const kube::Object& other);

}  // namespace plan
