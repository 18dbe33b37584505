"""Debian's docker-registry on loopback, with a token service and a blob store for it."""

import base64
import hashlib
import json
import socket
import subprocess
import threading
import time
import urllib.request
from collections.abc import Callable
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from .api import Json, wait_for
from .control_plane import Cluster, free_ports
from .fault_proxy import answer
from .kubelet import serve
from .tools import ROOT

PROGRAM = ROOT / ".tools/registry/usr/bin/docker-registry"
USERNAME, PASSWORD = "puller", "pull-s3cret-1"
PASSWORD_BCRYPT = "$2b$04$vDD3aueuUzL3UR124zBKh.d9B9zoECUxzlI5hHw8Wz1tPhgkKpiYi"
# The media types of an index, a manifest and a configuration.
OCI = tuple(f"application/vnd.oci.image.{each}.v1+json" for each in ("index", "manifest", "config"))
DOCKER = tuple(
    f"application/vnd.docker.{each}+json"
    for each in ("distribution.manifest.list.v2", "distribution.manifest.v2", "container.image.v1")
)


def basic(password: str = PASSWORD) -> str:
    return base64.b64encode(f"{USERNAME}:{password}".encode()).decode()


class Registry:
    """One process. All that have the same `folder` serve the same images."""

    def __init__(
        self, folder: Path, cleanup: ExitStack, tls: Cluster | None = None, **settings: Json
    ) -> None:
        (port,) = free_ports(1)
        self.host = f"127.0.0.1:{port}"
        self.log = folder / f"{port}.log"
        http: Json = {"addr": self.host}
        if tls:
            http["tls"] = {"certificate": f"{tls.folder}/server.crt", "key": f"{tls.folder}/server.key"}
        storage = {"filesystem": {"rootdirectory": f"{folder}/storage"}, "delete": {"enabled": True}}
        config = folder / f"{port}.yaml"
        config.write_text(json.dumps({"version": "0.1", "http": http, "storage": storage} | settings))
        with self.log.open("w") as log:
            process = subprocess.Popen([PROGRAM, "serve", config], stdout=log, stderr=log, env={})
        cleanup.callback(process.wait)
        cleanup.callback(process.kill)

        def listens() -> bool:
            assert process.poll() is None, self.log.read_text()
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        wait_for(listens, "the registry")

    def requests(self) -> list[str]:
        """The method and path of each request that the plugin has made."""
        lines = [line for line in self.log.read_text().splitlines() if line.startswith("127.0.0.1 ")]
        return [line.split('"')[1].rsplit(" ", 1)[0] for line in lines if "helm-milvus/" in line]

    def call(self, method: str, url: str, body: bytes = b"", kind: str = "application/octet-stream") -> str:
        """Gives the answer's Location. This and the pushes need plain HTTP and no authentication."""
        url = url if url.startswith("http") else f"http://{self.host}/v2/{url}"
        request = urllib.request.Request(url, body, {"Content-Type": kind}, method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
            return str(response.headers["Location"])

    def push(self, repository: str, tag: str, architecture: str, types: tuple[str, ...] = OCI) -> Json:
        """An image without layers. Gives its descriptor."""
        platform = {"os": "unknown" if architecture == "unknown" else "linux", "architecture": architecture}
        body, config = described(platform | {"rootfs": {"type": "layers", "diff_ids": []}}, types[2])
        upload = self.call("POST", f"{repository}/blobs/uploads/")
        self.call("PUT", f"{upload}&digest={config['digest']}", body)
        manifest = {"config": config, "layers": []}
        return self.push_manifest(repository, tag, manifest, types[1]) | {"platform": platform}

    def push_index(
        self, repository: str, tag: str, architectures: list[str], types: tuple[str, ...] = OCI
    ) -> list[Json]:
        """Gives the descriptors in it."""
        entries = [self.push(repository, "", each, types) for each in architectures]
        self.push_manifest(repository, tag, {"manifests": entries}, types[0])
        return entries

    def push_manifest(self, repository: str, tag: str, fields: Json, kind: str) -> Json:
        body, descriptor = described({"schemaVersion": 2, "mediaType": kind} | fields, kind)
        self.call("PUT", f"{repository}/manifests/{tag or descriptor['digest']}", body, kind)
        return descriptor


def described(document: Json, kind: str) -> tuple[bytes, Json]:
    body = json.dumps(document).encode()
    return body, {
        "mediaType": kind,
        "size": len(body),
        "digest": f"sha256:{hashlib.sha256(body).hexdigest()}",
    }


class Recorder:
    """Answers GET requests, and keeps the Authorization of each. With a cluster, it has its certificate."""

    def __init__(
        self, cleanup: ExitStack, reply: Callable[[str, str | None], tuple[int, bytes]], tls: Cluster | None
    ) -> None:
        self.authorizations: list[str | None] = []
        seen = self.authorizations

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                seen.append(self.headers["Authorization"])
                status, body = reply(self.path, self.headers["Authorization"])
                answer(self, status, "application/json", body)

            def log_message(self, *_: Json) -> None:
                pass

        if tls:
            server = serve(tls.folder, Handler)
        else:
            server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
            threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        cleanup.callback(server.server_close)
        cleanup.callback(server.shutdown)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"


def blob_store(folder: Path, cleanup: ExitStack, cluster: Cluster) -> Recorder:
    """Serves the files of the registries in `folder`, as a bucket would."""
    return Recorder(cleanup, lambda path, _: (200, (folder / "storage" / path[1:]).read_bytes()), cluster)


class TokenService(Recorder):
    """Lets the user pull anything, and anyone else pull from public/."""

    def __init__(self, cleanup: ExitStack, cluster: Cluster, tls: bool = True) -> None:
        super().__init__(cleanup, self.grant, cluster if tls else None)
        self.cluster = cluster
        self.tokens: list[str] = []
        self.signer = cluster.folder / "token-service"
        if not self.signer.with_suffix(".crt").exists():
            cluster.certificate(self.signer.name, "/CN=token-service")
        names = {"service": "test-registry", "issuer": "test-issuer"}
        self.auth = {"token": {"realm": f"{self.url}/token", "rootcertbundle": str(cluster.ca)} | names}

    def grant(self, path: str, authorization: str | None) -> tuple[int, bytes]:
        if authorization not in (None, f"Basic {basic()}"):
            return 401, b"{}"
        query = parse_qs(urlsplit(path).query)
        kind, name, actions = query["scope"][0].split(":")
        allowed = actions.split(",") if authorization or name.startswith("public/") else []
        now = int(time.time())
        claims = {"iss": "test-issuer", "aud": query["service"][0], "nbf": now - 60, "exp": now + 300}
        self.tokens.append(
            self.signed(claims | {"access": [{"type": kind, "name": name, "actions": allowed}]})
        )
        return 200, json.dumps({"token": self.tokens[-1]}).encode()

    def signed(self, claims: Json) -> str:
        def encoded(data: bytes) -> str:
            return base64.urlsafe_b64encode(data).decode().rstrip("=")

        certificate = "".join(self.signer.with_suffix(".crt").read_text().splitlines()[1:-1])
        header = {"typ": "JWT", "alg": "RS256", "x5c": [certificate]}
        text = ".".join(encoded(json.dumps(each).encode()) for each in (header, claims))
        command = ["openssl", "dgst", "-sha256", "-sign", str(self.signer.with_suffix(".key"))]
        return f"{text}.{encoded(subprocess.check_output(command, input=text.encode()))}"
