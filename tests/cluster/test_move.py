"""When PVCs are moved to new volumes, when that is refused, and what it does to the cluster's objects.
tests/node checks the data."""

import json

import pytest

from support.cluster.api import path_of, wait_for
from support.cluster.invariant import CLAIMS, Invariant
from support.commands import installations
from support.moving import evictions, invariant_held, kept, move, run_until, storage, volumes
from support.objects import (
    annotated,
    claim,
    deployment,
    merged,
    named,
    pod_template,
    quota,
    retention,
    sts,
    template,
)
from support.predictions import forbid
from support.rollouts import await_rollouts
from support.space import HOOK, found, said

MOVE = ["helm", "milvus", "move", "db", "--size=500Mi", "--storage-class=other", "--yes"]
COPY = "POST .*/pods\\?"
SWITCH = "DELETE .*/persistentvolumeclaims/.*-copy-"


def standalone(size="1Gi", cls="standard", **spec):
    return [claim("data", size, cls, **spec), deployment(mounts=["data"])]


def install(space, objects, **options):
    space.install(objects, "--wait", **options)


@pytest.mark.parametrize(
    ("before", "after", "check"),
    [
        ({"cls": "standard"}, {"cls": "other"}, "storage-class-change"),
        ({"cls": "standard"}, {"cls": "standard", "size": "500Mi"}, "storage-shrink"),
        ({"cls": "fixed"}, {"cls": "fixed", "size": "2Gi"}, "storage-not-expandable"),
        ({"cls": "late"}, {"cls": "late", "accessModes": ["ReadWriteMany"]}, "storage-class-change"),
    ],
    ids=["class", "smaller", "cannot-grow", "access-mode"],
)
def test_an_upgrade_moves_what_it_could_not_change_and_helm_goes_on_from_there(
    space, major, before, after, check
):
    def release(spec, replicas=2):
        return [sts(templates=[template(**spec)], replicas=replicas, **retention()), *standalone(**spec)]

    user = space.user(major)
    install(space, release(before), user=user)
    old = volumes(space)
    report = space.preflight(release(after), user=user)
    findings = [each for each in report["findings"] if "--move-volumes" in each["remedy"]]
    # A StorageClass that cannot expand is one cause for both volumes.
    assert [each["check"] for each in findings] == [check] * (1 if check == "storage-not-expandable" else 2)
    named = " ".join(
        f"{each['object']['kind']} {each['object']['name']} {each['message']}" for each in findings
    )
    assert "StatefulSet db" in named and "PersistentVolumeClaim " in named
    report = space.preflight(release(after), "--move-volumes", user=user)
    assert report["verdict"] == "needs-plugin"
    assert [row["moves"] for row in report["plan"]] == [["data-db-0", "data-db-1"], ["data"]]
    assert "storage-move" in {each["check"] for each in report["notChecked"]}

    with invariant_held(space):
        output = said(space.plugin("upgrade", release(after), "--move-volumes", user=user))
    assert output.count("DOWNTIME") == 1
    assert {row["newClass"] for row in report["plan"]} == {"" if before["cls"] == after["cls"] else "other"}
    assert kept(space) == old and not set(volumes(space).values()) & set(old.values())
    install(space, release(after, replicas=3), user=user)
    assert storage(space) == {(after.get("size", "1Gi"), after["cls"])}
    assert space.get(CLAIMS, "data-db-0")["metadata"]["ownerReferences"][0]["name"] == "db"
    if after["cls"] != "fixed":
        space.helm([release(after)[0], *standalone(**after | {"size": "3Gi"})], user=user)


def test_a_class_that_is_named_by_the_older_annotation(space, major):
    def release(cls):
        metadata = {"annotations": {"volume.beta.kubernetes.io/storage-class": cls}}
        return [
            sts(templates=[template(metadata=metadata)], replicas=1),
            merged(claim("data"), {"metadata": metadata}),
        ]

    user = space.user(major)
    install(space, release("standard"), user=user)
    with invariant_held(space):
        space.plugin("upgrade", release("other"), "--move-volumes", user=user)
        assert storage(space) == {("1Gi", "other")}
        move(user, "pvc/data", "--restore-old-data")
        move(user, "db", "--storage-class=standard")
    assert storage(space) == {("1Gi", "standard")}


def test_growth_that_a_class_allows_is_no_move(space):
    install(space, [sts(), *standalone()])
    before = space.identities()
    space.plugin("upgrade", [sts(size="2Gi"), *standalone("2Gi")], "--move-volumes")
    assert (space.identities(), storage(space)) == (before, {("2Gi", "standard")})


def test_many_replicas_with_two_volumes_and_spare_claims_move_one_pod_at_a_time(space):
    def release(cls, replicas):
        templates = [template(cls=cls), template(name="log", cls=cls)]
        return [sts(templates=templates, replicas=replicas, podManagementPolicy="OrderedReady")]

    install(space, release("standard", 11))
    install(space, release("standard", 10))
    space.patch(CLAIMS, "data-db-3", {"spec": {"resources": {"requests": {"storage": "5Gi"}}}})
    old, mark = volumes(space), space.audit_mark()
    with invariant_held(space):
        space.plugin("upgrade", release("other", 10), "--move-volumes")
    assert kept(space) == old
    assert storage(space) == {("1Gi", "other"), ("5Gi", "other")}
    assert evictions(space, mark) == [f"db-{n}" for n in range(10)]


ARGO = {"argocd.argoproj.io/tracking-id": "shop:apps/StatefulSet:ns/db"}
BUDGET = named("policy/v1", "PodDisruptionBudget", "db", spec={"minAvailable": 2, "selector": {}})
READER = named("v1", "Pod", "reader", spec=pod_template("reader", mounts=["data-db-1"])["spec"])
SMALL_PODS = named(
    "v1", "LimitRange", "small", spec={"limits": [{"type": "Container", "max": {"cpu": "10m"}}]}
)


@pytest.mark.parametrize(
    ("release", "besides", "check", "words"),
    [
        (sts(), [BUDGET], "move-refused", "disruption budget"),
        (sts(), [READER], "move-refused", "/reader"),
        (sts(), [SMALL_PODS], "move-refused", "would not be admitted"),
        (sts(), [quota(**{"requests.storage": "3Gi"})], "storage-quota", "keeps the old volumes"),
        (sts(), [quota(persistentvolumeclaims="4")], "storage-quota", "keeps the old volumes"),
        (sts(templates=[template(volumeMode="Block")]), [], "move-refused", "block volume"),
        (annotated(sts(), ARGO), [], "move-contested", "Argo CD application shop"),
    ],
    ids=["budget", "other-pod", "admission", "quota", "quota-count", "block", "argo"],
)
def test_a_move_that_could_not_finish_is_refused_before_it_begins(space, release, besides, check, words):
    install(space, [release])
    if besides:
        space.apply(*besides)
    wait_for(lambda: all(each["status"] for each in space.all("resourcequotas").values()), "the quota")
    before = space.state()
    output = said(space.helm4.run(*MOVE, code=2))
    assert f"[{check}]" in output and words in output
    if check == "move-refused":
        assert words in said(space.helm4.run(*MOVE, "--skip", check, code=2))
    assert space.state() == before


def test_a_move_needs_rights_on_volumes_a_class_and_all_replicas(space):
    install(space, [sts()])
    before = space.state()
    assert "has no RBAC permission to get PersistentVolume" in said(space.user(4, "edit").run(*MOVE, code=2))
    assert '"nope" does not exist' in move(space.helm4, "db", "--storage-class=nope", code=2)
    assert "give --size, --storage-class" in move(space.helm4, "db", code=1)
    assert "neither a StatefulSet nor pvc/NAME" in move(space.helm4, "deploy/db", "--size=1Gi", code=1)
    assert "Give a unit" in move(space.helm4, "db", "--size=500", code=1)
    assert "Nothing to move" in move(space.helm4, "db", "--size=1Gi")
    assert "Nothing to undo" in move(space.helm4, "db", "--undo")
    assert "move 2 PVCs" in said(space.helm4.run(*MOVE, "--dry-run"))
    assert space.state() == before
    space.cluster.kubelet.broken_pods.add((space.name, "db-1"))
    space.kubectl("delete", "pod", "db-1", "--wait=false")
    assert "pod db-1 is not Ready" in said(space.helm4.run(*MOVE, code=2))


@pytest.mark.parametrize("when", ["before", "meanwhile"])
def test_a_policy_against_the_old_class_stops_a_move_while_the_pod_runs(space, proxy, when):
    def retire_the_class():
        forbid(space, CLAIMS, "CREATE", "object.spec.storageClassName != 'standard'")
        probe = json.dumps(claim("probe", cls="standard"))
        trial = ("kubectl", "create", "--dry-run=server", "-f", "-")
        wait_for(lambda: "not here" in said(space.helm4.run(*trial, stdin=probe, code=None)), "the policy")

    install(space, [sts()])
    before = space.identities()
    if when == "before":
        retire_the_class()
    else:
        proxy.arm("POST .*/configmaps", "pause", retire_the_class)
    with invariant_held(space):
        assert "not here" in said(space.user(server=proxy.url).run(*MOVE, code=2 if when == "before" else 1))
    wait_for(lambda: space.identities() == before, "the PVC for the copy to go")


def test_a_volume_that_was_set_to_retain_passes_that_on(space):
    def volume():
        return path_of("persistentvolumes", name=volumes(space)["data"])

    install(space, standalone())
    space.api.call("PATCH", volume(), {"spec": {"persistentVolumeReclaimPolicy": "Retain"}})
    assert "gets the reclaim policy Retain" in move(space.helm4, "pvc/data", "--size=500Mi")
    assert storage(space) == {("500Mi", "standard")}
    assert space.api.call("GET", volume())["spec"]["persistentVolumeReclaimPolicy"] == "Retain"


@pytest.mark.parametrize("target", ["db", "pvc/data"])
def test_status_shows_the_move_of_what_belongs_to_no_release(space, proxy, target):
    def status():
        (found,) = installations(space.helm4)
        return [each["check"] for each in found["problems"]], len(found["keptVolumes"]), found["deleted"]

    objects = (
        [sts(replicas=1)] if target == "db" else [claim("data", release=None), deployment(mounts=["data"])]
    )
    space.apply(*(merged(each, {"metadata": {"labels": None}}) for each in objects))
    await_rollouts(space)
    command = ["helm", "milvus", "move", target, "--size=500Mi", "--yes"]
    assert run_until(space.user(server=proxy.url), proxy, command, SWITCH)
    assert status() == (["move-in-progress"], 0, False)
    space.helm4.run(*command)
    await_rollouts(space)
    assert status() == ([], 1, False)


def test_a_move_ends_though_its_workload_has_been_removed(space, proxy):
    install(space, standalone())
    command = ["helm", "milvus", "move", "pvc/data", "--size=500Mi", "--yes"]
    assert run_until(space.user(server=proxy.url), proxy, command, SWITCH)
    space.kubectl("delete", "deployment", "web")
    space.helm4.run("helm", "milvus", "recover", "pvc/data", "--yes", "--timeout=40s")
    assert storage(space) == {("500Mi", "standard")}


def test_a_volume_that_never_comes_costs_no_restart(space):
    install(space, [sts()])
    before = space.identities()
    with invariant_held(space):
        assert "did not get its volume" in move(
            space.helm4, "db", "--storage-class=unbound", "--timeout=3s", code=1
        )
    assert space.identities() == before


def test_a_replica_that_does_not_come_back_ends_the_move_and_can_be_put_back(space):
    install(space, [sts(replicas=3)])
    old = volumes(space)
    space.cluster.kubelet.broken_pods.add((space.name, "db-0"))
    with invariant_held(space):
        output = said(space.helm4.run(*MOVE, "--timeout=6s", code=1))
        assert kept(space) == {"data-db-0": old["data-db-0"]}
        new = volumes(space)["data-db-0"]
        space.cluster.kubelet.broken_pods.clear()
        space.helm4.run(*output.split("To restore the old volume: ")[1].splitlines()[0].split(), "--yes")
        assert "Nothing to restore" in move(space.helm4, "db", "--restore-old-data")
    assert (volumes(space), kept(space)) == (old, {"data-db-0": new})
    assert storage(space) == {("1Gi", "standard")}
    space.helm([sts(replicas=3)])


def test_every_command_notices_a_move_and_recover_finishes_it(space, proxy):
    install(space, [sts(**retention())])
    with invariant_held(space):
        assert run_until(space.user(server=proxy.url), proxy, MOVE, SWITCH)
        report = space.preflight([sts(size="500Mi", **retention())], "--move-volumes")
        assert list(found(report)) == ["move-in-progress"]
        for command in (
            ["resize", "db", "--size=2Gi", "-y"],
            ["resize", "pvc/data-db-0", "--size=2Gi", "-y"],
        ):
            assert "[move-in-progress]" in said(space.helm4.run("helm", "milvus", *command, code=2))
        assert "[move-in-progress]" in said(space.plugin("upgrade", [sts(**retention())], code=2))
        assert "[move-in-progress]" in said(space.helm4.run("helm", "milvus", "rollback", "r", "1", code=2))
        space.helm([sts(size="2Gi", **retention())], *HOOK, code=1)
        assert "A move of volumes is under way" in space.kubectl("logs", "-l", "job-name").stdout
        status = said(space.helm4.run("helm", "milvus", "status", "--strict", code=2))
        assert 'is in the phase "switching"' in status and "kubectl delete pvc" not in status
        assert "[pod-" not in status and "[stuck-deleting]" not in status, status
        space.helm4.run("helm", "milvus", "recover", "r", "--yes")
    assert (storage(space), space.template_sizes()) == ({("500Mi", "other")}, ["500Mi"])
    (installation,) = installations(space.helm4)
    assert [each["keptFor"] for each in installation["keptVolumes"]] == ["data-db-0", "data-db-1"]
    freed = kept(space)["data-db-0"]
    space.helm4.run(*installation["keptVolumes"][0]["free"].split())
    wait_for(
        lambda: not space.api.attempt("GET", path_of("persistentvolumes", name=freed)), "the volume to go"
    )


def stop_in_the_copy(space, proxy, command):
    assert run_until(space.user(server=proxy.url), proxy, command, "PATCH .*/persistentvolumeclaims/")
    assert run_until(space.user(server=proxy.url), proxy, command, COPY, "before")


@pytest.mark.parametrize("frees_the_pod", [False, True])
def test_undo_calls_off_a_move_though_the_template_would_not_fit_the_old_volume(space, proxy, frees_the_pod):
    install(space, [sts(**retention())])
    space.helm4.run("helm", "milvus", "resize", "db", "--size=2Gi", "--yes")
    old = volumes(space)
    with invariant_held(space):
        stop_in_the_copy(space, proxy, MOVE)
        if frees_the_pod:
            space.patch("pods", "db-0", {"metadata": {"finalizers": None}})
        assert "is on its old volume" in move(space.helm4, "db", "--undo")
    space.settle()
    assert (volumes(space), kept(space)) == (old, {})


def test_a_second_run_takes_over_and_the_first_stops_writing(space, proxy):
    install(space, [sts(**retention())])
    old = volumes(space)
    with invariant_held(space):
        proxy.arm("POST .*/eviction", "pause", lambda: move(space.helm4, "db", "--undo"))
        assert "Another run has taken over the move" in said(space.user(server=proxy.url).run(*MOVE, code=1))
    assert (volumes(space), kept(space)) == (old, {})


def test_a_replica_that_is_added_meanwhile_moves_too(space, proxy):
    install(space, [sts()])
    with invariant_held(space):
        proxy.arm(SWITCH, "pause", lambda: space.kubectl("scale", "sts/db", "--replicas=3"))
        space.user(server=proxy.url).run(*MOVE)
    assert len(kept(space)) == 3 and storage(space) == {("500Mi", "other")}


def test_a_journal_of_a_later_version_is_reported_and_left_alone(space, proxy):
    install(space, standalone())
    command = ["helm", "milvus", "move", "pvc/data", "--size=500Mi", "--yes"]
    stop_in_the_copy(space, proxy, command)
    (name,) = space.journals()
    journal = space.patch("configmaps", name, {"data": {"version": "3"}})
    assert "needs a later helm-milvus" in said(space.helm4.run(*command, code=1))
    assert "recover pvc/data" in said(space.helm4.run("helm", "milvus", "status"))
    assert space.get("configmaps", name) == journal
    space.patch("configmaps", name, {"data": {"version": "2"}})
    space.helm4.run("helm", "milvus", "recover", "pvc/data", "--yes")
    assert storage(space) == {("500Mi", "standard")}


def test_the_invariant_notices_a_claim_that_is_replaced_without_care(space):
    install(space, standalone())
    invariant = Invariant(space.api, space.name)
    finalizers = {"metadata": {"finalizers": ["helm-milvus/move"]}}
    space.patch(CLAIMS, "data", finalizers)
    space.api.call("DELETE", space.path(CLAIMS, "data"))
    space.api.call("PATCH", space.path(CLAIMS, "data"), {"metadata": {"finalizers": []}})
    space.apply(claim("data"))
    space.wait_bound("data")
    breaches = " ".join(invariant.breaches())
    invariant.stop()
    assert "neither Retain nor a living claim" in breaches and "which lacks its data" in breaches
