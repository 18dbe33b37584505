"""Replays every change to a namespace's PVCs, PersistentVolumes and pods, and checks after each that a move
has put no data at risk."""

import itertools

from .api import Api, Json
from .recorder import Recorder

MOVE_FINALIZER = "helm-milvus/move"
FAILED_ON_EMPTY_VOLUME, REFUSED_VOLUME = 3, (4, 5)  # exit codes of the copy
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
        self.offered: set[str] = set()  # the volumes that a PVC for a copy has got
        self.retained: set[str] = set()  # those of them that have had the policy Retain
        self.seen_empty: set[str] = set()
        self.last_pod: dict[str, Json] = {}  # by volume: the last pod that ran on its data
        self.started: set[str] = set()
        self.breaches: set[str] = set()

    def see(self, resource: str, each: Json, is_gone: bool) -> None:
        name = each["metadata"]["name"]
        self.objects[resource][name] = each
        if resource == CLAIMS and not is_helper(each):
            self.see_claim(each)
        elif resource == PODS and name.startswith("helm-milvus-copy-") and not is_gone:
            self.see_copy(each)
        elif resource == PODS and not is_helper(each) and each["status"]["phase"] == "Running":
            self.see_running(each)
        elif resource == VOLUMES:
            self.see_volume(each, is_gone)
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
        if target and "volumeName" in target["spec"]:
            self.see_verdict(pod, target["spec"]["volumeName"])
        if not source or not target or "deletionTimestamp" in pod["metadata"]:
            return
        name = source["metadata"]["annotations"]["helm-milvus/kept-for"]
        for other in self.objects[PODS].values():
            if name in mounts(other).values() and other["status"]["phase"] == "Running":
                self.breaches.add(f"{other['metadata']['name']} ran while {name} was copied")
        states = [each["state"] for each in pod["status"].get("containerStatuses", [])]
        if any(each.get("terminated", {}).get("exitCode") == 0 for each in states):
            self.complete.setdefault(name, set()).add(target["spec"]["volumeName"])
            if writer := self.last_pod.get(source["spec"]["volumeName"]):
                self.last_pod[target["spec"]["volumeName"]] = writer

    def see_verdict(self, pod: Json, volume: str) -> None:
        """A running copy tells its verdict only in its log, so it gets the benefit of the doubt."""
        for status in pod["status"].get("containerStatuses", []):
            code = status["state"].get("terminated", {}).get("exitCode")
            if "running" in status["state"] or code in (0, FAILED_ON_EMPTY_VOLUME):
                self.seen_empty.add(volume)
            elif code in (1, *REFUSED_VOLUME):
                self.seen_empty.discard(volume)

    def see_volume(self, volume: Json, is_gone: bool) -> None:
        name, spec = volume["metadata"]["name"], volume["spec"]
        claim = self.objects[CLAIMS].get(spec["claimRef"]["name"], {"metadata": {}})["metadata"]
        if claim.get("labels", {}).get("helm-milvus/move-helper") == "copy":
            self.offered.add(name)
            self.see_policy_of_copy(name, spec["persistentVolumeReclaimPolicy"])
        is_released = is_gone or volume["status"].get("phase") in ("Released", "Failed")
        is_reclaimed = is_released and spec["persistentVolumeReclaimPolicy"] != "Retain"
        if is_reclaimed and name in self.offered - self.seen_empty:
            self.breaches.add(f"volume {name} was reclaimed, though no copy had seen it empty")

    def see_policy_of_copy(self, volume: str, policy: str) -> None:
        """A verified copy is given up if another of its replica fails. Then no PVC may ever get it."""
        if policy == "Retain":
            self.retained.add(volume)
        elif volume in self.retained:
            for volumes in self.complete.values():
                volumes.discard(volume)

    def see_running(self, pod: Json) -> None:
        """Two volumes are of different moments if different pods, which mounted both, last ran on them."""
        if pod["metadata"]["uid"] in self.started:
            return
        self.started.add(pod["metadata"]["uid"])
        claims = [self.objects[CLAIMS].get(name, {"spec": {}}) for name in mounts(pod).values()]
        volumes = {
            each["metadata"]["name"]: each["spec"]["volumeName"]
            for each in claims
            if "volumeName" in each["spec"]
        }
        writers = {claim: self.last_pod[each] for claim, each in volumes.items() if each in self.last_pod}
        for (first, a), (second, b) in itertools.combinations(writers.items(), 2):
            had_both = all({first, second} <= set(mounts(each).values()) for each in (a, b))
            if had_both and a["metadata"]["uid"] != b["metadata"]["uid"]:
                self.breaches.add(
                    f"{pod['metadata']['name']} ran on {first} and {second} of different moments"
                )
        self.last_pod |= dict.fromkeys(volumes.values(), pod)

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
