#include "lib/yaml/writer.hpp"

#include "lib/yaml/reader.hpp"
#include "tests/unit/support/catch.hpp"

TEST_CASE("what is written reads back the same") {
  test::Dice dice(1);
  const std::vector<std::string> pieces = {"yes",
                                           "0755",
                                           "1e3",
                                           "null",
                                           "a",
                                           " ",
                                           "\n",
                                           ": ",
                                           "#",
                                           "---",
                                           "\"",
                                           "'",
                                           "\\",
                                           "\t",
                                           "\x7F",
                                           "\xC2\x85",
                                           "é",
                                           "😀",
                                           "<<",
                                           "$(x)",
                                           "|",
                                           "- ",
                                           "\xEF\xBF\xBF",
                                           "\xF4\x8F\xBF\xBE",
                                           "\xE2\x80\xA8",
                                           "\xEF\xBB\xBF",
                                           "~",
                                           "\r",
                                           std::string(300, '\x01'),
                                           std::string(600, 'k')};
  for (int round = 0; round < 2000; ++round) {
    std::string text;
    for (auto count = dice.below(5); count > 0; --count) text += dice.pick(pieces);
    const util::Json value = {{"list", {text, {{text, text}}, util::Json::array(), {1, 2.5, true, nullptr}}},
                              {"map", {{text, {text + "\n"}}}}};
    CAPTURE(text);
    REQUIRE(yaml::parse(yaml::to_yaml(value)) == value);
  }
}
