#include "lib/util/time.hpp"
#include "tests/unit/support/catch.hpp"

TEST_CASE("a duration is read as Go reads it") {
  CHECK(util::parse_duration("1m30s") == std::chrono::seconds(90));
  CHECK(util::parse_duration("1.5h") == std::chrono::minutes(90));
  const std::string wrong = GENERATE("", "5", "1d", "1 m", "s");
  CHECK_THROWS_AS(util::parse_duration(wrong), util::Error);
}
