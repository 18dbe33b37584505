#include <vector>

#include "yaml/reader.hpp"
#include "yaml/writer.hpp"

using util::Json;
using yaml::parse;

TEST_CASE("scalars have Kubernetes' types") {
  CHECK(
      parse(
          R"([yes, "yes", off, 0755, "0755", 0x1F, 1_000, 1e3, '1e3', 1.5, 08, ~, "", !!str 1, 1.2.3, 10Gi, -, 2001-01-01])") ==
      Json::parse(
          R"([true, "yes", false, 493, "0755", 31, 1000, 1000, "1e3", 1.5, 8, null, "", "1", "1.2.3", "10Gi", "-", "2001-01-01"])"));
}

TEST_CASE("merge keys are resolved, and the last of two equal keys wins") {
  const Json value =
      parse("a: &a {x: 1, k: 1}\nb: &b {x: 2, z: 2}\nc: {<<: [*a, *b], k: 3, k: 4, '<<': 5}\n");
  CHECK(value["c"] == Json::parse(R"({"x": 1, "z": 2, "k": 4, "<<": 5})"));
}

TEST_CASE("JSON keeps its own escapes") {
  CHECK(parse("{\n\t\"a\": \"\\ud83d\\ude00\\/\"}")["a"] == "😀/");
}

TEST_CASE("the escapes that Helm writes for some characters are read") {
  CHECK(parse(R"("à\_\N\L")") == "à\xC2\xA0\xC2\x85\xE2\x80\xA8");
}

TEST_CASE("errors name the line and never quote the text") {
  const auto [text, message] = GENERATE(table<std::string, std::string>(
      {{"a: 1\nb: \"s3cret\n", "line 2: a quote is never closed"},
       {"a: 1\nb: \"\\s3cret\"\n", "line 2: unknown escape character"},
       {"a: {{ .Values.a }}\n", "line 1: a key must be a scalar; is this an unrendered template?"},
       {"a:\n\tb: 1\n\tc: 2\n", "line 2: illegal map value (a tab cannot indent YAML)"},
       {"a: 1\rb: 2\r", "line 1: illegal map value (a line ends in a carriage return alone)"},
       {"a: &a [*a]\n", "line 1: an alias refers to the value that holds it"},
       {"a: 1\nb: caf\xE9\n", "line 2: the text is not UTF-8"},
       {"{\"a\": 1}\n{\"b\": 2}\n", "line 2: text after the end of the document; is a --- missing?"},
       {"a: " + std::string(5000, '['), "line 1: nested deeper than the limit of 200 levels"},
       {"{\"a\":" + std::string(5000, '['), "line 1: nested deeper than the limit of 200 levels"}}));
  CHECK(test::error_of([text = text] { parse(text); }) == message);
}

TEST_CASE("what is written reads back the same") {
  test::Dice dice(1);
  const std::vector<std::string> pieces = {"yes", "0755", "1e3", "null", "a",  " ",  "\n",   ": ",
                                           "#",   "---",  "\"",  "'",    "\\", "\t", "\x7F", "\xC2\x85",
                                           "é",   "😀",    "<<",  "$(x)", "|",  "- "};
  for (int round = 0; round < 2000; ++round) {
    std::string text;
    for (auto count = dice.below(5); count > 0; --count) text += dice.pick(pieces);
    const Json value = {{"list", {text, {{text, text}}, Json::array(), {1, 2.5, true, nullptr}}},
                        {"map", {{text, {text + "\n"}}}}};
    CAPTURE(text);
    REQUIRE(parse(yaml::to_yaml(value)) == value);
  }
}
