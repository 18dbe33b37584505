#include "lib/operations/replace/journal.hpp"
#include "lib/plan/recreation.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/objects.hpp"

namespace {

kube::Workload labelled(const char* kind, const char* selector, const char* labels) {
  return kube::Workload(
      test::object(util::Json{{kind,
                               {{"/spec/selector", yaml::parse(selector)},
                                {"/spec/template/metadata/labels", yaml::parse(labels)}}}}));
}

}  // namespace

TEST_CASE("a pod keeps each old label that the new selector allows") {
  const auto live = labelled("sts", "{matchLabels: {app: db}}", "{app: db, chart: v1, canary: x}");
  const auto patch_for = [&](const char* selector, const char* labels) {
    return plan::label_patch(live, labelled("sts", selector, labels));
  };
  CHECK(patch_for("{matchLabels: {name: db}}", "{name: db, chart: v2}") == yaml::parse("{name: db}"));
  CHECK(patch_for("{matchLabels: {app: new}}", "{app: new}") == yaml::parse("{app: new}"));
  CHECK(patch_for("{matchExpressions: [{key: app, operator: In, values: [db, new]}]}", "{app: new}").empty());
  CHECK(patch_for("{matchExpressions: [{key: canary, operator: DoesNotExist}]}", "{app: db}") ==
        yaml::parse("{canary: null}"));
  CHECK(patch_for("{matchLabels: {app: db}}", "{app: db, more: x}").empty());
}

TEST_CASE("the pods of a ReplicaSet keep the labels that it selects") {
  const auto live = labelled("deployment", "{matchLabels: {app: web}}", "{app: web}");
  const auto wanted = labelled("deployment", "{matchLabels: {app: new, tier: a}}", "{app: new, tier: a}");
  CHECK(plan::labels_after_replacement(live, wanted) == yaml::parse("{app: web, tier: a}"));
  CHECK(plan::leaves_pods_behind(live, wanted));
}

TEST_CASE("only the journal of a new selector has version 3, and it opens whole") {
  const auto live = kube::Workload(labelled("deployment", "{matchLabels: {app: web}}", "{app: web}")
                                       .with({{"metadata", {{"uid", "old"}}}}));
  const auto diff = plan::diff_storage(labelled("deployment", "{matchLabels: {name: web}}", "{name: web}"),
                                       live, {}, {.recreate = true});
  const auto stored = operations::Journal::begin(live, diff).config_map();
  CHECK((stored.name() == "helm-milvus-journal-deployment.web" && stored.text("data.version") == "3"));
  CHECK(operations::Journal::parse(stored).config_map().json() == stored.json());
  CHECK(util::contains(test::error_of([&] {
                         operations::Journal::parse(stored.with({{"data", {{"labels", nullptr}}}}));
                       }),
                       "is damaged"));

  const kube::Workload set(test::object("sts"));
  const auto resize = plan::diff_storage(kube::Workload(test::object("larger")), set, {}, {.recreate = true});
  CHECK(operations::Journal::begin(set, resize).config_map().text("data.version") == "2");
}
