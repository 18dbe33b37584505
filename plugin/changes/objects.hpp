#pragma once

#include <optional>
#include <set>

#include "checks/context/change.hpp"

// Pairs each object of a change, as it is live, with what the server would store. Reports and the diff are
// made from these pairs, so a default, another spelling or a field of another manager is never shown as a
// change.
namespace plugin::changes {

enum class Action : std::uint8_t {
  none,
  removed,
  kept,  // it leaves the release, and stays in the cluster
  changed,
  added,
  unknown,  // it could not be read, and no earlier manifest has it
};

const char* name_of(Action action);

struct ObjectPair {
  kube::Object manifest;  // the new one, or else the last
  Action action = Action::none;

  // These have no status, and none of the metadata that the server maintains.
  std::optional<kube::Object> before;
  std::optional<kube::Object> after;

  std::int64_t daemon_pods = 1;  // how many pods a DaemonSet has now, or a new one gets
  bool has_finished = false;     // of a Job
};

struct Comparison {
  std::vector<ObjectPair> objects;  // all of them, also those that do not change
  std::vector<ObjectPair> hooks;    // the chart's hooks that would run, compared with their last manifests
  std::set<std::string> unknown;    // sentences on what may change besides
};

// Reuses the dry runs that the checks have made. Where there is none, it merges the manifest as the applier
// would.
Comparison compare_objects(const checks::Change& change);

}  // namespace plugin::changes
