#include "lib/plan/diff.hpp"
#include "checks/context/baseline.hpp"
#include "lib/operations/replace/journal.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/objects.hpp"

using kube::StatefulSet;

TEST_CASE("no plan deletes, detaches or shrinks a claim") {
  test::Dice dice(5);
  const auto random_set = [&] {
    util::Json templates = util::Json::array();
    for (const char* name : {"data", "log"}) {
      util::Json each = test::object("sts").at("spec.volumeClaimTemplates")[0];
      each["metadata"]["name"] = name;
      each["spec"]["resources"]["requests"]["storage"] = dice.pick({"1Gi", "1024Mi", "1G", "2Gi", "1.5Gi"});
      if (dice.below(8) == 0) each["spec"]["storageClassName"] = "other";
      if (dice.below(6) != 0) templates.push_back(each);
    }
    return StatefulSet(test::object("sts").with(
        {{"spec", {{"replicas", dice.below(4)}, {"volumeClaimTemplates", templates}}}}));
  };
  int replaced = 0;
  for (int round = 0; round < 500; ++round) {
    const auto live = random_set();
    auto claims = checks::implied_cluster({random_set()});
    std::erase_if(claims, kube::is_stateful_set);
    const auto diff = plan::diff_storage(
        random_set(), live, claims, {.keep_larger = dice.below(2) == 0, .restart_pods = dice.below(2) == 0});
    for (const auto& volume : diff.volumes) {
      for (const auto& claim : volume.to_resize) REQUIRE(volume.to > claim.requested_size());
    }
    if (!diff.replaces()) continue;
    ++replaced;
    const auto replacement = operations::Journal::begin(live, diff.wanted).replacement;
    REQUIRE(replacement.replicas() == live.replicas());
    REQUIRE(replacement.at("spec.template") == live.at("spec.template"));
    for (const auto& each : live.templates()) REQUIRE(replacement.find_template(each.name()));
  }
  CHECK(replaced > 100);
}
