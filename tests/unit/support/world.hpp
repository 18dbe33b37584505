// All that a command touches outside itself, in memory.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "plugin/runner/controls.hpp"
#include "tests/unit/support/fake_cluster.hpp"
#include "tests/unit/support/fake_helm.hpp"
#include "tests/unit/support/objects.hpp"

namespace test {

// Stands for a SIGKILL: no code of the plugin catches it.
struct Killed {};

// A fake cluster, a fake Helm and a user, with a release "r" of these objects that is up and running.
struct World {
  explicit World(const kube::Objects& installed) {
    helm.add_revision(installed, "deployed");
    cluster->settle();
    cluster->writes.clear();
  }
  explicit World(const char* installed) : World(objects(installed)) {}
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  operations::Scope scope() const { return {session, "ns", std::chrono::minutes(5)}; }

  // From now on the server refuses the requests, and the dry runs, whose Call::str() begins like this.
  void refuse(const std::string& beginning, int status = 403) const {
    cluster->intercept = [=](const Call& call) -> std::optional<kube::Response> {
      if (!call.str().starts_with(beginning)) return std::nullopt;
      return kube::Response{status, {{"message", "not today"}}};
    };
  }

  // Runs `action`, and kills it at the first request after so many writes. Returns whether it got that far.
  bool kill_after(std::size_t writes, const std::function<void()>& action) const {
    cluster->intercept = [&](const Call& /*call*/) -> std::optional<kube::Response> {
      if (cluster->writes.size() >= writes) throw Killed();
      return std::nullopt;
    };
    bool was_killed = false;
    try {
      action();
    } catch (const Killed&) {
      was_killed = true;
    }
    allow_all();
    return was_killed;
  }

  void allow_all() const {
    cluster->intercept = [](const Call& /*call*/) { return std::nullopt; };
  }

  std::shared_ptr<FakeCluster> cluster = std::make_shared<FakeCluster>();
  FakeHelm helm{*cluster};
  std::string said;
  std::function<void()> on_question = [] {};  // the user says yes, unless this throws
  operations::Session session{
      std::make_shared<kube::Client>(cluster),
      {{}, [this](const util::Process& process) { return helm.run(process); }},
      {[this](const util::Message& text) { said += text.str({}); }, [this] { on_question(); }},
      *cluster};
};

// As the commands that write set them.
inline plugin::Controls controls() {
  return {.settings = {.executor = checks::Executor::cli}};
}

}  // namespace test
