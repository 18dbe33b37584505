// The steps that the plugin takes before Helm starts.
#pragma once

#include <variant>

#include "kube/snapshot.hpp"
#include "storage/context.hpp"
#include "storage/diff.hpp"
#include "storage/early_claims.hpp"
#include "storage/move/mover.hpp"
#include "storage/obstacle.hpp"

namespace storage {

// What earlier steps of a run leave for later ones.
struct Progress {
  std::map<kube::Key, std::vector<std::string>>
      growing;  // by a step's subject: PVCs that have accepted a size
  Helpers helpers;
};

// Every step has the same four members:
//   subject()   the object that it is about
//   describe()  what it does, for the user
//   dry_run()   asks the cluster whether it can be done, and never writes; returns nothing if it can
//   run()       does it, or throws an Error. It may be killed at any point, and the same command run again.

// Fails early if the controllers that a replacement relies on are not running.
struct CheckControllers {
  kube::StatefulSet set;

  const kube::Object& subject() const { return set; }
  std::string describe() const;
  std::optional<Obstacle> dry_run(const kube::Snapshot& /*cluster*/) const { return std::nullopt; }
  void run(const Context& context, Progress& progress) const;
};

// Creates the release's namespace, for a PVC that must exist before Helm starts.
struct CreateNamespace {
  kube::Object object;

  const kube::Object& subject() const { return object; }
  std::string describe() const;
  std::optional<Obstacle> dry_run(const kube::Snapshot& /*cluster*/) const { return std::nullopt; }
  void run(const Context& context, Progress& progress) const;
};

struct CreateClaim {
  EarlyClaim early;  // with its ownership metadata

  const kube::Object& subject() const { return early.claim; }
  std::string describe() const;
  std::optional<Obstacle> dry_run(const kube::Snapshot& cluster) const;
  void run(const Context& context, Progress& progress) const;
};

struct GrowClaims {
  kube::Object object;  // a StatefulSet, or the PVC itself
  Volume volume;

  const kube::Object& subject() const { return object; }
  std::string describe() const;
  std::optional<Obstacle> dry_run(const kube::Snapshot& cluster) const;
  void run(const Context& context, Progress& progress) const;
};

// Deletes a workload without its pods and PVCs, and creates it again with the wanted values of the fields
// that cannot be updated.
struct ReplaceWorkload {
  Diff diff;
  bool may_restart_pods = false;  // so an admission webhook may change the pod template
  bool is_in_release = false;     // a Helm release is known to hold the live StatefulSet

  const kube::Object& subject() const { return diff.wanted; }
  std::string describe() const;
  std::optional<Obstacle> dry_run(const kube::Snapshot& cluster) const;
  void run(const Context& context, Progress& progress) const;
};

// Evicts, one at a time, the pods that lack the volume of a volumeClaimTemplate.
struct RestartPods {
  kube::StatefulSet set;  // the live one, with the wanted templates
  bool follows_added_template = false;

  const kube::Object& subject() const { return set; }
  std::string describe() const;
  std::optional<Obstacle> dry_run(const kube::Snapshot& cluster) const;
  void run(const Context& context, Progress& progress) const;
};

// Waits until the storage driver has grown the volumes.
struct AwaitCapacity {
  kube::Object object;                       // as in GrowClaims
  std::vector<std::string> already_growing;  // PVCs that an earlier run has asked to grow
  bool is_required = false;                  // else a timeout is only a warning
  bool may_restart_pods = false;             // for a driver that grows a volume only when it is mounted again

  const kube::Object& subject() const { return object; }
  std::string describe() const;
  std::optional<Obstacle> dry_run(const kube::Snapshot& /*cluster*/) const { return std::nullopt; }
  void run(const Context& context, Progress& progress) const;
};

// Finds out, while the pods still run, whether their data can be moved. It leaves nothing behind.
struct MeasureVolumes {
  Move move;

  const kube::Object& subject() const { return move.subject; }
  std::string describe() const;
  std::optional<Obstacle> dry_run(const kube::Snapshot& /*cluster*/) const { return std::nullopt; }
  void run(const Context& context, Progress& progress) const;
};

struct MoveVolumes {
  Move move;

  const kube::Object& subject() const { return move.subject; }
  std::string describe() const;
  std::optional<Obstacle> dry_run(const kube::Snapshot& cluster) const;
  void run(const Context& context, Progress& progress) const;
};

// Ends the move of a StatefulSet, once that has been replaced.
struct CloseMove {
  kube::Object set;

  const kube::Object& subject() const { return set; }
  std::string describe() const;
  std::optional<Obstacle> dry_run(const kube::Snapshot& /*cluster*/) const { return std::nullopt; }
  void run(const Context& context, Progress& progress) const;
};

// Annotates a live object so that Helm does not delete it when the release drops it.
struct KeepObject {
  kube::Resource resource;
  kube::Object object;

  const kube::Object& subject() const { return object; }
  std::string describe() const;
  std::optional<Obstacle> dry_run(const kube::Snapshot& cluster) const;
  void run(const Context& context, Progress& progress) const;
};

// Gives a live Deployment the Recreate strategy, which a server-side apply cannot. No pod restarts.
struct ClearRollingUpdate {
  kube::Object deployment;

  const kube::Object& subject() const { return deployment; }
  std::string describe() const;
  std::optional<Obstacle> dry_run(const kube::Snapshot& cluster) const;
  void run(const Context& context, Progress& progress) const;
};

// Only MoveVolumes can delete a PVC, and it keeps the volume.
using Step =
    std::variant<CheckControllers, CreateNamespace, CreateClaim, GrowClaims, ReplaceWorkload, RestartPods,
                 AwaitCapacity, MeasureVolumes, MoveVolumes, CloseMove, KeepObject, ClearRollingUpdate>;

}  // namespace storage
