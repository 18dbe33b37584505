#include <yaml.h>

#include "lib/yaml/events.hpp"
#include "lib/yaml/stream.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/objects.hpp"
#include "tests/unit/yaml/stream_properties.hpp"

namespace {

const std::vector<std::string>& yaml_lines() {
  static const std::vector<std::string> lines = {"kind: A",
                                                 "spec:",
                                                 "spec:\n  containers:",
                                                 "  containers: |",
                                                 "kind: StatefulSet # b",
                                                 "kind:",
                                                 "\"kind\": B",
                                                 "a: 1",
                                                 "a:",
                                                 "  b: c",
                                                 "  b:",
                                                 "    c: d",
                                                 " x: y",
                                                 "- a",
                                                 "  - a: 1",
                                                 "  -",
                                                 "- - a",
                                                 "a: |",
                                                 "  b: >-",
                                                 "  text",
                                                 "    more",
                                                 "  ---",
                                                 "a: \"open",
                                                 "  close\"",
                                                 "a: 'it''s'",
                                                 "a: [1, \"b\"]",
                                                 "a: [1",
                                                 "a: {}",
                                                 "  {}",
                                                 "    []",
                                                 "a: b: c",
                                                 "  b: {{ c }}",
                                                 "  <<: 1",
                                                 "# note",
                                                 "  # note",
                                                 "",
                                                 "  ",
                                                 "\tb: 1",
                                                 "a: &x 1",
                                                 "a: *x",
                                                 "<<: 1",
                                                 "? a",
                                                 "a: \"\\q\"",
                                                 "a: b # c",
                                                 "a: @b",
                                                 "a: \"x\" y",
                                                 "a: [a,,b]"};
  return lines;
}

// The scalars of each document that has any, as libyaml reads them from the whole text.
std::vector<test::Lines> scalars_by_document(std::string_view text) {
  yaml_parser_t parser;
  yaml_parser_initialize(&parser);
  yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()), text.size());
  std::vector<test::Lines> documents;
  for (auto type = YAML_NO_EVENT; type != YAML_STREAM_END_EVENT;) {
    yaml_event_t event;
    REQUIRE(yaml_parser_parse(&parser, &event) == 1);
    type = event.type;
    if (type == YAML_DOCUMENT_START_EVENT) documents.emplace_back();
    if (type == YAML_SCALAR_EVENT && !yaml::scalar_of(event).empty())
      documents.back().emplace_back(yaml::scalar_of(event));
    yaml_event_delete(&event);
  }
  yaml_parser_delete(&parser);
  std::erase(documents, test::Lines());
  return documents;
}

}  // namespace

TEST_CASE("a file as people save it gives the same objects") {
  const std::string a = "apiVersion: v1\nkind: A\ndata:\n  text: |\n    ---\n    ...\n";
  const std::string b = "apiVersion: v1\nkind: B\n";
  const std::string clean = a + "---\n" + b;
  const auto text = GENERATE_COPY(
      as<std::string>(), util::replaced(clean, "\n", "\r\n"), "\xEF\xBB\xBF" + clean,
      "\xEF\xBB\xBF---\n" + a + "---\n\xEF\xBB\xBF" + b,
      "# head\n--- # comment\n" + a + "--- \t\n# only a comment\n---\n---\n" + b + "---",
      "%YAML 1.1\n---\n" + a + "...\n" + b + "...\n", clean.substr(0, clean.size() - 1),
      a + "--- {apiVersion: v1, 'kind': B}\n", a + "---\n{\"apiVersion\": \"v1\",\n\t\"kind\": \"B\"}",
      a + "---\nkind: A\n\"apiVersion\": v1\nkind: B\n", a + "---\n<<: {kind: B}\napiVersion: v1\n",
      a + "---\n  apiVersion: v1\n  kind: B\n",
      std::string("kind: List\nitems:\n- {apiVersion: &v v1, kind: A, data: {text: \"---\\n...\\n\"}}\n- "
                  "{apiVersion: *v, kind: B}\n"));
  CAPTURE(text);
  const auto expected = test::parse(clean);
  const auto objects = test::parse(text);
  REQUIRE(objects.size() == 2);
  CHECK(objects[0].json() == expected[0].json());
  CHECK(objects[1].json() == expected[1].json());
}

TEST_CASE("UTF-16 is read") {
  std::string text = "\xFF\xFE";
  for (const char c : std::string("apiVersion: v1\r\nkind: A\r\n")) text += {c, '\0'};
  CHECK(test::parse(text).at(0).kind() == "A");
}

TEST_CASE("an error names the document and the line") {
  const auto [text, message] = GENERATE(table<std::string, std::string>(
      {{"# c\n---\nkind: A\napiVersion: v1\n---\n# c\nkind: B\na: b: c\n",
        "input: document 2, line 8: mapping values are not allowed in this context"},
       {"Error: chart not found\n",
        "input: document 1, line 1: this is not a Kubernetes object: it has no kind"},
       {"---\n---\nkind: A\n", "input: document 2, line 3: this A has no apiVersion"},
       {std::string("a: 1\n\0", 6), "input: document 1, line 2: this is binary data, not YAML"}}));
  CHECK(test::error_of([text = text] { test::parse(text); }) == message);
}

TEST_CASE("splitting agrees with a parse of the whole stream") {
  test::Dice dice(2);
  const std::vector<std::string> bodies = {
      "a: 1\n",    "a: |\n  ---\n  x\n", "a: \"x\n  --- y\"\n", "# c\n",         "",
      "----: 1\n", "---a: 1\n",          "{a: 1,\n b: 2}\n",    "a: |+\n  x\n\n"};
  const std::vector<std::string> markers = {"---\n", "--- # c\n", "---\t\n", "...\n---\n", "---\n---\n"};
  for (int round = 0; round < 1000; ++round) {
    std::string text = dice.pick(bodies);
    for (auto count = dice.below(5); count > 0; --count) text += dice.pick(markers) + dice.pick(bodies);
    if (dice.below(2) == 0) text = util::replaced(text, "\n", "\r\n");
    CAPTURE(text);
    std::vector<test::Lines> split;
    const yaml::Stream stream(text, "input");
    for (const auto& document : stream.documents()) {
      if (!document.is_empty) split.push_back(scalars_by_document(document.body).at(0));
    }
    REQUIRE(split ==
            scalars_by_document("---\n" + text));  // libyaml takes no ... ahead of the first document
    REQUIRE(test::broken_stream_property(text) == std::nullopt);
  }
}

TEST_CASE("the quick look at a kind agrees with the full parse") {
  test::Dice dice(3);
  int found = 0;
  for (int round = 0; round < 30000; ++round) {
    std::string text = "kind: First\n";
    for (auto count = dice.below(5); count > 0; --count) text += dice.pick(yaml_lines()) + "\n";
    CAPTURE(text);
    found += yaml::top_level_scalar(text, "kind") ? 1 : 0;
    REQUIRE(test::broken_stream_property(text) == std::nullopt);
  }
  CHECK(found > 5000);
}

TEST_CASE("inputs that the fuzzer found") {
  for (const util::Json& text : yaml::parse(util::read_file(UNIT_TESTS "/yaml/fuzz-findings.yaml"))) {
    CAPTURE(text);
    CHECK(test::broken_stream_property(util::text(text)) == std::nullopt);
  }
}
