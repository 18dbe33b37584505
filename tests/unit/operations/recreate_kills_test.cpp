// Upgrades with --recreate that are killed after each of their writes, and then finished or recovered.
#include <algorithm>

#include "plugin/commands/recover.hpp"
#include "plugin/commands/upgrade.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/kills.hpp"

namespace {

void check_recreated(const test::FakeCluster& cluster, const kube::Workload& wanted) {
  test::check_nothing_is_left(cluster);
  const kube::Workload live(cluster.find(wanted.kind(), wanted.name()).value_or(kube::Object()));
  for (const char* path : {"spec.selector", "spec.serviceName", "spec.persistentVolumeClaimRetentionPolicy"})
    CHECK(live.at(path) == wanted.at(path));
  CHECK(live.text("spec.updateStrategy.type") != "OnDelete");
  CHECK(util::integer(live.at("spec.updateStrategy.rollingUpdate.partition")) == 0);
  CHECK(std::ssize(cluster.all("Pod")) == wanted.replicas());
  for (const auto& pod : cluster.all("Pod")) {
    CHECK(kube::is_ready_pod(pod));
    CHECK(kube::selects(wanted.at("spec.selector"), pod.at("metadata.labels")));
    CHECK(pod.at("spec.containers") == wanted.at("spec.template.spec.containers"));
    CHECK(pod.at("spec.subdomain") == wanted.at("spec.serviceName"));
  }
  for (const char* kind : {"Pod", "ReplicaSet", "ControllerRevision"}) {
    for (const auto& each : cluster.all(kind)) CHECK_FALSE(each.at("metadata.ownerReferences").empty());
  }
}

// The workload is the first of the installed objects.
void kill_recreation(const kube::Objects& installed, const char* change, std::size_t fewest_kills) {
  test::World world(installed);
  test::FakeCluster& cluster = *world.cluster;
  const kube::Workload wanted(installed.front().with(yaml::parse(change)));
  world.helm.chart = installed;
  world.helm.chart.front() = wanted;
  const auto claims = cluster.uids("PersistentVolumeClaim");

  auto controls = test::controls();
  controls.settings.storage.recreate = true;
  const auto upgrade = [&] {
    if (!plugin::upgrade_release(world.session, {"ns", "r", "./chart", {}, controls}).is_done())
      FAIL(world.said);
  };
  const auto settle = [&] { cluster.settle(); };
  const auto recover = [&] {
    const auto outcome = plugin::recover_release(world.session, {"ns", "r", {}, "5m", test::controls()});
    REQUIRE(outcome.is_done());
    cluster.settle();
    CHECK(cluster.all("ConfigMap").empty());
    CHECK(std::ranges::count_if(cluster.all("Pod"), kube::is_ready_pod) == wanted.replicas());
  };
  const auto check = [&] {
    cluster.settle();
    check_recreated(cluster, wanted);
    CHECK(cluster.uids("PersistentVolumeClaim") == claims);
  };

  test::Kills kills(world, {.fewest_ready = wanted.replicas() - 1}, upgrade);
  CHECK(kills.count() > fewest_kills);
  check();
  cluster.writes.clear();
  upgrade();
  CHECK(cluster.writes.size() == world.helm.chart.size());  // only Helm writes, once for each object

  kills.after_each({settle, upgrade, check});
  kills.after_each({recover, upgrade, check});
}

}  // namespace

TEST_CASE("a killed change of a StatefulSet's selector is finished, with at most one pod down", "[kills]") {
  kill_recreation({test::deleting(test::object("{sts: {/spec/replicas: 2}}"))}, R"(
spec:
  selector: {matchLabels: {app: null, name: db}}
  template:
    metadata: {labels: {app: null, name: db}}
    spec: {containers: [{name: main, image: "app:2", volumeMounts: [{name: data, mountPath: /data}]}]}
)",
                  15);
}

TEST_CASE("a killed change of a StatefulSet's serviceName is finished, with at most one pod down",
          "[kills]") {
  kill_recreation(test::objects("[{sts: {/spec/replicas: 2}}]"), "spec: {serviceName: headless}", 10);
}

TEST_CASE("a killed change of a Deployment's selector never lets two pods share its PVC", "[kills]") {
  kill_recreation(test::objects("[deployment, claim]"), R"(
spec:
  selector: {matchLabels: {app: site}}
  template:
    metadata: {labels: {app: site}}
    spec: {containers: [{name: main, image: "app:2"}]}
)",
                  10);
}
