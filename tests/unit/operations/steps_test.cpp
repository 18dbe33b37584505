// The storage steps, against a fake cluster.
#include <algorithm>
#include <functional>

#include "lib/operations/replace/journal.hpp"
#include "lib/operations/steps.hpp"
#include "lib/plan/steps.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/world.hpp"

namespace {

plan::Steps plan_for(const test::World& world, const kube::Objects& wanted, bool restart_pods = false) {
  plan::Goal goal{.early_claims = plan::find_early_claims(wanted, {}), .restart_pods = restart_pods};
  for (const auto& each : wanted) {
    if (!kube::is_stateful_set(each)) continue;
    goal.diffs.push_back(plan::diff_storage(kube::StatefulSet(each), world.scope().context().read_again(each),
                                            world.cluster->all("PersistentVolumeClaim"),
                                            {.restart_pods = restart_pods}));
  }
  return plan::order_steps(goal);
}

std::vector<plan::Problem> obstacles_to(const test::World& world, const plan::Steps& plan) {
  return operations::validate(plan, world.scope().snapshot());
}

void carry_out(const test::World& world, const plan::Steps& plan) {
  operations::Progress progress;
  for (const auto& step : plan) operations::take_step(step, world.scope().context(), progress);
}

kube::Object with_log_template(const kube::Object& set) {
  util::Json templates = set.at("spec.volumeClaimTemplates");
  templates.push_back(templates[0]);
  templates[1]["metadata"]["name"] = "log";
  return set.with({{"spec", {{"volumeClaimTemplates", templates}}}});
}

// Calls `action` just before each request whose Call::str() begins like this.
void before_each(const test::World& world, const std::string& beginning,
                 const std::function<void()>& action) {
  world.cluster->intercept = [=, rest = world.cluster->intercept](const test::Call& call) {
    if (call.str().starts_with(beginning)) action();
    return rest(call);
  };
}

std::ptrdiff_t claims_owned_by(const test::World& world, const std::string& kind) {
  return std::ranges::count_if(world.cluster->all("PersistentVolumeClaim"),
                               [&](const kube::Object& claim) { return claim.has_owner("kind", kind); });
}

}  // namespace

TEST_CASE("every PVC is asked to grow before any StatefulSet is replaced") {
  const test::World world("[sts, {sts: {/metadata/name: mq, /spec/replicas: 1}}]");
  test::Lines steps;
  for (const auto& step : plan_for(
           world, test::objects("[larger, {larger: {/metadata/name: mq, /spec/replicas: 1}}, job, claim]")))
    steps.push_back(operations::describe(step));
  CHECK(steps == test::Lines{"check that the StatefulSet controller and the garbage collector are running",
                             "create PersistentVolumeClaim ns/c",
                             "grow 3 PVCs to 20Gi: data-db-0, data-db-1, data-db-2",
                             "grow 1 PVC to 20Gi: data-mq-0",
                             "replace StatefulSet ns/db while its pods keep running, for data: 10Gi -> 20Gi",
                             "replace StatefulSet ns/mq while its pods keep running, for data: 10Gi -> 20Gi",
                             "wait until the volumes of StatefulSet ns/db have grown",
                             "wait until the volumes of StatefulSet ns/mq have grown"});
  CHECK(plan_for(world, test::objects("[sts]")).empty());
}

TEST_CASE("a replacement keeps every pod and PVC of many replicas, even under the policy Delete") {
  const test::World world(kube::Objects{test::deleting(test::object("{sts: {/spec/replicas: 40}}"))});
  const auto pods = world.cluster->uids("Pod");
  const auto claims = world.cluster->uids("PersistentVolumeClaim");
  const auto plan = plan_for(world, {test::deleting(test::object("{larger: {/spec/replicas: 40}}"))});
  REQUIRE(obstacles_to(world, plan).empty());
  REQUIRE(world.cluster->writes.empty());

  carry_out(world, plan);
  world.cluster->sleep({});
  CHECK((claims.size() == 40 && world.cluster->uids("PersistentVolumeClaim") == claims));
  CHECK(world.cluster->uids("Pod") == pods);
  CHECK((world.cluster->has_capacity("20Gi") && world.cluster->template_size() == "20Gi"));
  CHECK(kube::StatefulSet(world.cluster->find("StatefulSet", "db").value()).deletes_claims("whenDeleted"));
  CHECK(world.cluster->all("ConfigMap").empty());
}

TEST_CASE("in the fake cluster, a hasty orphan deletion loses the PVCs, as it can in a real one") {
  const test::World world(kube::Objects{test::deleting(test::object("sts"))});
  REQUIRE(world.session.client->orphan(world.cluster->find("StatefulSet", "db").value()).ok());
  world.cluster->sleep({});
  CHECK(world.cluster->all("PersistentVolumeClaim").empty());
}

TEST_CASE("a pod that is created just before the deletion postpones it") {
  const test::World world(kube::Objects{test::deleting(test::object("sts"))});
  auto& cluster = *world.cluster;
  std::vector<util::Clock::Time> times;  // of the new pod, then of the deletion
  // The PVCs are listed between the wait for the controller and the deletion.
  before_each(world, "GET PersistentVolumeClaim", [&] {
    if (!times.empty() || std::ranges::count(cluster.writes, "PATCH StatefulSet db") == 0) return;
    const auto pod = cluster.find("Pod", "db-1").value();
    cluster.erase(pod);
    cluster.put(pod);
    times.push_back(cluster.now());
  });
  before_each(world, "DELETE StatefulSet", [&] { times.push_back(cluster.now()); });
  carry_out(world, plan_for(world, {test::deleting(test::object("larger"))}));
  REQUIRE(times.size() == 2);
  CHECK(times[1] > times[0]);
}

TEST_CASE("a PVC without a pod is disowned before the deletion, since the controller skips it") {
  const test::World world(kube::Objects{test::deleting(test::object("sts"))});
  world.cluster->put(world.cluster->find("StatefulSet", "db").value().with({{"spec", {{"replicas", 2}}}}));
  world.cluster->erase(world.cluster->find("Pod", "db-2").value());
  REQUIRE(claims_owned_by(world, "StatefulSet") == 3);
  std::ptrdiff_t owned = -1;
  before_each(world, "DELETE StatefulSet", [&] { owned = claims_owned_by(world, "StatefulSet"); });
  carry_out(world, plan_for(world, {test::deleting(test::object("larger"))}));
  CHECK(owned == 0);
}

TEST_CASE("PVCs are pinned to the namespace while Helm could create their StatefulSet with fewer replicas") {
  const test::World world(kube::Objects{test::deleting(test::object("sts"))});
  const auto wanted = test::deleting(test::object("larger")).with({{"spec", {{"replicas", nullptr}}}});
  std::ptrdiff_t pinned = 0;
  before_each(world, "DELETE StatefulSet", [&] { pinned = claims_owned_by(world, "Namespace"); });
  carry_out(world, plan_for(world, {wanted}));
  CHECK(pinned == 3);
  CHECK(claims_owned_by(world, "Namespace") == 0);
}

TEST_CASE("the validation finds a refusal of any write that the steps would make") {
  const auto [refused, message] = GENERATE(table<std::string, std::string>(
      {{"PATCH PersistentVolumeClaim c", "It cannot be created: not today"},
       {"PATCH PersistentVolumeClaim data-db-2",
        "data: PVC data-db-2 cannot go from 10Gi to 20Gi: not today"},
       {"POST StatefulSet", "would not let it be created again"},
       {"PATCH ConfigMap helm-milvus-journal-db", "refuses the ConfigMap of its journal"},
       {"PATCH StatefulSet", "refuses to set its retention policy to Retain"},
       {"DELETE StatefulSet", "refuses to delete it"},
       {"DELETE ConfigMap", "would not let its journal be removed"},
       {"EVICT Pod", "Its pods must restart, and cannot now: not today"}}));
  const test::World world("[sts]");
  const auto plan = plan_for(
      world, {with_log_template(test::object("larger")), test::object("job"), test::object("claim")}, true);
  world.refuse(refused);
  const auto obstacles = obstacles_to(world, plan);
  REQUIRE(obstacles.size() == 1);
  CHECK_CONTAINS(obstacles[0].message, message);
  CHECK(world.cluster->writes.empty());
}

TEST_CASE("nothing is changed while a controller that the replacement needs is down") {
  const test::World world("[sts]");
  const bool is_collector = GENERATE(true, false);
  (is_collector ? world.cluster->collector_runs : world.cluster->controller_runs) = false;
  world.cluster->put(
      world.cluster->find("StatefulSet", "db").value().with({{"spec", {{"minReadySeconds", 1}}}}));
  CHECK_CONTAINS(test::error_of([&] { carry_out(world, plan_for(world, test::objects("[larger]"))); }),
                 is_collector ? "garbage collector is stalled" : "Is kube-controller-manager running?");
  CHECK((world.cluster->has_capacity("10Gi") && world.cluster->template_size() == "10Gi"));
  CHECK(world.cluster->all("ConfigMap").empty());
}

TEST_CASE("a PVC that refuses to grow leaves the StatefulSet untouched") {
  const test::World world("[sts]");
  const auto sets = world.cluster->uids("StatefulSet");
  world.refuse("PATCH PersistentVolumeClaim data-db-1");
  CHECK_CONTAINS(test::error_of([&] { carry_out(world, plan_for(world, test::objects("[larger]"))); }),
                 "No StatefulSet was touched");
  CHECK(world.cluster->uids("StatefulSet") == sets);
}

TEST_CASE("a refused deletion gives the StatefulSet its retention policy back") {
  const test::World world(kube::Objects{test::deleting(test::object("sts"))});
  const auto before = world.cluster->find("StatefulSet", "db").value();
  world.refuse("DELETE StatefulSet");
  CHECK_CONTAINS(
      test::error_of([&] { carry_out(world, plan_for(world, {test::deleting(test::object("larger"))})); }),
      "The StatefulSet is as it was");
  const auto after = world.cluster->find("StatefulSet", "db").value();
  CHECK((after.uid() == before.uid() && after.at("spec") == before.at("spec")));
  CHECK(world.cluster->all("ConfigMap").empty());
}

TEST_CASE("a StatefulSet that cannot be created again stays in its journal") {
  const test::World world("[sts]");
  world.refuse("POST StatefulSet", 500);
  CHECK_CONTAINS(test::error_of([&] { carry_out(world, plan_for(world, test::objects("[larger]"))); }),
                 "helm milvus recover db -n ns");
  CHECK(operations::Journal::parse(world.cluster->all("ConfigMap").at(0)).replacement.replicas() == 3);
  CHECK((world.cluster->all("Pod").size() == 3 && world.cluster->all("PersistentVolumeClaim").size() == 3));
}

TEST_CASE("a storage driver that never answers ends the wait with an error") {
  const test::World world("[sts]");
  world.cluster->driver_runs = false;
  CHECK_CONTAINS(test::error_of([&] { carry_out(world, plan_for(world, test::objects("[larger]"))); }),
                 "PVC data-db-0 still has 10Gi of 20Gi");
}

TEST_CASE("pods restart in order for an added volume, and no further one after a pod that stays down") {
  const test::World world("[sts]");
  world.cluster->new_pods_get_ready = GENERATE(true, false);
  const auto run = [&] { carry_out(world, plan_for(world, {with_log_template(test::object("sts"))}, true)); };
  test::Lines expected = {"EVICT Pod db-0"};
  if (world.cluster->new_pods_get_ready) {
    run();
    expected.insert(expected.end(), {"EVICT Pod db-1", "EVICT Pod db-2"});
  } else {
    CHECK_CONTAINS(test::error_of(run), "did not come back Ready");
  }
  auto evictions = world.cluster->writes;
  std::erase_if(evictions, [](const std::string& each) { return !each.starts_with("EVICT"); });
  CHECK(evictions == expected);
}

TEST_CASE("an early PVC is created with its namespace, and never written over") {
  const test::World world("[]");
  const auto plan =
      plan::order_steps({.early_claims = plan::find_early_claims(test::objects("[job, claim]"), {}),
                         .namespace_to_create = kube::Object::named("v1", "Namespace", "", "new")});
  carry_out(world, plan);
  CHECK(world.cluster->writes == test::Lines{"POST Namespace new", "PATCH PersistentVolumeClaim c"});
  const auto grown = world.cluster->put(test::object("{claim: {/spec/resources/requests/storage: 1Ti}}"));
  carry_out(world, plan);
  CHECK(world.cluster->find("PersistentVolumeClaim", "c").value().json() == grown.json());
}

TEST_CASE("an object is marked to be kept, if the server allows it") {
  const test::World world("[settings]");
  const plan::Steps plan = {plan::KeepObject{kube::resources::config_maps, test::object("settings")}};
  REQUIRE(obstacles_to(world, plan).empty());
  carry_out(world, plan);
  CHECK(world.cluster->all("ConfigMap").at(0).annotation("helm.sh/resource-policy") == "keep");
  world.refuse("PATCH ConfigMap");
  CHECK(obstacles_to(world, plan).at(0).message == "It cannot be marked to be kept: not today");
}
