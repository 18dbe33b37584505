#include "lib/plan/early_claims.hpp"

#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/objects.hpp"

TEST_CASE("which claims are early") {
  const auto early = [](const char* descriptions, const plan::LogsClaims& logs = {}) {
    test::Lines names;
    for (const auto& each : plan::find_early_claims(test::objects(descriptions), logs))
      names.push_back(each.claim.name());
    return names;
  };
  CHECK(early("[job, {claim: {/metadata/namespace: null}}]") == test::Lines{"c"});
  CHECK(early("[job, {claim: {/metadata/namespace: far}}]").empty());
  CHECK(early("[job, {claim: {/metadata/annotations/helm.sh~1hook: pre-install}}]").empty());
  CHECK(early("[{job: {/metadata/annotations: null}}, claim]").empty());
  CHECK(early("[{job: {/metadata/annotations: {argocd.argoproj.io/sync-wave: '-1'}}}, claim]") ==
        test::Lines{"c"});
  CHECK(early("[{job: {/metadata/annotations: {argocd.argoproj.io/hook: PreSync}}}, claim]") ==
        test::Lines{"c"});
  CHECK(early("[{job: {/metadata/annotations: {argocd.argoproj.io/hook: PostSync}}}, claim]").empty());
  CHECK(early("[job]").empty());
  CHECK(early("[job]", {.patterns = {"?"}}) == test::Lines{"c"});
  CHECK(early("[logs-job, logs-job]") == test::Lines{"r-logs"});
  CHECK(early("[logs-job]", {.existing = {"r-logs"}}).empty());
}
