#include "plugin/reports/status_report.hpp"
#include "tests/unit/plugin/status/scene.hpp"

namespace {

constexpr std::int64_t gibibyte = 1LL << 30U;

// The StatefulSet "db" has two Ready pods, each with a PVC of 10Gi.
test::Scene scene_with_volumes(const std::string& claim_patch = "{}") {
  test::Scene scene;
  scene.add(test::object("standard"));
  scene.add(test::object("fixed"));
  scene.workload("StatefulSet", R"({status: {readyReplicas: 2},
      spec: {volumeClaimTemplates: [{metadata: {name: data}, spec: {resources: {requests: {storage: 10Gi}}}}]}})");
  for (const std::string name : {"db-0", "db-1"}) {
    scene.add(test::object("bound").with({{"metadata", {{"name", "data-" + name}}}}), claim_patch);
    scene.pod(name, "{status: {phase: Running}, spec: {volumes: [{persistentVolumeClaim: {claimName: data-" +
                        name + "}}]}}");
  }
  return scene;
}

// Both volumes get these figures, the second with `more` bytes used.
void set_use(test::Scene& scene, const util::Json& figures, std::int64_t more = 0) {
  util::Json summary;
  for (const char* name : {"data-db-0", "data-db-1"}) {
    util::Json volume = {{"capacityBytes", 10 * gibibyte}, {"usedBytes", 1}, {"availableBytes", 99}};
    volume.update(figures);
    volume["pvcRef"] = {{"namespace", "ns"}, {"name", name}};
    if (!summary.empty()) volume["usedBytes"] = volume["usedBytes"].get<std::int64_t>() + more;
    summary["pods"].push_back({{"volume", util::Json::array({volume})}});
  }
  scene.answer("node:0/stats/summary", 200, summary.dump());
}

const util::Json all_used = {{"usedBytes", 9 * gibibyte}, {"availableBytes", 0}};

}  // namespace

TEST_CASE("a volume is a warning from 80% and a problem from 95%, by bytes or by inodes") {
  auto scene = scene_with_volumes();
  const auto severity_at = [&](const char* used, const char* free, std::int64_t thousandths) {
    set_use(scene, {{used, thousandths}, {free, 1000 - thousandths}});
    const auto problems = scene.entry().problems;
    return problems.empty() ? -1 : static_cast<int>(problems.at(0).severity);
  };
  for (const auto& [used, free] : {std::pair("usedBytes", "availableBytes"), {"inodesUsed", "inodesFree"}}) {
    CHECK(severity_at(used, free, 799) == -1);
    CHECK(severity_at(used, free, 800) == static_cast<int>(checks::Severity::warning));
    CHECK(severity_at(used, free, 949) == static_cast<int>(checks::Severity::warning));
    CHECK(severity_at(used, free, 950) == static_cast<int>(checks::Severity::blocker));
  }
}

TEST_CASE("the PVCs of a template share a finding and a row, which are those of the fullest") {
  auto scene = scene_with_volumes();
  set_use(scene, {{"usedBytes", 4 * gibibyte}, {"availableBytes", gibibyte}}, 5 * gibibyte);
  const auto entry = scene.entry();
  REQUIRE(entry.problems.size() == 1);
  CHECK(entry.problems[0].object.name() == "data-db-1");
  CHECK_CONTAINS(entry.problems[0].message,
                 "90% full, with 9Gi used and 1Gi free.\nOther PVCs of its template: data-db-0 at 80%.");
  CHECK(scene.remedy() == "Free some room, or grow it: helm milvus resize db --size 15Gi -n ns");
  CHECK_CONTAINS(plugin::status_text(scene.survey(), "c").str({}), "\ndb/data  2     10Gi  90%   -  ");
}

TEST_CASE("no growth is advised where it would not help, since it cannot be undone") {
  const auto remedy = [](const std::string& claim_patch, std::int64_t filesystem) {
    auto scene = scene_with_volumes(claim_patch);
    auto figures = all_used;
    figures["capacityBytes"] = filesystem * gibibyte;
    set_use(scene, figures);
    const auto problems = scene.entry().problems;
    return problems.at(problems.size() - 1).remedy.text.str({});
  };
  CHECK(remedy("{spec: {resources: {requests: {storage: 15Gi}}}}", 10) ==
        "Free some room, or wait until it has grown to 15Gi.");
  CHECK_CONTAINS(
      remedy("{spec: {resources: {requests: {storage: 15Gi}}}, status: {capacity: {storage: 15Gi}}}", 10),
      "If it has just grown, ask again");
  CHECK_CONTAINS(remedy("{}", 18), "a larger PVC would not help");
  CHECK_CONTAINS(remedy("{spec: {storageClassName: fixed}}", 10), "helm milvus move db --size 15Gi -n ns");
}

TEST_CASE("figures that only look full are no problem") {
  auto scene = scene_with_volumes();
  set_use(scene, {{"inodesUsed", 0}, {"inodesFree", 0}});
  CHECK(scene.problems().empty());
  set_use(scene, {{"inodesUsed", 5}, {"inodesFree", UINT64_MAX}});
  CHECK(scene.entry().view["volumes"][0]["inodes"].is_null());
  scene = scene_with_volumes(
      "{metadata: {annotations: {volume.kubernetes.io/storage-provisioner: cephfs.csi.ceph.com}}}");
  set_use(scene, {{"inodesUsed", 5}, {"inodesFree", 0}});
  CHECK(scene.problems().empty());
  scene = scene_with_volumes("{spec: {accessModes: [ReadOnlyMany]}}");
  set_use(scene, all_used);
  CHECK(scene.problems().empty());
}

TEST_CASE("a volume without figures is not checked, and the installation still passes") {
  auto scene = scene_with_volumes();
  const char* summary = GENERATE("", "{}", "[]", "<html>", R"({"pods": [{"volume": [{"usedBytes": "x"}]}]})");
  if (*summary != 0) scene.answer("node:0/stats/summary", 200, summary);
  CHECK(scene.survey().passes());
  const auto text = plugin::status_text(scene.survey(), "c").str({});
  CHECK_CONTAINS(text, "\nNot checked: how full the volumes are, because ");
  CHECK(text.ends_with("\nHealth: healthy (not all was checked)\n"));
}

TEST_CASE("leftover and retained PVCs add up apart, and a stopped StatefulSet has none") {
  auto scene = scene_with_volumes();
  for (const char* name : {"data-db-2", "data-db-7"})
    scene.add(test::object("bound"), fmt::format("{{metadata: {{name: {}}}}}", name));
  scene.add(test::object("bound"),
            "{metadata: {name: old, labels: {helm-milvus/kept: '1'}, annotations: {helm-milvus/kept-for: "
            "data-db-0}}}");
  CHECK_CONTAINS(plugin::status_text(scene.survey(), "c").str({}),
                 "Unused storage: 20Gi in 2 leftover PVCs, and 10Gi in 1 retained PVC\n");
  scene.pod("waiting",
            "{spec: {nodeName: null, volumes: [{persistentVolumeClaim: {claimName: data-db-7}}]}}");
  CHECK(scene.entry().view["unusedVolumes"]["leftover"]["volumes"] == util::Json::array({"data-db-2"}));
  scene.objects[2] = scene.objects[2].with({{"spec", {{"replicas", 0}}}});
  CHECK(scene.entry().view["unusedVolumes"]["leftover"]["bytes"] == 0);
}
