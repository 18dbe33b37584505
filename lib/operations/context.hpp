#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "lib/kube/client/client.hpp"
#include "lib/kube/model/workloads.hpp"
#include "lib/kube/snapshot.hpp"
#include "lib/util/time.hpp"

// Defines the Context that every operation is given, and the commands that messages suggest for recovery.
namespace operations {

// The API client, clock and progress output with which an operation runs.
struct Context {
  kube::Client& client;
  std::function<void(const util::Message&)> say;  // one line of progress
  std::chrono::milliseconds timeout;              // for any one wait
  util::Clock& clock;
  util::ClusterChoice cluster;  // named in the commands that a journal stores as text

  // Polls until `done` returns true or the timeout passes. Returns false at the timeout.
  bool wait_until(const std::function<bool()>& done) const;

  // Returns this context with another timeout.
  Context within(std::chrono::milliseconds other) const { return {client, say, other, clock, cluster}; }

  // Reads the workload of this kind and name as it is now. Returns nothing if there is none.
  std::optional<kube::Workload> read_again(const kube::Object& set) const;

  // Returns the objects of a namespace, sorted by name.
  kube::Objects list_sorted(const kube::Resource& resource, const std::string& ns) const;
};

// Reads the Deployments, StatefulSets and pods of a namespace as they are now.
kube::Snapshot read_workloads(const Context& context, const std::string& ns);

// Returns the `helm milvus recover` command for a workload or a PVC, or for a release.
util::Command recover_command(const kube::Object& subject);
util::Command recover_command(const std::string& release, const std::string& ns);

}  // namespace operations
