"""A cluster with the journals and retained PVCs of the real release 0.2.0, which is built from git."""

import json

import pytest

from support.cluster.invariant import CLAIMS
from support.moving import (
    invariant_held,
    kept,
    move,
    nfs_volume,
    run_until,
    storage,
    storage_class,
    volume_state,
    volumes,
)
from support.objects import sts, template
from support.releases import build_release, user_of_release

MOVE = ["helm", "milvus", "move", "db", "--storage-class=other", "--yes"]
# By phase: the write after which the run is killed.
KILLS = {
    "idle": "POST .*/configmaps",
    "preparing": f"POST .*/{CLAIMS}",
    "stopping": "POST .*/eviction",
    "copying": "PATCH .*/persistentvolumes/(?!{old})",
    "switching": "DELETE .*-copy-",
    "starting": "PATCH .*/configmaps",
}


@pytest.fixture
def earlier(space, proxy):
    return user_of_release(space, build_release("d0f2dd5"), "0.2.0", server=proxy.url)


def phase_of_journal(space):
    (name,) = space.journals()
    data = space.get("configmaps", name)["data"]
    assert data["version"] == "1"
    return data["phase"]


@pytest.mark.parametrize(
    ("phase", "finishes"),
    [
        ("idle", True),
        ("preparing", False),
        ("stopping", True),
        ("copying", True),
        ("copying", False),
        ("switching", False),
        ("starting", True),
    ],
)
def test_its_move_is_finished_or_aborted(space, proxy, earlier, phase, finishes):
    space.install([sts(replicas=1)], "--wait")
    old = volumes(space)
    with invariant_held(space):
        since = "PATCH .*-kept-" if phase == "starting" else None
        assert run_until(earlier, proxy, MOVE, KILLS[phase].format(old=old["data-db-0"]), since=since)
        assert phase_of_journal(space) == phase
        space.helm4.run(*MOVE) if finishes else move(space.helm4, "db", "--undo")
    has_moved = finishes or phase == "switching"
    assert (storage(space), kept(space)) == (
        ({("1Gi", "other")}, old) if has_moved else ({("1Gi", "standard")}, {})
    )


def test_its_return_from_a_volume_with_data_spares_that_volume(space, request, proxy, earlier, tmp_path):
    space.install([sts(replicas=1)], "--wait")
    old, taken = volumes(space), storage_class(space, request, "taken")
    nfs_volume(space, taken, tmp_path / "taken", taken)
    (tmp_path / "taken/theirs").touch()
    command = [*MOVE[:4], f"--storage-class={taken}", "--yes"]
    with invariant_held(space):
        assert run_until(earlier, proxy, command, "DELETE .*-copy-", "before")
        assert phase_of_journal(space) == "returning"
        space.helm4.run("helm", "milvus", "recover", "db", "--yes", code=1)
    assert (volumes(space), volume_state(space, taken)) == (old, ("Available", "Delete"))


@pytest.mark.parametrize("finishes", [True, False])
def test_its_undo_is_finished_or_aborted(space, proxy, earlier, finishes):
    space.install([sts(replicas=1)], "--wait")
    old = volumes(space)
    with invariant_held(space):
        earlier.run(*MOVE)
        new = volumes(space)
        assert run_until(earlier, proxy, [*MOVE[:4], "--undo", "--yes"], "POST .*/eviction")
        assert phase_of_journal(space) == "stopping"
        move(space.helm4, "db", "--restore-old-data" if finishes else "--undo")
    assert (volumes(space), kept(space)) == ((old, new) if finishes else (new, old))


def test_its_retained_claims_are_read_and_known_to_be_of_two_moments(space, proxy, earlier):
    def release(cls):
        return [sts(templates=[template(cls=cls), template(name="log", cls=cls)], replicas=1)]

    space.install(release("standard"), "--wait")
    old = volumes(space)
    space.plugin("upgrade", release("other"), "--move-volumes", user=earlier)
    (status,) = json.loads(space.helm4.run("helm", "milvus", "status", "-o", "json").stdout)["installations"]
    assert [bool(each["free"]) for each in status["keptVolumes"]] == [True, True]
    restore = ["pvc/log-db-0", "--restore-old-data"]
    assert "in another stop" in " ".join(move(space.helm4, *restore, code=2).split())
    move(space.helm4, *restore, "--skip=restore-inconsistent")
    assert volumes(space) == old
