"""All PVCs of a replica move to new volumes, or back, while its pod is stopped once."""

import pytest

from support.cluster.api import wait_for
from support.drivers import EVICTION
from support.moving import (
    RESTORE,
    evictions,
    invariant_held,
    kept,
    kept_names,
    move,
    nfs_volume,
    run_until,
    storage_class,
    volume_state,
    volumes,
)
from support.objects import claim, deployment, merged, pod_template, quota, sts, template
from support.space import said


def bookie(data="standard", log=None):
    return [sts(templates=[template(cls=data), template(name="log", cls=log or data)], replicas=1)]


def standalone(cls="standard"):
    return [claim("data", cls=cls), claim("log", cls=cls), deployment(mounts=["data", "log"])]


def mixed(cls="standard"):
    pod = {"spec": {"volumes": pod_template("db", mounts=["log"])["spec"]["volumes"]}}
    return [claim("log", cls=cls), merged(sts(cls=cls, replicas=1), {"spec": {"template": pod}})]


@pytest.mark.parametrize("release", [bookie, standalone, mixed])
def test_they_move_together_and_naming_one_brings_all_back(space, release):
    space.install(release(), "--wait")
    old, mark = volumes(space), space.audit_mark()
    with invariant_held(space):
        space.plugin("upgrade", release("other"), "--move-volumes")
        new = volumes(space)
        move(space.helm4, f"pvc/{kept_names(space)[1]}", "--undo")
        assert (volumes(space), kept(space), len(evictions(space, mark))) == (old, new, 2)
        move(space.helm4, f"pvc/{kept_names(space)[0]}", RESTORE)
    assert (volumes(space), kept(space), len(evictions(space, mark))) == (new, old, 3)


def test_a_kill_between_the_two_switches_keeps_the_pod_down(space, proxy):
    space.install(standalone(), "--wait")
    old, user = volumes(space), space.user(server=proxy.url)
    upgrade = ["helm", "milvus", "upgrade", *space.chart(standalone("other")), "--move-volumes"]
    with invariant_held(space):
        assert run_until(user, proxy, upgrade, "DELETE .*/log-copy-")
        assert "[move-in-progress]" in said(
            user.run("helm", "milvus", "resize", "pvc/log", "--size=2Gi", code=2)
        )
        user.run("helm", "milvus", "recover", "pvc/log", "--yes")
        assert kept(space) == old
        restore = ["helm", "milvus", "move", "pvc/log", RESTORE, "--yes"]
        assert run_until(user, proxy, restore, "DELETE .*/data-kept-")
        assert not [each for each in space.all("pods").values() if each["status"]["phase"] == "Running"]
        user.run(*restore)
    assert volumes(space) == old


def test_if_one_copy_fails_all_go_back(space, request, tmp_path):
    space.install(bookie(), "--wait")
    taken = storage_class(space, request, "taken", volumeBindingMode="WaitForFirstConsumer")
    nfs_volume(space, taken, tmp_path / "taken", taken)
    (tmp_path / "taken/theirs").touch()
    old = volumes(space)
    with invariant_held(space):
        output = said(space.plugin("upgrade", bookie("other", taken), "--move-volumes", code=1))
        assert (volumes(space), kept(space)) == (old, {})
    assert "PVC data-db-0: 0Ki copied and verified" in output and output.count("is on its old volume") == 2
    assert volume_state(space, taken) == ("Available", "Delete")

    def copies():
        specs = [each["spec"] for each in space.api.call("GET", "/api/v1/persistentvolumes")["items"]]
        claims = [each.get("claimRef", {}) for each in specs]
        return [each for each in claims if each.get("namespace") == space.name and "-copy-" in each["name"]]

    wait_for(lambda: not copies(), "the volume that was seen empty to be deleted")


@pytest.mark.parametrize("fails", [False, True], ids=["switching", "returning"])
def test_killed_in_each_phase_they_still_end_on_one_side(space, request, proxy, tmp_path, fails):
    """A kill or two in each phase, against the real controllers. The unit tests kill it at every write."""
    space.install(bookie(), "--wait")
    taken = storage_class(space, request, "taken", volumeBindingMode="WaitForFirstConsumer")
    nfs_volume(space, taken, tmp_path / "taken", taken)
    if fails:
        (tmp_path / "taken/theirs").touch()
    old, user = volumes(space), space.user(server=proxy.url)
    upgrade = ["helm", "milvus", "upgrade", *space.chart(bookie("other", taken)), "--move-volumes"]
    recover, last_phase = ["helm", "milvus", "recover", "db", "--yes"], "returning" if fails else "switching"

    def phase_after_a_kill(command, at, since=None):
        assert run_until(user, proxy, command, at, since=since), at
        return space.get("configmaps", "helm-milvus-move-db")["data"]["phase"]

    with invariant_held(space):
        assert phase_after_a_kill(upgrade, "POST .*/persistentvolumeclaims") == "preparing"
        # One of the two PVCs is terminating.
        assert phase_after_a_kill(recover, "DELETE .*/persistentvolumeclaims/data-db-0") == "stopping"
        assert phase_after_a_kill(recover, "POST .*/pods\\?", since=EVICTION) == "copying"
        # That PVC has lost its finalizer, so it is gone, and nothing has its name yet.
        released = "PATCH .*/persistentvolumeclaims/data-db-0\\?"
        assert phase_after_a_kill(recover, released, since="DELETE .*/data-db-0-copy-") == last_phase
        # The pod may start again, while the volumes do not have their reclaim policies back.
        assert phase_after_a_kill(recover, "PATCH .*/pods/db-0") == last_phase
        user.run(*recover, code=None if fails else 0)
    assert (volumes(space), kept(space)) == (old, {}) if fails else kept(space) == old
    assert volume_state(space, taken) == ("Available" if fails else "Bound", "Delete")


def test_one_volume_does_not_go_back_alone_unless_the_user_insists(space):
    space.install(bookie(), "--wait")
    old = volumes(space)
    move(space.helm4, "db", "--claim=log", "--storage-class=other")
    before = space.state()
    output = move(space.helm4, f"pvc/{kept_names(space)[0]}", "--undo", code=2)
    assert "[restore-inconsistent]" in output and space.state() == before
    move(space.helm4, "db", RESTORE, "--skip=restore-inconsistent")
    assert volumes(space) == old


def test_a_quota_must_have_room_for_all_of_them_twice(space):
    space.install(bookie(), "--wait")
    space.apply(quota(persistentvolumeclaims="5"))
    wait_for(lambda: space.get("resourcequotas", "quota")["status"].get("used"), "the quota")
    assert "[storage-quota]" in said(space.plugin("upgrade", bookie("other"), "--move-volumes", code=2))
    space.apply(quota(persistentvolumeclaims="6"))
    wait_for(lambda: "6" in space.get("resourcequotas", "quota")["status"]["hard"].values(), "the quota")
    with invariant_held(space):
        space.plugin("upgrade", bookie("other"), "--move-volumes")
