#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "lib/operations/session.hpp"
#include "lib/operations/stages/journal.hpp"
#include "lib/plan/problem.hpp"

// Finds work that a command has begun and not finished, because it was killed or is still running.
//
// Upgrade, rollback, resize, move, recover and status all find such work here, and know nothing of its kinds.
// To add a kind, write a function that finds it in kinds.cpp, and call that function in pending_in().
namespace operations {

// One piece of unfinished work. As a Problem, its object is the affected workload or PVC, its message
// describes the work, and its remedy says how to finish it.
struct PendingOperation : plan::Problem {
  const char* check = "";           // the id in the catalogue of checks under which status reports it
  std::string release;              // the object's Helm release in the same namespace, or ""
  std::vector<std::string> claims;  // other PVCs that it works on

  // Whether finishing it stops pods and copies data, which only a command that may move volumes does.
  bool moves_volumes = false;

  // This is set if its record is damaged, or of a later version. Then only its object is known.
  std::optional<util::Error> unreadable;

  // Returns a sentence that says what resume() will do.
  std::function<std::string(const Scope&)> outcome;

  // Finishes the work, or throws an Error.
  std::function<void(const Scope&)> resume;

  // A staged rollout has this in place of resume(), because judging its pods takes a later layer.
  std::optional<StagesJournal> stages;

  // This is set if running Helm finishes the work. A command that is about to run Helm then calls this in
  // place of resume().
  std::function<void(const Scope&)> leave_to_helm;
};

// The release, the objects, or both, that a command works on.
class Owner {
 public:
  Owner(std::string ns, std::string release, const kube::Objects& objects);

  // Whether the operation names the release, or works on one of the objects or on a PVC that one of them
  // mounts. Every command uses this rule.
  bool owns(const PendingOperation& operation) const;

  // Returns the namespaces of the objects that have storage or pods. If there are any, the release's
  // namespace is included.
  std::set<std::string> namespaces() const;

  // Returns only the namespaces in which the owner has a StatefulSet or a PVC.
  std::set<std::string> namespaces_with_storage() const;

  bool has_stateful_set() const;
  const std::set<kube::Key>& keys() const { return m_keys; }

 private:
  std::string m_ns;
  std::string m_release;
  std::set<kube::Key> m_keys;
};

struct Pending {
  std::vector<PendingOperation> operations;  // in the order in which they must be resumed
  std::optional<kube::Unknown> unread;       // set if the ConfigMaps that hold journals could not be read
};

// Returns every pending operation in a namespace. If RBAC forbids listing a kind of workload, only those that
// `known` names are found.
Pending pending_in(const kube::Snapshot& cluster, const std::string& ns,
                   const std::set<kube::Key>& known = {});

Pending find_pending(const kube::Snapshot& cluster, const Owner& owner);

// Calls `act` with the owner's pending operations, and then with any new ones that `act` has caused, such as
// the paused rollout that follows a replacement. Returns whether there were any.
bool for_all_pending(const Scope& scope, kube::Snapshot cluster, const Owner& owner,
                     const std::function<void(const Pending&)>& act);

// Returns the staged rollouts in these journals, and those of the live workloads that have lost theirs.
std::vector<PendingOperation> pending_stages(const kube::Snapshot& cluster, const kube::Objects& journals,
                                             const kube::Objects& workloads);

// Returns how to finish a staged rollout. Its pending operation adds the way back.
util::Message remedy_to_go_on(const std::string& release, const std::string& ns);

// Returns the unfinished move in this journal.
PendingOperation pending_move(const kube::Object& journal);

}  // namespace operations
