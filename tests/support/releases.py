"""What earlier releases of the plugin left in a cluster, from the recordings in tests/data/released.

A recording is written straight into the test cluster's etcd, as a backup would be. The API server would
give each object a new UID, and the names of a move's PVCs and pods are derived from UIDs.
"""

import base64
import contextlib
import http.client
import json
import re
from datetime import UTC, datetime
from urllib.parse import urlsplit

import yaml

from support.cluster.api import path_of, wait_for
from support.cluster.invariant import Invariant
from support.cluster.tools import ROOT
from support.moving import leftovers
from support.objects import merged, plural_of

RELEASED = ROOT / "tests/data/released"
TIMESTAMP = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ")
TYPES = {dict: "object", list: "array", str: "string", int: "integer", bool: "boolean", type(None): "null"}


def restore(space, recording, exports=None):
    """Restores a recording such as "0.2.0/held-statefulset", and points `space` at its namespace.

    A cluster can take each recording once. `exports` is a folder that stands for /exports on the NFS server.
    """
    text = as_if_just_recorded((RELEASED / f"{recording}.yaml").read_text())
    if exports:
        text = text.replace("/exports/", f"{exports}/")
    objects = list(yaml.safe_load_all(text))
    (namespace,) = (each["metadata"]["name"] for each in objects if each["kind"] == "Namespace")
    assert not space.api.attempt("GET", path_of("namespaces", name=namespace)), f"{recording} is in use"

    pods = [each for each in objects if each["kind"] == "Pod" and each["status"]["phase"] != "Pending"]
    space.cluster.kubelet.started.update(each["metadata"]["uid"] for each in pods)
    prime_controllers(space.cluster, objects)
    write_to_etcd(space.cluster, objects)
    space.name = namespace
    space.helm3, space.helm4 = space.user(3), space.user(4)


def as_if_just_recorded(text):
    """Moves all timestamps by the same amount, so that a test does not depend on the day on which it runs.

    Kubernetes would otherwise delete the failed Job of a hook, whose ttlSecondsAfterFinished has passed.
    """
    age = datetime.now(UTC) - datetime.fromisoformat(max(TIMESTAMP.findall(text)))
    return TIMESTAMP.sub(lambda found: f"{datetime.fromisoformat(found[0]) + age:%Y-%m-%dT%H:%M:%SZ}", text)


def prime_controllers(cluster, objects):
    """Lets the controllers see the PersistentVolumes and the running pods before anything that names them.

    Otherwise a PVC could be marked as Lost, or a ReplicaSet could create a second pod. Until the rest is
    there, the volumes have the reclaim policy Retain and the pods have no owner.
    """
    retained = {"spec": {"persistentVolumeReclaimPolicy": "Retain"}, "status": {"phase": "Pending"}}
    volumes = [merged(each, retained) for each in objects if each["kind"] == "PersistentVolume"]
    pods = [
        merged(each, {"metadata": {"ownerReferences": None}})
        for each in objects
        if each["kind"] == "Pod"
        and each["status"]["phase"] == "Running"
        and "deletionTimestamp" not in each["metadata"]
    ]
    write_to_etcd(cluster, pods + volumes)
    paths = [path_of("persistentvolumes", name=each["metadata"]["name"]) for each in volumes]
    wait_for(
        lambda: all(cluster.api.call("GET", path)["status"]["phase"] != "Pending" for path in paths),
        "the PersistentVolume controller",
    )


def write_to_etcd(cluster, objects):
    """Writes the objects in one transaction, so that no controller finds only some of them."""

    def put(each):
        parts = [plural_of(each["kind"]), each["metadata"].get("namespace"), each["metadata"]["name"]]
        # The API server compares the data of a ControllerRevision byte for byte, so the JSON has no spaces.
        value = json.dumps(each, separators=(",", ":"))
        fields = {"key": "/registry/" + "/".join(filter(None, parts)), "value": value}
        return {"requestPut": {name: base64.b64encode(fields[name].encode()).decode() for name in fields}}

    flags = cluster.processes["etcd"].args
    address = urlsplit(flags[flags.index("--listen-client-urls") + 1]).netloc
    with contextlib.closing(http.client.HTTPConnection(address, timeout=60)) as etcd:
        etcd.request("POST", "/v3/kv/txn", json.dumps({"success": [put(each) for each in objects]}))
        response = etcd.getresponse()
        assert response.status == 200, response.read()


def changes_before(recording):
    """Returns how PVCs, volumes and pods had changed until a move was recorded, oldest first."""
    lines = (RELEASED / f"{recording}.changes.jsonl").read_text().splitlines()
    return [(each["resource"], each["object"], each["deleted"]) for each in map(json.loads, lines)]


@contextlib.contextmanager
def restored_move(space, recording, exports=None):
    """Restores a move. Afterwards, checks its promise over the recorded changes and the new ones together."""
    restore(space, recording, exports)
    invariant = Invariant(space.api, space.name)
    invariant.events[:0] = [(-1, *change) for change in changes_before(recording)]
    try:
        yield
        faults = invariant.breaches() + leftovers(space)
        assert not faults, faults
    finally:
        invariant.stop()


def interface_of(release):
    return yaml.safe_load((RELEASED / f"interface-{release}.yaml").read_text())


def fields_of(value, path=""):
    """Returns each field of a JSON value with its type, such as "plan[].replaces boolean"."""
    fields = {f"{path} {TYPES[type(value)]}"} if path else set()
    if isinstance(value, dict):
        return fields.union(*(fields_of(each, f"{path}.{key}".lstrip(".")) for key, each in value.items()))
    if isinstance(value, list):
        return fields.union(*(fields_of(each, f"{path}[]") for each in value))
    return fields


def assert_released_fields(document, name, releases=("0.2.0",)):
    """Fails unless the document has every field, with its type, that these releases printed as `name`."""
    for release in releases:
        released, now = set(interface_of(release)["json"][name]), fields_of(document)
        assert released - now == set(), f"{name} has lost fields of {release}"
        paths = {each.split()[0] for each in released}
        changed = {each for each in now - released if each.split()[0] in paths}
        assert changed == set(), f"{name} has changed a type of {release}"
