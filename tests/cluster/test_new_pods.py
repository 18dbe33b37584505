"""How the checks on new pods work together: faults that were there before, several faults at once, and which
pods restart."""

import pytest

from support.cluster.api import wait_for
from support.objects import deployment, merged, quota, sts
from support.predictions import with_container
from support.rollouts import (
    AS_ROOT,
    RESTRICTED,
    await_event,
    label_namespace,
    start,
    web,
    with_pod,
)
from support.space import found


def test_a_fault_that_the_upgrade_does_not_touch(space):
    def broken(image):
        return with_pod(deployment("broken", image), serviceAccountName="none", priorityClassName="none")

    space.install([broken("app:1"), sts()])
    assert space.preflight([broken("app:1"), sts(image="app:2")], "--strict")["findings"] == []
    report = space.preflight([broken("app:2"), sts()])
    assert (found(report), found(report, "warning")) == (set(), {"pod-admission", "pod-references"})


def test_several_faults_at_once(space):
    label_namespace(space, RESTRICTED)
    start(space, [sts(), web("1")], quota(pods="4"))
    database = with_pod(sts(size="20Gi"), initContainers=AS_ROOT, nodeSelector={"pool": "none"})
    database = with_container(database, volumeMounts=[], envFrom=[{"configMapRef": {"name": "none"}}])
    report = space.preflight([database, merged(web("1"), {"spec": {"replicas": 3}})])
    assert found(report) == {"pod-admission", "pod-references", "pod-quota", "data-path"}
    assert found(report, "warning") == {"pod-placement", "storage-growth"}


def test_the_plan_names_the_pods_that_restart(space, major):
    def release(image, scaled, cpu):
        return [
            sts(image=image, replicas=5, updateStrategy={"rollingUpdate": {"partition": 2}}),
            sts("by-hand", image=image, updateStrategy={"type": "OnDelete"}),
            deployment("web", image, replicas=2),
            deployment("scaled", replicas=scaled),
            web(cpu, name="respelt"),
        ]

    user = space.user(major)
    start(space, release("app:1", 1, "1"), user=user)
    before = set(space.uids("pods").values())
    wanted = release("app:2", 2, "1000m")
    rows = {each["name"]: each for each in space.preflight(wanted, user=user)["restarts"]}
    counts = {name: (each["pods"], each["heldBack"]) for name, each in rows.items()}
    assert counts == {"db": (3, 2), "by-hand": (0, 2), "web": (2, 0)}
    assert rows["db"]["images"] == [{"container": "main", "from": "app:1", "to": "app:2"}]

    output = space.plugin("upgrade", wanted, "--wait", user=user).stderr
    assert "It restarts 5 pods of db, web.\n" in output
    assert "restarts 3 pods now and 2 later for image app 1 -> 2\n" in output
    wait_for(lambda: len(before - set(space.uids("pods").values())) == 5, "the restarts")


@pytest.mark.parametrize("workload", [deployment, sts])
def test_the_way_back_from_pods_that_were_never_admitted(space, major, workload):
    def release(image):
        return [with_pod(workload(image=image, replicas=3), initContainers=AS_ROOT)]

    user = space.user(major)
    start(space, release("app:1"), user=user)
    label_namespace(space, RESTRICTED)
    space.helm(release("app:2"), user=user)
    await_event(space, "FailedCreate", "violates PodSecurity")
    survivors = space.uids("pods")
    assert found(space.preflight(release("app:3"), user=user)) == {"pod-admission"}

    # The StatefulSet has lost a pod, which cannot come back either way.
    lost = 3 - len(survivors)
    wait_for(lambda: not found(space.preflight(release("app:1"), user=user)), "the controller's status")
    report = space.preflight(release("app:1"), user=user)
    assert [each["pods"] for each in report["restarts"]] == [1] * lost
    user.run("helm", "milvus", "rollback", "r")
    assert space.uids("pods") == survivors
