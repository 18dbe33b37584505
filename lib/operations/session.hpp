#pragma once

#include "lib/helm/release.hpp"
#include "lib/helm/runner.hpp"
#include "lib/operations/context.hpp"

// Bundles what a command needs from the outside world (the cluster, Helm, the terminal and the clock), so
// that unit tests can replace all of it.
namespace operations {

enum class DryRuns : std::uint8_t { allowed, none };

// Returns a snapshot of the real cluster, which also lists Helm's releases and the plugin's journals. A read
// that RBAC forbids throws kube::Unknown. Any other failure is an Error, which ends the command.
kube::Snapshot live_snapshot(kube::Client& client, const helm::Store& releases, DryRuns dry_runs);

inline constexpr const char* unreadable_releases = "this user has no RBAC permission to read Helm's releases";

// Talks to the user on standard error, since standard output is left to Helm and to reports.
struct Console {
  std::function<void(const util::Message&)> write;
  std::function<void()> confirm;  // returns if the user wants to go ahead, and throws otherwise
  util::ClusterChoice cluster;    // the cluster that printed commands must name

  // Shows a line that the next output replaces. It is unset unless the console is a terminal.
  std::function<void(const std::string&)> show_progress;
};

// Everything outside the process that a command uses.
struct Session {
  std::shared_ptr<kube::Client> client;
  helm::Program helm;
  Console console;
  util::Clock& clock = util::real_clock();
};

// A Session, with the namespace and the timeout of one command.
struct Scope {
  const Session& session;
  std::string ns;
  std::chrono::milliseconds timeout{};  // for any one wait of the storage steps
  std::string records_ns;               // where Helm's records are, if not in `ns`

  kube::Client& client() const { return *session.client; }
  void say(const util::Message& line) const { session.console.write(line + "\n"); }

  helm::Store releases() const {
    return {client(), records_ns.empty() ? ns : records_ns,
            util::variable(session.helm.variables, "HELM_DRIVER")};
  }
  helm::Runner helm(helm::Flags flags) const { return {session.helm, ns, std::move(flags)}; }

  Context context() const {
    return {client(), [this](const util::Message& line) { say(line); }, timeout, session.clock,
            session.console.cluster};
  }

  // Returns a new snapshot, which has read nothing yet.
  kube::Snapshot snapshot() const { return live_snapshot(client(), releases(), DryRuns::allowed); }
};

}  // namespace operations
