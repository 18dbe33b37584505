#include "checks/context/change.hpp"

#include "checks/engine/catalogue.hpp"
#include "checks/engine/engine.hpp"
#include "tests/unit/checks/fixture.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/objects.hpp"

TEST_CASE("a second change can be judged on the result of the first") {
  const auto first =
      test::change_of(yaml::parse("{previous: [sts, settings], next: [{larger: {/spec/replicas: 4}}]}"));
  const auto cluster = first.cluster_afterwards();
  CHECK_FALSE(cluster.find(test::object("settings").key()));
  test::Lines sizes;
  for (const auto& claim : cluster.list(kube::kinds::claim, "ns"))
    sizes.push_back(kube::Claim(claim).capacity().str());
  CHECK(sizes == test::Lines(4, "20Gi"));

  const auto shrinks = [](const kube::Snapshot& from) {
    const checks::Change back({.cluster = from, .ns = "ns", .next = {test::objects("[sts]")}});
    return !checks::run_checks(back, {}, {&checks::find_check("storage-shrink"), 1}).findings.empty();
  };
  CHECK(shrinks(cluster));
  CHECK_FALSE(shrinks(first.cluster));
}

TEST_CASE("what a change could not read stays unknown, and is not taken for nothing") {
  const auto change = test::change_of(
      yaml::parse("{previous: [sts, claim], next: [larger], unreadable: [PersistentVolumeClaim]}"));
  CHECK_THROWS_AS(change.diffs(), kube::Unknown);
  CHECK_THROWS_AS(change.dropped(), kube::Unknown);
}
