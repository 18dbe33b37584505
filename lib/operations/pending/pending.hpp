#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "lib/operations/session.hpp"
#include "lib/plan/problem.hpp"

// Work that a command has begun and not finished, because it was killed or is still running.
//
// Upgrade, rollback, resize, move, recover and status all find such work here, and know nothing of its kinds.
// To add a kind, write a function that finds it in kinds.cpp, and list that function in pending_in().
namespace operations {

// As a Problem, its object is the workload or PVC that it is about, its message describes it, and its remedy
// says how to finish it.
struct PendingOperation : plan::Problem {
  const char* check = "";           // the id under which status reports it
  std::string release;              // the Helm release in the object's namespace that holds it, or ""
  std::vector<std::string> claims;  // other PVCs that it works on

  // Whether finishing it stops pods and copies data, which only a command that may move volumes does.
  bool moves_volumes = false;

  // Returns a sentence on what resume() will do.
  std::function<std::string(const Scope&)> outcome;

  // Finishes it, or throws an Error.
  std::function<void(const Scope&)> resume;

  // Set if a run of Helm finishes it. A command that goes on to run Helm then calls this in place of
  // resume().
  std::function<void(const Scope&)> leave_to_helm;
};

// What a command is about: a release, or some objects, or both.
class Owner {
 public:
  Owner(std::string ns, std::string release, const kube::Objects& objects);

  // This is the one rule of ownership. An operation is the owner's if it names the release, or if it works on
  // one of the objects, or on a PVC that one of them mounts.
  bool owns(const PendingOperation& operation) const;

  // Returns the namespaces of those objects that have storage or pods, and the release's if there are any.
  std::set<std::string> namespaces() const;

  // Returns only the namespaces in which it has a StatefulSet or a PVC.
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

// Returns every pending operation in a namespace. A workload that may not be listed is found only if `known`
// names it.
Pending pending_in(const kube::Snapshot& cluster, const std::string& ns,
                   const std::set<kube::Key>& known = {});

// Returns the owner's pending operations.
Pending find_pending(const kube::Snapshot& cluster, const Owner& owner);

// Calls `act` with the owner's pending operations, and then with any others that this has brought about, such
// as the paused rollout that follows a replacement. Returns whether there were any.
bool for_all_pending(const Scope& scope, kube::Snapshot cluster, const Owner& owner,
                     const std::function<void(const Pending&)>& act);

// Returns the unfinished move in this journal.
PendingOperation pending_move(const kube::Object& journal);

}  // namespace operations
