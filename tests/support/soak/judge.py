"""Watches one namespace's PVCs and pods, and notes each that is deleted or grows though nobody asked for
it."""

import contextlib
import http.client
import json
import re
import socket
import threading
import time
from dataclasses import dataclass

from support.cluster.api import Api, Json, path_of
from support.cluster.invariant import MOVE_FINALIZER

from .tally import CLAIM_LOST, CLAIM_TOO_LARGE, POD_RESTARTED, SOAK_FAILED

CLAIMS, PODS = "persistentvolumeclaims", "pods"


def ordinal_of(each: Json) -> int | None:
    """None for what does not belong to the StatefulSet, such as the hook's pod."""
    match = re.fullmatch(r"(?:data-|logs-)?db-(\d+)", each["metadata"]["name"])
    return int(match[1]) if match else None


def is_going(each: Json) -> bool:
    return "deletionTimestamp" in each["metadata"]


def size_of(claim: Json) -> int:
    """Its request, in Mi."""
    return int(claim["spec"]["resources"]["requests"]["storage"].removesuffix("Mi"))


@dataclass
class Loss:
    kind: str
    name: str
    at: float
    detail: str


class Judge:
    """The controller may act on a request long after it was made. So whatever the soak asks for stays
    allowed until the StatefulSet has come to rest, and `forget` is called."""

    def __init__(self, api: Api, namespace: str) -> None:
        self.api = api
        self.namespace = namespace
        self.losses: list[Loss] = []
        self.alive: set[str] = set()
        self.gone: set[str] = set()
        self.evicted: set[str] = set()
        self.scaled_away: set[int] = set()
        self.images: set[str] = set()
        self.scaling_deletes = False
        self.protected: set[str] = set()  # the UIDs of PVCs that must outlive even a scale-down
        self.largest_size = 0  # that the install or a command of the plugin has named
        self.too_large: set[str] = set()
        self.staged_image = ""  # the client may get it only when every pod of the StatefulSet has it
        self.pod_images: dict[str, str] = {}  # of the StatefulSet's pods, by their UIDs
        self.stopped = False
        self.connections: list[http.client.HTTPSConnection] = []
        for resource in (CLAIMS, PODS):
            version = api.call("GET", path_of(resource, namespace))["metadata"]["resourceVersion"]
            threading.Thread(target=self.watch, args=(resource, version), daemon=True).start()

    def allow(self, image: str, when_scaled: str) -> None:
        self.images = self.images | {image}
        self.scaling_deletes |= when_scaled == "Delete"

    def forget(self, image: str, when_scaled: str) -> None:
        self.images, self.scaled_away, self.scaling_deletes = {image}, set(), when_scaled == "Delete"

    def watch(self, resource: str, version: str) -> None:
        try:
            while not self.stopped:
                with contextlib.closing(self.api.connect()) as connection:
                    self.connections.append(connection)
                    query = f"?watch=1&allowWatchBookmarks=true&resourceVersion={version}"
                    connection.request(
                        "GET", path_of(resource, self.namespace) + query, None, self.api.headers
                    )
                    for event in map(json.loads, connection.getresponse()):
                        if event.get("type", "ERROR") == "ERROR":
                            raise OSError(event)
                        version = event["object"]["metadata"]["resourceVersion"]
                        if event["type"] != "BOOKMARK" and not self.stopped:
                            self.see(resource, event["object"], event["type"] == "DELETED")
        except Exception as error:  # a judge that has stopped watching must not pass for a content one
            if not self.stopped:
                self.losses.append(Loss(SOAK_FAILED, f"the watch on {resource}", time.time(), repr(error)))

    def see_size(self, claim: Json) -> None:
        name, size = claim["metadata"]["name"], size_of(claim)
        if size > self.largest_size and name not in self.too_large:
            self.too_large.add(name)
            detail = f"it requests {size}Mi, and no command asked for more than {self.largest_size}Mi"
            self.losses.append(Loss(CLAIM_TOO_LARGE, name, time.time(), detail))

    def see_order(self, pod: Json, is_gone: bool) -> None:
        metadata, image = pod["metadata"], pod["spec"]["containers"][0]["image"]
        if ordinal_of(pod) is not None:
            self.pod_images[metadata["uid"]] = image
            if is_gone:
                del self.pod_images[metadata["uid"]]
        elif metadata["name"].startswith("client-") and image == self.staged_image:
            self.staged_image = ""
            if old := set(self.pod_images.values()) - {image}:
                detail = f"it has {image} before its stage, while the StatefulSet still runs {sorted(old)}"
                self.losses.append(Loss(POD_RESTARTED, metadata["name"], time.time(), detail))

    def see(self, resource: str, each: Json, deleted: bool) -> None:
        metadata, ordinal = each["metadata"], ordinal_of(each)
        uid = metadata["uid"]
        if resource == CLAIMS:
            self.see_size(each)
        else:
            self.see_order(each, deleted or is_going(each))
        if (ordinal is None and not metadata["name"].startswith("extra-")) or uid in self.gone:
            return
        if not deleted and not is_going(each):
            if ordinal is not None:
                self.alive.add(uid)
            return
        if resource == CLAIMS:
            kind = CLAIM_LOST
            asked = self.scaling_deletes and ordinal in self.scaled_away and uid not in self.protected
        else:
            outdated = bool(self.images - {each["spec"]["containers"][0]["image"]})
            kind, asked = POD_RESTARTED, outdated or uid in self.evicted or ordinal in self.scaled_away
        # What a move does with the volume is for its invariant to judge.
        if not asked and MOVE_FINALIZER not in metadata.get("finalizers", []):
            owners = [f"{owner['kind']} {owner['uid']}" for owner in metadata.get("ownerReferences", [])]
            self.losses.append(Loss(kind, metadata["name"], time.time(), f"owned by {owners}"))
        self.gone.add(uid)
        self.alive.discard(uid)

    def stop(self) -> None:
        self.stopped = True
        for connection in self.connections:
            with contextlib.suppress(OSError, AttributeError):  # it is closed already
                connection.sock.shutdown(socket.SHUT_RDWR)
