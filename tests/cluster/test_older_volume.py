"""A new PVC that is meant for an existing volume, in an install that Helm removes again if it fails."""

import pytest

from support.cluster.api import path_of, wait_for
from support.objects import claim, deployment, named
from support.space import found, said

ATOMIC = ("--install", "--rollback-on-failure", "--timeout=2s")


def release_for_volume(space, how):
    """Creates a volume with the reclaim policy Delete, and returns a failing release whose PVC takes it."""
    name = f"{space.name}-old"
    spec = {
        "capacity": {"storage": "1Gi"},
        "accessModes": ["ReadWriteOnce"],
        "storageClassName": "",
        "persistentVolumeReclaimPolicy": "Delete",
        "csi": {"driver": "other.helm-milvus.test", "volumeHandle": name},
        "claimRef": {"namespace": space.name, "name": "data"} if how == "reserved" else None,
    }
    volume = named("v1", "PersistentVolume", name, spec=spec, metadata={"labels": {"for": space.name}})
    space.api.call("POST", path_of("persistentvolumes"), volume)
    ways = {"named": {"volumeName": name}, "selected": {"selector": {"matchLabels": {"for": space.name}}}}
    return name, [claim("data", cls="", **ways.get(how, {})), deployment("broken", "app:broken")]


@pytest.mark.parametrize("how", ["named", "reserved", "selected"])
def test_it_is_blocked_whether_or_not_the_user_may_read_volumes(space, how):
    name, objects = release_for_volume(space, how)
    assert "claim-deleted" in found(space.preflight(objects, *ATOMIC))
    output = said(space.plugin("upgrade", objects, *ATOMIC, user=space.user(4, "edit"), code=2))
    assert "[claim-deleted]" in output and "PersistentVolume" in output
    assert "claim-deleted" not in found(space.preflight(objects, "--install"))

    # Plain Helm binds the volume, and then gives it up to be reclaimed.
    space.helm(objects, *ATOMIC, code=1)
    wait_for(lambda: not space.api.attempt("GET", path_of("persistentvolumes", "", name)), "the loss")
