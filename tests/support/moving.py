"""Runs and kills moves of PVCs, and reads what they have left, with the stand-ins or on the real node."""

import contextlib
import os
import signal

from support.cluster.api import path_of
from support.cluster.invariant import CLAIMS, VOLUMES, Invariant, is_helper
from support.cluster.storage_driver import PROVISIONER
from support.space import said

RESTORE = "--restore-old-data"


def move(user, *arguments, code=0):
    return said(user.run("helm", "milvus", "move", *arguments, "--yes", code=code))


def volumes(space):
    """By claim in use: its volume."""
    return {name: each["spec"]["volumeName"] for name, each in claims_in_use(space).items()}


def claims_in_use(space):
    return {name: each for name, each in space.all(CLAIMS).items() if not is_helper(each)}


def storage(space):
    """The sizes and classes of the claims in use."""
    specs = [each["spec"] for each in claims_in_use(space).values()]
    return {(each["resources"]["requests"]["storage"], each["storageClassName"]) for each in specs}


def kept(space):
    """By the claim that it was kept for: the volume."""
    return {
        each["metadata"]["annotations"]["helm-milvus/kept-for"]: each["spec"]["volumeName"]
        for each in space.all(CLAIMS).values()
        if "helm-milvus/kept" in each["metadata"].get("labels", {}) and each["status"]["phase"] == "Bound"
    }


def kept_names(space):
    return [
        name
        for name, each in space.all(CLAIMS).items()
        if "helm-milvus/kept" in each["metadata"].get("labels", {})
    ]


def evictions(space, mark, only_accepted=False):
    """The pods whose eviction was requested since this mark in the audit log."""
    return [
        each["objectRef"]["name"]
        for each in space.audit(mark)
        if f"/{space.name}/pods/" in each["requestURI"]
        and "/eviction" in each["requestURI"]
        and "dryRun" not in each["requestURI"]
        and (not only_accepted or each["responseStatus"]["code"] == 201)
    ]


def nfs_volume(space, name, folder, storage_class, server="nfs.test", **spec):
    """Creates a PersistentVolume on a folder of this machine. Nothing dials its server."""
    folder.mkdir(parents=True, exist_ok=True)
    metadata = {"name": name, "annotations": {"pv.kubernetes.io/provisioned-by": PROVISIONER}}
    spec |= {
        "capacity": {"storage": "1Gi"},
        "accessModes": ["ReadWriteOnce"],
        "storageClassName": storage_class,
    }
    spec |= {"nfs": {"server": server, "path": str(folder)}, "persistentVolumeReclaimPolicy": "Delete"}
    space.api.call("POST", path_of(VOLUMES), {"metadata": metadata, "spec": spec})
    return name


def storage_class(space, request, name, **fields):
    """Creates a StorageClass that provisions nothing, and that lasts as long as the test."""
    metadata = {"name": f"{space.name}-{name}"}
    fields = {"metadata": metadata, "provisioner": "kubernetes.io/no-provisioner"} | fields
    space.api.call("POST", path_of("storageclasses"), fields)
    request.addfinalizer(lambda: space.api.call("DELETE", path_of("storageclasses", name=metadata["name"])))
    return metadata["name"]


def volume_state(space, name):
    """The phase and the reclaim policy of a PersistentVolume, or None if it is gone."""
    found = space.api.attempt("GET", path_of(VOLUMES, name=name))
    return found and (found["status"]["phase"], found["spec"]["persistentVolumeReclaimPolicy"])


def leftovers(space):
    """What only a move in progress may have."""
    found = space.journals()
    for each in [*space.all(CLAIMS).values(), *space.all("pods").values()]:
        metadata = each["metadata"]
        is_temporary = "helm-milvus/move-helper" in metadata.get("labels", {})
        if "helm-milvus/move" in metadata.get("finalizers", []) or (
            is_temporary and "deletionTimestamp" not in metadata
        ):
            found.append(metadata["name"])
    for name in {*volumes(space).values(), *kept(space).values()}:
        volume = space.api.attempt("GET", path_of("persistentvolumes", name=name))
        if volume and volume["spec"]["persistentVolumeReclaimPolicy"] != "Delete":
            found.append(name)
    return found


@contextlib.contextmanager
def invariant_held(space):
    invariant = Invariant(space.api, space.name)
    try:
        yield
        faults = invariant.breaches() + leftovers(space)
        assert not faults, faults
    finally:
        invariant.stop()


def run_until(user, proxy, command, at, fault="after", since=None):
    """Kills the command at that write, which follows the write `since`. Returns whether it came so far."""

    def arm():
        proxy.arm(at, fault, lambda: os.killpg(run.pid, signal.SIGKILL))

    proxy.arm(since, "pause", arm) if since else arm()
    run = user.start(*command)
    output, _ = run.communicate(timeout=300)
    has_fired = proxy.fired
    assert has_fired or run.returncode == 0, output
    proxy.arm(-1, "")
    return has_fired
