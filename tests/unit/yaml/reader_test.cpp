#include <fmt/ranges.h>

#include "lib/yaml/reader.hpp"
#include "tests/unit/support/catch.hpp"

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

TEST_CASE("what Kubernetes' parser accepts beyond libyaml is read the same way") {
  CHECK(parse(R"(a: "it\'s \\'")")["a"] == R"(it's \')");
  CHECK(parse(R"([a:, b, "\'", 'c:, \'' e', d\'])") ==
        Json::parse(R"(["a:", "b", "'", "c:, \\' e", "d\\'"])"));
  CHECK(parse("a: 1\rb: 2\r") == Json::parse(R"({"a": 1, "b": 2})"));
}

TEST_CASE("empty documents may follow the one that is read, and no others") {
  CHECK(parse("a: 1\n---\n# a comment\n---\n") == Json{{"a", 1}});
  CHECK_THROWS_AS(parse("a: 1\n---\n---\nb: 2\n"), yaml::ParseError);
}

TEST_CASE("a character that the reader uses for masking is never changed silently") {
  CHECK(parse("a: \xEF\xB7\x90")["a"] == "\xEF\xB7\x90");
  CHECK_THROWS_AS(parse("a: \xEF\xB7\x90\nb: \"\\'\""), yaml::ParseError);
}

TEST_CASE("a top-level scalar is found only where the document states it plainly") {
  CHECK(yaml::top_level_scalar("a: {kind: B}\nkind: A\nb: [kind, C]\n", "kind") == "A");
  CHECK(yaml::top_level_scalar("kind: A\nkind: B\n", "kind") == "B");
  const std::string text = GENERATE("a: 1\n", "[kind, A]\n", "kind: A\n<<: {kind: B}\n",
                                    "a: &a A\nkind: *a\n", "kind: A\na: b: c\n");
  CHECK_FALSE(yaml::top_level_scalar(text, "kind"));
}

TEST_CASE("no top-level scalar is found in valid YAML that parse() refuses") {
  const std::string text =
      "kind: A\n" + GENERATE(as<std::string>(), "data:\n  a: {{ .Values.a }}\n", "? [a]\n: b\n",
                             "data:\n- [a]: b\n", "data:\n  <<: 1\n",
                             fmt::format("data: [{}]\n", fmt::join(std::vector(yaml::max_values, 0), ",")));
  CHECK_THROWS_AS(parse(text), yaml::ParseError);
  CHECK_FALSE(yaml::top_level_scalar(text, "kind"));
}

TEST_CASE("errors name the line and never quote the text") {
  const auto [text, message] = GENERATE(table<std::string, std::string>(
      {{"a: 1\nb: \"s3cret\n", "line 2: a quote is never closed"},
       {"a: 1\nb: \"\\s3cret\"\n", "line 2: found unknown escape character"},
       {"a: {{ .Values.a }}\n", "line 1: a key must be a scalar; is this an unrendered template?"},
       {"a:\n\tb: 1\n\tc: 2\n",
        "line 2: found character that cannot start any token (a tab cannot indent YAML)"},
       {"a: *s3cret\n",
        "line 1: the referenced anchor is not defined (a value that begins with * needs quotes)"},
       {"a: 1\nb: \x01\n", "line 2: a control character is not allowed"},
       {"a: &a [*a]\n", "line 1: an alias refers to the value that holds it"},
       {"a: 1\nb: caf\xE9\n", "line 2: the text is not UTF-8"},
       {"{\"a\": 1}\n{\"b\": 2}\n", "line 2: text after the end of the document; is a --- missing?"},
       {"a: " + std::string(5000, '['), "line 1: nested deeper than the limit of 200 levels"},
       {"{\"a\":" + std::string(5000, '['), "line 1: nested deeper than the limit of 200 levels"}}));
  CHECK(test::error_of([text = text] { parse(text); }) == message);
}
