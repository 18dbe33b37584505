// The PVCs that hold the volumes which moves have left. The plugin never deletes those volumes.
#pragma once

#include "kube/workloads.hpp"

namespace storage {

// Its value is the version of the format: this label and the annotations below.
inline constexpr const char* kept_label = "helm-milvus/kept";
inline constexpr const char* kept_for_annotation = "helm-milvus/kept-for";  // the PVC that had the volume
inline constexpr const char* kept_by_annotation = "helm-milvus/kept-by";    // "move" or "undo"
// The labels of the release are left off, since a GitOps controller would prune what carries them.
inline constexpr const char* kept_release_annotation = "helm-milvus/release";

// On a wanted PVC only: the kept PVC whose volume it is to get, with no copy.
inline constexpr const char* put_back_annotation = "helm-milvus/put-back";

bool is_put_back(const kube::Object& wanted);
bool is_kept(const kube::Object& claim);

// Of these PVCs, the one that was kept last for the PVC of this name.
std::optional<kube::Claim> last_kept_for(const std::string& name, const kube::Objects& claims);

std::string command_to_free(const kube::Object& kept);

}  // namespace storage
