#pragma once

#include "checks/context/network.hpp"

// Judges whether anything listens on the port to which a Service, a probe or a client sends its traffic.
namespace checks {

struct PodPort {
  const Pods* pods = nullptr;
  std::int64_t port = 0;
};

struct ClosedPort {
  std::string why;  // a clause, such as "container db listens on 5433 (PGPORT)"
  Severity severity = Severity::warning;
  bool is_only_undeclared = false;  // nothing is known but that no containerPort has this number
};

// `old` is where the same traffic went before the change, if anywhere. A port that was closed already gives
// nothing, and so does one that may be open.
std::optional<ClosedPort> why_closed(const PodPort& now, const PodPort& old);

}  // namespace checks
