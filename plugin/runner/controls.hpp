#pragma once

#include <cstdint>

#include "checks/engine/engine.hpp"
#include "lib/operations/session.hpp"

// What the user asks of any command that writes, and how such a command ends.
namespace plugin {

using operations::Scope;
using operations::Session;

// What the user has asked of any command that writes.
struct Controls {
  checks::Selection selection;
  checks::Settings settings;
  bool dry_run = false;
};

// How a workflow has ended, unless it threw an Error or Refused.
struct Outcome {
  enum class Kind : std::uint8_t { done, blocked, helm_failed };

  Kind kind = Kind::done;
  int helm_exit_code = 0;

  static Outcome done() { return {Kind::done}; }
  static Outcome blocked() { return {Kind::blocked}; }
  static Outcome of_helm(int exit_code) {
    return {exit_code == 0 ? Kind::done : Kind::helm_failed, exit_code};
  }
  bool is_done() const { return kind == Kind::done; }
};

}  // namespace plugin
