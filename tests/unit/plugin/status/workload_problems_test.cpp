#include "tests/unit/plugin/status/scene.hpp"

namespace {

constexpr const char* without_pods = "{status: {replicas: 0, updatedReplicas: 0}}";
constexpr const char* ready_pod = "{status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}}";
constexpr const char* refused_replicas =
    "{status: {replicas: 0, updatedReplicas: 0, conditions: [{type: ReplicaFailure, status: 'True', reason: "
    "FailedCreate, message: violates PodSecurity}]}}";

std::string refused_at_five(const std::string& message) {
  return "pod-refused: Its controller cannot create a pod, and last tried at 2025-01-01T10:05:00Z: " +
         message;
}

}  // namespace

TEST_CASE("a workload with all its pods has no problem, whatever its old Events say") {
  test::Scene scene;
  scene.workload(GENERATE("Deployment", "StatefulSet"), "{status: {readyReplicas: 2}}");
  scene.event("db", "10:05", "FailedCreate", "exceeded quota");
  scene.unreadable = {"Event", "ReplicaSet"};  // it needs neither
  CHECK(scene.entry().health() == status::Health::healthy);
}

TEST_CASE("a Deployment's refusal comes from its last Event, else from a condition") {
  test::Scene scene;
  scene.workload("Deployment", refused_replicas);
  scene.replica_set("db-a", refused_replicas);
  const test::Lines by_condition = {"pod-refused: Its controller cannot create a pod: violates PodSecurity."};
  CHECK(scene.problems() == by_condition);
  CHECK_CONTAINS(scene.remedy(), "pod-security.kubernetes.io/enforce of namespace ns");

  scene.event("db-a", "10:05", "FailedCreate", "(combined from similar events): exceeded quota");
  scene.event("db-a", "10:01", "FailedCreate", "violates PodSecurity");
  CHECK(scene.problems() == test::Lines{refused_at_five("exceeded quota.")});
  CHECK_CONTAINS(scene.remedy(), "kubectl describe quota -n ns");

  scene.unreadable = {"ReplicaSet", "Event", "Pod"};
  CHECK(scene.problems() == by_condition);
  CHECK(scene.entry().view["notChecked"] == util::Json::array({"no Pod", "no ReplicaSet"}));
}

TEST_CASE("missing pods are reported when their Events have expired, are stale or cannot be read") {
  const test::Lines missing = {"pod-missing: It lacks 2 pods, and no cause was found."};
  test::Scene scene;
  scene.workload("StatefulSet", without_pods);
  CHECK(scene.problems() == missing);
  scene.event("an earlier db", "10:05", "FailedCreate", "create Pod db-0 in StatefulSet db failed error: no");
  CHECK(scene.problems() == missing);

  scene.event("db", "10:05", "FailedCreate", "create Pod db-0 in StatefulSet db failed error: no");
  CHECK(scene.problems() ==
        test::Lines{refused_at_five("create Pod db-0 in StatefulSet db failed error: no.")});
  SECTION("a pod was made later") {
    scene.event("db", "10:06", "SuccessfulCreate", "create Pod db-0 in StatefulSet db successful");
    CHECK(scene.problems() == missing);
  }
  SECTION("Events cannot be read") {
    scene.unreadable = {"Event"};
    CHECK(scene.problems() == missing);
    CHECK(scene.entry().view["notChecked"] == util::Json::array({"no Event"}));
  }
}

TEST_CASE("a StatefulSet's refusal is stale if that pod exists, or has to wait for an earlier one") {
  test::Scene scene;
  scene.workload("StatefulSet", "{status: {replicas: 1, updatedReplicas: 1}}");
  scene.pod("db-0");
  scene.event("db", "10:05", "FailedCreate",
              fmt::format("create Pod db-{} in StatefulSet db failed error: no", GENERATE(0, 1, 2)));
  CHECK(scene.problems() == test::Lines{"pod-not-ready: Pod db-0: it is Pending, and not ready."});
}

TEST_CASE("a rollout is unfinished although the old pods are ready") {
  const std::string counts = "replicas: 2, readyReplicas: 2, updatedReplicas: 0";
  test::Scene scene;
  SECTION("the new ones are refused") {
    scene.workload("Deployment", "{status: {" + counts + "}}");
    scene.replica_set("db-new", refused_replicas);
    CHECK(scene.entry().problems.at(0).message ==
          "Ready pods: 2 of 2. Its rollout is unfinished, with 0 new and 2 old.\n"
          "Its controller cannot create a pod: violates PodSecurity.");
  }
  SECTION("its deadline has passed") {
    scene.workload(
        "Deployment",
        "{status: {" + counts + ", conditions: [{type: Progressing, reason: ProgressDeadlineExceeded}]}}");
    CHECK(scene.problems() ==
          test::Lines{
              "rollout-unfinished: Ready pods: 2 of 2. Its rollout is unfinished, with 0 new and 2 old. "
              "Its progress deadline has passed (ProgressDeadlineExceeded)."});
    CHECK(scene.entry().problems.at(0).severity == checks::Severity::blocker);
  }
  SECTION("its ReplicaSet is refused") {
    scene.workload("Deployment",
                   "{status: {" + counts +
                       ", conditions: [{type: Progressing, reason: ReplicaSetCreateError, message: full}]}}");
    CHECK(scene.problems() == test::Lines{"pod-refused: Its controller cannot create a pod: full."});
  }
  SECTION("its controller has not seen the change") {
    scene.workload("Deployment",
                   "{metadata: {generation: 2}, status: {readyReplicas: 2, observedGeneration: 1}}");
    CHECK(scene.problems() ==
          test::Lines{"rollout-unfinished: Its controller has not yet acted on its last change."});
  }
}

TEST_CASE("old pods that are kept on purpose are no problem") {
  const auto [kind, spec] =
      GENERATE(std::pair{"Deployment", "{paused: true}"},
               std::pair{"StatefulSet", "{updateStrategy: {type: OnDelete}}"},
               std::pair{"StatefulSet", "{updateStrategy: {rollingUpdate: {partition: 1}}}"});
  test::Scene scene;
  scene.workload(kind, fmt::format("{{spec: {}, status: {{readyReplicas: 2, updatedReplicas: 1}}}}", spec));
  CHECK(scene.problems().empty());
}

TEST_CASE("a StatefulSet's unready pod of an earlier template has to be deleted") {
  test::Scene scene;
  scene.workload("StatefulSet", "{status: {readyReplicas: 1, updatedReplicas: 1, updateRevision: good}}");
  scene.pod("db-0", ready_pod);
  scene.pod("db-1", "{metadata: {labels: {controller-revision-hash: bad}}}");
  CHECK_CONTAINS(scene.remedy(), "kubectl delete pod db-1 -n ns");
}

TEST_CASE("a pod on its way out is named only while nothing has taken its place") {
  test::Scene scene;
  scene.workload("StatefulSet", "{status: {readyReplicas: 1}}");
  scene.pod("db-0", ready_pod);
  scene.pod("db-1", "{metadata: {deletionTimestamp: now}}");
  scene.pod("evicted", "{status: {phase: Failed, reason: Evicted}}");
  CHECK(scene.problems() ==
        test::Lines{"pod-not-ready: Pod db-1: it is being deleted, and has not gone yet."});
  scene.pod("db-2");
  CHECK(scene.problems() == test::Lines{"pod-not-ready: Pod db-2: it is Pending, and not ready."});
}

TEST_CASE("a Job is a problem if it lacks its pod or has failed, but not while it runs") {
  const auto failed = yaml::parse(
      "{status: {conditions: [{type: Failed, status: 'True', reason: BackoffLimitExceeded, message: "
      "enough}]}}");
  test::Scene scene;
  scene.add(test::object("{release: {/metadata/name: r, /status: deployed}}"));
  SECTION("it runs") {
    scene.workload("Job", "{status: {active: 1}}");
    scene.pod("db-x", "{status: {phase: Running}}");
    CHECK(scene.problems().empty());
  }
  SECTION("it is refused") {
    scene.workload("Job");
    scene.event("db", "10:05", "FailedCreate", "serviceaccount not found");
    CHECK(scene.problems() == test::Lines{refused_at_five("serviceaccount not found.")});
  }
  SECTION("it has failed") {
    scene.workload("Job", failed.dump());
    scene.pod(
        "db-x",
        "{status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 2}}}]}}");
    CHECK(scene.problems() ==
          test::Lines{"job-failed: Pod db-x: container main has stopped, last with exit code 2."});
  }
  SECTION("it is over, is suspended, or is history") {
    scene.workload(
        "Job", GENERATE("{status: {conditions: [{type: Complete, status: 'True'}]}}",
                        "{spec: {suspend: true}}", "{metadata: {annotations: {helm.sh/hook: pre-upgrade}}}",
                        "{metadata: {ownerReferences: [{kind: CronJob}]}, status: {conditions: [{type: "
                        "Failed, status: 'True'}]}}"));
    CHECK(scene.problems().empty());
  }
}
