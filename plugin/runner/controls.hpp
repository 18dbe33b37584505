#pragma once

#include <cstdint>

#include "checks/engine/engine.hpp"
#include "lib/operations/session.hpp"
#include "plugin/reports/presentation.hpp"

// The options that every command that writes passes to the runner, and the outcome of such a command.
namespace plugin {

using operations::Scope;
using operations::Session;

// Which checks run, what the storage steps may do, and whether to stop after listing the plan.
struct Controls {
  checks::Selection selection;
  checks::Settings settings;
  bool dry_run = false;
  Detail detail;
};

// How a command has ended, unless it threw an Error or Refused.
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
