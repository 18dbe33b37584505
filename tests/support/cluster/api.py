"""A minimal Kubernetes client, independent of the one under test."""

import http.client
import json
import ssl
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

type Json = Any

GROUPS = {
    "apis/apps/v1": "statefulsets deployments daemonsets replicasets controllerrevisions",
    "apis/batch/v1": "jobs",
    "apis/policy/v1": "poddisruptionbudgets",
    "apis/rbac.authorization.k8s.io/v1": "roles rolebindings clusterroles clusterrolebindings",
    "apis/storage.k8s.io/v1": "storageclasses csidrivers",
}


class ApiError(Exception):
    def __init__(self, status: int, body: bytes) -> None:
        super().__init__(f"{status}: {body.decode()}")
        self.status = status


def path_of(resource: str, namespace: str = "", name: str = "") -> str:
    group = next((g for g, names in GROUPS.items() if resource in names.split()), "api/v1")
    parts = [group, namespace and f"namespaces/{namespace}", resource, name]
    return "/" + "/".join(filter(None, parts))


def wait_for[T](condition: Callable[[], T], what: str, seconds: float = 90) -> T:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what}")
        time.sleep(0.1)
    return result


class Api:
    def __init__(self, port: int, ca: Path, token: str) -> None:
        self.port = port
        self.token = token
        self.tls = ssl.create_default_context(cafile=ca)
        self.headers = {"Authorization": f"Bearer {token}", "User-Agent": "harness"}
        self.local = threading.local()

    def connect(self) -> http.client.HTTPSConnection:
        return http.client.HTTPSConnection("127.0.0.1", self.port, context=self.tls)

    def call(self, method: str, path: str, body: Json = None) -> Json:
        kind = "application/merge-patch+json" if method == "PATCH" else "application/json"
        if time.monotonic() - getattr(self.local, "used", -60.0) > 30:
            self.local.connection = self.connect()
        self.local.used = -60.0
        data = None if body is None else json.dumps(body)
        self.local.connection.request(method, path, data, self.headers | {"Content-Type": kind})
        response = self.local.connection.getresponse()
        answer = response.read()
        self.local.used = time.monotonic()
        if response.status >= 300:
            raise ApiError(response.status, answer)
        return json.loads(answer) if answer.startswith(b"{") else answer

    def attempt(self, method: str, path: str, body: Json = None) -> Json:
        """Like call, but gives None if the object is absent or has changed."""
        try:
            return self.call(method, path, body)
        except ApiError as error:
            if error.status not in (404, 409):
                raise
            return None

    def watch(self, resource: str) -> Iterator[Json]:
        """Every object, and then every change but a removal, until the server goes away."""
        while True:
            connection = self.connect()
            connection.request("GET", path_of(resource) + "?watch=1", None, self.headers)
            for line in connection.getresponse():
                event = json.loads(line)
                if event["type"] in ("ADDED", "MODIFIED"):
                    yield event["object"]


def is_observed(workload: Json) -> bool:
    """Whether its controller has seen its spec, by the rule of kubectl rollout status. A slow controller can
    write the last status of a deleted StatefulSet onto its replacement, whose generation is then lower."""
    return bool(workload["status"].get("observedGeneration", 0) >= workload["metadata"]["generation"])
