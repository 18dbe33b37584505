"""What the report of status looks like, and whom it blames. The kubelet's figures and Milvus's
answers are those of stand-ins; tests/node/test_status.py has the real kubelet and real stores."""

import json
import threading

import pytest

from support import rbac
from support.cluster.api import wait_for
from support.cluster.milvus import Answer
from support.commands import await_status
from support.drivers import DELETE, kill_resize
from support.milvus_release import await_pending, install, route_of, sets
from support.objects import config_map, deployment, merged, named, service, sts, template
from support.real_charts import MILVUS_HELM, NEEDS_MILVUS_HELM
from support.terminal import assert_fits, on_terminal, without_colour

NAME = "milvus-production"


def like_the_real_chart():
    """The workloads, volumes and risks that the Milvus chart has by default."""
    full = f"{NAME}-milvus"
    settings = {
        "etcd": {"endpoints": [f"{NAME}-etcd-{n}.{NAME}-etcd-headless:2379" for n in range(3)]},
        "minio": {"address": f"{NAME}-minio", "bucketName": "milvus-bucket", "rootPath": "file"},
        "pulsar": {"address": f"{NAME}-pulsarv3-proxy"},
    }
    front = service(full, selector={"app": f"{full}-proxy"}, ports=[{"port": 19530}])
    objects = [config_map(full, **{"default.yaml": json.dumps(settings)}), front]
    for role in ("proxy", "mixcoord", "datanode", "querynode", "streamingnode"):
        each = merged(
            deployment(f"{full}-{role}", "milvus:v2.6.15"), {"metadata": {"labels": {"component": role}}}
        )
        pod = each["spec"]["template"]["spec"]
        pod["containers"][0]["args"] = ["milvus", "run", role]
        pod["volumes"] = [{"name": "milvus-config", "configMap": {"name": full}}]
        objects.append(each)
    minio = sts(f"{NAME}-minio", "500Gi", image="minio/minio:RELEASE.2024-12-18T13-15-44Z", replicas=4)
    minio["spec"]["template"]["spec"]["containers"][0]["env"] = [
        {"name": "MINIO_SECRET_KEY", "value": "minioadmin"}
    ]
    objects += [minio, sts(f"{NAME}-etcd", "10Gi", image="etcd:3.5.25", replicas=3)]
    parts = {
        "bookie": ["journal", "ledgers"],
        "zookeeper": ["data"],
        "broker": [],
        "proxy": [],
        "recovery": [],
    }
    for part, volumes in parts.items():
        name = f"{NAME}-pulsarv3-{part}"
        objects.append(
            sts(name, templates=[template("100Gi", f"{name}-{each}") for each in volumes], replicas=3)
        )
    return objects


@pytest.mark.parametrize(
    "chart",
    ["stand-in", pytest.param("real", marks=pytest.mark.skipif(not MILVUS_HELM, reason=NEEDS_MILVUS_HELM))],
)
def test_a_healthy_pulsar_cluster_takes_at_most_35_lines(space, real_chart, chart):
    if chart == "real":
        space.helm4.run("helm", "install", NAME, real_chart("milvus-5.0.19"))
    else:
        space.helm(like_the_real_chart(), release=NAME)
    space.settle()
    await_status(space.helm4, [])
    space.fill_volumes(10)
    space.cluster.milvus.answers[space.name] = lambda _: Answer(12, 3)
    assert len(space.all("persistentvolumeclaims")) == 16
    for user in (rbac.user_with(space, "gate"), space.helm4):
        text = without_colour(on_terminal(user, 100, "helm", "milvus", "status", "--strict"))
        assert_fits(text, 100)
        assert len(text.splitlines()) <= 35, text
        assert text.splitlines()[-1].startswith("Health: healthy (5 standing risks"), text
        assert text.count("  kept\n") == 5
    assert (
        "Milvus is healthy (12 collections, 3 loaded)" in text
        and "bucket milvus-bucket, root path file" in text
    )
    verbose = space.helm4.run("helm", "milvus", "status", "--verbose").stdout
    assert all(name in verbose for name in [*space.all("persistentvolumeclaims"), *space.all("deployments")])
    assert verbose.count("\nRISK  ") == 5 and "minioadmin" not in verbose


def test_a_full_disk_comes_first_and_without_the_permission_it_is_one_line(space):
    space.install([sts()])
    space.fill_volumes(96)
    lines = space.helm4.run("helm", "milvus", "status", "--strict", code=2).stdout.splitlines()
    assert lines[3] == f"PROBLEM  PersistentVolumeClaim {space.name}/data-db-0  [volume-full]"
    assert lines[-1] == "Health: unhealthy (1 problem)"

    gate = rbac.user_with(space, "gate")
    lines = gate.run("helm", "milvus", "status", "--strict").stdout.splitlines()
    assert [each for each in lines if "Not checked" in each] == [
        "Not checked: how full the volumes are, because this user has no RBAC permission to get nodes/proxy"
    ]
    assert lines[-1] == "Health: healthy (not all was checked)"


def test_a_ready_milvus_that_says_that_it_is_not_healthy(space, charts):
    install(space, space.helm4, charts["5.0.19"])
    space.cluster.milvus.answers[space.name] = lambda pod: Answer(2, 2, is_healthy="mixcoord" not in pod)
    (problem,) = await_status(space.helm4, [("milvus-unhealthy", "blocker")])["problems"]
    assert problem["object"]["name"].startswith("r-milvus-mixcoord-")


def test_a_pod_that_never_answers_is_asked_once_and_is_not_checked(space, charts):
    install(space, space.helm4, charts["5.0.19"])
    asked, ended = [], threading.Event()
    space.cluster.milvus.answers[space.name] = lambda pod: asked.append(pod) or (ended.wait(100) and None)
    text = space.helm4.run("helm", "milvus", "status", "--strict", "--request-timeout=12s").stdout
    ended.set()
    assert "Milvus, because the API server's proxy gets no answer" in text and len(asked) == 1


@pytest.mark.parametrize("has_started", [False, True])
def test_a_rollout_that_is_stuck_between_two_versions(space, charts, has_started):
    user, values = space.helm4, ["pulsar.enabled=true", "pulsarv3.enabled=false"]
    install(space, user, charts["4.2.8"], *values, "proxy.replicas=2")
    values += ["proxy.replicas=2", "image.all.tag=v2.5.27"]
    if has_started:
        space.cluster.kubelet.crashing.add((space.name, "milvus", "v2.5.27"))
    else:
        values.append("nodeSelector.disk=none")
    user.run("helm", "upgrade", "r", charts["4.2.58"], *sets(*values), "--wait", "--timeout=3s", code=1)
    await_pending(space)

    text = " ".join(user.run("helm", "milvus", "status").stdout.split())
    assert "Milvus: a mixed rollout, with 2.4.9 in 4 pods (4 Ready) and 2.5.27 in 3 pods (0 Ready)" in text
    assert "r-milvus-proxy Deployment 2/2 1/2 (0 Ready), beside 2 old" in text
    last_ran = route_of(user, "r", charts["5.0.22"], "--to=2.6")["from"]["milvusVersion"]
    assert last_ran == ("2.5.27" if has_started else "2.4.9")
    # It advises the rollback exactly if the plugin lets it pass.
    assert ("helm milvus rollback r 1" in text) == (not has_started)
    assert ("would be blocked by milvus-version-path" in text) == has_started
    user.run("helm", "milvus", "rollback", "r", "1", "--dry-run", code=2 if has_started else 0)


def test_a_journal_is_blamed_on_its_own_release(space, proxy):
    space.install([config_map()], release="my")
    space.install([sts("my-2-db")], release="my-2")
    kill_resize(space, proxy, DELETE, "my-2-db")
    wait_for(lambda: not space.get("statefulsets", "my-2-db"), "the deletion")
    waiting = deployment("my-2-web", mounts=["absent"])["spec"]["template"]["spec"]
    space.apply(named("v1", "Pod", "my-2-web", spec=waiting))
    space.helm4.run("helm", "milvus", "status", "my", "--strict")
    await_status(space.helm4, [("storage-resize", "blocker"), ("claim-missing", "blocker")], "my-2")
