"""Upgrades that delete a PVC indirectly, as through an ownerReference or a retention policy.
test_generated_deletions.py tries random ones."""

import pytest

from support.cluster.api import wait_for
from support.cluster.invariant import CLAIMS
from support.commands import offline_report
from support.objects import (
    annotated,
    claim,
    config_map,
    deployment,
    in_namespace,
    merged,
    named,
    reference_to,
    retention,
    sts,
)
from support.random_releases import GROUP, OWNER_CRDS
from support.space import BINARY_HOOK, found, said

AS_HOOK = {"helm.sh/hook": "pre-install,pre-upgrade"}


def deletions(report):
    return " ".join(each["message"] for each in report["findings"] if each["check"] == "claim-deleted")


def is_refused_and_then_lost(space, user, objects, *names):
    before = space.uids(CLAIMS)
    report = space.preflight(objects, "--require-all-checks", user=user)
    assert all(name in deletions(report) for name in names), report
    assert "[claim-deleted]" in said(space.plugin("upgrade", objects, user=user, code=2))
    space.helm(objects, user=user)
    wait_for(lambda: all(space.uids(CLAIMS).get(name) != before[name] for name in names), "plain Helm's loss")


def test_a_pvc_that_a_renamed_custom_resource_owns(space):
    space.apply(*OWNER_CRDS)
    wait_for(lambda: space.api.attempt("GET", f"/apis/{GROUP}/v1/databases"), "the CRD")

    def release(name):
        return [named(f"{GROUP}/v1", "Database", name), deployment(mounts=["data"])]

    space.install(release("one"))
    owner = space.api.call("GET", f"/apis/{GROUP}/v1/namespaces/{space.name}/databases/one")
    space.apply(merged(claim("data", release=""), {"metadata": {"ownerReferences": [reference_to(owner)]}}))
    space.wait_bound("data")
    space.helm(release("one"), *BINARY_HOOK)
    assert "deletes data with it" in said(space.helm(release("two"), *BINARY_HOOK, code=1))
    is_refused_and_then_lost(space, space.helm4, release("two"), "data")


def test_an_owner_that_cannot_be_read_is_reported_and_blocks_no_ordinary_upgrade(space):
    space.apply(*OWNER_CRDS)
    wait_for(lambda: space.api.attempt("GET", f"/apis/{GROUP}/v1/databases"), "the CRD")
    owner = space.api.call(
        "POST",
        f"/apis/{GROUP}/v1/namespaces/{space.name}/databases",
        named(f"{GROUP}/v1", "Database", "theirs"),
    )
    space.apply(merged(claim("data", release=""), {"metadata": {"ownerReferences": [reference_to(owner)]}}))
    space.wait_bound("data")
    editor = space.user(4, "edit")
    space.install([config_map("one")], user=editor)
    output = " ".join(said(space.plugin("upgrade", [config_map("two")], user=editor)).split())
    assert "has no RBAC permission to read Database objects" in output


@pytest.mark.parametrize("by", ["a patch", "a failed revision"])
def test_a_retention_policy_that_is_only_live(space, major, by):
    user = space.user(major)
    space.install([sts(replicas=3)], user=user)
    if by == "a patch":
        space.patch("statefulsets", "db", {"spec": retention("Retain")})
    else:
        broken = [sts(replicas=3, **retention("Retain")), deployment(image="app:broken")]
        space.helm(broken, "--wait", "--timeout=1s", user=user, code=1)
    if (major, by) == (4, "a failed revision"):  # a server-side apply takes the policy away again
        assert not deletions(space.preflight([sts(replicas=1)], user=user))
        space.install([sts(replicas=1)], user=user)
        space.await_collector()
        assert len(space.uids(CLAIMS)) == 3
    else:
        is_refused_and_then_lost(space, user, [sts(replicas=1)], "data-db-1", "data-db-2")


def test_a_hook_that_is_a_statefulset(space, major, offline):
    user, release = space.user(major), [annotated(sts(replicas=1, **retention()), AS_HOOK), config_map()]
    space.install(release, user=user)
    wait_for(lambda: space.all(CLAIMS)["data-db-0"]["metadata"].get("ownerReferences"), "the owner")
    assert "data-db-0" in deletions(offline_report(offline, release, release))
    is_refused_and_then_lost(space, user, release, "data-db-0")


def test_a_hook_that_is_the_namespace_of_a_statefulset(space, offline):
    other = f"{space.name}-data"
    release = [annotated(named("v1", "Namespace", other), AS_HOOK), in_namespace(sts(replicas=1), other)]
    space.helm(release, "--wait")
    assert f"{other}/data-db-0" in deletions(space.preflight(release))
    assert "data-db-0" in deletions(offline_report(offline, release, release))


def test_another_first_ordinal_leaves_the_data_behind(space, offline):
    old = [sts(replicas=3)]
    space.install(old)
    for judge in (space.preflight, lambda new: offline_report(offline, old, new)):
        assert found(judge([sts(replicas=3, ordinals={"start": 5})])) == {"data-detached"}
        assert found(judge([sts(replicas=2, ordinals={"start": 1})])) == set()
    space.install([sts(replicas=3, ordinals={"start": 5})])
    assert len(space.uids(CLAIMS)) == 6
    space.helm4.run("helm", "milvus", "rollback", "r", "1")


def test_an_autoscaler_gets_a_lower_maximum(space):
    def release(count):
        target = {"apiVersion": "apps/v1", "kind": "StatefulSet", "name": "db"}
        spec = {"scaleTargetRef": target, "minReplicas": 1, "maxReplicas": count}
        return [
            sts(replicas=None, **retention()),
            named("autoscaling/v2", "HorizontalPodAutoscaler", "db", spec=spec),
        ]

    space.install(release(3))
    space.kubectl("scale", "sts/db", "--replicas=2")
    space.settle()
    assert not deletions(space.preflight(release(2)))
    is_refused_and_then_lost(space, space.helm4, release(1), "data-db-1")
