#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "kube/client.hpp"
#include "kube/workloads.hpp"
#include "util/clock.hpp"

namespace storage {

// What the steps that write are given.
struct Context {
  kube::Client& client;
  std::function<void(const std::string&)> say;  // one line of progress
  std::chrono::milliseconds timeout;            // for any one wait
  util::Clock& clock;

  // Polls until `done` or the timeout, and says whether it was done.
  bool wait_until(const std::function<bool()>& done) const;

  // The same with another timeout.
  Context within(std::chrono::milliseconds other) const { return {client, say, other, clock}; }

  // Reads the workload of this kind and name as it is now. Returns nothing if there is none.
  std::optional<kube::Workload> read_again(const kube::Object& set) const;

  // The objects of a namespace, sorted by name.
  kube::Objects list_sorted(const kube::Resource& resource, const std::string& ns) const;
};

}  // namespace storage
