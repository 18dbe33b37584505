#include "plugin/commands/recover.hpp"

#include "lib/operations/replace/journal.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/world.hpp"

namespace {

plugin::Outcome recover(const test::World& world, std::chrono::minutes older_than = {}) {
  return plugin::recover_release(world.session, {"ns", "r", older_than, "5m", test::controls()});
}

}  // namespace

TEST_CASE("recover creates a StatefulSet again from its journal, around its pods") {
  const test::World world("[sts]");
  const auto pods = world.cluster->uids("Pod");
  const kube::StatefulSet live(world.cluster->find("StatefulSet", "db").value());
  world.cluster->put(
      operations::Journal::begin(live, kube::StatefulSet(test::object("larger"))).config_map());
  REQUIRE(world.session.client->orphan(live).ok());

  REQUIRE(recover(world).is_done());
  CHECK((world.cluster->template_size() == "20Gi" && world.cluster->uids("Pod") == pods));
  CHECK(world.cluster->all("ConfigMap").empty());
  CHECK(world.helm.real_runs.empty());
}

TEST_CASE("recover frees a pending release by a rollback, but not one that may still be running") {
  test::World world("[sts]");
  world.helm.add_revision(test::objects("[sts]"), "pending-upgrade");
  CHECK_CONTAINS(test::error_of<util::Refused>([&] { recover(world, std::chrono::minutes(60)); }),
                 "may still be running");
  REQUIRE(recover(world).is_done());
  CHECK(world.helm.real_runs == test::Lines{"helm rollback --no-hooks --timeout=5m --namespace=ns -- r 1"});
}

TEST_CASE("recover leaves a release alone that has moved on while the question was open") {
  test::World world("[sts]");
  world.helm.add_revision(test::objects("[sts]"), "pending-upgrade");
  world.on_question = [&] { world.helm.add_revision(test::objects("[sts]"), "deployed"); };
  CHECK_CONTAINS(test::error_of<util::Refused>([&] { recover(world); }), "has changed the release");
  CHECK(world.helm.real_runs.empty());
}
