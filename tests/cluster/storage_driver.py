"""Stands in for a CSI driver: makes a volume for each claim, and grows it. No data is stored."""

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
    "stuck": {},  # never finishes growing
    "unbound": {},  # never gets a volume
}
UNFINISHED = {
    "offline": {"type": "FileSystemResizePending", "message": "Waiting for a pod to restart"},
    "stuck": {"type": "Resizing", "message": "the array is out of space"},
}


class StorageDriver:
    def __init__(self, api: Api) -> None:
        self.api = api
        for name, fields in CLASSES.items():
            metadata = {"name": name} | (DEFAULT if name == "standard" else {})
            common = {"metadata": metadata, "provisioner": PROVISIONER, "allowVolumeExpansion": True}
            api.call("POST", path_of("storageclasses"), common | fields)
        control(api, "persistentvolumeclaims", self.reconcile)

    def reconcile(self, claim: Json) -> None:
        annotations = claim["metadata"].get("annotations", {})
        storage_class = annotations.get(BETA_CLASS, claim["spec"].get("storageClassName"))
        if claim["status"]["phase"] == "Pending":
            asked = annotations.get("volume.kubernetes.io/storage-provisioner") == PROVISIONER
            if asked and storage_class != "unbound":
                self.provision(claim, storage_class)
        elif claim["status"].get("capacity") != claim["spec"]["resources"]["requests"]:
            if storage_class in UNFINISHED:
                self.set_status(claim, {"conditions": [UNFINISHED[storage_class] | {"status": "True"}]})
            else:
                self.grow(claim)

    def provision(self, claim: Json, storage_class: str) -> None:
        metadata, spec = claim["metadata"], claim["spec"]
        volume = {
            "metadata": {"name": f"pvc-{metadata['uid']}"},
            "spec": {
                "capacity": spec["resources"]["requests"],
                "claimRef": {key: metadata[key] for key in ("namespace", "name", "uid")},
                "csi": {"driver": PROVISIONER, "volumeHandle": metadata["uid"]},
                "storageClassName": storage_class,
            }
            | {key: spec[key] for key in ("accessModes", "volumeMode")},
        }
        self.api.attempt("POST", path_of("persistentvolumes"), volume)

    def set_status(self, claim: Json, status: Json) -> None:
        metadata = claim["metadata"]
        path = path_of("persistentvolumeclaims", metadata["namespace"], metadata["name"])
        self.api.attempt("PATCH", f"{path}/status", {"status": status})

    def grow(self, claim: Json) -> None:
        self.set_status(claim, {"capacity": claim["spec"]["resources"]["requests"], "conditions": None})

    def finish_offline(self, namespace: str, name: str) -> None:
        """A pod that mounts this claim is starting."""
        claim = self.api.attempt("GET", path_of("persistentvolumeclaims", namespace, name))
        if claim and claim["spec"].get("storageClassName") == "offline":
            self.grow(claim)
