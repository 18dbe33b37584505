#include "checks/explanation.hpp"

#include <algorithm>

#include "checks/catalogue.hpp"
#include "tests/unit/support/catch.hpp"

TEST_CASE("each check has an explanation, and each explanation a check") {
  auto ids = checks::check_ids();
  std::ranges::sort(ids);
  test::Lines explained;
  for (const auto& [id, explanation] : checks::explanations()) {
    INFO(id);
    CHECK(explanation.fault.ends_with('.'));
    CHECK(explanation.way_out.ends_with('.'));
    CHECK(explanation.example.ends_with(':'));
    CHECK(!explanation.commands.empty());
    explained.push_back(id);
  }
  CHECK(explained == ids);
}
