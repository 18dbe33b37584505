#include "checks/implied_cluster.hpp"
#include "storage/diff.hpp"
#include "storage/journal.hpp"
#include "util/text.hpp"
#include "yaml/reader.hpp"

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
    const auto diff = storage::diff_storage(
        random_set(), live, claims, {.keep_larger = dice.below(2) == 0, .restart_pods = dice.below(2) == 0});
    for (const auto& volume : diff.volumes) {
      for (const auto& claim : volume.to_resize) REQUIRE(volume.to > claim.requested_size());
    }
    if (!diff.replaces()) continue;
    ++replaced;
    const auto replacement = storage::Journal::begin(live, diff.wanted).replacement;
    REQUIRE(replacement.replicas() == live.replicas());
    REQUIRE(replacement.at("spec.template") == live.at("spec.template"));
    for (const auto& each : live.templates()) REQUIRE(replacement.find_template(each.name()));
  }
  CHECK(replaced > 100);
}

TEST_CASE("a journal of version 1 opens") {
  const kube::Object stored(yaml::parse(R"(
apiVersion: v1
kind: ConfigMap
metadata: {name: helm-milvus-journal-db, namespace: ns}
data:
  version: "1"
  uid: old
  managedFields: '[{"manager":"helm"}]'
  statefulSet: '{"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"name":"db","namespace":"ns"},"spec":{"replicas":3}}'
)"));
  const auto journal = storage::Journal::parse(stored);
  CHECK((journal.old_uid == "old" && journal.replacement.replicas() == 3 &&
         journal.managed_fields[0]["manager"] == "helm"));
  CHECK(journal.config_map().at("data") ==
        stored.with({{"data", {{"version", "2"}, {"pinnedTo", ""}, {"inRelease", "true"}}}}).at("data"));
  for (const char* damage : {"{data: {statefulSet: '{'}}", "{metadata: {namespace: other}}",
                             "{metadata: {name: helm-milvus-journal-x}}"}) {
    CHECK(util::contains(test::error_of([&] { storage::Journal::parse(stored.with(yaml::parse(damage))); }),
                         "is damaged"));
  }
}
