"""The node's half of a CSI driver, which the kubelet calls. A volume is a file, mounted on a loop device.

Usage, inside the sandbox: python csi_plugin.py DRIVER DISKS
"""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc

DRIVER, DISKS = sys.argv[1], Path(sys.argv[2])
SOCKET = Path("/var/lib/kubelet/plugins_registry/loop.sock")
# Linux starts with this many. One more would stay on the machine as a device node.
LOOP_DEVICES = 8

type Message = dict[int, str]  # by field number, as in the CSI specification's csi.proto


def varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def encode(*fields: tuple[int, int | str | bytes]) -> bytes:
    """Protocol buffers."""
    result = b""
    for number, value in fields:
        if isinstance(value, int):
            result += bytes([number << 3]) + varint(value)
        else:
            data = value.encode() if isinstance(value, str) else value
            result += bytes([number << 3 | 2]) + varint(len(data)) + data
    return result


def read_number(stream: Iterator[int]) -> int:
    byte = next(stream)
    return byte if byte < 128 else byte - 128 + (read_number(stream) << 7)


def decode(data: bytes) -> Message:
    stream, message = iter(data), {}
    for key in stream:
        number = read_number(stream)
        is_text = key & 7 == 2
        message[key >> 3] = (
            bytes(next(stream) for _ in range(number)).decode("latin1") if is_text else str(number)
        )
    return message


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


def is_mounted(path: str) -> bool:
    return f" {path} " in Path("/proc/self/mounts").read_text()


class InUseError(Exception):
    pass


class Plugin:
    def __init__(self) -> None:
        self.size_when_staged: dict[str, int] = {}
        self.methods: dict[str, Callable[[Message], bytes | None]] = {
            "GetInfo": lambda _: encode((1, "CSIPlugin"), (2, DRIVER), (3, str(SOCKET)), (4, "1.0.0")),
            "NotifyRegistrationStatus": lambda _: None,
            "NodeGetInfo": lambda _: encode((1, "node-0")),
            # Staging, statistics and expansion.
            "NodeGetCapabilities": lambda _: encode(*((1, encode((1, encode((1, n))))) for n in (1, 2, 3))),
            "NodeStageVolume": self.stage,
            "NodeUnstageVolume": self.unmount,
            "NodePublishVolume": self.publish,
            "NodeUnpublishVolume": self.unpublish,
            "NodeGetVolumeStats": self.measure,
            "NodeExpandVolume": self.expand,
        }

    def stage(self, request: Message) -> None:
        disk, path = DISKS / request[1], request[3]
        if is_mounted(path):
            return
        if len(run("losetup", "--all").splitlines()) >= LOOP_DEVICES:
            raise InUseError("all loop devices are in use")
        if disk.name.startswith("offline"):
            subprocess.run(["e2fsck", "-f", "-p", disk], capture_output=True)
            run("resize2fs", disk)
        run("mount", "-o", "loop", disk, path)
        self.size_when_staged[disk.name] = disk.stat().st_size

    def publish(self, request: Message) -> None:
        if not is_mounted(request[4]):
            run("mount", "--mkdir", "--bind", "-o", "ro" if 6 in request else "rw", request[3], request[4])

    def unmount(self, request: Message) -> None:
        if is_mounted(request[2]):
            run("umount", request[2])

    def unpublish(self, request: Message) -> None:
        self.unmount(request)
        run("rm", "-df", request[2])

    def measure(self, request: Message) -> bytes:
        fs = os.statvfs(request[2])
        blocks = [each * fs.f_frsize for each in (fs.f_bavail, fs.f_blocks, fs.f_blocks - fs.f_bfree)]
        inodes = [fs.f_ffree, fs.f_files, fs.f_files - fs.f_ffree]
        # Each has what is available, the total, what is used, and the unit.
        return encode(*((1, encode(*enumerate(each, 1))) for each in ([*blocks, 1], [*inodes, 2])))

    def expand(self, request: Message) -> None:
        disk, path = DISKS / request[1], request[2]
        if disk.stat().st_size == self.size_when_staged[disk.name]:
            return
        if disk.name.startswith("offline"):
            raise InUseError("the volume is in use")
        run("losetup", "--set-capacity", run("findmnt", "--noheadings", "--output", "SOURCE", path))
        run("xfs_growfs", path)  # which fails on the class "broken", whose volumes are ext4

    def handler(self, name: str) -> object:
        def call(data: bytes, context: grpc.ServicerContext) -> bytes:
            try:
                return self.methods[name](decode(data)) or b""
            except InUseError as error:
                context.abort(grpc.StatusCode.FAILED_PRECONDITION, str(error))
                raise
            except subprocess.CalledProcessError as error:
                context.abort(grpc.StatusCode.INTERNAL, error.stderr)
                raise

        return grpc.unary_unary_rpc_method_handler(call)


def main() -> None:
    plugin = Plugin()
    handlers = {name: plugin.handler(name) for name in plugin.methods}
    services = ("pluginregistration.Registration", "csi.v1.Node")
    server = grpc.server(
        ThreadPoolExecutor(1), [grpc.method_handlers_generic_handler(name, handlers) for name in services]
    )
    SOCKET.parent.mkdir(parents=True, exist_ok=True)
    server.add_insecure_port(f"unix://{SOCKET}")
    server.start()
    server.wait_for_termination()


if __name__ == "__main__":
    main()
