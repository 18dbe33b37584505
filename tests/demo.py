"""What scripts/demo shows."""

import signal
import sys
from pathlib import Path

from cluster.api import path_of, wait_for
from cluster.control_plane import Cluster, throwaway_cluster
from cluster.tools import ROOT
from cluster.user import User

LARGER = "--set=etcd.size=20Gi,bookie.ledgersSize=40Gi"


class Demo:
    def __init__(self, cluster: Cluster) -> None:
        self.api = cluster.api
        self.user = User(cluster.folder / "home", cluster.kubeconfig(cluster.admin_token), 4)
        Path(self.user.home / "chart").symlink_to(ROOT / "examples/chart")
        self.user.run("helm", "plugin", "install", ROOT)

    def helm(self, comment: str, arguments: str, code: int = 0) -> None:
        print(f"\n# {comment}\n$ helm {arguments}")
        result = self.user.run("helm", *arguments.split(), code=code)
        for line in (result.stdout + result.stderr).replace("\\n", "\n").splitlines():
            print(" ", line if len(line) < 130 else f"{line[:60]} ... {line[-60:]}")

    def volumes(self) -> dict[str, str]:
        """Prints each claim with its size and its pod, and gives the pods' UIDs."""

        def settled() -> bool:
            claims = self.api.call("GET", path_of("persistentvolumeclaims", "default"))["items"]
            return all(
                each["status"].get("capacity") == each["spec"]["resources"]["requests"] for each in claims
            )

        wait_for(settled, "the volumes")
        print(f"\n  {'CLAIM':22}{'SIZE':6}{'POD':14}POD UID")
        uids = {}
        for pod in self.api.call("GET", path_of("pods", "default"))["items"]:
            name, uid = pod["metadata"]["name"], pod["metadata"]["uid"]
            for volume in pod["spec"]["volumes"] if pod["spec"]["restartPolicy"] == "Always" else []:
                if claim := volume.get("persistentVolumeClaim", {}).get("claimName"):
                    status = self.api.call("GET", path_of("persistentvolumeclaims", "default", claim))[
                        "status"
                    ]
                    print(f"  {claim:22}{status['capacity']['storage']:6}{name:14}{uid}")
                    uids[name] = uid
        return uids

    def run(self) -> None:
        hook = "--post-renderer milvus-render"
        self.helm(
            "Plain Helm waits for a Job whose logs PVC comes later.", "install my chart --timeout 5s", 1
        )
        self.user.run("helm", "uninstall", "my")
        self.helm("With the post-renderer, the PVC comes first.", f"install my chart --wait {hook}")
        before = self.volumes()
        self.helm("Plain Helm fails on larger disks.", f"upgrade my chart {LARGER}", 1)
        self.helm("Preflight blocks a smaller one.", "milvus preflight my chart --set=etcd.size=10G", 2)
        self.helm(
            "It passes the larger ones, with the post-renderer.", f"milvus preflight my chart {LARGER} {hook}"
        )
        self.helm("And the upgrade works.", f"upgrade my chart {LARGER} {hook}")
        if self.volumes() != before:
            sys.exit("A pod was replaced.")
        print("\nThe volumes have grown, and every pod is the one from before.")


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    print(
        "Starting a real control plane on loopback. The kubelet and the storage driver are stand-ins.",
        flush=True,
    )
    try:
        with throwaway_cluster() as each:
            Demo(each).run()
    except KeyboardInterrupt:
        sys.exit(130)
