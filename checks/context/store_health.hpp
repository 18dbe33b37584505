#pragma once

#include "checks/context/container.hpp"

// Asks a running etcd or MinIO how it is, through the API server's proxy to its pods.
namespace checks {

// What one member of etcd says of its database. The sizes are in bytes.
struct EtcdDatabase {
  kube::Object pod;
  std::int64_t size = 0;
  std::int64_t quota = 0;  // 0 if it has none
  std::optional<std::int64_t> revision_to_compact;

  std::int64_t percent() const { return quota == 0 ? 0 : size * 100 / quota; }
};

struct StoreHealth {
  enum class State : std::uint8_t { unknown, healthy, degraded, down };

  std::string store;  // "etcd" or "MinIO"
  kube::Object workload;
  std::string container;
  std::int64_t client_port = 0;

  State state = State::unknown;
  std::string fault;    // a sentence, if it is degraded or down
  kube::Object pod;     // the one that has reported the fault
  std::string unasked;  // why a pod that should answer has not, or ""

  bool is_out_of_space = false;         // etcd has the alarm NOSPACE
  std::vector<EtcdDatabase> databases;  // the fullest first

  bool has_fault() const { return state >= State::degraded; }
};

// Returns nothing unless this live workload runs one of the two stores. Throws Unknown if its pods or its
// settings cannot be read.
std::optional<StoreHealth> ask_store(const Change& change, const kube::Object& workload);

}  // namespace checks
