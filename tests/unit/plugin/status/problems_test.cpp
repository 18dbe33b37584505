#include "plugin/status/problems.hpp"

#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/world.hpp"

TEST_CASE("status names a pending release and a PVC that has not grown, and nothing in a healthy release") {
  test::World world("[sts]");
  const auto problems = [&] {
    const auto cluster = world.scope().snapshot();
    auto installation = milvus::find_installation(cluster, "ns", "r");
    test::Lines found;
    for (const auto& each : status::find_problems(cluster, installation))
      found.push_back(each.check + " " + each.object.name());
    return found;
  };
  CHECK(problems().empty());

  world.helm.add_revision(test::objects("[sts]"), "pending-upgrade");
  world.cluster->put(test::object("{bound: {/spec/resources/requests/storage: 20Gi}}"));
  CHECK(problems() == test::Lines{"release-pending r", "claim-behind-template data-db-0"});
}
