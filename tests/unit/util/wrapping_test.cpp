#include "util/wrapping.hpp"

#include "tests/unit/support/catch.hpp"
#include "util/terminal.hpp"

TEST_CASE("text wraps at words and keeps its indentation") {
  CHECK(util::wrapped("  one two three four\n\nfive", 13) == "  one two\n  three four\n\nfive");
  CHECK(util::wrapped("see a-name-that-is-longer-than-the-line now\n", 10) ==
        "see\na-name-that-is-longer-than-the-line\nnow\n");
  CHECK(util::wrapped("NOTE  If you keep a values file, add these to it.\n", 32) ==
        "NOTE  If you keep a values file,\n      add these to it.\n");
  CHECK(util::wrapped("  --strict                    Make warnings block\n", 30) ==
        "  --strict\n      Make warnings block\n");
}

TEST_CASE("colour and the bytes of a character take no room") {
  CHECK(util::wrapped("\033[1;31mred\033[0m größer zu\n", 10) == "\033[1;31mred\033[0m größer\nzu\n");
  CHECK(util::wrapped("数据 数据 数据\n", 9) == "数据 数据\n数据\n");
}

TEST_CASE("a wrapped command can still be pasted") {
  CHECK(util::wrapped("  If nothing runs, use helm milvus recover my -n db, and wait.\n", 40) ==
        "  If nothing runs, use\n  helm milvus recover my -n db, and\n  wait.\n");
  CHECK(util::wrapped("helm milvus upgrade my . --namespace db --set 'a=b  c, it'\\''s d'\n", 30) ==
        "helm milvus upgrade my . \\\n  --namespace db \\\n  --set 'a=b  c, it'\\''s d'\n");
  CHECK(util::wrapped("First run: kubectl delete -n db job/a job/b\n", 30) ==
        "First run:\nkubectl delete -n db job/a \\\n  job/b\n");
  for (const char* whole : {"--set a.b=1,c.d=2,e.f=3\n", "--set 'a=one two three'\n",
                            "helm x --set 'a=one two\nthree four five'\n",
                            "        mixCoord:\n          image: milvusdb/milvus:v3\n"})
    CHECK(util::wrapped(whole, 10) == whole);
}

TEST_CASE("a table wraps in its last column, or becomes records") {
  const auto table = util::aligned(
      {{"NAME", "CLASS", "POD RESTARTS"}, {"größe", "", "for its new pod template"}, {"db", "fast", "none"}});
  CHECK(util::wrapped(table, 80) == table);
  CHECK(util::wrapped(table, 32) ==
        "NAME     CLASS  POD RESTARTS\n"
        "größe           for its new pod\n"
        "                template\n"
        "db       fast   none\n");
  CHECK(util::wrapped(table, 28) ==
        "NAME          größe\n"
        "POD RESTARTS\n"
        "    for its new pod template\n"
        "\n"
        "NAME          db\n"
        "CLASS         fast\n"
        "POD RESTARTS  none\n");
}

TEST_CASE("wrapping changes nothing but spaces, line breaks and continuations") {
  const auto letters = [](std::string text) {
    std::erase_if(text, [](char c) { return c == ' ' || c == '\n' || c == '\\'; });
    return text;
  };
  test::Dice dice(1);
  for (int round = 0; round < 2000; ++round) {
    std::string text;
    for (std::size_t i = dice.below(30); i > 0; --i)
      text += dice.pick({"helm ", "milvus ", "--set ", "-n ", "-", "'", " ", "   ", "\n", "a", "word, ", "é",
                         "key: ", ".", "\033[0m", "and "});
    INFO(text);
    CHECK(letters(util::wrapped(text, 1 + dice.below(50))) == letters(text));
  }
}
