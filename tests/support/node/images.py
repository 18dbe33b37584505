"""Container images, assembled from this machine's programs, since the node can reach no registry."""

import hashlib
import io
import json
import platform
import re
import shutil
import subprocess
import tarfile
from pathlib import Path

from support.cluster.api import Json
from support.cluster.tools import KUBERNETES, PROGRAM

from .sandbox import NODE_TOOLS

PAUSE = "node.test/pause:1"
ETCD = "node.test/etcd:3.4"
MINIO = "node.test/minio:1"
PLUGIN = "node.test/helm-milvus:1"
DEBIAN = "docker.io/library/debian:12-slim"
# Of the packages in the published image, those whose programs a script could want.
DEBIAN_PACKAGES = "bash coreutils dash diffutils findutils grep mawk sed tar".split()
IDLE = ["sh", "-c", "trap exit TERM; sleep 1000000 & wait"]

type Files = dict[str, Path | str]  # by path in the image: the file to copy, or a link's target


def with_libraries(programs: dict[str, Path]) -> Files:
    needs = subprocess.run(["ldd", *programs.values()], capture_output=True, text=True).stdout
    libraries = re.findall(r"\s(/(?:usr/)?lib\S+) \(", needs)
    return {**programs, **{path[1:]: Path(path) for path in libraries}}


def busybox() -> Files:
    applets = subprocess.check_output(["busybox", "--list"], text=True).split()
    links: Files = {f"bin/{name}": "busybox" for name in applets}
    return links | with_libraries({"bin/busybox": Path(shutil.which("busybox") or "")})


def debian() -> Files:
    paths = map(Path, subprocess.check_output(["dpkg", "--listfiles", *DEBIAN_PACKAGES], text=True).split())
    programs = {f"bin/{path.name}": path for path in paths if path.parent.name == "bin" and path.is_file()}
    return with_libraries(programs)


def add(archive: tarfile.TarFile, name: str, content: bytes | str) -> None:
    entry = tarfile.TarInfo(name)
    entry.mode = 0o755
    if isinstance(content, str):
        entry.type, entry.linkname = tarfile.SYMTYPE, content
        archive.addfile(entry)
    else:
        entry.size = len(content)
        archive.addfile(entry, io.BytesIO(content))


def layer_of(files: Files) -> bytes:
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w") as layer:
        scratch = tarfile.TarInfo("tmp")
        scratch.type, scratch.mode = tarfile.DIRTYPE, 0o1777
        layer.addfile(scratch)
        for name, source in files.items():
            add(layer, name, source if isinstance(source, str) else source.read_bytes())
    return content.getvalue()


def write_images(path: Path) -> None:
    """In the format of `docker save`."""

    def busybox_and(*programs: Path) -> Files:
        return busybox() | with_libraries({f"bin/{each.name}": each for each in programs})

    images: list[tuple[list[str], Files, Json]] = [
        ([PAUSE], busybox(), {"Entrypoint": IDLE, "User": "65535"}),
        ([f"docker.io/library/app:{tag}" for tag in (1, 2)], busybox(), {"Cmd": IDLE, "User": "1001"}),
        (["docker.io/alpine/kubectl:1.35.2"], busybox_and(KUBERNETES / "kubectl"), {"Cmd": ["kubectl"]}),
        ([ETCD], busybox_and(KUBERNETES / "etcd", KUBERNETES / "etcdctl"), {"Cmd": ["etcd"]}),
        ([MINIO], busybox_and(NODE_TOOLS / "bin/minio"), {"Entrypoint": ["minio"]}),
        ([PLUGIN], with_libraries({"bin/helm-milvus": PROGRAM}), {"User": "999"}),
        ([DEBIAN], debian(), {"Cmd": ["bash"]}),
    ]
    with tarfile.open(path, "w") as archive:

        def store(content: bytes) -> str:
            digest = hashlib.sha256(content).hexdigest()
            add(archive, digest, content)
            return digest

        manifest = []
        for tags, files, settings in images:
            layer = store(layer_of(files))
            config = {
                "os": "linux",
                "architecture": {"x86_64": "amd64", "aarch64": "arm64"}[platform.machine()],
                "config": settings | {"Env": ["PATH=/bin"]},
                "rootfs": {"type": "layers", "diff_ids": [f"sha256:{layer}"]},
            }
            manifest.append(
                {"RepoTags": tags, "Layers": [layer], "Config": store(json.dumps(config).encode())}
            )
        add(archive, "manifest.json", json.dumps(manifest).encode())
