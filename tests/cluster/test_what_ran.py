"""An upgrade is judged by the Milvus version that last ran, which may not be the one that was last deployed.
The chart is a stand-in."""

import json

import pytest

from support.cluster.api import wait_for
from support.milvus_release import await_pending, await_running, blockers, install, preflight, sets, tags
from support.space import found, said

STANDALONE = [
    "cluster.enabled=false",
    "pulsar.enabled=false",
    "pulsarv3.enabled=false",
    "standalone.messageQueue=rocksmq",
]
NOWHERE = "nodeSelector.disk=none"
FAILING = ["--wait", "--timeout=3s"]


def record(space):
    annotations = space.get("persistentvolumeclaims", "data-r-etcd-0")["metadata"]["annotations"]
    return json.loads(annotations["helm-milvus/last-used-by"])


def messages(report, check):
    return " ".join(
        f"{each['message']} {each['remedy']}" for each in report["findings"] if each["check"] == check
    )


@pytest.mark.parametrize(
    "values", [STANDALONE, ["pulsar.enabled=true", "pulsarv3.enabled=false"]], ids=["standalone", "cluster"]
)
def test_a_step_that_never_started_does_not_count(space, charts, values):
    user = space.helm4
    install(space, user, charts["4.2.8"], *values)
    user.run("helm", "upgrade", "r", charts["4.2.58"], *sets(*values, NOWHERE))
    await_pending(space)
    report = preflight(user, charts["5.0.19"], *sets(*values))
    assert blockers(report) == [("milvus-version-path", {"image.all.tag": "v2.5.27"})]
    assert "2.4.9 -> 2.6.15" in messages(report, "milvus-version-path")

    install(space, user, charts["4.2.58"], *values)
    wait_for(
        lambda: {each["status"]["phase"] for each in space.all("pods").values()} <= {"Running", "Succeeded"},
        "the pods",
    )
    report = preflight(user, charts["5.0.19"], *sets(*values))
    no_volume = {"milvus-setting"} if values == STANDALONE else set()  # the stand-in has none for RocksMQ
    assert (report["verdict"], found(report, "warning")) == ("safe", {"milvus-one-way"} | no_volume)
    plan = user.run("helm", "milvus", "upgrade", "r", charts["5.0.19"], *sets(*values), "--dry-run").stderr
    assert "is one-way" in plan.split("\nNo blockers found.")[0].split("\nWARNING")[-1]


def test_after_a_failed_upgrade_that_never_started(space, charts, major):
    user, new = space.user(major), [charts["5.0.19"], *sets(*STANDALONE)]
    install(space, user, charts["4.2.58"], *STANDALONE)
    user.run(
        "helm", "upgrade", "r", *new, *sets(NOWHERE, "standalone.messageQueue=woodpecker"), *FAILING, code=1
    )
    await_pending(space)

    # Client-side, the selector would stay.
    report = preflight(user, *new)
    assert ("left-by-failure" in found(report)) == (major == 3)
    if major == 3:
        assert "helm milvus rollback r 1" in messages(report, "left-by-failure")

    user.run("helm", "milvus", "rollback", "r", "--wait")
    assert tags(space) == {"v2.5.16"}
    user.run("helm", "milvus", "upgrade", "r", *new, "--wait")
    assert "nodeSelector" not in space.get("deployments", "r-milvus-standalone")["spec"]["template"]["spec"]


def test_settings_that_never_ran_do_not_count(space, charts):
    user, chart = space.helm4, charts["5.0.19"]
    install(space, user, chart, *STANDALONE)
    user.run("helm", "upgrade", "r", chart, *sets(*STANDALONE, NOWHERE, "minio.bucketName=typo"))
    await_pending(space)
    assert preflight(user, chart, *sets(*STANDALONE, "image.all.tag=v2.6.24"))["verdict"] == "safe"
    assert found(preflight(user, chart, *sets(*STANDALONE, "minio.bucketName=typo"))) == {
        "milvus-data-location"
    }


def test_a_version_that_ran_counts_when_its_pod_is_gone(space, charts):
    user = space.helm4
    install(space, user, charts["4.2.58"], *STANDALONE)
    install(space, user, charts["5.0.19"], *STANDALONE)
    user.run("helm", "upgrade", "r", charts["5.0.19"], *sets(*STANDALONE, NOWHERE))
    await_pending(space)
    assert "2.6.15 -> 2.5.16" in said(user.run("helm", "milvus", "rollback", "r", "1", code=2))


def test_an_automatic_rollback_never_follows_a_version_that_started(space, charts, major):
    user = space.user(major)
    install(space, user, charts["4.2.58"], "pulsarv3.enabled=false", "kafka.enabled=true")
    flags = [
        "--reset-then-reuse-values",
        "--atomic" if major == 3 else "--rollback-on-failure",
        "--timeout=8s",
    ]
    report = preflight(user, charts["5.0.19"], *flags)
    assert "plain Helm would put 2.5 back" in messages(report, "milvus-one-way")
    upgrade = ["helm", "milvus", "upgrade", "r", charts["5.0.19"], *flags]

    for _ in range(2):  # the second time, the Deployments have a ReplicaSet for it already
        assert "has been rolled back" in said(user.run(*upgrade, *sets(NOWHERE), code=1))
        assert (tags(space), record(space)["deployed"]["version"]) == ({"v2.5.16"}, "2.5.16")

    # Milvus starts, and Helm waits in vain for etcd.
    space.cluster.kubelet.broken_pods.add((space.name, "r-etcd-0"))
    space.api.call("DELETE", space.path("pods", "r-etcd-0"))
    wait_for(
        lambda: not space.get("statefulsets", "r-etcd")["status"].get("readyReplicas"), "etcd to be down"
    )
    for _ in range(2):
        assert "is not rolled back: Milvus 2.6.15 -> 2.5.16" in said(
            user.run(*upgrade, "--timeout=3s", "--staged=false", code=1)
        )
        assert (tags(space), space.status()) == ({"v2.6.15"}, "failed")


def test_a_reinstall_is_judged_by_the_record(space, charts, major):
    user = space.user(major, "edit")
    v2 = ["pulsar.enabled=true", "pulsarv3.enabled=false"]
    install(space, user, charts["4.2.58"], *v2, plugin=True)
    user.run("helm", "milvus", "upgrade", "r", charts["5.0.19"], *sets(*v2), "--wait")
    use = {"version": "2.6.15", "mode": "cluster", "mixedCoordinator": True, "queue": "pulsar"}
    use |= {"brokers": ["r-pulsar-proxy"], "bundled": ["pulsar"]}
    use["location"] = {"minio.bucketName": "milvus-bucket", "minio.rootPath": "file"}
    assert record(space) == {"format": 1, "name": "r-milvus", "deployed": use, "ran": use}
    user.run("helm", "uninstall", "r", "--wait")

    assert found(preflight(user, charts["4.2.58"], *sets(*v2))) == {"milvus-version-path"}
    report = preflight(user, charts["5.0.19"])
    assert (found(report), report["set"]) == ({"milvus-queue-switch"}, ",".join(v2))
    assert found(preflight(user, charts["5.0.19"], *sets(*STANDALONE))) == {"milvus-mode-change"}
    assert found(preflight(user, charts["5.0.19"], *sets(*v2, "minio.bucketName=b"))) == {
        "milvus-data-location"
    }
    renamed = preflight(user, charts["5.0.19"], *sets(*v2, "etcd.persistence.enabled=false"))
    assert "had data in data-r-etcd-0, and nothing would mount that" in messages(renamed, "data-detached")
    report = preflight(user, charts["5.0.19"], *sets(*v2))
    assert report["verdict"] == "safe"
    assert "last recorded Milvus 2.6.15 (cluster, pulsar)" in messages(report, "leftovers")

    space.kubectl("annotate", "pvc", "--all", "helm-milvus/last-used-by-")
    report = preflight(user, charts["4.2.58"])
    assert "last used it is unknown" in messages(report, "leftovers")
    open_checks = {each["check"] for each in report["notChecked"] if "last-used-by" in each["reason"]}
    assert {"milvus-version-path", "milvus-queue-switch", "milvus-mode-change"} <= open_checks


def test_a_first_install_that_does_not_wait_is_recorded(space, charts):
    space.helm4.run("helm", "milvus", "upgrade", "--install", "r", charts["4.2.58"], *sets(*STANDALONE))
    assert [record(space)["deployed"][key] for key in ("version", "mode", "queue")] == [
        "2.5.16",
        "standalone",
        "rocksmq",
    ]
    await_running(space)
