#pragma once

#include "lib/kube/model/workloads.hpp"
#include "lib/kube/snapshot.hpp"
#include "lib/operations/context.hpp"
#include "lib/plan/move.hpp"
#include "lib/plan/replicas.hpp"

// Defines the journal of a move, a ConfigMap from which any later run can continue that move.
// docs/internals/formats.md describes its format.
namespace operations {

// A Snapshot lists the ConfigMaps that hold the journals of moves under this kind. The API server has no such
// kind.
inline const kube::Kind move_kind{"helm-milvus", "Move"};

// Returns the name of the journal's ConfigMap. `subject` is a StatefulSet or a PVC.
std::string move_journal_name(const kube::Object& subject);

// How far the replica at the front of the queue has come.
enum class Phase : std::uint8_t {
  idle,       // nothing has been done for it
  preparing,  // its new PVCs are being made
  stopping,   // its pod is being stopped, and kept from coming back
  copying,
  switching,  // all copies are verified, and the PVCs are being created again on the new volumes
  returning,  // something has failed, and the PVCs are going back to their old volumes
  starting,   // its pod may start
};

struct RetainedVolume {
  std::string name;
  std::string policy;  // its reclaim policy before the move
};

// What is known of the data on a new volume.
enum class Contents : std::uint8_t {
  unknown,  // it may hold anyone's data
  shared,   // it overlaps with a volume that is in use
  empty,    // the copy has seen it empty, so it holds only what the copy wrote
  copied,   // it holds the whole, verified copy
  foreign,  // the copy has found files in it
};

// One PVC that is moving.
struct VolumeTransfer {
  kube::Claim claim;    // as it was before the move
  kube::Claim wanted;   // as it is to be afterwards
  kube::Object helper;  // the manifest from which its helper pods are made
  RetainedVolume old_volume;
  RetainedVolume new_volume;    // empty until the volume is known
  bool existed_before = false;  // the new volume was not provisioned for this move
  Contents contents = Contents::unknown;
  std::vector<std::string> ancestors;  // for a restore: the lineage of the retained PVC
  bool had_finalizer = false;          // set for Phase::returning; if false, the move has not deleted the PVC
  std::string outcome;                 // what has become of a new volume that was given up and not deleted

  // Returns the name of the PVC that has the new volume until the switch: the PVC for the copy or, in a
  // restore, the retained PVC.
  std::string target_name() const;

  kube::Object copy_pod() const;
  kube::Object check_pod(bool beside_old_volume) const;
};

// The replica that is moving.
struct Transfer {
  std::vector<VolumeTransfer> volumes;  // PVCs from volumeClaimTemplates come first
  std::string replica;                  // the name of its pod, if a StatefulSet runs it
  std::string set;                      // the name of that StatefulSet
  bool had_pod = false;
  std::string failure;  // set for Phase::returning

  const kube::Claim& first_claim() const { return volumes.front().claim; }
  std::vector<std::string> claim_names() const;
  std::string title() const;  // "PVC a", or "PVCs a, b"
  bool is_mounted_by(const kube::Object& pod) const;
};

struct MoveJournal {
  plan::Move move;  // its `claims` are the queue of PVCs still to move; its subject has no spec
  std::vector<std::string> known;  // the StatefulSet's PVCs that need not be looked at again
  std::string release;
  Phase phase = Phase::idle;
  Transfer transfer;
  std::string run;  // identifies the run that may write; another takes over by changing it

  // Reads version 1 or 2. Throws an Error if the journal is damaged or of a later version.
  static MoveJournal parse(const kube::Object& config_map);
  kube::Object config_map(const std::string& name) const;
};

// These two read only the fields that are the same in every version of the journal. The first says how far
// the move has come and how to end it, and the second names the PVCs that are moving now.
plan::Problem describe_unfinished_move(const kube::Object& config_map);
std::vector<std::string> claims_being_moved(const kube::Object& config_map);

kube::Objects list_move_journals(kube::Client& client, const std::string& ns);

// Thrown when another run has taken over the journal. This run must not write any more.
class TakenOver : public util::Error {
 public:
  using util::Error::Error;
};

// A journal that is stored in the cluster, and that this run owns.
class OpenJournal {
 public:
  // Stores a new journal, or takes one over if `stored` is given.
  OpenJournal(const Context& context, MoveJournal journal, std::string name,
              const std::optional<kube::Object>& stored);

  MoveJournal state;

  const Context& context() const { return m_context; }

  // These throw TakenOver if another run has taken over the journal. To write to a PVC or a volume, read it,
  // call confirm(), and then write on the condition that it has not changed.
  void confirm() const;
  void save();
  void remove();

 private:
  kube::Object read_own() const;

  const Context& m_context;
  std::string m_name;
};

// Returns the pods and the workload that use the PVC now.
plan::ClaimUse read_use(const Context& context, const kube::Object& claim);

// Returns the command that gives a PVC the volume of this retained PVC again.
util::Command command_to_restore(const std::string& kept, const std::string& ns);

// Returns the command that deletes a retained PVC.
util::Command command_to_delete_retained(const std::string& kept, const std::string& ns);

}  // namespace operations
