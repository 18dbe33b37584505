"""One command meets the work that another has left unfinished, or is still doing."""

import pytest

from support.cluster.api import wait_for
from support.drivers import EVICTION
from support.moving import run_until
from support.objects import merged, named, pod_template, sts
from support.recreating import await_budget, await_finished, budget, selecting
from support.space import said

BOTH_VERSIONS = {"tier": "data"}


def release(version):
    labels = {"app": "db"} if version == 1 else {"name": "db", "era": "v2"}
    each = selecting(sts(image=f"app:{version}", replicas=3), labels)
    return [merged(each, {"spec": {"template": {"metadata": {"labels": BOTH_VERSIONS}}}})]


def images(space):
    pods = space.all("pods").items()
    return {name: pod["spec"]["containers"][0]["image"] for name, pod in pods if name.startswith("db-")}


@pytest.fixture
def halfway(space, proxy):
    """An upgrade with --recreate that has restarted one pod, and waits for a PodDisruptionBudget."""

    def forbid_evictions():
        space.apply(budget(BOTH_VERSIONS, 0))
        await_budget(space, 0)

    space.helm(release(1))
    await_finished(space)
    space.apply(budget(BOTH_VERSIONS))
    await_budget(space, 1)
    proxy.arm(EVICTION, "pause", forbid_evictions)
    command = ["helm", "milvus", "upgrade", *space.chart(release(2)), "--recreate", "--timeout=90s"]
    run = space.user(server=proxy.url).start(*command)
    wait_for(lambda: images(space).get("db-2") == "app:2", "the first restart")
    yield run
    run.kill()


def test_a_resize_leaves_a_rollout_that_is_being_resumed_alone(space, halfway):
    space.helm4.run("helm", "milvus", "resize", "db", "--size=500Mi", code=2)
    assert space.get("statefulsets", "db")["spec"]["updateStrategy"] == {"type": "OnDelete"}
    space.apply(budget(BOTH_VERSIONS))
    output = halfway.communicate(timeout=180)[0]
    assert (halfway.returncode, set(images(space).values())) == (0, {"app:2"}), output


def test_an_upgrade_does_not_report_success_if_another_has_paused_its_rollout_again(space, halfway):
    smaller = [
        merged(
            release(2)[0],
            {"spec": {"volumeClaimTemplates": sts(size="500Mi")["spec"]["volumeClaimTemplates"]}},
        )
    ]
    space.plugin("upgrade", smaller, code=2)
    output = halfway.communicate(timeout=180)[0]
    assert halfway.returncode == 1 and "has paused the rollout" in output, output
    space.apply(budget(BOTH_VERSIONS))
    space.helm4.run("helm", "milvus", "recover", "r", "--yes")
    assert set(images(space).values()) == {"app:2"}


def test_a_move_that_is_finished_later_does_not_let_another_controller_adopt_the_pods(space, proxy):
    space.install([sts(replicas=1)])
    move = ["helm", "milvus", "move", "db", "--storage-class=other", "--yes"]
    assert run_until(space.user(server=proxy.url), proxy, move, "DELETE .*/persistentvolumeclaims/.*-copy-")
    before = space.get("statefulsets", "db")
    spec = {"replicas": 0, "selector": before["spec"]["selector"], "template": pod_template("db")}
    space.apply(named("apps/v1", "ReplicaSet", "rival", spec=spec))
    output = said(space.helm4.run("helm", "milvus", "recover", "db", "--yes"))
    assert "keeps its old volumeClaimTemplates" in output and "rival" in output
    assert space.uids("statefulsets") == {"db": before["metadata"]["uid"]}
