#include "lib/util/secrets.hpp"
#include "tests/unit/plugin/status/scene.hpp"

namespace {

// Both pods of a StatefulSet, with this status.
test::Scene pods_with(const std::string& status) {
  test::Scene scene;
  scene.workload("StatefulSet");
  for (const char* name : {"db-0", "db-1"}) scene.pod(name, "{status: " + status + "}");
  return scene;
}

test::Scene containers_with(const std::string& fields) {
  return pods_with("{containerStatuses: [{name: main, " + fields + "}]}");
}

constexpr const char* running_since_ten = R"(state: {running: {startedAt: "2025-01-01T10:10:00Z"}})";

}  // namespace

TEST_CASE("pods that cannot be scheduled for one cause give one finding, and another cause gives another") {
  test::Scene scene;
  scene.workload("StatefulSet");
  const auto unschedulable = [&](const char* name, const std::string& message) {
    scene.pod(name, "{spec: {nodeName: null}, status: {conditions: [{type: PodScheduled, message: '" +
                        message + "'}]}}");
  };
  unschedulable("db-0", "0/3 nodes: 3 Insufficient cpu. no new claims to deallocate, preemption: no victims");
  unschedulable("db-1", "0/4 nodes: 4 Insufficient cpu. preemption: no victims");
  unschedulable("db-2", "0/4 nodes: 4 Insufficient memory.");
  CHECK(scene.problems() ==
        test::Lines{
            "pod-unschedulable: Pod db-0 and 1 more: it cannot be scheduled: 0/3 nodes: 3 Insufficient cpu.",
            "pod-unschedulable: Pod db-2: it cannot be scheduled: 0/4 nodes: 4 Insufficient memory."});
}

TEST_CASE("an image that cannot be pulled is one cause, whether the kubelet is trying or backing off") {
  test::Scene scene;
  scene.workload("StatefulSet");
  scene.pod("db-0", R"({status: {containerStatuses: [{name: main, state: {waiting:
      {reason: ImagePullBackOff, message: 'Back-off pulling image "app:2"'}}}]}})");
  scene.pod("db-1",
            "{status: {containerStatuses: [{name: main, state: {waiting: {reason: ErrImagePull}}}]}}");
  scene.event("db-0", "10:01", "Failed", R"(Failed to pull image "app:2": not found)");
  scene.event("db-0", "10:02", "Failed", "Error: ImagePullBackOff");
  CHECK(scene.problems() ==
        test::Lines{"pod-cannot-start: Pod db-0 and 1 more: container main cannot get its image app:2 "
                    R"((ImagePullBackOff): Failed to pull image "app:2": not found.)"});
}

TEST_CASE("a crash is told with its exit code, and never with the container's last words") {
  const auto scene = containers_with(R"(restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}},
      lastState: {terminated: {exitCode: 137, reason: OOMKilled, message: from the log}})");
  CHECK(scene.problems() ==
        test::Lines{"pod-crashing: Pod db-0 and 1 more: container main keeps stopping "
                    "(CrashLoopBackOff), last with exit code 137 (OOMKilled), after 4 restarts."});
  CHECK(scene.remedy() == "Raise its memory limit, which is 1Gi.");
}

TEST_CASE("a crash names the liveness probe only if that failed during the run that ended") {
  auto scene = containers_with(R"(state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated:
      {exitCode: 143, startedAt: "2025-01-01T10:10:00Z", finishedAt: "2025-01-01T10:20:00Z"}})");
  scene.event("db-0", "10:05", "Unhealthy", "Liveness probe failed: earlier");
  CHECK(scene.problems().at(0).ends_with("exit code 143."));
  scene.event("db-0", "10:19", "Unhealthy", "Liveness probe failed: timeout");
  CHECK(scene.problems().at(0).ends_with("exit code 143. Liveness probe failed: timeout."));
}

TEST_CASE("a running container's last crash counts only if it has not been ready since") {
  const auto unready_since = [](const char* time) {
    return pods_with(fmt::format(R"({{conditions: [{{type: Ready, lastTransitionTime: "2025-01-01T{}:00Z"}}],
        containerStatuses: [{{name: main, {}, lastState: {{terminated: {{exitCode: 1}}}}}}]}})",
                                 time, running_since_ten))
        .problems();
  };
  CHECK(unready_since("10:09") ==
        test::Lines{"pod-crashing: Pod db-0 and 1 more: container main has stopped, last with exit code 1."});
  CHECK(unready_since("11:00") ==
        test::Lines{"pod-not-ready: Pod db-0 and 1 more: container main runs, but is not ready."});
}

TEST_CASE("an init container is named, and one that has succeeded is not") {
  const auto with_init = [](const std::string& state) {
    return pods_with(
               "{initContainerStatuses: [{name: first, state: {terminated: {exitCode: 0}}}, {name: second, "
               "state: " +
               state + "}], containerStatuses: [{name: main, state: {waiting: {reason: PodInitializing}}}]}")
        .problems();
  };
  CHECK(with_init("{terminated: {exitCode: 3, reason: Error}}") ==
        test::Lines{
            "pod-crashing: Pod db-0 and 1 more: init container second has stopped, last with exit code 3."});
  CHECK(with_init("{running: {}}") ==
        test::Lines{"pod-not-ready: Pod db-0 and 1 more: init container second has not finished."});
}

TEST_CASE("the kubelet's messages lose secrets, control characters and command lines") {
  util::remember_secret("opensesame-status");
  const auto config = containers_with(
      R"(state: {waiting: {reason: CreateContainerConfigError, message: "bad opensesame-status\n\e[2J"}})");
  CHECK(config.problems() == test::Lines{"pod-cannot-start: Pod db-0 and 1 more: container main cannot start "
                                         "(CreateContainerConfigError): bad [hidden] ?[2J."});
  auto probed = containers_with(running_since_ten);
  probed.event("db-0", "10:11", "Unhealthy", R"(Readiness probe failed: command "ping -p x" timed out)");
  CHECK(probed.problems().at(0).ends_with("Readiness probe failed: its command timed out."));
}

TEST_CASE("a failing probe is named, unless it failed before the container last started") {
  auto scene = containers_with(running_since_ten);
  scene.event("db-0", "10:05", "Unhealthy", "Readiness probe failed: of the last run");
  scene.event("db-0", "10:11", "Unhealthy", "Startup probe failed: since passed");
  CHECK(scene.problems() ==
        test::Lines{"pod-not-ready: Pod db-0 and 1 more: container main runs, but is not ready."});
  CHECK(scene.entry().problems.at(0).severity == checks::Severity::warning);

  scene.event("db-0", "10:12", "Unhealthy", "Readiness probe failed: dial 192.0.2.1: refused");
  scene.event("db-1", "10:12", "Unhealthy", "Readiness probe failed: dial 192.0.2.2: refused");
  CHECK(scene.problems() ==
        test::Lines{"pod-not-ready: Pod db-0 and 1 more: container main runs, but is not ready. "
                    "Readiness probe failed: dial 192.0.2.1: refused."});
  CHECK(scene.entry().problems.at(0).severity == checks::Severity::blocker);
}

TEST_CASE("a volume's failure is named until a later step shows that it is over") {
  const test::Lines unexplained = {"pod-not-ready: Pod db-0 and 1 more: it is Pending, and not ready."};
  auto scene = containers_with("state: {waiting: {reason: ContainerCreating}}");
  scene.event("an earlier db-0", "10:01", "FailedMount", "of another pod");
  CHECK(scene.problems() == unexplained);

  scene.event("db-0", "10:01", "FailedAttachVolume", "Multi-Attach error");
  scene.event("db-0", "10:02", "FailedMount", "Unable to attach or mount volumes: timed out");
  CHECK(scene.problems().at(0) ==
        "pod-cannot-start: Pod db-0: it cannot get a volume (FailedAttachVolume): Multi-Attach error.");
  scene.event("db-0", "10:03", "SuccessfulAttachVolume", "");
  CHECK(scene.problems() == unexplained);

  scene.event("db-0", "10:04", "FailedMount", "secret not found");
  CHECK(scene.problems().at(0) ==
        "pod-cannot-start: Pod db-0: it cannot get a volume (FailedMount): secret not found.");
  scene.event("db-0", "10:05", "Pulling", "");
  CHECK(scene.problems() == unexplained);

  auto started = containers_with(running_since_ten);
  started.event("db-0", "10:04", "FailedMount", "secret not found");
  CHECK(started.problems() ==
        test::Lines{"pod-not-ready: Pod db-0 and 1 more: container main runs, but is not ready."});
}

TEST_CASE("pods that wait for one absent PVC give one finding, and no other") {
  test::Scene scene;
  scene.workload("StatefulSet");
  for (const char* name : {"db-0", "db-1"})
    scene.pod(name, "{spec: {nodeName: null, volumes: [{persistentVolumeClaim: {claimName: logs}}]}}");
  CHECK(
      scene.problems() ==
      test::Lines{"claim-missing: It waits for PVC logs, which does not exist. In all, 2 pods wait for it."});
}
