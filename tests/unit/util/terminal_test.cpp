#include "lib/util/terminal.hpp"

#include "tests/unit/support/catch.hpp"

namespace {

std::string printed(const util::Message& message, std::size_t width) {
  return util::Printer{{}, width, true}.format(message);
}

}  // namespace

TEST_CASE("prose wraps at words and keeps its indentation") {
  CHECK(printed("  one two three four\n\nfive", 13) == "  one two\n  three four\n\nfive");
  CHECK(printed("see a-name-that-is-longer-than-the-line now\n", 10) ==
        "see\na-name-that-is-longer-than-the-line\nnow\n");
  CHECK(printed(util::Table{{{"NOTE", "If you keep a values file, add these to it."}}, false}, 32) ==
        "NOTE  If you keep a values file,\n      add these to it.\n");
  CHECK(printed(util::Table{{{"  --strict                  ", "Make warnings block"}}, false}, 30) ==
        "  --strict\n    Make warnings block\n");
}

TEST_CASE("colour and the bytes of a character take no room") {
  CHECK(printed(util::Verbatim{"red", 31} + util::Message(" größer zu\n"), 10) ==
        "\033[1;31mred\033[0m größer\nzu\n");
  CHECK(printed("数据 数据 数据\n", 9) == "数据 数据\n数据\n");
  CHECK(util::Printer().format(util::Verbatim{"red", 31}) == "red");
}

TEST_CASE("no part of a message can drive the terminal") {
  const std::string name = "a\033[2J";
  const auto all =
      util::message("{} {} {}\n{}", name, util::Command("kubectl get pod {}", name),
                    util::Message(util::Verbatim{name}), util::Message(util::Table{{{name, name}}}));
  CHECK(printed(all, 80).find('\033') == std::string::npos);
}

TEST_CASE("a wrapped command can still be pasted") {
  CHECK(printed(util::message("  If nothing runs, use {}, and wait.\n",
                              util::Command("helm milvus recover my").in("db")),
                40) == "  If nothing runs, use\n  helm milvus recover my -n db, and\n  wait.\n");
  CHECK(printed(util::Command("helm milvus upgrade my . --namespace db --set {}", "a=b  c, it's d"), 30) ==
        "helm milvus upgrade my . \\\n  --namespace db \\\n  --set 'a=b  c, it'\\''s d'");
  CHECK(printed(util::message("First run: {}\n", util::Command("kubectl delete -n db job/a job/b")), 30) ==
        "First run:\nkubectl delete -n db job/a \\\n  job/b\n");
  CHECK(printed(util::Command("helm x --set {}", "a=one two\nthree four five"), 10) ==
        "helm x \\\n  --set 'a=one two\nthree four five'");
  for (const char* whole :
       {"--set 'a=one two three'\n", "        mixCoord:\n          image: milvusdb/milvus:v3\n"})
    CHECK(printed(util::Verbatim{whole}, 10) == whole);
}

TEST_CASE("each command gets the flags that choose the user's cluster, also in an error that was passed on") {
  const util::ClusterChoice cluster{"/my config", "prod", ""};
  const util::Error cause("see {}", util::Command("kubectl describe pod {}", "a; b").in("db"));
  const util::Error error("{}, then {} {}", cause.message(), "{}", util::Command("helm status r"));
  CHECK(
      util::Printer{cluster}.format(error.message()) ==
      "see kubectl describe pod 'a; b' -n db --context prod --kubeconfig '/my config', then {} helm status r "
      "--kube-context prod --kubeconfig '/my config'");
  CHECK(util::Message(util::Command::literal("helm list")).str(cluster) == "helm list");
}

TEST_CASE("a table wraps in its last column, or becomes records") {
  const util::Message table = util::Table{
      {{"NAME", "CLASS", "POD RESTARTS"}, {"größe", "", "for its new pod template"}, {"db", "fast", "none"}}};
  CHECK(printed(table, 80) == table.str({}));
  CHECK(printed(table, 32) ==
        "NAME     CLASS  POD RESTARTS\n"
        "größe           for its new pod\n"
        "                template\n"
        "db       fast   none\n");
  CHECK(printed(table, 28) ==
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
    util::Message message;
    for (std::size_t i = dice.below(30); i > 0; --i) {
      const std::string text =
          dice.pick({"helm ", "--set ", "-n ", "-", "'", " ", "   ", "\n", "a", "word, ", "é", "key: ", "."});
      message += dice.below(4) == 0 ? util::Message(util::Command("helm -x {}", text)) : text;
    }
    INFO(message.str({}));
    CHECK(letters(printed(message, 1 + dice.below(50))) == letters(message.str({})));
  }
}
