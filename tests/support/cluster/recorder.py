"""Records every change to some resources of a namespace."""

import contextlib
import http.client
import json
import socket
import threading
import uuid

from .api import Api, Json, path_of, wait_for


class Recorder:
    """One etcd numbers all changes, so the events of several watches can be put into their true order."""

    def __init__(self, api: Api, namespace: str, *resources: str) -> None:
        self.api = api
        self.resources = resources
        self.namespace = namespace
        self.events: list[tuple[int, str, Json, bool]] = []
        self.connections: list[http.client.HTTPSConnection] = []
        for resource in self.resources:
            listed = api.call("GET", self.path(resource))
            self.events += [(0, resource, each, False) for each in listed["items"]]
            version = listed["metadata"]["resourceVersion"]
            threading.Thread(target=self.watch, args=(resource, version), daemon=True).start()

    def path(self, resource: str, name: str = "") -> str:
        return path_of(resource, "" if resource == "persistentvolumes" else self.namespace, name)

    def watch(self, resource: str, version: str) -> None:
        connection = self.api.connect()
        self.connections.append(connection)
        query = f"?watch=1&timeoutSeconds=86400&resourceVersion={version}"
        connection.request("GET", self.path(resource) + query, None, self.api.headers)
        with (
            contextlib.suppress(OSError, http.client.HTTPException, ValueError),
            contextlib.closing(connection),
        ):
            for event in map(json.loads, connection.getresponse()):
                each = event["object"]
                number = int(each["metadata"]["resourceVersion"])
                self.events.append((number, resource, each, event["type"] == "DELETED"))

    def catch_up(self) -> None:
        """Fails if a watch has ended, since its silence would pass for good news."""
        mark = {"metadata": {"annotations": {"recorder": uuid.uuid4().hex}}}
        for resource in self.resources:
            for each in self.api.call("GET", self.path(resource))["items"]:
                if marked := self.api.attempt("PATCH", self.path(resource, each["metadata"]["name"]), mark):
                    number = int(marked["metadata"]["resourceVersion"])
                    wait_for(lambda n=number: any(event[0] == n for event in self.events), "the watch")  # type: ignore[misc]
                    break

    def stop(self) -> None:
        for connection in self.connections:
            with contextlib.suppress(OSError, AttributeError):  # it is closed already
                connection.sock.shutdown(socket.SHUT_RDWR)

    def in_order(self) -> list[tuple[str, Json, bool]]:
        """Each change so far: the resource, the object, and whether it is gone."""
        self.catch_up()
        return [event[1:] for event in sorted(self.events, key=lambda event: event[0])]
