"""The controller's half of the CSI driver: makes, grows and destroys the files that hold the volumes."""

import os
import subprocess
from pathlib import Path

from support.cluster.api import Api, Json, path_of
from support.cluster.controller import control
from support.cluster.storage_driver import create_storage_classes, reclaim, volume_for

DRIVER = "loop.helm-milvus.test"
CLASSES: dict[str, Json] = {
    "standard": {},
    "other": {},
    "fixed": {"allowVolumeExpansion": False},
    "late": {"volumeBindingMode": "WaitForFirstConsumer"},
    "offline": {"parameters": {"filesystem": "ext4"}},  # grows only while it is not mounted
    "broken": {"parameters": {"filesystem": "ext4"}},  # its filesystem never grows
}


def bytes_in(quantity: str) -> int:
    number = quantity.rstrip("kKMGTi")
    unit = quantity.removeprefix(number)
    power = " KMGT".index(unit[:1].upper() or " ")
    return int(number) * int((1024 if "i" in unit else 1000) ** power)


class Disks:
    def __init__(self, api: Api, folder: Path) -> None:
        self.api = api
        self.folder = folder
        folder.mkdir()
        spec = {"attachRequired": False, "fsGroupPolicy": "File"}
        api.call("POST", path_of("csidrivers"), {"metadata": {"name": DRIVER}, "spec": spec})
        create_storage_classes(api, DRIVER, CLASSES)
        control(api, "persistentvolumeclaims", self.reconcile)
        control(api, "persistentvolumes", self.destroy_released)

    def file_of(self, volume: Json) -> Path:
        return self.folder / str(volume["spec"]["csi"]["volumeHandle"])

    def reconcile(self, claim: Json) -> None:
        annotations = claim["metadata"].get("annotations", {})
        if claim["status"]["phase"] == "Bound":
            self.grow(claim)
        elif annotations.get("volume.kubernetes.io/storage-provisioner") == DRIVER:
            self.provision(claim)

    def provision(self, claim: Json) -> None:
        storage_class = claim["spec"]["storageClassName"]
        volume = volume_for(claim, storage_class, DRIVER)
        disk = self.file_of(volume)
        if disk.exists() or "volumeName" in claim["spec"]:
            return
        disk.touch()
        os.truncate(disk, bytes_in(volume["spec"]["capacity"]["storage"]))
        filesystem = CLASSES[storage_class].get("parameters", {}).get("filesystem", "xfs")
        subprocess.run([f"/sbin/mkfs.{filesystem}", "-q", disk], check=True)
        self.api.call("POST", path_of("persistentvolumes"), volume)

    def grow(self, claim: Json) -> None:
        """Leaves the filesystem to the kubelet, as Kubernetes' external-resizer does."""
        metadata, wanted = claim["metadata"], claim["spec"]["resources"]["requests"]
        path = path_of("persistentvolumes", name=claim["spec"]["volumeName"])
        volume = self.api.attempt("GET", path)
        if not volume or bytes_in(wanted["storage"]) <= bytes_in(volume["spec"]["capacity"]["storage"]):
            return
        os.truncate(self.file_of(volume), bytes_in(wanted["storage"]))
        self.api.call("PATCH", path, {"spec": {"capacity": wanted}})
        status = {
            "allocatedResources": wanted,
            "allocatedResourceStatuses": {"storage": "NodeResizePending"},
            "conditions": [{"type": "FileSystemResizePending", "status": "True"}],
        }
        path = path_of("persistentvolumeclaims", metadata["namespace"], metadata["name"])
        self.api.call("PATCH", f"{path}/status", {"status": status})

    def destroy_released(self, volume: Json) -> None:
        if reclaim(self.api, volume):
            self.file_of(volume).unlink(missing_ok=True)
