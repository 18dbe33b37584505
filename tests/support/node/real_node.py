"""A cluster of one real node: the kubelet, containerd, runc, and volumes with real filesystems."""

import json
import shutil
import socket
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from support.cluster.api import path_of
from support.cluster.control_plane import ControlPlane

from .disks import DRIVER, Disks
from .dns import serve_names
from .images import PAUSE, write_images
from .sandbox import CONTAINERD, NODE_TOOLS, Sandbox

NODE_ADDRESS = "10.244.0.1"
NETWORK = {
    "cniVersion": "1.0.0",
    "name": "pods",
    "plugins": [
        {
            "type": "bridge",
            "bridge": "pods",
            "isDefaultGateway": True,
            "ipam": {"type": "host-local", "subnet": "10.244.0.0/24"},
        }
    ],
}
KUBELET = {
    "apiVersion": "kubelet.config.k8s.io/v1beta1",
    "kind": "KubeletConfiguration",
    "authentication": {"anonymous": {"enabled": True}, "webhook": {"enabled": False}},
    "authorization": {"mode": "AlwaysAllow"},
    "clusterDNS": [NODE_ADDRESS],
    "resolvConf": "",
    "volumeStatsAggPeriod": "2s",
    # The rest keeps it from changing the machine, or from judging by the machine's state.
    "evictionHard": {"memory.available": "1Mi"},
    "failSwapOn": False,
    "imageGCHighThresholdPercent": 100,
    "makeIPTablesUtilChains": False,
    "oomScoreAdj": 0,
    "volumePluginDir": "/var/lib/volume-plugins",
}
RUNTIME = f"""
version = 2
disabled_plugins = ["io.containerd.internal.v1.opt", "io.containerd.snapshotter.v1.aufs"]
[plugins."io.containerd.grpc.v1.cri"]
disable_apparmor = true
restrict_oom_score_adj = true
sandbox_image = "{PAUSE}"
cni = {{ bin_dir = "{NODE_TOOLS}/lib/cni", conf_dir = "cni" }}
"""


class RealNode(ControlPlane):
    ADDRESS = "10.96.0.1"  # the Service "kubernetes", so that pods reach it without kube-proxy

    def __init__(self, folder: Path, cleanup: ExitStack) -> None:
        self.sandbox = Sandbox(folder, cleanup)
        super().__init__(folder, cleanup)
        self.start_runtime()
        self.disks = Disks(self.api, folder / "disks")
        names = cleanup.enter_context(self.sandbox.open_socket(socket.SOCK_DGRAM))
        names.bind((NODE_ADDRESS, 53))
        serve_names(self.api, names)

        python = Path(sys.executable)
        self.start(python.name, f"{Path(__file__).with_name('csi_plugin.py')} {DRIVER} disks", python.parent)
        (folder / "kubelet.json").write_text(json.dumps(KUBELET))
        flags = f"--config kubelet.json --kubeconfig system.json --node-ip {NODE_ADDRESS}"
        self.start("kubelet", flags, NODE_TOOLS / "bin")
        self.wait(self.is_ready)
        # The controller that would lift the taint of a new node is off, so that a busy machine costs no pod.
        self.api.call("PATCH", path_of("nodes", name="node-0"), {"spec": {"taints": None}})

    def launcher(self) -> list[str]:
        return self.sandbox.launcher()

    def expose(self, port: int) -> int:
        self.sandbox.forward(port, (self.ADDRESS, 443))
        return 443

    def start_runtime(self) -> None:
        (self.folder / "cni").mkdir()
        (self.folder / "cni/pods.conflist").write_text(json.dumps(NETWORK))
        (self.folder / "containerd.toml").write_text(RUNTIME)
        self.start("containerd", "--config containerd.toml", CONTAINERD)
        archive = self.folder / "images.tar"
        write_images(archive)
        self.wait(lambda: self.sandbox.run("ctr", "version"))
        self.sandbox.run("ctr", "--namespace", "k8s.io", "images", "import", archive)
        archive.unlink()

    def is_ready(self) -> bool:
        node = self.api.call("GET", path_of("nodes", name="node-0"))
        has_driver = "csi.volume.kubernetes.io/nodeid" in node["metadata"].get("annotations", {})
        return has_driver and any(each["reason"] == "KubeletReady" for each in node["status"]["conditions"])


@contextmanager
def throwaway_node() -> Iterator[RealNode]:
    with ExitStack() as cleanup:
        folder = Path(tempfile.mkdtemp(prefix="helm-milvus-node-"))
        cleanup.callback(shutil.rmtree, folder)
        yield RealNode(folder, cleanup)
