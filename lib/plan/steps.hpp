#pragma once

#include <variant>

#include "lib/plan/early_claims.hpp"
#include "lib/plan/move.hpp"

// The steps that the plugin takes on storage, as plain data, and their order. lib/operations/steps.hpp
// describes, validates and runs them. Each step's subject() is the object that it is about.
namespace plan {

// Fails early if the controllers that a replacement relies on are not running.
struct CheckControllers {
  kube::Workload set;

  const kube::Object& subject() const { return set; }
};

// Creates the release's namespace, for a PVC that must exist before Helm starts.
struct CreateNamespace {
  kube::Object object;

  const kube::Object& subject() const { return object; }
};

struct CreateClaim {
  EarlyClaim early;  // with its ownership metadata

  const kube::Object& subject() const { return early.claim; }
};

struct GrowClaims {
  kube::Object object;  // a StatefulSet, or the PVC itself
  Volume volume;

  const kube::Object& subject() const { return object; }
};

// Deletes a workload without its pods and PVCs, and creates it again with the wanted values of the fields
// that cannot be updated.
struct ReplaceWorkload {
  Diff diff;
  bool may_restart_pods = false;  // if true, an admission webhook may change the pod template
  bool is_in_release = false;     // a Helm release is known to contain the live workload

  const kube::Object& subject() const { return diff.wanted; }
};

// Evicts, one at a time, the pods that lack the volume of a volumeClaimTemplate.
struct RestartPods {
  kube::StatefulSet set;  // the live one, with the wanted templates
  bool follows_added_template = false;

  const kube::Object& subject() const { return set; }
};

// Waits until the storage driver has grown the volumes.
struct AwaitCapacity {
  kube::Object object;                       // as in GrowClaims
  std::vector<std::string> already_growing;  // PVCs that an earlier run has asked to grow
  bool is_required = false;                  // else a timeout is only a warning
  bool may_restart_pods = false;             // for a driver that grows a volume only when it is mounted again

  const kube::Object& subject() const { return object; }
};

// Checks, while the pods still run, whether their data can be moved. It leaves no object behind.
struct MeasureVolumes {
  Move move;

  const kube::Object& subject() const { return move.subject; }
};

struct MoveVolumes {
  Move move;

  const kube::Object& subject() const { return move.subject; }
};

// Removes the journal of a StatefulSet's move, once the StatefulSet has been replaced.
struct CloseMove {
  kube::Object set;

  const kube::Object& subject() const { return set; }
};

// Annotates a live object so that Helm does not delete it when the release drops it.
struct KeepObject {
  kube::Resource resource;
  kube::Object object;

  const kube::Object& subject() const { return object; }
};

// Gives a live Deployment the Recreate strategy, which a server-side apply cannot. No pod restarts.
struct ClearRollingUpdate {
  kube::Object deployment;

  const kube::Object& subject() const { return deployment; }
};

// Only MoveVolumes can delete a PVC, and it keeps the volume.
using Step =
    std::variant<CheckControllers, CreateNamespace, CreateClaim, GrowClaims, ReplaceWorkload, RestartPods,
                 AwaitCapacity, MeasureVolumes, MoveVolumes, CloseMove, KeepObject, ClearRollingUpdate>;

// Steps, in the order in which they are taken.
using Steps = std::vector<Step>;

// What the steps are to achieve.
struct Goal {
  std::vector<Diff> diffs;               // a diff with a refusal is ignored
  std::vector<EarlyClaim> early_claims;  // absent ones, with their ownership metadata
  std::optional<kube::Object> namespace_to_create;
  bool restart_pods = false;
  bool await_earlier_growth = false;  // also wait for PVCs that an earlier run has asked to grow
  std::vector<ClaimDiff> claim_diffs;
  std::vector<Move> moves;

  // Whether a Helm release is known to contain a live workload. It is called for each workload that is
  // replaced.
  std::function<bool(const kube::Object&)> is_in_release = [](const kube::Object&) { return false; };
};

// Orders the steps so that a failure costs least: no StatefulSet is touched before every PVC has accepted its
// size, and a StatefulSet gets its new volumeClaimTemplates only when its PVCs have moved.
Steps order_steps(const Goal& goal);

}  // namespace plan
