// The PVCs that hold the volumes which moves have left. The plugin never deletes those volumes.
#pragma once

#include "kube/workloads.hpp"

namespace storage {

// Its value is the version of the format: this label and the annotations below.
inline constexpr const char* kept_label = "helm-milvus/kept";
inline constexpr const char* kept_for_annotation = "helm-milvus/kept-for";  // the PVC that had the volume
inline constexpr const char* kept_by_annotation = "helm-milvus/kept-by";    // "move" or "undo"
inline constexpr const char* followed_by_annotation = "helm-milvus/followed-by";  // the volume that it got
inline constexpr const char* move_id_annotation = "helm-milvus/move-id";  // of the move, or the one undone
// The labels of the release are left off, since a GitOps controller would prune what carries them.
inline constexpr const char* kept_release_annotation = "helm-milvus/release";

// On a wanted PVC only: the kept PVC whose volume it is to get, with no copy.
inline constexpr const char* put_back_annotation = "helm-milvus/put-back";

bool is_put_back(const kube::Object& wanted);
bool is_kept(const kube::Object& claim);

struct Undo {
  kube::Claim claim;
  kube::Claim kept;
};

// How to undo the last move of these PVCs, as far as it stands: never an earlier one, whose data is older,
// nor that of an earlier PVC of the same name. `all` are the PVCs of the namespace.
std::vector<Undo> undo_last_move(const std::vector<kube::Claim>& claims, const kube::Objects& all);

std::string command_to_put_back(const std::string& kept, const std::string& ns);
std::string command_to_free(const kube::Object& kept);

}  // namespace storage
