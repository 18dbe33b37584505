#pragma once

#include "lib/kube/snapshot.hpp"
#include "lib/plan/diff.hpp"

// Plans and describes a move, which gives a PVC another volume with the same data. docs/internals/move.md
// describes the steps.
namespace plan {

inline constexpr const char* default_move_image = "docker.io/library/debian:12-slim";

// This label marks the pods and PVCs that exist only while a move runs. Its value is their role.
inline constexpr const char* move_helper_label = "helm-milvus/move-helper";

// The PVCs of one StatefulSet, or of one pod, that are to move.
struct Move {
  kube::Object subject;
  std::vector<kube::Claim> claims;  // each has the name of a live PVC, and the spec that it is to have
  util::Json templates;             // the StatefulSet's wanted volumeClaimTemplates, if it is to be replaced
  std::string image;
};

// Returns the move that a diff needs, or nothing if no PVC moves. The PVCs are ordered by ordinal, lowest
// first.
std::optional<Move> move_of(const Diff& diff, const std::string& image);
std::optional<Move> move_of(const ClaimDiff& diff, const std::string& image);

// Returns a hash of the wanted storage, so the id stays the same when a failed command is run again.
std::string move_id(const Move& move);

// Returns the manifest that `live` is to have after the move. `model` is a volumeClaimTemplate or a PVC
// manifest.
kube::Claim wanted_claim(const kube::Claim& live, const kube::Claim& model, const kube::Quantity& size);

// Whether both have the same StorageClass and access modes. A wanted PVC that names no StorageClass matches
// any.
bool is_of_kind(const kube::Claim& live, const kube::Claim& wanted);

// Returns sentences that tell the user what is copied, and where to.
std::string describe_move(const Move& move, const kube::Snapshot& cluster);

// Whether the move stops the only pod of a workload.
bool means_downtime(const Move& move, const kube::Snapshot& cluster);

// Returns text such as "10Gi on standard".
std::string describe_volume(const kube::Claim& claim);

}  // namespace plan
