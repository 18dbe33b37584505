"""PVCs whose capacity differs from their request, and the wait for them to grow. tests/node has storage
drivers that really fail."""

import pytest

from support import drivers
from support.cluster.api import wait_for
from support.commands import resize
from support.moving import run_until
from support.objects import claim, deployment, named, sts
from support.space import said


def test_an_upgrade_lowers_a_request_that_was_never_met(space, major):
    user = space.user(major, "edit")
    space.install([sts(size="10Gi", cls="stuck")], user=user)
    drivers.Hook(space).upgrade([sts(size="1000Gi", cls="stuck")])
    assert space.preflight([sts(size="20Gi", cls="stuck")], user=user)["verdict"] == "needs-plugin"
    output = said(space.plugin("upgrade", [sts(size="20Gi", cls="stuck")], "--timeout=1s", user=user, code=1))
    assert "still has 10Gi of 20Gi" in output
    assert (space.template_sizes(), set(space.sizes().values())) == (["20Gi"], {"20Gi"})


def test_a_template_may_shrink_to_what_all_its_claims_have(space, major):
    user = space.user(major, "edit")
    space.apply(*(claim(f"data-db-{n}", release="") for n in range(2)))
    space.install([sts(size="5Gi")], user=user)
    before = space.identities()
    space.plugin("upgrade", [sts()], user=user)
    assert (space.template_sizes(), space.identities()) == (["1Gi"], before)


def test_the_plan_shows_what_the_claims_have(space):
    space.install([sts(size="10Gi")])
    space.plugin("upgrade", [sts(size="20Gi")])
    space.helm4.run("helm", "milvus", "rollback", "r", "1")
    (row,) = space.preflight([sts(size="15Gi")])["plan"]
    assert (row["from"], row["to"], row["capacities"], row["claims"]) == ("10Gi", "15Gi", ["20Gi"], [])
    assert "10Gi (PVCs have 20Gi)" in said(space.plugin("preflight", [sts(size="15Gi")], code=3))


def test_resize_grows_an_ordinary_claim_and_leaves_it_to_helm(space, major):
    user = space.user(major, "edit")
    space.install([claim("data"), deployment(mounts=["data"])], "--wait", user=user)
    assert "cannot shrink" in resize(user, "pvc/data", "--size=1Mi", code=2)
    assert "cannot shrink" in resize(user, "pvc/data", "--size=1Mi", "--skip=storage-shrink", code=2)
    assert "there is no PVC db" in resize(user, "pvc/db", "--size=2Gi", code=1)
    assert "PVC data: now 2Gi" in resize(user, "pvc/data", "--size=2Gi")
    space.helm([claim("data", "3Gi"), deployment(mounts=["data"])], user=user)


def test_a_kubelet_that_reports_only_by_events(space):
    space.install([sts(cls="silent", replicas=1)])
    pod, before = space.get("pods", "db-0")["metadata"], space.identities()
    event = {
        "metadata": {"name": "failure"},
        "involvedObject": {"kind": "Pod"} | {key: pod[key] for key in ("name", "namespace", "uid")},
        "reason": "VolumeResizeFailed",
        "message": "rpc error: code = Internal",
    }
    space.api.call("POST", space.path("events"), event)
    arguments = ("db", "--size=2Gi", "--restart-pods", "--timeout=5s")
    assert "Do not restart" in resize(space.helm4, *arguments, code=1)
    assert space.identities() == before
    space.patch("events", "failure", {"message": "rpc error: code = FailedPrecondition"})
    assert "PVC data-db-0: now 2Gi" in resize(space.helm4, *arguments)


def test_a_deployment_that_a_killed_restart_left_at_zero_comes_back(space, proxy):
    def release(size, replicas=1):
        return [claim("data", size, "offline"), deployment(mounts=["data"], replicas=replicas)]

    space.install(release("1Gi"), "--wait")
    user = space.user(server=proxy.url)
    for size, finish in (("2Gi", ["recover", "r", "--yes"]), ("3Gi", None)):
        command = ["helm", "milvus", "upgrade", *space.chart(release(size)), "--restart-pods"]
        assert run_until(user, proxy, command, "PATCH .*/deployments/")
        wait_for(lambda: not space.all("pods"), "the pod to go")
        assert "recover pvc/data" in said(user.run("helm", "milvus", "status"))
        user.run(*(["helm", "milvus", *finish] if finish else command))
        wait_for(lambda: space.get("deployments", "web")["status"].get("readyReplicas"), "the pod")
    space.helm(release("3Gi", replicas=2))


@pytest.mark.parametrize("status", [403, 404, 409, 500])
def test_a_deployment_is_scaled_to_zero_only_after_an_accepted_eviction(space, proxy, status):
    space.install([claim("data", cls="offline"), deployment(mounts=["data"])], "--wait")
    before = space.identities()
    if status == 500:  # the server's answer for a pod with two PodDisruptionBudgets
        spec = {"minAvailable": 1, "selector": {"matchLabels": {"app": "web"}}}
        space.apply(*(named("policy/v1", "PodDisruptionBudget", name, spec=spec) for name in "ab"))
    else:
        proxy.fail("POST .*/eviction", status, 600)
    arguments = ("pvc/data", "--size=2Gi", "--restart-pods", "--timeout=1s")
    assert "evict" in resize(space.user(server=proxy.url), *arguments, code=1)
    assert (space.identities(), space.get("deployments", "web")["metadata"]["generation"]) == (before, 1)


def test_a_deployment_restarts_for_a_user_who_may_not_list_replica_sets(space):
    rules = [
        {"apiGroups": ["", "policy"], "resources": ["*"], "verbs": ["*"]},
        {"apiGroups": ["apps"], "resources": ["deployments", "statefulsets"], "verbs": ["*"]},
        {"apiGroups": ["apps"], "resources": ["replicasets"], "verbs": ["get"]},
    ]
    space.apply(named("rbac.authorization.k8s.io/v1", "ClusterRole", space.name, rules=rules))
    space.install([claim("data", cls="offline"), deployment(mounts=["data"])], "--wait")
    resize(space.user(role=space.name), "pvc/data", "--size=2Gi", "--restart-pods", "--timeout=30s")
    assert space.get("persistentvolumeclaims", "data")["status"]["capacity"] == {"storage": "2Gi"}


def test_a_restart_for_growth_does_not_wait_for_min_ready_seconds(space):
    space.install([sts(cls="offline", replicas=2, minReadySeconds=3600, podManagementPolicy="Parallel")])
    resize(space.helm4, "db", "--size=2Gi", "--restart-pods", "--timeout=30s")
    claims = space.all("persistentvolumeclaims").values()
    assert [each["status"]["capacity"]["storage"] for each in claims] == ["2Gi", "2Gi"]
