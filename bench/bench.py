"""Measures helm-milvus beside its peers, and prints a table. Without arguments it uses the example chart."""

import argparse
import json
import statistics
import subprocess
import time
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bench_node import node_rows
from support.cluster.api import Json, path_of, wait_for
from support.cluster.control_plane import Cluster, throwaway_cluster
from support.cluster.tools import KUBERNETES, PROGRAM, ROOT
from support.cluster.user import User
from support.node.real_node import throwaway_node
from support.node.sandbox import why_unavailable

EXAMPLE = ROOT / "examples/chart"
HOOK = ("--post-renderer", "milvus-render")


def medians(rounds: int, *actions: Callable[[], object]) -> list[float]:
    """In milliseconds. The actions take turns, after one round to warm up."""
    times: list[list[float]] = [[] for _ in actions]
    for _ in range(rounds + 1):
        for action, own in zip(actions, times, strict=True):
            start = time.perf_counter()
            action()
            own.append(1000 * (time.perf_counter() - start))
    return [statistics.median(own[1:]) for own in times]


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def compare(work: str, peer: str, ours: float, theirs: float) -> None:
    ratio = f"{theirs / ours:.1f} times as fast" if ours < theirs else f"{ours / theirs:.2f} times as long"
    row(work, f"{ours:,.0f} ms", f"`{peer}` {theirs:,.0f} ms", ratio)


def bench_render(user: User, paths: list[Path]) -> None:
    def run(command: list[str], path: Path) -> bytes:
        # Not User.run: its timeout polls, which would add milliseconds.
        with path.open() as manifests:
            return subprocess.run(
                command,
                stdin=manifests,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                env=user.env,
                check=True,
            ).stderr

    ours = [str(PROGRAM), "render", "--target=helm4"]
    theirs = [str(KUBERNETES / "kustomize"), "build", str(user.home)]
    for path in paths:
        (user.home / "all.yaml").write_bytes(path.read_bytes())
        (user.home / "kustomization.yaml").write_text("resources: [all.yaml]\n")
        times = medians(21, partial(run, ours, path), partial(run, theirs, path))
        compare(f"Render {path.stem} ({path.stat().st_size / 1000:,.0f} KB)", "kustomize build", *times)
    for copies in (10, 100):
        many = user.home / "many.yaml"
        many.write_text("".join(paths[0].read_text().replace(" my-", f" my{n}-") for n in range(copies)))
        (elapsed,) = medians(5, partial(run, ours, many))
        peak = int(run(["/usr/bin/time", "-f", "%M", *ours], many)) * 1024
        size = f"{many.stat().st_size / 1e6:.1f} MB"
        row(
            f"Render {copies} times the first ({size})",
            f"{elapsed:,.0f} ms",
            "",
            f"{peak / 1e6:.0f} MB of memory",
        )


def our_requests(cluster: Cluster, action: Callable[[], object]) -> list[Json]:
    """What the plugin and its hook asked of the API server meanwhile."""
    with cluster.audit_log.open() as log:
        log.seek(0, 2)
        action()
        events = [json.loads(line) for line in log if line.endswith("\n")]
    return [
        e for e in events if e["userAgent"].startswith("helm-milvus") or "-prepare-" in e["user"]["username"]
    ]


def bench_preflight(user: User, chart: Path, change: str) -> None:
    user.run("helm", "install", "my", chart, "--wait", *HOOK)
    user.run("helm", "upgrade", "my", chart, "--wait")
    ours = partial(user.run, "helm", "milvus", "preflight", "my", chart, f"--set={change}")
    restarts = json.loads(ours("-o", "json").stdout)["restarts"]
    if not restarts:
        raise SystemExit(f"--change {change} restarts nothing")
    dry_run = partial(user.run, "helm", "upgrade", "my", chart, f"--set={change}", "--dry-run=server")
    times = medians(15, ours, dry_run)
    compare(
        f"Preflight of {chart.name} as {len(restarts)} workloads change",
        "helm upgrade --dry-run=server",
        *times,
    )

    compare(
        "The same with `--diff`",
        "helm upgrade --dry-run=server",
        *medians(15, partial(ours, "--diff"), dry_run),
    )
    offline = partial(ours, "--offline", f"--previous-chart={chart}")
    template = partial(user.run, "helm", "template", "my", chart, "--is-upgrade")
    compare(
        "The same with `--offline`",
        "helm template, twice",
        *medians(9, offline, lambda: (template(), template(f"--set={change}"))),
    )

    (user.home / "my.yaml").write_text(user.run("helm", "get", "manifest", "my").stdout)
    ours = partial(user.run, "helm", "milvus", "preflight", "--manifests", "my.yaml")
    diff = ["kubectl", "diff", "--server-side", "--force-conflicts", "-f", "my.yaml"]
    compare(
        "`preflight --manifests` of it",
        "kubectl diff --server-side",
        *medians(9, ours, partial(user.run, *diff, code=None)),
    )

    status = partial(user.run, "helm", "milvus", "status", "my")
    compare("`status` of it", "helm status", *medians(9, status, partial(user.run, "helm", "status", "my")))

    plain = ["helm", "upgrade", "my", str(chart)]
    times = medians(9, partial(user.run, *plain, *HOOK), partial(user.run, *plain))
    compare("Its upgrade with an idle hook", "helm upgrade", *times)

    # The first rolls to the new image, and the second back.
    staged = [
        "helm",
        "milvus",
        "upgrade",
        "my",
        str(chart),
        f"--set={change}",
        "--staged",
        "--stage-min-ready=0s",
    ]
    times = medians(5, partial(user.run, *staged), partial(user.run, *plain, "--reset-values", "--wait"))
    compare("Its staged upgrade to the new image", "helm upgrade --wait", *times)
    user.run("helm", "uninstall", "my", "--wait")


def bench_absence(cluster: Cluster, user: User) -> None:
    base = ["gap", str(EXAMPLE), "--set=init.enabled=false"]
    user.run("helm", "install", *base, "--wait")
    sizes = iter(range(11, 99))
    for who, command in (("CLI", ["milvus", "upgrade"]), ("shell hook", ["upgrade", *HOOK])):
        gaps = []
        for _ in range(5):
            events = our_requests(
                cluster, partial(user.run, "helm", *command, *base, f"--set=etcd.size={next(sizes)}Gi")
            )
            done = [
                e for e in events if "/statefulsets" in e["requestURI"] and e["responseStatus"]["code"] < 300
            ]
            deleted = [e["requestReceivedTimestamp"] for e in done if e["verb"] == "delete"][-1]
            created = [e["stageTimestamp"] for e in done if e["verb"] == "create"][-1]
            gaps.append(
                1000 * (datetime.fromisoformat(created) - datetime.fromisoformat(deleted)).total_seconds()
            )
        row(
            f"A StatefulSet is absent, from the {who}",
            f"{statistics.median(gaps):,.0f} ms",
            "",
            f"at most {max(gaps):,.0f} ms",
        )


def bench_scale(cluster: Cluster, user: User, count: int) -> None:
    namespace = f"scale-{count}"
    cluster.api.call("POST", path_of("namespaces"), {"metadata": {"name": namespace}})

    def stateful_set(name: str, size: str) -> Json:
        claim = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": size}}}
        pod = {"metadata": {"labels": {"app": name}}, "spec": {"containers": [{"name": "a", "image": "a"}]}}
        spec = {"replicas": 0, "selector": {"matchLabels": {"app": name}}, "template": pod}
        spec["volumeClaimTemplates"] = [{"metadata": {"name": "data"}, "spec": claim}]
        return {"apiVersion": "apps/v1", "kind": "StatefulSet", "metadata": {"name": name}, "spec": spec}

    claims = path_of("persistentvolumeclaims", namespace)
    for name in (f"s{n}" for n in range(count)):
        (template,) = cluster.api.call("POST", path_of("statefulsets", namespace), stateful_set(name, "1Gi"))[
            "spec"
        ]["volumeClaimTemplates"]
        for n in range(10):
            cluster.api.call(
                "POST", claims, {"metadata": {"name": f"data-{name}-{n}"}, "spec": template["spec"]}
            )

    def bound() -> bool:
        time.sleep(3)
        return all(each["status"]["phase"] == "Bound" for each in cluster.api.call("GET", claims)["items"])

    wait_for(bound, "the claims", 900)
    (user.home / "scale.yaml").write_text(
        "\n---\n".join(json.dumps(stateful_set(f"s{n}", "2Gi")) for n in range(count))
    )
    preflight = partial(user.run, PROGRAM, "preflight", "-n", namespace, "--manifests", "scale.yaml", code=3)
    lists = sum(each["verb"] == "list" for each in our_requests(cluster, preflight))
    (elapsed,) = medians(3, preflight)
    row(
        f"Preflight as {count} StatefulSets and {10 * count:,} PVCs grow",
        f"{elapsed:,.0f} ms",
        "",
        f"{lists} list calls",
    )


def bench_disks() -> None:
    if reason := why_unavailable():
        row("Moving and growing real volumes", f"skipped: {reason}", "", "")
        return
    with throwaway_node() as node:
        for cells in node_rows(node):
            row(*cells)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--chart", type=Path, default=EXAMPLE, help="the folder of a chart to install")
    parser.add_argument(
        "--change", default="image=busybox:1.36", help="a value that gives that chart a new image"
    )
    parser.add_argument("--render-only", action="store_true", help="leave out what needs a cluster")
    parser.add_argument("--disks-only", action="store_true", help="leave out all but the real node")
    parser.add_argument("manifests", type=Path, nargs="*", help="files that `helm template my` has rendered")
    arguments = parser.parse_args()
    row("Work", "helm-milvus", "Peer", "Result")
    print("|---|---|---|---|")
    if arguments.disks_only:
        return bench_disks()
    with TemporaryDirectory() as folder:
        user = User(Path(folder), {}, 4, go_settings=False)
        (user.home / "example.yaml").write_text(user.run("helm", "template", "my", EXAMPLE).stdout)
        bench_render(user, [each.resolve() for each in arguments.manifests] or [user.home / "example.yaml"])
    if arguments.render_only:
        return
    with throwaway_cluster() as cluster:
        user = User(cluster.folder / "home", cluster.kubeconfig(cluster.admin_token), 4, go_settings=False)
        user.link_plugin()
        cluster.kubelet.environment = {}
        bench_preflight(user, arguments.chart.resolve(), arguments.change)
        bench_absence(cluster, user)
        for count in (20, 200):
            bench_scale(cluster, user, count)
    bench_disks()


if __name__ == "__main__":
    main()
