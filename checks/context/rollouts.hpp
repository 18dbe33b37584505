#pragma once

#include <functional>

#include "checks/context/change.hpp"
#include "checks/engine/check.hpp"

// The workloads and hooks that get new pods.
//
// The running pods that a change replaces, for the plan.
namespace checks {

struct Rollout {
  kube::Object workload;             // as it will be, with the server's defaults if a dry run could give them
  std::optional<kube::Object> live;  // nothing for a new workload, and for a hook
  bool replaces_pods = false;        // false if it is new, or only gets more replicas
  // On the way back from an unfinished rollout, the ready pods that have the wanted template still, and stay.
  std::int64_t kept_pods = 0;

  // Whether it exists and has no ready pod to lose, so that a fault which it has already cannot make it
  // worse.
  bool is_down() const { return live && kube::ready_pods(*live) <= kept_pods; }
};

// Returns nothing if the change gives this object no new pods. May throw Unknown.
std::optional<Rollout> rollout_of(const Change& change, const kube::Object& object);

// All rollouts of the change. What cannot be read is reported to `findings`.
std::vector<Rollout> rollouts_of(const Change& change, Findings& findings);

// Whether an earlier run has replaced this Deployment, and its old pods must still be gone before Helm runs.
bool is_stopped_again(const Change& change, const kube::Object& manifest);

// The pods in the cluster that this workload selects, and that have not finished. May throw Unknown.
kube::Objects pods_of(const Change& change, const kube::Object& workload);

struct ImageChange {
  std::string container;
  std::string from;
  std::string to;
};

struct Restart {
  kube::Object workload;
  std::int64_t pods = 0;  // those that its controller replaces at once
  std::int64_t held_back =
      0;  // those that keep the old template until they are deleted, or the rollout is resumed
  std::vector<ImageChange> images;
};

// Leaves out a workload that could not be read; the checks on pods report that.
std::vector<Restart> restarts_of(const Change& change);

}  // namespace checks
