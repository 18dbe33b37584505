"""What helm milvus upgrade rolls back after a failure, with --atomic or --rollback-on-failure."""

import pytest

from support.cluster.api import wait_for
from support.cluster.invariant import CLAIMS
from support.objects import annotated, claim, config_map, deployment, retention, sts
from support.random_releases import failing_hook
from support.space import HOOK, found, said

BROKEN = deployment("broken", "app:broken")


def flag_of(user):
    return "--atomic" if user.major == 3 else "--rollback-on-failure"


def test_it_does_not_grow_a_pvc_to_the_size_of_a_failed_revision(space, major):
    user = space.user(major)
    space.install([sts(cls="stuck")], user=user)
    space.helm([sts(size="50Gi", cls="stuck")], user=user, code=1)
    space.plugin("upgrade", [sts(size="2Gi", cls="stuck")], flag_of(user), "--timeout=1s", user=user, code=1)
    assert (set(space.sizes().values()), space.template_sizes()) == ({"2Gi"}, ["1Gi"])


@pytest.mark.parametrize("command", [("milvus", "rollback"), ("rollback",)], ids=["cli", "hook"])
def test_no_rollback_grows_a_pvc(space, command):
    space.install([sts(size="5Gi", replicas=0)], *HOOK)
    space.plugin("upgrade", [sts(size="1Gi")], "--wait")
    space.helm4.run("helm", *command, "r", "1")
    assert (set(space.sizes().values()), space.template_sizes()) == ({"1Gi"}, ["5Gi"])


def test_a_rollback_in_which_helm_would_grow_a_pvc_is_refused(space):
    space.install([claim("c")])
    space.helm([claim("c", "5Gi"), failing_hook("pre-upgrade")], code=1)
    assert "[storage-growth]" in said(space.helm4.run("helm", "milvus", "rollback", "r", "2", code=2))
    assert space.sizes() == {"c": "1Gi"}


def test_a_first_install_whose_storage_steps_fail_has_no_revision_to_go_back_to(space):
    space.install([annotated(sts(cls="stuck"), {"helm.sh/resource-policy": "keep"})])
    space.helm4.run("helm", "uninstall", "r")
    wanted = [annotated(sts(size="2Gi", cls="stuck"), {"helm.sh/resource-policy": "keep"})]
    space.plugin("upgrade", wanted, "--install", "--rollback-on-failure", "--timeout=1s", code=1)
    assert space.template_sizes() == ["1Gi"]


@pytest.mark.parametrize("size", ["1Gi", "2Gi"], ids=["alone", "with a resize"])
def test_one_that_would_delete_pvcs_is_blocked_beforehand_and_never_made(space, major, size):
    user = space.user(major)
    flags = [flag_of(user), "--timeout=8s", *["--force-conflicts"] * (major == 4)]
    space.install([sts(**retention())], user=user)
    space.kubectl("scale", "sts/db", "--replicas=4")
    space.settle()
    before = space.uids(CLAIMS)
    wanted = [sts(size=size, replicas=4, **retention()), BROKEN]
    assert found(space.preflight(wanted, *flags, user=user)) == {"claim-deleted"}
    space.plugin("upgrade", wanted, *flags, user=user, code=2)
    output = said(space.plugin("upgrade", wanted, *flags, "--skip=claim-deleted", user=user, code=1))
    space.await_collector()
    assert "is not rolled back" in output and "data-db-2, data-db-3" in " ".join(output.split())
    assert (space.uids(CLAIMS), space.status()) == (before, "failed")


def test_it_leaves_the_pvcs_that_the_upgrade_has_added(space, major):
    user = space.user(major, "edit")
    space.install([sts(replicas=1, **retention()), config_map()], user=user)
    wanted = [
        sts(replicas=2, **retention()),
        claim("new"),
        deployment("broken", "app:broken", mounts=["new"]),
    ]
    flags = [flag_of(user), "--cleanup-on-fail", "--timeout=10s"]
    output = said(space.plugin("upgrade", wanted, *flags, user=user, code=1))
    assert "has been rolled back" in output and "kubectl delete pvc new" in output
    wait_for(lambda: set(space.all("pods")) == {"db-0"}, "the rollback")
    space.await_collector()
    assert (set(space.uids(CLAIMS)), space.status()) == ({"data-db-0", "data-db-1", "new"}, "deployed")


def test_it_does_not_go_to_a_failed_revision_that_helm_calls_superseded(space):
    def release(size, image):
        return [claim("c", size), deployment(image=image, mounts=["c"])]

    space.install(release("1Gi", "app:1"), "--wait", user=space.helm3)
    for wanted in (release("2Gi", "app:broken"), [*release("2Gi", "app:1"), BROKEN]):
        output = said(space.plugin("upgrade", wanted, "--atomic", "--timeout=3s", user=space.helm3, code=1))
        assert "Rolling back to revision 1;" in output


def test_it_puts_no_older_store_on_files_that_a_newer_one_has_opened(space, monkeypatch):
    def mysql(tag):
        each = sts(replicas=1, image=f"mysql:{tag}")
        each["spec"]["template"]["spec"]["containers"][0]["volumeMounts"][0]["mountPath"] = "/var/lib/mysql"
        return [each]

    def never_ready(pod, status, set_status=space.cluster.kubelet.set_status):
        if pod["spec"]["containers"][0]["image"] == "mysql:8.4.3" and status["phase"] == "Running":
            running = {"name": "main", "image": "mysql:8.4.3", "state": {"running": {}}}
            status = status | {"conditions": None, "containerStatuses": [running]}
        set_status(pod, status)

    space.install(mysql("8.0.40"), user=space.helm3)
    monkeypatch.setattr(space.cluster.kubelet, "set_status", never_ready)
    upgrade = space.plugin("upgrade", mysql("8.4.3"), "--atomic", "--timeout=8s", user=space.helm3, code=1)
    assert "is not rolled back" in said(upgrade)
