// Which interrupted operations are found, and which command owns each.
#include "lib/operations/pending/pending.hpp"

#include "lib/helm/hooks.hpp"
#include "lib/operations/move/journal.hpp"
#include "lib/operations/replace/journal.hpp"
#include "lib/plan/recreation.hpp"
#include "plugin/commands/upgrade.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/world.hpp"

namespace {

operations::PendingOperation pending_on(const char* object, const char* release = "",
                                        test::Lines claims = {}) {
  return {{test::object(object), "", ""}, "", release, std::move(claims)};
}

test::Lines pending_of(const test::World& world, const operations::Owner& owner) {
  test::Lines found;
  for (const auto& each : operations::find_pending(world.scope().snapshot(), owner).operations)
    found.push_back(
        fmt::format("{} {}{}", each.check, each.object.name(), each.leave_to_helm ? " by Helm" : ""));
  return found;
}

kube::Object with_annotation(const kube::Object& object, const char* name, const char* value) {
  return object.with({{"metadata", {{"annotations", {{name, value}}}}}});
}

kube::Object replacement_journal_of(const kube::Object& set) {
  const kube::Workload live(set.with({{"metadata", {{"uid", "old"}}}}));
  return operations::Journal::begin(live, live).config_map();
}

kube::Object move_journal_of(const kube::Object& subject, const char* release) {
  return operations::MoveJournal{.move = {subject}, .release = release}.config_map(
      operations::move_journal_name(subject));
}

}  // namespace

TEST_CASE("a release owns the pending operations that name it in its own namespace") {
  const operations::Owner owner("ns", "r", {});
  CHECK(owner.owns(pending_on("sts", "r")));
  CHECK_FALSE(owner.owns(pending_on("sts", "other")));
  CHECK_FALSE(owner.owns(pending_on("{sts: {/metadata/namespace: elsewhere}}", "r")));
  CHECK_FALSE(operations::Owner("ns", "", {}).owns(pending_on("sts", "")));
}

TEST_CASE("a command owns the pending operations on its objects, whatever release they name") {
  const operations::Owner owner("ns", "r", test::objects("[sts, claim]"));
  CHECK(owner.owns(pending_on("sts", "other")));
  CHECK(owner.owns(pending_on("claim")));
  CHECK_FALSE(owner.owns(pending_on("{sts: {/metadata/name: mq}}")));
  CHECK_FALSE(owner.owns(pending_on("{deployment: {/metadata/name: db}}")));
  CHECK_FALSE(owner.owns(pending_on("{sts: {/metadata/namespace: elsewhere}}")));
}

TEST_CASE("a command owns the pending operations on a PVC that one of its workloads mounts") {
  const operations::Owner owner("ns", "r", test::objects("[deployment]"));
  CHECK(owner.owns(pending_on("claim")));
  CHECK(owner.owns(pending_on("sts", "other", {"log", "c"})));
  CHECK_FALSE(owner.owns(pending_on("sts", "other", {"log"})));
  CHECK_FALSE(owner.owns(pending_on("{sts: {/metadata/namespace: elsewhere}}", "", {"c"})));
}

TEST_CASE("each kind of pending operation is found, in the order in which it must be resumed") {
  const test::World world("[sts, deployment, claim]");
  const operations::Owner owner("ns", "r", test::objects("[{claim: {/metadata/name: unrelated}}]"));
  REQUIRE(pending_of(world, owner).empty());

  auto& cluster = *world.cluster;
  cluster.put(with_annotation(cluster.all("StatefulSet").at(0), plan::paused_annotation, R"({"version":1})"));
  cluster.put(move_journal_of(test::object("claim"), "r"));
  cluster.put(with_annotation(cluster.all("Deployment").at(0), "helm-milvus/restarting", R"({"version":1})"));
  cluster.put(
      replacement_journal_of(helm::as_applied(test::object("{sts: {/metadata/name: mq}}"), "r", "ns")));
  CHECK(pending_of(world, owner) == test::Lines{"storage-resize mq", "storage-resize web",
                                                "move-in-progress c", "workload-recreate db by Helm"});
  // A staged rollout decides when a recreated workload of its stages is resumed.
  cluster.put(
      operations::StagesJournal{.ns = "ns", .release = "r", .run = 1, .stages = {{{test::object("sts")}}}}
          .config_map());
  CHECK(pending_of(world, owner) == test::Lines{"storage-resize mq", "storage-resize web",
                                                "move-in-progress c", "staged-rollout r by Helm"});
  CHECK(pending_of(world, {"ns", "other", test::objects("[{claim: {/metadata/name: unrelated}}]")}).empty());
}

TEST_CASE("a workload of a release with the same name in another namespace is not this release's") {
  const test::World world("[sts]");
  const auto theirs = helm::as_applied(test::object("{sts: {/metadata/name: mq}}"), "r", "elsewhere");
  REQUIRE(theirs.ns() == "ns");
  world.cluster->put(with_annotation(theirs, plan::paused_annotation, R"({"version":1})"));
  world.cluster->put(replacement_journal_of(theirs));
  CHECK(pending_of(world, {"ns", "r", test::objects("[sts]")}).empty());
  CHECK(pending_of(world, {"elsewhere", "r", {theirs}}).size() == 2);
}

TEST_CASE("a damaged journal stops an upgrade only if it is that release's") {
  const bool is_own = GENERATE(false, true);
  const bool is_move = GENERATE(false, true);
  CAPTURE(is_own, is_move);
  test::World world("[sts]");
  const auto set = test::object(is_own ? "sts" : "{sts: {/metadata/name: mq}}");
  const auto journal =
      world.cluster->put(is_move ? move_journal_of(set, "").with({{"data", {{"queue", "{"}}}})
                                 : replacement_journal_of(set).with({{"data", {{"statefulSet", "{"}}}}));
  world.helm.chart = test::objects("[sts]");
  auto controls = test::controls();
  controls.settings.storage.move_volumes = true;
  const auto run = [&] {
    return plugin::upgrade_release(world.session, {"ns", "r", "./chart", {}, controls});
  };
  if (is_own) {
    CHECK_CONTAINS(test::error_of(run), journal.name());
  } else {
    CHECK(run().is_done());
  }
  CHECK(world.helm.real_runs.size() == (is_own ? 0 : 1));
  CHECK(world.cluster->all("ConfigMap").at(0).json() == journal.json());
}
