"""Today's plugin takes over the moves and the retained PVCs that release 0.2.0 left.

Each test restores a recording from tests/data/released.
"""

import json

import pytest

from support.cluster.api import path_of
from support.cluster.invariant import CLAIMS
from support.moving import kept, move, storage, volume_state, volumes
from support.releases import changes_before, restore, restored_move


def phase_of_journal(space):
    (name,) = space.journals()
    data = space.get("configmaps", name)["data"]
    assert data["version"] == "1"
    return data["phase"]


def volumes_over_time(recording):
    """Returns the volumes that data-db-0 had been bound to before the recording was made, oldest first."""
    claims = [each for resource, each, _ in changes_before(recording) if resource == CLAIMS]
    names = [each["spec"].get("volumeName") for each in claims if each["metadata"]["name"] == "data-db-0"]
    return list(dict.fromkeys(filter(None, names)))


@pytest.mark.parametrize(
    ("name", "finishes"),
    [
        ("idle", True),
        ("preparing", False),
        ("stopping", True),
        ("copying", True),
        ("copying-2", False),
        ("switching", False),
        ("starting", True),
    ],
)
def test_its_move_is_finished_or_aborted(space, name, finishes):
    recording, phase = f"0.2.0/move-{name}", name.removesuffix("-2")
    old = {"data-db-0": volumes_over_time(recording)[0]}
    with restored_move(space, recording):
        assert phase_of_journal(space) == phase
        move(space.helm4, "db", "--storage-class=other" if finishes else "--undo")
    has_moved = finishes or phase == "switching"
    assert (storage(space), kept(space)) == (
        ({("1Gi", "other")}, old) if has_moved else ({("1Gi", "standard")}, {})
    )
    assert (volumes(space) != old) == has_moved


def test_its_return_from_a_volume_with_data_spares_that_volume(space, request, tmp_path):
    recording, theirs = "0.2.0/move-returning", tmp_path / "taken/theirs"
    theirs.parent.mkdir()
    theirs.touch()
    with restored_move(space, recording, exports=tmp_path):
        taken = f"{space.name}-taken"  # the name of the volume, and of its StorageClass
        request.addfinalizer(lambda: space.api.call("DELETE", path_of("storageclasses", name=taken)))
        assert phase_of_journal(space) == "returning"
        space.helm4.run("helm", "milvus", "recover", "db", "--yes", code=1)
    (old,) = volumes_over_time(recording)
    assert (volumes(space), volume_state(space, taken)) == ({"data-db-0": old}, ("Available", "Delete"))
    assert list(theirs.parent.iterdir()) == [theirs]


@pytest.mark.parametrize(("name", "finishes"), [("stopping", True), ("stopping-2", False)])
def test_its_undo_is_finished_or_aborted(space, name, finishes):
    recording = f"0.2.0/move-undo-{name}"
    old, new = ({"data-db-0": each} for each in volumes_over_time(recording))
    with restored_move(space, recording):
        assert phase_of_journal(space) == "stopping"
        move(space.helm4, "db", "--restore-old-data" if finishes else "--undo")
    assert (volumes(space), kept(space)) == ((old, new) if finishes else (new, old))


def test_its_retained_pvcs_are_read_and_known_to_be_of_two_moments(space):
    restore(space, "0.2.0/kept")
    old = kept(space)
    (status,) = json.loads(space.helm4.run("helm", "milvus", "status", "-o", "json").stdout)["installations"]
    assert [(each["keptFor"], each["keptBy"], bool(each["free"])) for each in status["keptVolumes"]] == [
        ("data-db-0", "move", True),
        ("log-db-0", "move", True),
    ]
    arguments = ["pvc/log-db-0", "--restore-old-data"]
    assert "at another point in time" in " ".join(move(space.helm4, *arguments, code=2).split())
    assert set(volumes(space).values()).isdisjoint(old.values())
    move(space.helm4, *arguments, "--skip=restore-inconsistent")
    assert volumes(space) == old
