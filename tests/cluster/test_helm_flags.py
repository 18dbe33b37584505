"""Preflight finds the faults that Helm's dry run misses: in flags, in the release's Secret and in RBAC
permissions."""

import base64
import random

import pytest

from support.cluster.api import wait_for
from support.objects import annotated, claim, config_map, deployment, job, quota, retention, sts
from support.predictions import goes_through, large, small, stops_first, user_without
from support.space import found, said

# id: (the Helm that installs, flags for Helm 4, exit code, a part of our message)
BAD_FLAGS = {
    "output": (4, ["-o", "jsn"], 1, "invalid argument"),
    "hide-secret": (4, ["--hide-secret"], 2, "[helm-flags]"),
    "labels": (4, ["--labels", "ok=1,ticket=a b"], 2, "[release-record]"),
    "force-replace": (4, ["--force-replace"], 2, "[helm-flags]"),
    "force-conflicts": (3, ["--force-conflicts"], 2, "[helm-flags]"),
}


@pytest.mark.parametrize("name", BAD_FLAGS)
def test_a_flag_that_only_the_real_run_refuses(space, name):
    installer, flags, code, says = BAD_FLAGS[name]
    space.install([small()], user=space.user(installer))
    stops_first(space, space.helm4, [], *flags, says=says, code=code)


def test_flags_that_only_look_wrong(space):
    space.plugin("upgrade", [small()], "--install", "--force-replace", "--labels=a=1")
    space.settle()
    space.plugin("upgrade", [large()], "--hide-secret", "--dry-run")
    goes_through(space, space.helm4, [], "-o", "yaml", "--labels=a=null,b=2", "--force-conflicts")


def test_the_flags_of_a_rollback(space):
    space.install([small()])
    goes_through(space, space.helm4, [])
    before = space.state()
    for flags, code in {
        ("--force-replace", "--force-conflicts"): 1,
        ("--server-side=maybe",): 1,
        ("--force-replace",): 2,
        ("--force-conflicts", "--server-side=false"): 2,
    }.items():
        space.helm4.run("helm", "milvus", "rollback", "r", *flags, code=code)
        assert space.state() == before


def test_recreate_pods_is_warned_of(space):
    space.install([small()], user=space.helm3)
    assert found(space.preflight([small()], "--recreate-pods", user=space.helm3), "warning") == {"helm-flags"}


@pytest.mark.parametrize(("major", "driver"), [(3, "configmap"), (4, "secret")])
def test_a_record_over_the_limit(space, major, driver):
    def ballast(kilobytes):
        noise = base64.b64encode(random.Random(1).randbytes(kilobytes * 1000)).decode()
        return ["-f", space.file({"ballast": noise})]

    user = space.user(major)
    user.env["HELM_DRIVER"] = driver
    space.install([small()], user=user)
    stops_first(space, user, [], *ballast(785), says="[release-record]", helm_says="1048576")
    goes_through(space, user, [], *ballast(770))


def set_quota(space, **hard):
    space.apply(quota(**hard))
    wait_for(lambda: space.get("resourcequotas", "quota")["status"].get("hard") == hard, "the quota")
    wait_for(lambda: space.get("resourcequotas", "quota")["status"].get("used"), "its use")


def test_a_full_quota_of_secrets(space, major):
    user = space.user(major)
    space.install([small()], user=user)
    space.helm([small()], user=user)
    set_quota(space, secrets="2")
    report = space.preflight([small()], "--history-max=2", user=user)
    assert (report["verdict"], found(report, "warning")) == ("safe", {"release-record"})
    stops_first(space, user, [], says="[object-quota]", helm_says="exceeded quota")


def test_new_objects_share_a_quota(space):
    space.install([small()])
    set_quota(space, **{"count/deployments.apps": "1"})
    stops_first(
        space, space.helm4, [deployment("a"), deployment("b")], says="[object-quota]", helm_says="quota"
    )


# id: (Helm, the missing right, objects, flags, check)
MISSING_RIGHTS = {
    "update-record": (3, ("secrets", "update"), [], [], "release-record"),
    "prune": (4, ("secrets", "delete"), [], ["--history-max=2"], "release-record"),
    "delete-hook": (3, ("jobs", "delete"), [job()], [], "server-refused"),
    "list-hook": (3, ("jobs", "list", "watch"), [job()], ["--timeout=3s"], "wait-forbidden"),
    "watch-hook": (4, ("jobs", "watch"), [job()], ["--timeout=8s"], "wait-forbidden"),
    "wait-list": (4, ("deployments", "list"), [deployment()], ["--wait", "--timeout=3s"], "wait-forbidden"),
    "wait-replicas3": (
        3,
        ("replicasets", "list"),
        [deployment()],
        ["--wait", "--timeout=3s"],
        "wait-forbidden",
    ),
    "wait-replicas4": (
        4,
        ("replicasets", "list"),
        [deployment()],
        ["--wait", "--timeout=5s"],
        "wait-forbidden",
    ),
}


@pytest.mark.parametrize("name", MISSING_RIGHTS)
def test_a_right_that_only_the_real_run_needs(space, name):
    major, right, objects, flags, check = MISSING_RIGHTS[name]
    space.install([small()], user=space.user(major))
    space.helm([small()], user=space.user(major))
    user = user_without(space, major, *right)
    stops_first(space, user, objects, *flags, says=f"[{check}]")


def test_the_edit_role_does_an_ordinary_upgrade(space, major):
    editor = space.user(major, "edit")
    space.install([small(), config_map(), job()], user=editor)
    goes_through(space, editor, [deployment(), job()], "--wait", "--history-max=1")


def test_a_failed_install_would_delete_the_claims_that_it_adopts(space):
    space.install([small(), annotated(claim("c"), {"helm.sh/resource-policy": "keep"})], "--wait")
    space.helm4.run("helm", "uninstall", "r", "--wait")
    for each in (claim("c"), sts(**retention())):
        assert found(space.preflight([each], "--rollback-on-failure")) == {"claim-deleted"}
        assert found(space.preflight([each])) == set()
    assert found(space.preflight([claim("new")], "--rollback-on-failure")) == set()
    failing = [claim("c"), deployment(image="app:broken")]
    assert "uninstalled" in said(space.helm(failing, "--rollback-on-failure", "--timeout=3s", code=1))
    assert "c" not in space.uids("persistentvolumeclaims")
