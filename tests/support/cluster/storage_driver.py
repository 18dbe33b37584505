"""Stands in for a CSI driver: makes a PersistentVolume for each PVC, grows it and deletes it. No data is
stored."""

from .api import Api, Json, path_of
from .controller import control

PROVISIONER = "stand-in.helm-milvus.test"
BETA_CLASS = "volume.beta.kubernetes.io/storage-class"
DEFAULT = {"annotations": {"storageclass.kubernetes.io/is-default-class": "true"}}
CLASSES: dict[str, Json] = {
    "standard": {},
    "other": {},
    "fixed": {"allowVolumeExpansion": False},
    "late": {"volumeBindingMode": "WaitForFirstConsumer"},
    "offline": {},  # grows when its pod restarts
    "silent": {},  # the same, where the kubelet does not report on the claim, as before Kubernetes 1.32
    "stuck": {},  # never finishes growing
    "unbound": {},  # never gets a volume
}
PENDING = {"type": "FileSystemResizePending", "message": "Waiting for a pod to restart"}
UNFINISHED = {
    "offline": [PENDING, {"type": "NodeResizeError", "message": "rpc error: code = FailedPrecondition"}],
    "silent": [PENDING],
    "stuck": [{"type": "Resizing", "message": "the array is out of space"}],
}


def create_storage_classes(api: Api, provisioner: str, classes: dict[str, Json]) -> None:
    """Each allows expansion unless its fields say otherwise, and "standard" is the default."""
    for name, fields in classes.items():
        metadata = {"name": name} | (DEFAULT if name == "standard" else {})
        common = {"metadata": metadata, "provisioner": provisioner, "allowVolumeExpansion": True}
        api.call("POST", path_of("storageclasses"), common | fields)


def volume_for(claim: Json, storage_class: str, driver: str) -> Json:
    metadata, spec = claim["metadata"], claim["spec"]
    return {
        "metadata": {
            "name": f"pvc-{metadata['uid']}",
            "annotations": {"pv.kubernetes.io/provisioned-by": driver},
        },
        "spec": {
            "capacity": spec["resources"]["requests"],
            "claimRef": {key: metadata[key] for key in ("namespace", "name", "uid")},
            "csi": {"driver": driver, "volumeHandle": f"{storage_class}-{metadata['uid']}"},
            "persistentVolumeReclaimPolicy": "Delete",
            "storageClassName": storage_class,
        }
        | {key: spec[key] for key in ("accessModes", "volumeMode")},
    }


def reclaim(api: Api, volume: Json) -> bool:
    """Destroys a volume that has lost its PVC, if its policy says so."""
    policy = volume["spec"]["persistentVolumeReclaimPolicy"]
    if (volume["status"].get("phase"), policy) != ("Released", "Delete"):
        return False
    api.attempt("DELETE", path_of("persistentvolumes", name=volume["metadata"]["name"]))
    return True


class StorageDriver:
    def __init__(self, api: Api) -> None:
        self.api = api
        create_storage_classes(api, PROVISIONER, CLASSES)
        control(api, "persistentvolumeclaims", self.reconcile)
        control(api, "persistentvolumes", lambda volume: reclaim(api, volume))

    def reconcile(self, claim: Json) -> None:
        annotations = claim["metadata"].get("annotations", {})
        storage_class = annotations.get(BETA_CLASS, claim["spec"].get("storageClassName"))
        if claim["status"]["phase"] == "Pending":
            asked = annotations.get("volume.kubernetes.io/storage-provisioner") == PROVISIONER
            if asked and storage_class != "unbound":
                volume = volume_for(claim, storage_class, PROVISIONER)
                self.api.attempt("POST", path_of("persistentvolumes"), volume)
        elif claim["status"].get("capacity") not in (None, claim["spec"]["resources"]["requests"]):
            if storage_class in UNFINISHED:
                self.set_status(
                    claim, {"conditions": [each | {"status": "True"} for each in UNFINISHED[storage_class]]}
                )
            else:
                self.grow(claim)

    def set_status(self, claim: Json, status: Json) -> None:
        metadata = claim["metadata"]
        path = path_of("persistentvolumeclaims", metadata["namespace"], metadata["name"])
        self.api.attempt("PATCH", f"{path}/status", {"status": status})

    def grow(self, claim: Json) -> None:
        self.set_status(claim, {"capacity": claim["spec"]["resources"]["requests"], "conditions": None})

    def finish_offline(self, namespace: str, name: str) -> None:
        """A pod that mounts this claim is starting."""
        claim = self.api.attempt("GET", path_of("persistentvolumeclaims", namespace, name))
        if claim and claim["spec"].get("storageClassName") in ("offline", "silent"):
            self.grow(claim)
