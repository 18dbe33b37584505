#pragma once

#include "lib/helm/release.hpp"
#include "lib/helm/runner.hpp"
#include "lib/operations/context.hpp"

namespace operations {

enum class DryRuns : std::uint8_t { allowed, none };

// A snapshot of the real cluster, with Helm's releases and the journals besides. What the caller has no right
// to read is Unknown. Any other failure is an Error, which ends the command.
kube::Snapshot live_snapshot(kube::Client& client, const helm::Store& releases, DryRuns dry_runs);

inline constexpr const char* unreadable_releases = "this account may not read Helm's releases";

// The user. Standard output is left to Helm and to reports, so this is standard error.
struct Console {
  std::function<void(const util::Message&)> write;
  std::function<void()> confirm;  // returns if the user wants to go ahead, and throws otherwise
  util::ClusterChoice cluster;    // which printed commands must reach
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

  // A new one, which has read nothing yet.
  kube::Snapshot snapshot() const { return live_snapshot(client(), releases(), DryRuns::allowed); }
};

}  // namespace operations
