"""Real etcd and MinIO for the real node, and clients that write to them without a pause."""

import base64
import contextlib
import email.utils
import hmac
import http.client
import json
import random
import threading
import time
from collections.abc import Callable, Iterator

from support.cluster.api import Json, path_of, wait_for

from .images import ETCD, MINIO
from .real_node import RealNode

USER = {
    "runAsNonRoot": True,
    "runAsUser": 1001,
    "fsGroup": 1001,
    "seccompProfile": {"type": "RuntimeDefault"},
}
RESTRICTED = {"allowPrivilegeEscalation": False, "capabilities": {"drop": ["ALL"]}}


def pod_of(image: str, script: str, port: int, health: str) -> Json:
    """The spec of a pod that serves from the volume "data"."""
    container = {
        "name": "main",
        "image": image,
        "command": ["sh", "-c", script],
        "securityContext": RESTRICTED,
        "readinessProbe": {
            "httpGet": {"path": health, "port": port},
            "periodSeconds": 1,
            "timeoutSeconds": 5,
        },
        "volumeMounts": [{"name": "data", "mountPath": "/data"}],
    }
    return {"securityContext": USER, "containers": [container]}


def etcd_pod(namespace: str) -> Json:
    def url(member: str, port: int) -> str:
        return f"http://{member}.etcd.{namespace}.svc:{port}"

    members = ",".join(f"etcd-{n}={url(f'etcd-{n}', 2380)}" for n in range(3))
    script = f"""exec etcd --name $HOSTNAME --data-dir /data/etcd
        --heartbeat-interval 200 --election-timeout 2000
        --listen-client-urls http://0.0.0.0:2379 --advertise-client-urls {url("$HOSTNAME", 2379)}
        --listen-peer-urls http://0.0.0.0:2380 --initial-advertise-peer-urls {url("$HOSTNAME", 2380)}
        --initial-cluster {members}"""
    return pod_of(ETCD, " ".join(script.split()), 2379, "/health")


def minio_pod() -> Json:
    script = "HOME=/tmp MINIO_BROWSER=off MINIO_UPDATE=off exec minio server /data"
    return pod_of(MINIO, script, 9000, "/minio/health/cluster")


class Store:
    """Remembers each write that was acknowledged."""

    app, port = "", 0

    def __init__(self, node: RealNode, namespace: str) -> None:
        self.node = node
        self.pods = path_of("pods", namespace) + f"?labelSelector=app={self.app}"
        self.written: dict[str, bytes] = {}
        self.fewest_ready = 1000

    def addresses(self) -> list[str]:
        pods = [
            each
            for each in self.node.api.call("GET", self.pods)["items"]
            if "deletionTimestamp" not in each["metadata"]
        ]
        statuses = [
            each["status"] for each in pods if each["status"].get("containerStatuses", [{}])[0].get("ready")
        ]
        return [each["podIP"] for each in statuses]

    def request(self, address: str, method: str, path: str, body: bytes = b"", headers: Json = None) -> bytes:
        with contextlib.closing(http.client.HTTPConnection(address, self.port)) as connection:
            connection.sock = self.node.sandbox.open_socket()
            connection.sock.settimeout(5)
            connection.sock.connect((address, self.port))
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            if response.status >= 300:
                raise OSError(response.status, response.read())
            return response.read()

    @contextlib.contextmanager
    def writing(self, put: Callable[[str, str, bytes], object]) -> Iterator[None]:
        done = threading.Event()

        def write() -> None:
            while not done.wait(0.05):
                addresses = self.addresses()
                self.fewest_ready = min(self.fewest_ready, len(addresses))
                key, value = f"k{time.monotonic_ns()}", random.randbytes(2000)
                with contextlib.suppress(OSError, IndexError, http.client.HTTPException):
                    put(random.choice(addresses), key, value)
                    self.written[key] = value

        def await_writes() -> None:
            count = len(self.written) + 10
            wait_for(lambda: len(self.written) >= count, f"writes to {self.app}")

        writer = threading.Thread(target=write)
        writer.start()
        try:
            await_writes()
            yield
            await_writes()
        finally:
            done.set()
            writer.join()


class Etcd(Store):
    app, port = "etcd", 2379

    def call(self, address: str, verb: str, **fields: bytes) -> Json:
        body = {name: base64.b64encode(value).decode() for name, value in fields.items()}
        return json.loads(self.request(address, "POST", f"/v3/kv/{verb}", json.dumps(body).encode()))

    def under_load(self) -> contextlib.AbstractContextManager[None]:
        return self.writing(
            lambda address, key, value: self.call(address, "put", key=key.encode(), value=value)
        )

    def lost(self) -> set[str]:
        """The acknowledged writes that any member lacks."""
        lost = set()
        for address in wait_for(self.addresses, "etcd"):
            pairs = self.call(address, "range", key=b"k", range_end=b"l")["kvs"]
            held = {base64.b64decode(each["key"]).decode(): base64.b64decode(each["value"]) for each in pairs}
            lost |= {key for key, value in self.written.items() if held.get(key) != value}
        return lost


class Minio(Store):
    app, port = "minio", 9000

    def call(self, address: str, method: str, path: str, body: bytes = b"") -> bytes:
        """Signed in version 2 of S3's scheme, with MinIO's default account."""
        date = email.utils.formatdate(usegmt=True)
        signature = hmac.digest(b"minioadmin", f"{method}\n\n\n{date}\n{path}".encode(), "sha1")
        headers = {"Date": date, "Authorization": f"AWS minioadmin:{base64.b64encode(signature).decode()}"}
        return self.request(address, method, path, body, headers)

    def under_load(self) -> contextlib.AbstractContextManager[None]:
        if not self.written:
            self.call(wait_for(self.addresses, "MinIO")[0], "PUT", "/bucket")
        return self.writing(lambda address, key, value: self.call(address, "PUT", f"/bucket/{key}", value))

    def lost(self) -> set[str]:
        (address,) = wait_for(self.addresses, "MinIO")
        return {
            key for key, value in self.written.items() if self.call(address, "GET", f"/bucket/{key}") != value
        }
