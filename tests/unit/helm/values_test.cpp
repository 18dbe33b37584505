#include "lib/helm/values.hpp"

#include "lib/kube/model/manifests.hpp"
#include "tests/unit/support/catch.hpp"

TEST_CASE("values stay text in the argument of --set") {
  const helm::Values values = {{"a." + helm::path_part("x.y/z"), "1,2"}, {"b", "{c}\\"}, {"d", ""}};
  CHECK(helm::set_argument(values) == R"(a.x\.y/z=1\,2,b=\{c}\\,d=)");
  CHECK(helm::merged({{"a", "1"}, {"b", "2"}}, {{"c", "3"}, {"a", "4"}}) ==
        helm::Values{{"a", "4"}, {"b", "2"}, {"c", "3"}});
}

TEST_CASE("an object's values have the prefix of its subchart") {
  const auto prefix_under = [](const std::string& comment) {
    const yaml::Stream stream(
        "---\r\n" + comment + "\r\napiVersion: v1\r\nkind: Pod\r\n# Source: a/charts/b/c.yaml\r\n", "x");
    return helm::values_prefix(kube::objects_in(stream).front());
  };
  CHECK(prefix_under("# Source: app/charts/search/charts/db/templates/a.yaml") == "search.db.");
  CHECK(prefix_under("# Source: charts/templates/charts/a.yaml").empty());
  CHECK(prefix_under("").empty());
}

TEST_CASE("values become a tree with the types that --set gives them") {
  const helm::Values values = {
      {"a.on", "True"}, {"a.count", "3"}, {"a.mode", "0755"},     {"a.tag", "2.5"}, {"a.gone", "null"},
      {"a.none", ""},   {"a.zero", "0"},  {R"(b.x\.y/z)", "1,2"}, {"c[1].d", "-1"}, {R"(e\[0])", "{f}"}};
  CHECK(helm::as_tree(values) == util::Json::parse(R"({
    "a": {"on": true, "count": 3, "mode": "0755", "tag": "2.5", "gone": null, "none": "", "zero": 0},
    "b": {"x.y/z": "1,2"}, "c": [null, {"d": -1}], "e[0]": "{f}"})"));
  CHECK(helm::as_tree({}) == util::Json::object());
}
