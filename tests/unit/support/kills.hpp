// Kills a command after each of its writes, and lets other commands take over from there.
#pragma once

#include <functional>
#include <vector>

#include "tests/unit/support/invariant.hpp"
#include "tests/unit/support/world.hpp"

namespace test {

using Action = std::function<void()>;

// While it exists, the test fails as soon as a write or a controller breaks the invariant.
class Kills {
 public:
  // Runs `command` once, and saves the cluster right after each write. That is all that a run leaves if it is
  // killed there, and it saves running the command from its start for each kill.
  Kills(World& world, Invariant invariant, const Action& command);
  Kills(const Kills&) = delete;
  Kills& operator=(const Kills&) = delete;
  ~Kills();

  std::size_t count() const { return m_moments.size() - 1; }

  // Takes the steps after each kill.
  //
  // A sequel is cut short where an earlier one has been already: at the same step, or the same write of a
  // journal, with every object and all data equal. From there it would only repeat the earlier one. Set the
  // environment variable UNIT_KILLS_IN_FULL to run each to its end.
  //
  // An exception does the cutting, so no step may run a command inside CHECK() or REQUIRE().
  void after_each(const std::vector<Action>& steps);

  // From the start, kills `command` again and again after a few writes, until a run ends.
  void again_and_again(const Action& command);

 private:
  struct Moment {
    FakeCluster cluster;
    FakeHelm helm;
  };

  void require_invariant() const;
  void go_back_to(const Moment& moment);
  std::size_t fingerprint();

  World& m_world;
  Invariant m_invariant;
  std::vector<Moment> m_moments;  // the start, and then one for each write
  std::map<const util::Json*, std::pair<kube::Object, std::size_t>> m_hashes;
};

}  // namespace test
