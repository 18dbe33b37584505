#pragma once

#include "checks/engine.hpp"
#include "helm/runner.hpp"
#include "plugin/workflows/live_snapshot.hpp"
#include "storage/context.hpp"
#include "util/terminal.hpp"

namespace plugin {

// The user. Standard output is left to Helm and to reports, so this is standard error.
struct Console {
  std::function<void(const std::string&)> write;
  std::function<void()> confirm;  // returns if the user wants to go ahead, and throws otherwise
  bool colour = false;
};

// All that a workflow touches outside itself. Unit tests give it fakes.
struct Session {
  std::shared_ptr<kube::Client> client;
  helm::Program helm;
  Console console;
  util::Clock& clock = util::real_clock();
};

// A session at work in one namespace.
struct Scope {
  const Session& session;
  std::string ns;
  std::chrono::milliseconds timeout{};  // for any one wait of the storage steps
  std::string records_ns;               // where Helm's records are, if not in `ns`

  kube::Client& client() const { return *session.client; }
  void say(const std::string& line) const { session.console.write(util::printable(line) + '\n'); }

  helm::Store releases() const {
    return {client(), records_ns.empty() ? ns : records_ns,
            util::variable(session.helm.variables, "HELM_DRIVER")};
  }
  helm::Runner helm(helm::Flags flags) const { return {session.helm, ns, std::move(flags)}; }

  storage::Context storage() const {
    return {client(), [this](const std::string& line) { say(line); }, timeout, session.clock};
  }

  // A new one, which has read nothing yet.
  kube::Snapshot snapshot() const { return live_snapshot(client(), releases(), DryRuns::allowed); }
};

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
