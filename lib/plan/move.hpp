#pragma once

#include "lib/kube/snapshot.hpp"
#include "lib/plan/diff.hpp"

// A move gives a PVC another volume that holds the same data. docs/move.md describes the steps.
namespace plan {

inline constexpr const char* default_move_image = "docker.io/library/debian:12-slim";

// On the pods and PVCs that exist only while a move runs. Its value says what for.
inline constexpr const char* move_helper_label = "helm-milvus/move-helper";

// The PVCs of one StatefulSet, or of one pod, with what each is to become.
struct Move {
  kube::Object subject;
  std::vector<kube::Claim> claims;  // each has the name of a live PVC, and the spec that it is to have
  util::Json templates;             // the StatefulSet's wanted volumeClaimTemplates, if it is to be replaced
  std::string image;
};

// Replica by replica, from the lowest ordinal. Both return nothing if no PVC moves.
std::optional<Move> move_of(const Diff& diff, const std::string& image);
std::optional<Move> move_of(const ClaimDiff& diff, const std::string& image);

// Names where the first PVC of the queue goes, so it is the same when a command that has failed is run again.
std::string move_id(const Move& move);

// What the PVC of this name is to become, by a volumeClaimTemplate or a manifest.
kube::Claim wanted_claim(const kube::Claim& live, const kube::Claim& by, const kube::Quantity& size);

// Whether both have the same StorageClass and access modes. A wanted PVC that names no class takes any.
bool is_of_kind(const kube::Claim& live, const kube::Claim& wanted);

// What is copied, and where to, in sentences for the user.
std::string describe_move(const Move& move, const kube::Snapshot& cluster);

// Whether the pod that it stops is the only one of its workload.
bool means_downtime(const Move& move, const kube::Snapshot& cluster);

// "10Gi on standard"
std::string describe_volume(const kube::Claim& claim);

}  // namespace plan
