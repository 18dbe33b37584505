"""The demo that scripts/demo runs: upgrades with plain Helm and with the plugin, on a throwaway cluster."""

import signal
import sys

from support.cluster.api import Json, path_of, wait_for
from support.cluster.control_plane import Cluster, throwaway_cluster
from support.cluster.tools import ROOT
from support.cluster.user import User

LARGER = "--set=etcd.size=20Gi"


class Demo:
    def __init__(self, cluster: Cluster) -> None:
        self.api = cluster.api
        self.user = User(cluster.folder / "home", cluster.kubeconfig(cluster.admin_token), 4)
        (self.user.home / "chart").symlink_to(ROOT / "examples/chart")
        (self.user.home / "milvus-chart").symlink_to(ROOT / "tests/data/milvus-chart")
        self.user.run("helm", "plugin", "install", ROOT)

    def helm(self, comment: str, arguments: str, code: int = 0) -> None:
        print(f"\n# {comment}\n$ helm {arguments}", flush=True)
        result = self.user.run("helm", *arguments.split(), code=code)
        for line in (result.stdout + result.stderr).replace("\\n", "\n").splitlines():
            print(" ", line if len(line) < 130 else f"{line[:60]} ... {line[-60:]}")

    def volumes(self) -> dict[str, str]:
        """Prints each claim with its size and its pod, and gives the pods' UIDs."""

        def settled() -> bool:
            claims = self.items("persistentvolumeclaims")
            return all(
                each["status"].get("capacity") == each["spec"]["resources"]["requests"] for each in claims
            )

        wait_for(settled, "the volumes")
        print(f"\n  {'CLAIM':22}{'SIZE':6}{'POD':14}POD UID")
        uids = {}
        for pod in self.items("pods"):
            name, uid = pod["metadata"]["name"], pod["metadata"]["uid"]
            for volume in pod["spec"]["volumes"] if pod["spec"]["restartPolicy"] == "Always" else []:
                if claim := volume.get("persistentVolumeClaim", {}).get("claimName"):
                    status = self.api.call("GET", path_of("persistentvolumeclaims", "default", claim))[
                        "status"
                    ]
                    print(f"  {claim:22}{status['capacity']['storage']:6}{name:14}{uid}")
                    uids[name] = uid
        return uids

    def items(self, resource: str) -> Json:
        return self.api.call("GET", path_of(resource, "default"))["items"]

    def bucket(self) -> str:
        """The one that Milvus is configured with."""
        settings = self.api.call("GET", path_of("configmaps", "default", "search-milvus"))["data"]
        return str(settings["default.yaml"].split("bucketName:")[1].split()[0])

    def empty_storage(self) -> None:
        self.helm(
            "A stand-in for the Milvus chart, installed with a bucket of your own.",
            "install search milvus-chart --set=minio.bucketName=prod",
        )
        before = self.bucket()
        upgrade = "upgrade search milvus-chart --set=image.all.tag=v2.6.16"
        self.helm(
            "A later --set makes Helm forget that bucket. The plugin stops the upgrade.",
            f"milvus {upgrade}",
            2,
        )
        if self.bucket() != before:
            sys.exit("The blocked upgrade changed the bucket.")
        self.helm("Plain Helm reports success.", upgrade)
        print(
            f'\nMilvus would now start empty, from the bucket "{self.bucket()}". Its data is in "{before}".'
        )

    def refused_pod(self) -> None:
        upgrade = "upgrade my chart --reuse-values --set=etcd.priorityClassName=critical"
        self.helm(
            "This cluster has no such PriorityClass. The plugin stops the upgrade.", f"milvus {upgrade}", 2
        )
        self.helm("Plain Helm reports success.", upgrade)

        def refusals() -> list[str]:
            events = (each for each in self.items("events") if each["reason"] == "FailedCreate")
            return [each["message"] for each in events if "PriorityClass" in each["message"]]

        refusal = wait_for(refusals, "the refusal of the new pod")[0]
        print(f"\nKubernetes has deleted a pod of etcd, and cannot make its successor:\n  {refusal}")

    def larger_volumes(self) -> None:
        hook = "--post-renderer milvus-render"
        self.helm(
            "Plain Helm waits for a Job whose logs PVC comes later.", "install my chart --timeout 1s", 1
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

    def run(self) -> None:
        self.larger_volumes()
        self.refused_pod()
        self.empty_storage()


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
