"""Preflight tells whether a ResourceQuota has room for new pods. Each verdict is compared with the real
controllers."""

import pytest

from support.cluster.api import wait_for
from support.objects import job, quota, sts
from support.predictions import with_container
from support.rollouts import (
    asking,
    assert_never_admitted,
    assert_rolls_out,
    await_event,
    messages,
    start,
    web,
)

CPU_QUOTA = {"requests.cpu": "12", "pods": "99"}


ONE_EXTRA = {"rollingUpdate": {"maxSurge": 1, "maxUnavailable": 0}}


@pytest.mark.parametrize(
    ("before", "after", "says"),
    [
        (
            web("1", replicas=12, strategy=ONE_EXTRA),
            web("1", "app:2", replicas=12, strategy=ONE_EXTRA),
            "would hang",
        ),
        (
            web("1", replicas=10, strategy=ONE_EXTRA),
            web("1200m", replicas=10, strategy=ONE_EXTRA),
            "takes 13 CPUs",
        ),
        (web("1", replicas=10), web("1", replicas=13), "would need 13 CPUs"),
        (
            with_container(sts(replicas=6), resources=asking("1")),
            with_container(sts(replicas=6), resources=asking("2100m")),
            "would need 12.6 CPUs",
        ),
    ],
    ids=["first-step", "last-step", "replicas", "requests"],
)
def test_the_quota_has_no_room(space, before, after, says):
    start(space, [before], quota(**CPU_QUOTA))
    assert_never_admitted(space, [after], "pod-quota", says, "exceeded quota")

    def workload():
        return space.get(after["kind"].lower() + "s", after["metadata"]["name"])

    wait_for(lambda: workload()["status"]["observedGeneration"] == 2, "the controller's count")
    assert workload()["status"].get("updatedReplicas", 0) < after["spec"]["replicas"]


@pytest.mark.parametrize(
    ("before", "after", "warnings"),
    [
        (
            [web("1", replicas=11, strategy=ONE_EXTRA)],
            [web("1", "app:2", replicas=11, strategy=ONE_EXTRA)],
            [],
        ),
        ([web("3", replicas=4)], [web("3", "app:2", replicas=4)], ["pod-quota"]),
        (
            [with_container(sts(replicas=6), resources=asking("1"))],
            [with_container(sts(replicas=6), resources=asking("2"))],
            [],
        ),
        ([web("12")], [web("12", name="renamed")], []),
    ],
    ids=["one-spare", "no-surge", "to-the-limit", "renamed"],
)
def test_the_old_pods_make_room(space, before, after, warnings):
    start(space, before, quota(**CPU_QUOTA))
    assert_rolls_out(space, after, warnings=warnings)


def test_a_hook_finds_the_quota_full(space):
    start(space, [web("12")], quota(**CPU_QUOTA))
    wanted = [web("1"), with_container(job(), resources=asking("1"))]
    assert "while all old pods are there" in messages(space.preflight(wanted), "pod-quota")
    space.helm(wanted, "--timeout=2s", code=1)
    await_event(space, "FailedCreate", "exceeded quota")
