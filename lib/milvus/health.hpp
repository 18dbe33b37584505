#pragma once

#include "lib/milvus/instance.hpp"
#include "lib/operations/stages/journal.hpp"

// Asks a running Milvus for its health and its collections, through the API server's proxy to its pods.
namespace milvus {

struct Health {
  enum class State : std::uint8_t {
    healthy,
    unhealthy,
    unreachable,  // it has no Ready pod, or the API server gets no answer from one
    forbidden,    // the user has no RBAC permission to ask
  };

  State state = State::healthy;
  std::string why;  // unless it is healthy
  operations::Collections collections;
  kube::Object pod;  // the one that has said so, if it is unhealthy
};

// Reads the counts from metrics in Prometheus's text format.
operations::Collections collections_in(std::string_view metrics);

// Asks one Ready proxy, and each Ready coordinator, since only the active one has the counts.
Health ask_health(const kube::Snapshot& cluster, const Milvus& milvus);

}  // namespace milvus
