#include "lib/plan/stages.hpp"

#include <random>

#include "tests/unit/support/catch.hpp"

namespace {

void check_random_workloads(unsigned seed) {
  CAPTURE(seed);
  std::mt19937 dice(seed);
  plan::Dependencies direct(1 + dice() % 9);
  std::set<std::size_t> rolling;
  for (std::size_t each = 0; each < direct.size(); ++each) {
    if (dice() % 4 != 0) rolling.insert(each);
    for (auto count = dice() % 3; count > 0; --count) direct[each].insert(dice() % direct.size());
  }
  auto needs = direct;
  for (std::size_t round = 0; round < direct.size(); ++round) {
    for (auto& each : needs) {
      for (const auto other : std::set(each)) each.insert(direct[other].begin(), direct[other].end());
    }
  }
  const auto stages = plan::stages_of(direct, rolling);
  std::set<std::size_t> used;
  for (const auto each : rolling) {
    used.insert(stages[each]);
    for (const auto other : rolling) {
      if (!needs[each].contains(other)) continue;
      CHECK((needs[other].contains(each) ? stages[other] == stages[each] : stages[other] < stages[each]));
    }
  }
  CHECK((used.empty() || *used.rbegin() == used.size() - 1));
}

}  // namespace

TEST_CASE("a workload rolls after all that it needs, with those that need it too, and no stage is empty") {
  for (unsigned seed = 0; seed < 200; ++seed) check_random_workloads(seed);
}
