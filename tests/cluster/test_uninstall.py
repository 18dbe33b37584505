"""What status and the preflight of a removed HelmRelease say about an uninstall. A real helm uninstall judges
each prediction. It also stands in for Flux, which calls the same code."""

import base64
import re

import pytest

from support.cluster.api import wait_for
from support.commands import installations, manifests_report
from support.gitops import helm_release
from support.objects import annotated, claim, config_map, deployment, named, reference_to, sts
from support.space import CHART, said

POLICY = "helm.sh/resource-policy"
KEEP = {POLICY: "keep"}
PVCS = "persistentvolumeclaims"
DELETING = {"replicas": 1, "persistentVolumeClaimRetentionPolicy": {"whenDeleted": "Delete"}}


def install(space, objects, **options):
    space.install(objects, **options)
    for name in space.all(PVCS):
        space.wait_bound(name)


def removed_by_status(space):
    (view,) = installations(space.helm4, "r")
    removes, keeps = (
        {title.removeprefix("claim ") for title in view["deletion"][fate] if title.startswith("claim ")}
        for fate in ("removes", "keeps")
    )
    assert removes | keeps == set(space.uids(PVCS))
    return removes


def on_deletion(user):
    """The last column of status's table of volumes."""
    text = user.run("helm", "milvus", "status", "r", "--verbose", code=None).stdout
    return dict(re.findall(r"^(\S+) +Bound .*  (\S.*)$", text, re.MULTILINE))


def removal_findings(space, resource, *flags):
    """The findings of claim-deleted for a commit that removes this HelmRelease or Application."""
    report = manifests_report(
        space.helm4, space.file(config_map()), "--previous", space.file(resource), *flags
    )
    return {each["object"]["name"]: each for each in report["findings"] if each["check"] == "claim-deleted"}


def removed_by_helm(space, user):
    before = set(space.uids(PVCS))
    user.run("helm", "uninstall", "r")
    space.await_collector()
    return before - set(space.uids(PVCS))


def test_only_the_policy_in_the_stored_manifest_counts(space, major):
    user = space.user(major)
    install(
        space,
        [
            claim("plain"),
            claim("annotated-by-hand"),
            annotated(claim("kept"), KEEP),
            annotated(claim("stripped-by-hand"), KEEP),
            annotated(claim("capitals"), {POLICY: " Keep "}),
            sts("set-annotated-by-hand", **DELETING),
            annotated(sts("set-kept", **DELETING), KEEP),
        ],
        user=user,
    )
    space.kubectl("annotate", "pvc/annotated-by-hand", "sts/set-annotated-by-hand", f"{POLICY}=keep")
    space.kubectl("annotate", "pvc/stripped-by-hand", "sts/set-kept", f"{POLICY}-")
    status, flux = removed_by_status(space), removal_findings(space, helm_release({}, name="r"))
    removed = removed_by_helm(space, user)
    assert removed == {"plain", "annotated-by-hand", "data-set-annotated-by-hand-0"}
    assert (status, set(flux)) == (removed, {"plain", "annotated-by-hand", "set-annotated-by-hand"})
    for finding in flux.values():
        assert "stored manifest" in finding["remedy"] and "run: kubectl" not in finding["remedy"]


def test_a_policy_other_than_keep(space, major):
    user = space.user(major)
    policies = {"other": "delete", "empty": ""}
    install(space, [annotated(claim(name), {POLICY: value}) for name, value in policies.items()], user=user)
    status, flux = removed_by_status(space), removal_findings(space, helm_release({}, name="r"))
    assert status == set(flux) == removed_by_helm(space, user)


def test_the_policy_of_a_list_counts_and_not_that_of_its_items(space, major):
    user = space.user(major)
    items = {"apiVersion": "v1", "kind": "List", "items": [annotated(claim("item"), KEEP)]}
    install(space, [items], user=user)
    assert removed_by_status(space) == removed_by_helm(space, user) == {"item"}


def test_the_last_revision_counts_even_if_it_failed(space, major):
    user = space.user(major)
    install(space, [annotated(claim("was-kept"), KEEP), claim("now-kept"), claim("dropped")], user=user)
    failing = [claim("was-kept"), annotated(claim("now-kept"), KEEP), claim("added")]
    space.helm([*failing, deployment(replicas=-1)], user=user, code=1)
    space.wait_bound("added")
    status, flux = removed_by_status(space), removal_findings(space, helm_release({}, name="r"))
    assert status == set(flux) == removed_by_helm(space, user) == {"was-kept", "added"}


def test_a_kept_pvc_goes_with_its_owner(space, major):
    user = space.user(major)
    install(space, [config_map("owner"), annotated(claim("owned"), KEEP)], user=user)
    owner = reference_to(space.get("configmaps", "owner"))
    space.patch(PVCS, "owned", {"metadata": {"ownerReferences": [owner]}})
    assert removed_by_status(space) == removed_by_helm(space, user) == {"owned"}


@pytest.mark.parametrize("returns", [False, True], ids=["left", "back-in-the-release"])
def test_a_pvc_that_the_automatic_rollback_left_behind(space, major, returns):
    user = space.user(major)
    install(space, [config_map()], user=user)
    failing = [config_map(), claim("new"), deployment(image="app:broken")]
    flag = "--atomic" if major == 3 else "--rollback-on-failure"
    assert "the rollback leaves it" in said(
        space.plugin("upgrade", failing, flag, "--timeout=3s", user=user, code=1)
    )
    if returns:
        install(space, [config_map(), claim("new")], user=user)
    assert space.get(PVCS, "new")["metadata"]["annotations"][POLICY] == "keep"
    assert removed_by_status(space) == removed_by_helm(space, user) == ({"new"} if returns else set())


def test_a_release_that_holds_its_own_namespace(space):
    namespace = {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": space.name}}
    space.helm([namespace, annotated(claim("c"), KEEP)], "--take-ownership")
    assert removed_by_status(space) == {"c"}
    space.helm4.run("helm", "uninstall", "r", code=None)
    wait_for(lambda: not space.uids(PVCS), "the PVC to go")


def test_without_the_stored_manifest_no_pvc_of_the_release_is_called_kept(space):
    install(space, [annotated(claim("c"), KEEP), claim("plain"), sts(replicas=1)])
    assert on_deletion(space.helm4) == {"c": "kept", "plain": "removed", "data-db-0": "kept"}
    unknown = {"c": "not checked", "plain": "removed", "data-db-0": "kept"}
    assert on_deletion(space.user(4, "view")) == unknown

    record = "sh.helm.release.v1.r.v1"
    space.patch("secrets", record, {"data": {"release": base64.b64encode(b"damaged").decode()}})
    assert on_deletion(space.helm4) == unknown

    # Flux may store the release in another namespace, which is no fault of the installation.
    space.kubectl("delete", "secret", record)
    assert on_deletion(space.helm4) == unknown
    (view,) = installations(space.helm4, "r")
    assert "A deletion may remove: claim c (" in space.helm4.run("helm", "milvus", "status", "r").stdout
    assert (view["deletion"]["keeps"], view["notChecked"]) == (["claim data-db-0"], [])


def test_argo_cd_reads_the_policy_from_the_live_object(space):
    objects = [claim("annotated-by-hand"), annotated(claim("stripped-by-hand"), KEEP)]
    install(space, objects)
    space.kubectl("annotate", "pvc/annotated-by-hand", f"{POLICY}=keep")
    space.kubectl("annotate", "pvc/stripped-by-hand", f"{POLICY}-")
    source = {"path": "a", "helm": {"valuesObject": {"objects": objects}}}
    resource = named(
        "argoproj.io/v1alpha1",
        "Application",
        "r",
        metadata={"finalizers": ["resources-finalizer.argocd.argoproj.io"]},
        spec={"source": source, "destination": {"namespace": space.name}},
    )
    findings = removal_findings(space, resource, "--previous-chart", CHART)
    assert set(findings) == {"stripped-by-hand"}
    assert "run: kubectl annotate" in findings["stripped-by-hand"]["remedy"]
