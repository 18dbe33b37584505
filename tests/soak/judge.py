"""Watches one namespace's claims and pods, and notes each that goes without the soak having asked for it."""

import contextlib
import http.client
import json
import re
import socket
import threading
import time
from dataclasses import dataclass

from cluster.api import Api, Json, path_of
from cluster.invariant import MOVE_FINALIZER

from .tally import CLAIM_LOST, POD_RESTARTED, SOAK_FAILED

CLAIMS, PODS = "persistentvolumeclaims", "pods"


def ordinal_of(each: Json) -> int | None:
    """None for what does not belong to the StatefulSet, such as the hook's pod."""
    match = re.fullmatch(r"(?:data-)?db-(\d+)", each["metadata"]["name"])
    return int(match[1]) if match else None


def is_going(each: Json) -> bool:
    return "deletionTimestamp" in each["metadata"]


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

    def see(self, resource: str, each: Json, deleted: bool) -> None:
        metadata, ordinal = each["metadata"], ordinal_of(each)
        uid = metadata["uid"]
        if ordinal is None or uid in self.gone:
            return
        if not deleted and not is_going(each):
            self.alive.add(uid)
            return
        if resource == CLAIMS:
            kind, asked = CLAIM_LOST, self.scaling_deletes and ordinal in self.scaled_away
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
