#include "lib/util/text.hpp"
#include "tests/unit/support/catch.hpp"

TEST_CASE("a mistyped name gets the nearest one, and a strange one gets none") {
  const test::Lines known = {"upgrade",        "move",          "route", "keep-larger-volumes",
                             "storage-shrink", "storage-quota", "--to"};
  CHECK(util::did_you_mean("upgarde", known) == " Did you mean \"upgrade\"?");
  CHECK(util::did_you_mean("mvoe", known) == " Did you mean \"move\"?");
  CHECK(util::did_you_mean("keepLargerVolumes", known) == " Did you mean \"keep-larger-volumes\"?");
  CHECK(util::did_you_mean("shrink", known) == " Did you mean \"storage-shrink\"?");
  for (const char* word : {"", "install", "storage", "--go", "delete"})
    CHECK(util::did_you_mean(word, known).empty());
  CHECK(util::did_you_mean(std::string(1 << 20, 'x'), known).empty());
}
