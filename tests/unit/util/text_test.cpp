#include "lib/util/text.hpp"

#include "tests/unit/support/catch.hpp"

TEST_CASE("a word for a shell stays one word") {
  CHECK(util::shell_word("my-release.1") == "my-release.1");
  CHECK(util::shell_word("a b; $(c)") == "'a b; $(c)'");
  CHECK(util::shell_word("it's") == R"('it'\''s')");
}

TEST_CASE("a long list is cut short") {
  CHECK(util::listed({"a", "b"}) == "a, b");
  CHECK(util::listed({"a", "b", "c", "d", "e"}, 2) == "a, b and 3 more");
}
