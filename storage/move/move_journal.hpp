// The record from which any later run goes on with a move. docs/move.md describes its format.
#pragma once

#include "storage/move/claim_use.hpp"
#include "storage/move/move.hpp"

namespace storage {

inline constexpr const char* move_label = "helm-milvus/move";

// Not a kind of the API server. A Snapshot lists under it the ConfigMaps that hold the journals of moves.
inline const kube::Kind move_kind{"helm-milvus", "Move"};

// For a StatefulSet or a PVC.
std::string move_journal_name(const kube::Object& subject);

// How far the first PVC of the queue has come.
enum class Phase : std::uint8_t {
  idle,       // nothing has been done for it
  preparing,  // its new PVC is being made
  stopping,   // its pod is being stopped, and kept from coming back
  copying,
  switching,  // the copy is verified, and the new volume is getting its name
  returning,  // something has failed, and the old volume is getting its name back
  starting,   // its pod may start
};

struct HeldVolume {
  std::string name;
  std::string policy;  // its reclaim policy before the move
};

// The PVC that is moving.
struct Transfer {
  kube::Claim claim{kube::Object()};  // as it was
  kube::Object helper;
  std::string replica;  // as in ClaimUse, and the next is its StatefulSet's name
  std::string set;
  bool had_pod = false;
  HeldVolume old_volume;
  HeldVolume new_volume;  // once its copy is verified
  std::string failure;    // this and the next from the phase returning
  bool was_held = false;  // if not, and the PVC is gone, it was someone else who deleted it
};

struct MoveJournal {
  Move move;  // with the PVCs that are still to move, and only the identity of its subject
  std::vector<std::string> known;  // of a StatefulSet: its PVCs that need not be looked at again
  std::string release;
  Phase phase = Phase::idle;
  Transfer transfer;
  std::string run;  // names the run that may write. Another takes over by changing it.

  // Throws an Error if it is damaged or of a later version.
  static MoveJournal parse(const kube::Object& config_map);
  kube::Object config_map(const std::string& name) const;
};

// What a journal says to those who only notice it. This much is the same in every version.
struct MoveNotice {
  kube::Object subject;
  std::string release;
  std::string message;
  std::string remedy;

  static MoveNotice of(const kube::Object& config_map);
};

kube::Objects list_move_journals(kube::Client& client, const std::string& ns);

// A run that finds this thrown must not write any more.
class TakenOver : public util::Error {
 public:
  using util::Error::Error;
};

// A journal in the cluster, in the hands of this run.
class OpenJournal {
 public:
  // Stores a new journal, or takes one over if `stored` is given.
  OpenJournal(const Context& context, MoveJournal journal, std::string name,
              const std::optional<kube::Object>& stored);

  MoveJournal state;

  const Context& context() const { return m_context; }

  // Each throws TakenOver if another run has the journal by now. A write to a PVC or a volume is made after
  // reading that object, then calling confirm(), and on the condition that the object has not changed.
  void confirm() const;
  void save();
  void remove();

 private:
  kube::Object read_own() const;

  const Context& m_context;
  std::string m_name;
};

}  // namespace storage
