#include "plugin/reports/status_report.hpp"
#include "tests/unit/plugin/status/scene.hpp"

namespace {

test::Scene healthy_scene() {
  test::Scene scene;
  scene.workload("StatefulSet", "{status: {readyReplicas: 2}}");
  return scene;
}

}  // namespace

TEST_CASE("a survey passes only if nothing is wrong and all was read") {
  auto scene = healthy_scene();
  CHECK(scene.survey().passes());
  SECTION("something cannot be read") {
    scene.unreadable = {GENERATE("Pod", "Job", "DaemonSet", "Release")};
    CHECK(scene.entry().health() == status::Health::unknown);
    CHECK(!scene.survey().passes());
  }
  SECTION("Milvus's port has no endpoint") {
    scene.add(test::object("etcd-service"),
              "{metadata: {labels: {release: r}}, spec: {ports: [{port: 19530}]}}");
    CHECK(scene.entry().health() == status::Health::unhealthy);
    CHECK(!scene.survey().passes());
  }
}

TEST_CASE("an empty namespace passes, unless its releases could not be read") {
  test::Scene scene;
  CHECK(scene.survey({"ns", ""}).passes());
  scene.unreadable = {"Release"};
  const auto survey = scene.survey({"ns", ""});
  CHECK(!survey.passes());
  CHECK_CONTAINS(plugin::status_text(survey, "c").str({}),
                 "Nothing was found here.\n\nThis report may be incomplete: no Release\n");
}

TEST_CASE("leftovers fail a survey only if their installation is asked for") {
  test::Scene scene;
  scene.add(test::object("bound"), "{metadata: {labels: {release: r}}}");
  CHECK(scene.entry().health() == status::Health::deleted);
  CHECK(!scene.survey().passes());
  CHECK(scene.survey({"ns", ""}).passes());
}

TEST_CASE("a survey of all namespaces keeps installations of one name apart") {
  auto scene = healthy_scene();
  scene.workload("StatefulSet", "{metadata: {namespace: other}}");
  const auto survey = scene.survey({"", "r"});
  REQUIRE(survey.entries.size() == 2);
  CHECK_CONTAINS(plugin::status_text(survey, "c").str({}),
                 "NAMESPACE  NAME  HEALTH     MILVUS  FULLEST  RISKS  CHART\n"
                 "ns         r     healthy    -       -        0      -\n"
                 "other      r     unhealthy  -       -        0      -\n\n"
                 "WAITING  StatefulSet other/db  [pod-not-ready]\n");
  CHECK(
      plugin::status_text(survey, "c").str({}).ends_with("\n\nHealth: 1 healthy, 1 unhealthy (1 warning)\n"));
  CHECK(test::error_of([&] { scene.survey({"", "x"}); }) == "nothing named x is in any namespace");
}

TEST_CASE(
    "the version is the newest that a Milvus Deployment asks for, and the queue comes from its settings") {
  test::Scene scene;
  scene.add(test::object("milvus"), "{metadata: {labels: {helm.sh/chart: my-milvus-5.0.19-rc1}}}");
  CHECK(scene.entry().view["milvus"]["queue"].is_null());
  CHECK(scene.entry().view["notChecked"] ==
        util::Json::array({R"(Milvus's ConfigMap "r-milvus" does not exist)"}));
  scene.add(test::object("config"));
  CHECK_CONTAINS(plugin::status_text(scene.survey(), "c").str({}),
                 "Chart: my-milvus 5.0.19-rc1\nMilvus: 2.5.16\nMessage queue: pulsar\n");

  scene.add(test::object("milvus26"), "{metadata: {name: second}, spec: {replicas: 0}}");
  CHECK(scene.entry().view["milvus"]["version"] == "2.5.16");
  scene.add(test::object("milvus26"), "{metadata: {name: third}}");
  CHECK(scene.entry().view["milvus"]["version"] == "2.6.1");
  CHECK(scene.entry().view["milvus"]["images"].size() == 2);
}

TEST_CASE("a Milvus resource has a version and a queue before its operator has made anything") {
  test::Scene scene;
  scene.add(test::object("resource"), "{metadata: {name: r}, spec: {dependencies: {msgStreamType: kafka}}}");
  CHECK(scene.entry().view["milvus"] ==
        yaml::parse("{version: 2.5.16, images: ['milvusdb/milvus:v2.5.16'], queue: kafka}"));
}

TEST_CASE("many PVCs are counted in the line about a deletion, and named in the table") {
  auto scene = healthy_scene();
  for (int i = 0; i < 4; ++i)
    scene.add(test::object("bound"), fmt::format("{{metadata: {{name: c{}, labels: {{release: r}}}}}}", i));
  scene.add(test::object("standard"));
  const auto text = plugin::status_text(scene.survey(), "c", /*verbose=*/true).str({});
  CHECK_CONTAINS(text, "A deletion would keep: 4 PVCs\n");
  CHECK_CONTAINS(text, "c3      Bound  10Gi  -     -       standard      yes       kept\n");
}

TEST_CASE("a message of the cluster cannot leave its code block in markdown") {
  test::Scene scene;
  scene.workload("StatefulSet", "{status: {replicas: 0}}");
  scene.event("db", "10:05", "FailedCreate", "no\n```\n# [link](x) @all");
  const auto text = plugin::status_markdown(scene.survey(), "c");
  CHECK_CONTAINS(text, "**STUCK** ` StatefulSet ns/db ` (pod-refused)\n\n````text\nReady pods: 0 of 2.\n");
  CHECK_CONTAINS(text, ": no ``` # [link](x) @all.\n");
  CHECK_CONTAINS(text, "growing intervals.\n````\n\n### ` r `\n");
}
