"""Manifests for the real node, and a way into its pods. XFS needs 300Mi at least."""

import hashlib
from pathlib import Path

from support.cluster.api import wait_for
from support.node.stores import etcd_pod, minio_pod, pod_of
from support.objects import claim, deployment, merged, retention, sts

IDLE = pod_of("app:1", "trap exit TERM; sleep 1000000 & wait", 0, "")
del IDLE["containers"][0]["readinessProbe"]


def with_pod(workload, spec):
    bare = merged(workload, {"spec": {"template": {"spec": None}}})
    return merged(bare, {"spec": {"template": {"spec": spec}}})


def replicas(size="400Mi", cls="standard", count=1, pod=IDLE):
    return with_pod(sts(size=size, cls=cls, replicas=count, **retention()), pod)


def single(size="400Mi", cls="standard", name="web", pod=IDLE):
    volumes = [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]
    return [claim("data", size, cls), with_pod(deployment(name), pod | {"volumes": volumes})]


def etcd(space, size, cls):
    return with_pod(sts("etcd", size, cls, replicas=3, **retention()), etcd_pod(space.name))


def minio(size, cls):
    return single(size, cls, "minio", minio_pod())


def ready_pod(space, prefix):
    def find():
        for name, pod in space.all("pods").items():
            is_up = pod["status"].get("containerStatuses", [{}])[0].get("ready")
            if name.startswith(prefix) and is_up and "deletionTimestamp" not in pod["metadata"]:
                return name
        return None

    return wait_for(find, f"a pod of {prefix}")


def shell(space, prefix, script):
    return space.kubectl("exec", ready_pod(space, prefix), "--", "sh", "-ec", script).stdout


def mebibytes(space, prefix):
    """The size of the filesystem that the pod sees."""
    return int(shell(space, prefix, "df -Pm /data").splitlines()[-1].split()[1])


def mount_of(space, volume):
    """Where we, as root, find a volume that a pod has mounted."""
    init = (space.cluster.folder / "pid").read_text().strip()
    handle = space.api.call("GET", f"/api/v1/persistentvolumes/{volume}")["spec"]["csi"]["volumeHandle"]
    digest = hashlib.sha256(handle.encode()).hexdigest()
    staged = f"var/lib/kubelet/plugins/kubernetes.io/csi/*/{digest}/globalmount"
    return next(Path(f"/proc/{init}/root").glob(staged))
