#include "plugin/commands/upgrade.hpp"

#include <algorithm>

#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/world.hpp"

namespace {

plugin::Outcome upgrade(test::World& world, kube::Objects chart, helm::Flags flags = {},
                        plugin::Controls controls = test::controls()) {
  world.helm.chart = std::move(chart);
  return plugin::upgrade_release(world.session,
                                 {"ns", "r", "./chart", std::move(flags), std::move(controls)});
}

void check_that_nothing_changed(const test::World& world) {
  CHECK(world.cluster->writes.empty());
  CHECK(world.helm.real_runs.empty());
}

}  // namespace

TEST_CASE("an upgrade asks, grows the volumes and then runs Helm, all in the namespace of its request") {
  test::World world("[sts, settings]");
  world.session.helm.variables["HELM_NAMESPACE"] = "elsewhere";
  int questions = 0;
  world.on_question = [&] {
    ++questions;
    check_that_nothing_changed(world);
  };
  REQUIRE(upgrade(world, test::objects("[larger, settings]"), {{{"wait"}}}).is_done());
  CHECK(questions == 1);
  CHECK(world.cluster->has_capacity("20Gi"));
  CHECK(world.helm.statuses() == test::Lines{"superseded", "deployed"});
  CHECK(world.helm.real_runs == test::Lines{"helm upgrade --wait --namespace=ns -- r ./chart"});
  for (const auto& command : world.helm.commands) CHECK_CONTAINS(command, " --namespace=ns ");
}

TEST_CASE("a blocked upgrade asks nothing and changes nothing") {
  test::World world("[larger, claim]");
  world.on_question = [] { FAIL("it asked"); };
  CHECK(upgrade(world, test::objects("[sts]")).kind == plugin::Outcome::Kind::blocked);
  CHECK_CONTAINS(world.said, "[storage-shrink]");
  CHECK_CONTAINS(world.said, "[claim-deleted]");
  check_that_nothing_changed(world);
}

TEST_CASE("an upgrade that the user declines changes nothing") {
  test::World world("[sts]");
  world.on_question = [] { throw util::Refused("no"); };
  CHECK_THROWS_AS(upgrade(world, test::objects("[larger]")), util::Refused);
  check_that_nothing_changed(world);
}

TEST_CASE("a dry run of an upgrade lists the steps and changes nothing") {
  test::World world("[sts]");
  auto controls = test::controls();
  controls.dry_run = true;
  world.on_question = [] { FAIL("it asked"); };
  CHECK(upgrade(world, test::objects("[larger]"), {}, controls).is_done());
  CHECK_CONTAINS(world.said, "  replace StatefulSet ns/db while its pods keep running");
  check_that_nothing_changed(world);
}

TEST_CASE("the steps are validated before the question, whatever checks are skipped") {
  test::World world("[sts]");
  auto controls = test::controls();
  controls.selection.skip = {"server-refused"};
  controls.dry_run = GENERATE(false, true);
  world.refuse("POST StatefulSet");
  world.on_question = [] { FAIL("it asked"); };
  CHECK_CONTAINS(
      test::error_of<util::Refused>([&] { upgrade(world, test::objects("[larger]"), {}, controls); }),
      "would not let it be created again");
  check_that_nothing_changed(world);
}

TEST_CASE("a refusal that arises while the question is open still stops the upgrade in time") {
  test::World world("[sts]");
  world.on_question = [&] { world.refuse("POST StatefulSet"); };
  CHECK_THROWS_AS(upgrade(world, test::objects("[larger]")), util::Refused);
  check_that_nothing_changed(world);
}

TEST_CASE("an upgrade of an absent release needs --install") {
  test::World world("[]");
  world.cluster->erase(world.cluster->all("Secret").at(0));
  CHECK_CONTAINS(test::error_of([&] { upgrade(world, test::objects("[sts]")); }), "give --install");
  check_that_nothing_changed(world);
  CHECK(upgrade(world, test::objects("[sts]"), {{{"install"}}}).is_done());
}

TEST_CASE("when Helm fails, the user learns what remains and how to undo it") {
  test::World world("[sts]");
  world.helm.upgrade_fails = true;
  const auto outcome = upgrade(world, test::objects("[larger]"));
  CHECK((outcome.kind == plugin::Outcome::Kind::helm_failed && outcome.helm_exit_code == 1));
  CHECK_CONTAINS(world.said, "3 PVCs grew to 20Gi");
  CHECK_CONTAINS(world.said, "helm milvus rollback r 1 -n ns");
}

TEST_CASE("under --atomic the plugin rolls back, because Helm could not") {
  test::World world("[sts]");
  const auto claims = world.cluster->uids("PersistentVolumeClaim");
  world.helm.upgrade_fails = true;
  CHECK_FALSE(upgrade(world, test::objects("[larger]"), {{{"atomic"}}}).is_done());
  CHECK(world.helm.real_runs == test::Lines{"helm upgrade --wait --namespace=ns -- r ./chart",
                                            "helm rollback --wait --namespace=ns -- r 1"});
  CHECK(world.helm.statuses() == test::Lines{"superseded", "failed", "deployed"});
  CHECK((world.cluster->template_size() == "10Gi" && world.cluster->has_capacity("20Gi")));
  CHECK(world.cluster->uids("PersistentVolumeClaim") == claims);
}

TEST_CASE("an upgrade that is killed after any of its writes is finished by the next, with nothing lost") {
  const auto larger = test::deleting(test::object("larger"));
  std::size_t writes = 1;
  for (;; ++writes) {
    CAPTURE(writes);
    test::World world(kube::Objects{test::deleting(test::object("sts"))});
    const auto pods = world.cluster->uids("Pod");
    const auto claims = world.cluster->uids("PersistentVolumeClaim");
    if (!world.kill_after(writes, [&] { upgrade(world, {larger}); })) break;
    world.cluster->sleep({});
    REQUIRE(upgrade(world, {larger}).is_done());
    world.cluster->sleep({});
    CHECK((world.cluster->uids("PersistentVolumeClaim") == claims && world.cluster->uids("Pod") == pods));
    CHECK((world.cluster->has_capacity("20Gi") && world.cluster->template_size() == "20Gi"));
    CHECK(world.cluster->all("ConfigMap").empty());
  }
  CHECK(writes > 10);
}
