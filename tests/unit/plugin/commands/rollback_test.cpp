#include "plugin/commands/rollback.hpp"

#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/world.hpp"

TEST_CASE("a rollback to a larger volumeClaimTemplate takes the storage steps first") {
  test::World world("[larger]");
  world.cluster->erase(world.cluster->find("StatefulSet", "db").value());
  world.cluster->sleep({});
  world.helm.add_revision(test::objects("[sts]"), "deployed");
  world.cluster->sleep({});
  REQUIRE(plugin::roll_back_release(world.session, {"ns", "r", 0, {}, test::controls()}).is_done());
  CHECK(world.helm.real_runs == test::Lines{"helm rollback --namespace=ns -- r 1"});
  CHECK(world.cluster->template_size() == "20Gi");
}

TEST_CASE("a rollback that would delete a PVC is blocked") {
  test::World world("[settings]");
  world.helm.add_revision(test::objects("[settings, claim]"), "deployed");
  world.cluster->sleep({});
  CHECK(plugin::roll_back_release(world.session, {"ns", "r", 1, {}, test::controls()}).kind ==
        plugin::Outcome::Kind::blocked);
  CHECK_CONTAINS(world.said, "[claim-deleted]");
  CHECK(world.helm.real_runs.empty());
}
