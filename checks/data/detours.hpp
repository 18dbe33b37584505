// Whether the containers that take over a PVC still find the data on it.
#pragma once

#include "checks/data/successions.hpp"

namespace checks {

struct Detour {
  std::string message;
  Severity severity = Severity::blocker;
  const char* outcome = "The data stays there, but the application would start without it.";
};

// By PVC, and at most one for each. May throw Unknown.
std::map<std::string, Detour> detours_in(const Change& change, const Succession& succession);

}  // namespace checks
