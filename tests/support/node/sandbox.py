"""The namespaces that sandbox.sh makes, and ways into their network."""

import contextlib
import os
import socket
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from support.cluster.api import wait_for
from support.cluster.tools import ROOT

SCRIPT = Path(__file__).with_name("sandbox.sh")
NODE_TOOLS = ROOT / ".tools/node"
CONTAINERD = ROOT / ".tools/containerd/usr/bin"


def why_unavailable() -> str | None:
    """What this machine lacks for a real node."""
    if os.geteuid() != 0:
        return "a real node needs root"
    if not Path("/sys/fs/cgroup/memory/cgroup.procs").exists():
        return "a real node needs cgroup v1"
    if not os.access("/sys/fs/cgroup/memory", os.W_OK):
        return "a real node needs to make cgroups"
    if subprocess.run(["unshare", "--mount", "--net", "true"], capture_output=True).returncode:
        return "a real node needs to make namespaces"
    if not os.access("/dev/loop-control", os.W_OK):
        return "a real node needs loop devices"
    if not {"xfs", "ext4", "overlay"} <= set(Path("/proc/filesystems").read_text().split()):
        return "a real node needs XFS, ext4 and overlayfs in the kernel"
    if not (CONTAINERD / "containerd").exists():
        return "a real node needs containerd, which scripts/setup gets only with apt"
    return None


def traces_of(folder: Path) -> list[str]:
    """The cgroups, loop devices and mounts that the machine has of the sandbox in this folder."""
    cgroups = [str(link.readlink()) for link in folder.glob("cgroups/*") if link.exists()]
    loops = subprocess.check_output(["/sbin/losetup", "--all"], text=True).splitlines()
    mounts = Path("/proc/self/mounts").read_text().splitlines()
    return cgroups + [line for line in loops + mounts if folder.name in line]


def pump(source: socket.socket, target: socket.socket) -> None:
    with contextlib.suppress(OSError):
        while data := source.recv(1 << 16):
            target.sendall(data)
    with contextlib.suppress(OSError):
        target.shutdown(socket.SHUT_RDWR)
    source.close()


class Sandbox:
    def __init__(self, folder: Path, cleanup: contextlib.ExitStack) -> None:
        self.folder = folder
        self.cleanup = cleanup
        (folder / "path").write_text(f"{NODE_TOOLS}/bin:{CONTAINERD}")
        # In a session of its own, so that it lives to clean up if we are killed.
        self.holder = subprocess.Popen(
            [SCRIPT, "hold", folder], stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )
        cleanup.callback(self.close)
        if not (self.holder.stdout and self.holder.stdout.readline()):
            raise RuntimeError("sandbox.sh has failed")
        with Path(f"/proc/{(folder / 'pid').read_text().strip()}/ns/net").open() as network:
            self.inside = cleanup.enter_context(ThreadPoolExecutor(1))
            self.inside.submit(os.setns, network, os.CLONE_NEWNET).result()

    def close(self) -> None:
        self.holder.communicate()
        wait_for(lambda: not traces_of(self.folder), f"the last traces of {self.folder} to go")

    def launcher(self) -> list[str]:
        return [str(SCRIPT), "enter", str(self.folder)]

    def run(self, *command: str | Path) -> str:
        result = subprocess.run([*self.launcher(), *command], capture_output=True, text=True)
        if result.returncode:
            raise OSError(f"{command}: {result.stderr}")
        return result.stdout

    def open_socket(self, kind: socket.SocketKind = socket.SOCK_STREAM) -> socket.socket:
        """A socket stays in the network namespace of the thread that has made it."""
        return self.inside.submit(socket.socket, socket.AF_INET, kind).result()

    def forward(self, port: int, address: tuple[str, int]) -> None:
        """Makes an address inside reachable at a port of our loopback."""
        listener = self.cleanup.enter_context(socket.create_server(("127.0.0.1", port)))

        def accept() -> None:
            with contextlib.suppress(OSError, RuntimeError):  # the sandbox is being taken down
                while True:
                    outer, inner = listener.accept()[0], self.open_socket()
                    inner.connect_ex(address)
                    for end in (outer, inner):
                        end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    for ends in ((outer, inner), (inner, outer)):
                        threading.Thread(target=pump, args=ends, daemon=True).start()

        threading.Thread(target=accept, daemon=True).start()
