"""Measures how long moving and growing volumes takes, on a real node with real filesystems."""

import statistics
import threading
import time
from collections.abc import Iterator

from support.cluster.api import Json, path_of, wait_for
from support.cluster.user import User
from support.node.images import DEBIAN
from support.node.real_node import RealNode
from support.node.stores import RESTRICTED, USER

# 2 GB: 30 large files, and 2,000 small ones.
FILL = """for n in $(seq 30); do head -c 66000000 /dev/urandom >/data/large$n; done
mkdir /data/small; head -c 20000000 /dev/urandom | split -b 10000 -a 4 - /data/small/; sync -f /data"""
BARE = """start=$(date +%s%N); cp -a /data/* /spare; sync -f /spare
for each in /data /spare; do find $each -type f -exec b2sum {} + >/dev/null; done
echo $((($(date +%s%N) - start) / 1000000)); rm -r /spare/*"""
# The page cache would spare the peer the reading that a newly mounted volume has to do.
UNCACHE = "find /data -type f -exec dd if={} iflag=nocache count=0 status=none \\;"


def stateful_set() -> Json:
    names = ("data", "spare")
    container = {
        "name": "main",
        "image": DEBIAN,
        "command": ["bash", "-c", "trap exit TERM; sleep infinity & wait"],
        "securityContext": RESTRICTED,
        "volumeMounts": [{"name": name, "mountPath": f"/{name}"} for name in names],
    }
    claim = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "3Gi"}}}
    labels = {"app": "db"}
    spec = {
        "selector": {"matchLabels": labels},
        "template": {
            "metadata": {"labels": labels},
            "spec": {"securityContext": USER, "containers": [container]},
        },
        "volumeClaimTemplates": [{"metadata": {"name": name}, "spec": claim} for name in names],
    }
    return {"metadata": {"name": "db"}, "spec": spec}


class Bench:
    def __init__(self, node: RealNode) -> None:
        self.api = node.api
        self.user = User(node.folder / "home", node.kubeconfig(node.admin_token), 4, go_settings=False)
        self.user.link_plugin()
        self.api.call("POST", path_of("statefulsets", "default"), stateful_set())
        wait_for(self.ready_pod, "the pod")
        self.shell(FILL)

    def ready_pod(self) -> str:
        """Its UID, or "" while the replica is down."""
        pod = self.api.attempt("GET", path_of("pods", "default", "db-0"))
        is_up = pod and pod["status"]["phase"] == "Running" and "deletionTimestamp" not in pod["metadata"]
        return str(pod["metadata"]["uid"]) if is_up else ""

    def shell(self, script: str) -> str:
        return self.user.run("kubectl", "exec", "db-0", "--", "bash", "-ec", script).stdout

    def downtime(self, *command: str) -> float:
        """In milliseconds, while this command replaces the pod."""
        old = self.ready_pod()
        run = threading.Thread(target=self.user.run, args=command)
        run.start()
        wait_for(lambda: self.ready_pod() != old, "the pod to stop")
        start = time.perf_counter()
        wait_for(self.ready_pod, "the pod", 600)
        elapsed = time.perf_counter() - start
        run.join()
        return 1000 * elapsed

    def move_rounds(self) -> Iterator[tuple[float, float, float]]:
        """The downtime of a move, a bare copy, and the downtime of a mere restart."""
        for storage_class in ("other", "standard", "other"):
            self.shell(UNCACHE)
            bare = float(self.shell(BARE))
            restart = self.downtime("kubectl", "delete", "pod", "db-0", "--wait=false")
            move = (
                "helm",
                "milvus",
                "move",
                "db",
                "--claim=data",
                f"--storage-class={storage_class}",
                "--yes",
            )
            yield self.downtime(*move), bare, restart
            self.user.run("kubectl", "delete", "pvc", "--selector=helm-milvus/kept")

    def growth_rounds(self) -> Iterator[float]:
        for size in ("4Gi", "5Gi", "6Gi"):
            start = time.perf_counter()
            self.user.run("helm", "milvus", "resize", "db", "--claim=data", f"--size={size}", "--yes")
            yield 1000 * (time.perf_counter() - start)


def node_rows(node: RealNode) -> Iterator[tuple[str, str, str, str]]:
    bench = Bench(node)
    moved, bare, restart = map(statistics.median, zip(*bench.move_rounds(), strict=True))
    yield (
        "A replica is down while 2 GB move",
        f"{moved:,.0f} ms",
        f"`cp -a` and `b2sum` {bare:,.0f} ms; a pod's restart {restart:,.0f} ms",
        f"{(moved - 2 * restart) / bare:.2f} times as long, besides the starts of its 2 pods",
    )
    times = list(bench.growth_rounds())
    yield (
        "`resize` until the filesystem has grown",
        f"{statistics.median(times):,.0f} ms",
        "",
        f"at most {max(times):,.0f} ms",
    )
