"""helm milvus status tells why pods are missing or not Ready. Refusals and failures to schedule come from the
real controllers and the real scheduler. What a kubelet would say about a pod is written by the tests."""

import json
import statistics
import time
from contextlib import contextmanager

import pytest

from support.cluster.api import path_of, wait_for
from support.cluster.kubelet import now
from support.commands import installations
from support.objects import (
    annotated,
    config_map,
    deployment,
    job,
    merged,
    named,
    plural_of,
    pod_template,
    quota,
    service,
    sts,
)
from support.rollouts import with_pod
from support.space import said

UNSAFE = {"spec": {"template": {"spec": {"securityContext": None}}}}
ENFORCE = "pod-security.kubernetes.io/enforce"


@pytest.fixture(scope="module")
def cluster(shared_cluster):
    """An empty one, because -A would read all that other tests have left."""
    return shared_cluster.fresh()


def status(user, *flags, code=0):
    return user.run("helm", "milvus", "status", *flags, code=code)


def await_problems(space, expected):
    """Waits until status finds exactly these (check, object name) pairs, once each. Returns their texts."""
    deadline = time.monotonic() + 60
    while True:
        (view,) = installations(space.helm4, "r")
        found = [((each["check"], each["object"]["name"]), each) for each in view["problems"]]
        if sorted(key for key, _ in found) == sorted(expected):
            return {key[1]: each["message"] + "\n" + each["remedy"] for key, each in found}
        assert time.monotonic() < deadline, view["problems"]
        time.sleep(0.2)


def daemon_set(name):
    spec = {"selector": {"matchLabels": {"app": name}}, "template": pod_template(name)}
    return named("apps/v1", "DaemonSet", name, spec=spec)


def restrict(space):
    space.api.call(
        "PATCH", path_of("namespaces", name=space.name), {"metadata": {"labels": {ENFORCE: "restricted"}}}
    )


def milvus(name="r-milvus", version="v2.5.16", queue="kafka", replicas=1):
    workload = deployment(
        name, f"milvusdb/milvus:{version}", replicas=replicas, strategy={"type": "Recreate"}
    )
    workload["metadata"]["labels"] = {"component": "standalone"}
    pod = workload["spec"]["template"]["spec"]
    pod["containers"][0]["args"] = ["milvus", "run", "standalone"]
    pod["volumes"] = [{"name": "milvus-config", "configMap": {"name": name}}]
    return [workload, config_map(name, **{"default.yaml": f"mq: {{type: {queue}}}"})]


@contextmanager
def cluster_wide_viewer(space):
    """The token of an account that has the role view in every namespace."""
    token = space.token("view")
    (account,) = (name for name in space.all("serviceaccounts") if name.startswith("view-"))
    binding = {
        "metadata": {"name": space.name},
        "roleRef": {"kind": "ClusterRole", "name": "view"},
        "subjects": [{"kind": "ServiceAccount", "name": account, "namespace": space.name}],
    }
    space.api.call("POST", path_of("clusterrolebindings"), binding)
    yield token
    space.api.call("DELETE", path_of("clusterrolebindings", name=space.name))


def test_a_milvus_whose_new_pod_is_not_admitted(space):
    restrict(space)
    objects = [*milvus(), service("r-milvus", ports=[{"port": 19530}])]
    space.install(objects, "--wait")
    wait_for(lambda: status(space.helm4, "--strict", code=None).returncode == 0, "the endpoint")
    (view,) = installations(space.helm4)
    assert (view["health"], view["chart"]) == ("healthy", {"name": "objects", "version": "0.1.0"})
    assert view["milvus"] == {"version": "2.5.16", "images": ["milvusdb/milvus:v2.5.16"], "queue": "kafka"}

    space.helm([merged(milvus(version="v2.5.17")[0], UNSAFE), *objects[1:]])
    problem = await_problems(space, [("pod-refused", "r-milvus")])["r-milvus"]
    assert "Ready pods: 0 of 1" in problem and 'violates PodSecurity "restricted' in problem
    text = status(space.helm3, "r").stdout
    assert "Chart: objects 0.1.0\nMilvus: 2.5.17\nMessage queue: kafka\n" in text
    assert f"STUCK  Deployment {space.name}/r-milvus  [pod-refused]" in text
    markdown = status(space.helm3, "r", "--strict", "-o", "markdown", code=2).stdout
    assert "- Chart: ` objects 0.1.0 `\n- Milvus: ` 2.5.17 `\n- Message queue: ` kafka `\n" in markdown
    assert f"**STUCK** ` Deployment {space.name}/r-milvus ` (pod-refused)" in markdown

    space.install(objects, "--wait")
    await_problems(space, [])
    assert any(each["reason"] == "FailedCreate" for each in space.all("events").values())


def test_each_kind_of_workload_names_its_refusal(space):
    restrict(space)
    space.apply(quota(**{"requests.memory": "1Mi"}))
    wait_for(lambda: space.get("resourcequotas", "quota").get("status"), "the quota's status")
    greedy = deployment("greedy", replicas=20)
    greedy["spec"]["template"]["spec"]["containers"][0]["resources"] = {"requests": {"memory": "1Gi"}}
    objects = [
        greedy,
        with_pod(sts(templates=[]), serviceAccountName="absent"),
        with_pod(daemon_set("agent"), priorityClassName="absent"),
        merged(job("init", hook=None), UNSAFE),
    ]
    space.helm(objects)
    problems = await_problems(space, [("pod-refused", name) for name in ("greedy", "db", "agent", "init")])
    assert "exceeded quota" in problems["greedy"] and "kubectl describe quota" in problems["greedy"]
    assert 'serviceaccount "absent" not found' in problems["db"]
    assert "no PriorityClass with name absent" in problems["agent"]
    assert "violates PodSecurity" in problems["init"] and ENFORCE in problems["init"]


def test_a_hook_that_is_refused_is_found_without_a_label(space):
    restrict(space)
    space.helm([merged(job("migrate"), UNSAFE)], "--timeout=1s", code=1)
    problems = await_problems(space, [("release-failed", "r"), ("pod-refused", "migrate")])
    assert "violates PodSecurity" in problems["migrate"]
    space.helm([config_map()])
    assert space.get("jobs", "migrate")
    await_problems(space, [])


def test_rollouts_that_are_stuck_behind_ready_pods(space):
    workloads = [deployment(name, progressDeadlineSeconds=2) for name in ("refused", "homeless")]
    space.helm(workloads)
    await_problems(space, [])
    refused, homeless = workloads
    space.helm([with_pod(refused, serviceAccountName="absent"), with_pod(homeless, nodeSelector={"a": "b"})])
    expected = [("pod-refused", "refused"), ("pod-unschedulable", "homeless")]
    wait_for(
        lambda: all("ProgressDeadlineExceeded" in each for each in await_problems(space, expected).values()),
        "the deadlines",
    )
    problems = await_problems(space, expected)
    assert "Ready pods: 1 of 1. Its rollout is unfinished, with 0 new and 1 old." in problems["refused"]
    assert "Ready pods: 1 of 1. Its rollout is unfinished, with 1 new and 1 old." in problems["homeless"]
    assert "didn't match Pod's node affinity/selector.\n" in problems["homeless"]


def test_many_replicas_give_one_finding(space):
    space.helm([with_pod(deployment(replicas=12), nodeSelector={"a": "b"})])
    wait_for(
        lambda: "and 11 more" in await_problems(space, [("pod-unschedulable", "web")])["web"], "all the pods"
    )


def test_the_events_of_an_earlier_statefulset_and_of_a_mended_fault_are_not_reported(space):
    restrict(space)
    ordered = sts(templates=[], image="app:broken", podManagementPolicy="OrderedReady")
    space.helm([merged(ordered, UNSAFE)])
    await_problems(space, [("pod-refused", "db")])
    # The second pod is still missing, but now because the first is not ready.
    space.helm([ordered])
    assert "PodSecurity" not in await_problems(space, [("pod-not-ready", "db")])["db"]
    space.helm4.run("helm", "uninstall", "r", "--wait")
    wait_for(lambda: not space.all("pods"), "the pods to go")
    space.helm([ordered])
    assert "PodSecurity" not in await_problems(space, [("pod-not-ready", "db")])["db"]
    assert any("PodSecurity" in each["message"] for each in space.all("events").values())


def test_what_the_kubelet_says(space):
    password = "correct-horse-battery"
    states = {
        "pull": {"state": {"waiting": {"reason": "ImagePullBackOff", "message": "not found"}}},
        "config": {"state": {"waiting": {"reason": "CreateContainerConfigError", "message": "no key a"}}},
        "crash": {
            "state": {"waiting": {"reason": "CrashLoopBackOff"}},
            "lastState": {"terminated": {"exitCode": 137, "reason": "OOMKilled"}},
        },
        "mount": {"state": {"waiting": {"reason": "ContainerCreating"}}},
        "probe": {"state": {"running": {"startedAt": now()}}},
    }
    events = {
        "mount": ("FailedMount", 'configmap "absent" not found'),
        "probe": ("Unhealthy", f"Readiness probe failed: {password} is \x1b[31mwrong"),
    }
    secret = named("v1", "Secret", "login", stringData={"word": password})
    space.helm([secret, *(deployment(name, "app:broken") for name in states)])
    wait_for(lambda: sum("nodeName" in pod["spec"] for pod in space.all("pods").values()) == 5, "the pods")
    for name, pod in space.all("pods").items():
        app = pod["metadata"]["labels"]["app"]
        container = {"name": "main", "image": "app:broken", "ready": False} | states[app]
        space.api.call(
            "PATCH", space.path("pods", name) + "/status", {"status": {"containerStatuses": [container]}}
        )
        if app in events:
            about = {"kind": "Pod", "namespace": space.name, "name": name, "uid": pod["metadata"]["uid"]}
            event = {
                "metadata": {"name": name},
                "involvedObject": about | {"fieldPath": "spec.containers{main}"},
                "type": "Warning",
                "reason": events[app][0],
                "message": events[app][1],
                "lastTimestamp": now(),
            }
            space.api.call("POST", space.path("events"), event)
    expected = [("pod-cannot-start", name) for name in ("pull", "config", "mount")]
    problems = await_problems(space, [*expected, ("pod-crashing", "crash"), ("pod-not-ready", "probe")])
    assert "cannot get its image app:broken (ImagePullBackOff): not found." in problems["pull"]
    assert "(CreateContainerConfigError): no key a." in problems["config"]
    assert "exit code 137 (OOMKilled)" in problems["crash"]
    assert '(FailedMount): configmap "absent" not found.' in problems["mount"]
    assert "Readiness probe failed: [hidden] is ?[31mwrong." in problems["probe"]


def test_what_cannot_be_read_is_no_pass(space):
    space.install([sts(templates=[])])
    status(space.helm4, "--strict")
    rule = {"apiGroups": ["", "apps"], "verbs": ["list"]}
    rule["resources"] = ["deployments", "statefulsets", "persistentvolumeclaims"]
    role = {"metadata": {"name": space.name}, "rules": [rule]}
    space.api.call("POST", path_of("clusterroles"), role)
    narrow = space.user(4, space.name)
    wait_for(lambda: status(narrow, code=None).returncode == 0, "the role")
    assert "Health: unknown" in status(narrow, "--strict", code=2).stdout

    space.helm([with_pod(sts(templates=[]), serviceAccountName="absent")])
    await_problems(space, [("pod-refused", "db")])
    wait_for(lambda: space.get("statefulsets", "db")["status"]["replicas"] == 1, "the StatefulSet's status")
    (view,) = installations(narrow)
    assert [each["check"] for each in view["problems"]] == ["pod-missing"]
    assert "this user has no RBAC permission to read Event objects" in view["notChecked"]


def test_all_namespaces_needs_the_right_to_list_across_them(space):
    space.install([sts(templates=[])])
    refusal = status(space.user(4, "admin"), "-A", code=1)
    assert "--all-namespaces has to list across the whole cluster" in said(refusal) and not refusal.stdout
    with cluster_wide_viewer(space) as token:
        flags = ["r", "--all-namespaces", "--kube-token", token, "-o", "json", "--strict"]
        wait_for(lambda: status(space.helm4, *flags, code=None).returncode != 1, "the binding")
        report = json.loads(status(space.helm4, *flags, code=2).stdout)
    assert "this user has no RBAC permission to read Helm's releases" in report["notChecked"]
    assert [each["health"] for each in report["installations"] if each["namespace"] == space.name] == [
        "unknown"
    ]


def test_a_damaged_journal_does_not_end_the_report_on_all_namespaces(space):
    space.install([sts(templates=[])])
    labels = {"labels": {"helm-milvus/journal": "true"}}
    space.apply(merged(config_map("helm-milvus-journal-db", version="2"), {"metadata": labels}))
    assert "is damaged" in said(status(space.helm4, "r", code=1))
    report = json.loads(status(space.helm4, "-A", "-o", "json").stdout)
    space.api.call("DELETE", space.path("configmaps", "helm-milvus-journal-db"))
    assert ["is damaged" in each for each in report["notChecked"]] == [True]
    assert space.name in [each["namespace"] for each in report["installations"]]


def test_the_calls_for_all_namespaces_grow_only_with_the_namespaces_that_have_releases(space):
    """Run alone with pytest -s, it prints the figures of docs/internals/performance.md."""
    space.helm(milvus(replicas=0))
    (record,) = space.all("secrets").values()

    def add_namespace(namespace, *releases):
        space.api.attempt("POST", path_of("namespaces"), {"metadata": {"name": namespace}})
        for release in releases:
            labels = record["metadata"]["labels"] | {"name": release}
            metadata = {"name": f"sh.helm.release.v1.{release}.v1", "labels": labels}
            space.api.call("POST", path_of("secrets", namespace), record | {"metadata": metadata})
            for each in milvus(release, replicas=0):
                each = annotated(each, {"meta.helm.sh/release-name": release})
                space.api.call("POST", path_of(plural_of(each["kind"]), namespace), each)

    def own(views):
        return [each for each in views if each["namespace"].startswith(space.name)]

    def is_settled():
        return all(each["health"] == "healthy" for each in own(installations(space.helm4, "-A")))

    def calls(releases):
        wait_for(is_settled, "the controllers")
        counts, seconds = [], []
        for _ in range(3):
            mark, start = space.audit_mark(), time.monotonic()
            views = own(installations(space.helm4, "-A"))
            seconds.append(time.monotonic() - start)
            counts.append(calls_since(space, mark))
        assert len(views) == releases and len(set(counts)) == 1
        assert {(each["chart"]["name"], each["milvus"]["queue"]) for each in views} == {("objects", "kafka")}
        print(f"{releases} releases: {counts[0]} calls, {statistics.median(seconds) * 1000:.0f} ms")
        return counts[0]

    for n in range(1, 10):
        add_namespace(f"{space.name}-{n}", "r")
    for_ten = calls(10)
    for n in range(10, 100):
        add_namespace(f"{space.name}-{n}", "r")
    for_hundred = calls(100)
    assert for_hundred - for_ten == 90 * 2
    for n in range(20):
        add_namespace(f"{space.name}-empty{n}")
        add_namespace(space.name, f"more{n}")
    assert calls(120) == for_hundred


def calls_since(space, mark):
    """The server logs a request after it has answered it, so this waits for a later one to show."""
    space.kubectl("get", "--raw", "/version")

    def requests():
        made = [each for each in space.audit(mark) if each["user"]["username"] == "admin"]
        return made if any(each["requestURI"].startswith("/version") for each in made) else None

    return sum(not each["userAgent"].startswith("kubectl") for each in wait_for(requests, "the audit log"))
