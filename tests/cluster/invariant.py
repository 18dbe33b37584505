"""Replays every change to a namespace's claims, volumes and pods, and checks a move's promise after each."""

from .api import Api, Json
from .recorder import Recorder

MOVE_FINALIZER = "helm-milvus/move"
CLAIMS, VOLUMES, PODS = "persistentvolumeclaims", "persistentvolumes", "pods"


def is_helper(each: Json) -> bool:
    return bool({"helm-milvus/move-helper", "helm-milvus/kept"} & set(each["metadata"].get("labels", {})))


def mounts(pod: Json) -> dict[str, str]:
    volumes = [each for each in pod["spec"].get("volumes", []) if "persistentVolumeClaim" in each]
    return {each["name"]: each["persistentVolumeClaim"]["claimName"] for each in volumes}


class Replay:
    def __init__(self) -> None:
        self.objects: dict[str, dict[str, Json]] = {CLAIMS: {}, VOLUMES: {}, PODS: {}}
        self.complete: dict[str, set[str]] = {}  # by claim: the volumes that have held all of its data
        self.breaches: set[str] = set()

    def see(self, resource: str, each: Json, is_gone: bool) -> None:
        name = each["metadata"]["name"]
        self.objects[resource][name] = each
        if resource == CLAIMS and not is_helper(each):
            self.see_claim(each)
        elif resource == PODS and name.startswith("helm-milvus-copy-") and not is_gone:
            self.see_copy(each)
        if is_gone:
            del self.objects[resource][name]
        if is_gone and resource == VOLUMES and any(name in each for each in self.complete.values()):
            self.breaches.add(f"volume {name} was destroyed")
        self.check_volumes()

    def see_claim(self, claim: Json) -> None:
        metadata, volume = claim["metadata"], claim["spec"].get("volumeName")
        if "deletionTimestamp" in metadata:
            is_moving = MOVE_FINALIZER in metadata.get("finalizers", []) or claim["status"]["phase"] == "Lost"
            if not is_moving:  # whether that deletion was asked for is another test's question
                self.complete.pop(metadata["name"], None)
        elif volume and volume not in self.complete.setdefault(metadata["name"], {volume}):
            self.breaches.add(f"claim {metadata['name']} was bound to {volume}, which lacks its data")

    def see_copy(self, pod: Json) -> None:
        source, target = (self.objects[CLAIMS].get(mounts(pod)[name]) for name in ("from", "to"))
        if not source or not target or "deletionTimestamp" in pod["metadata"]:
            return
        name = source["metadata"]["annotations"]["helm-milvus/kept-for"]
        for other in self.objects[PODS].values():
            if name in mounts(other).values() and other["status"]["phase"] == "Running":
                self.breaches.add(f"{other['metadata']['name']} ran while {name} was copied")
        states = [each["state"] for each in pod["status"].get("containerStatuses", [])]
        if any(each.get("terminated", {}).get("exitCode") == 0 for each in states):
            self.complete.setdefault(name, set()).add(target["spec"]["volumeName"])

    def check_volumes(self) -> None:
        for name in set().union(*self.complete.values()) & set(self.objects[VOLUMES]):
            spec = self.objects[VOLUMES][name]["spec"]
            claim = self.objects[CLAIMS].get(spec["claimRef"]["name"], {"metadata": {}})["metadata"]
            is_held = "deletionTimestamp" not in claim and claim.get("uid", "") == spec["claimRef"].get("uid")
            if spec["persistentVolumeReclaimPolicy"] != "Retain" and not is_held:
                self.breaches.add(f"volume {name} had neither Retain nor a living claim")


class Invariant(Recorder):
    def __init__(self, api: Api, namespace: str) -> None:
        super().__init__(api, namespace, CLAIMS, VOLUMES, PODS)

    def breaches(self) -> list[str]:
        replay = Replay()
        for resource, each, is_gone in self.in_order():
            if resource != VOLUMES or each["spec"].get("claimRef", {}).get("namespace") == self.namespace:
                replay.see(resource, each, is_gone)
        return sorted(replay.breaches)
