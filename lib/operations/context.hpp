#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "lib/kube/client/client.hpp"
#include "lib/kube/model/workloads.hpp"
#include "lib/kube/snapshot.hpp"
#include "lib/util/time.hpp"

namespace operations {

// What the steps that write are given.
struct Context {
  kube::Client& client;
  std::function<void(const util::Message&)> say;  // one line of progress
  std::chrono::milliseconds timeout;              // for any one wait
  util::Clock& clock;
  util::ClusterChoice cluster;  // for the commands in texts that a journal stores

  // Polls until `done` or the timeout, and says whether it was done.
  bool wait_until(const std::function<bool()>& done) const;

  // The same with another timeout.
  Context within(std::chrono::milliseconds other) const { return {client, say, other, clock, cluster}; }

  // Reads the workload of this kind and name as it is now. Returns nothing if there is none.
  std::optional<kube::Workload> read_again(const kube::Object& set) const;

  // The objects of a namespace, sorted by name.
  kube::Objects list_sorted(const kube::Resource& resource, const std::string& ns) const;
};

// The pods and workloads of a namespace as they are now, which is all that the functions here need.
kube::Snapshot read_workloads(const Context& context, const std::string& ns);

// Returns the command that finishes interrupted work on a workload or a PVC, and the one that does so for a
// release.
util::Command recover_command(const kube::Object& subject);
util::Command recover_command(const std::string& release, const std::string& ns);

}  // namespace operations
