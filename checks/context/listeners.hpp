#pragma once

#include "checks/context/addresses.hpp"

// Finds the ports on which a program listens. A containerPort only declares one, so the program's own
// settings decide, and the defaults of rules/listeners.yaml.
namespace checks {

struct Listener {
  std::string id;         // stays the same when its port changes
  std::string setting;    // the name of the setting that gives the port, or "" for a default
  std::int64_t port = 0;  // 0 if the setting cannot be read, so that it may be any
  bool is_loopback = false;
  std::optional<bool> tls;
  bool demands_login = false;
  const rules::Listener* rule = nullptr;
};

// The result is seldom complete, since most programs have defaults that no setting shows. `connections` are
// the program's own, whose ports are those of other programs.
std::vector<Listener> listeners_of(const Container& container, const ProgramSettings& settings,
                                   const std::vector<Connection>& connections);

// Whether the number stands anywhere among the settings, so that the program may have been told to listen
// there.
bool mentions_port(const ProgramSettings& settings, std::int64_t port);

}  // namespace checks
