"""What status reads from a real kubelet, a real etcd and a real MinIO, and whether its advice works."""

import base64
import random
from functools import partial

import pytest

from support.cluster.api import wait_for
from support.commands import await_status, follow_advice, installations, resize
from support.node.images import MINIO
from support.node.stores import Etcd, etcd_pod, pod_of
from support.node.workloads import replicas, shell, with_pod
from support.objects import merged, service, sts
from support.space import found

MEBIBYTE = 1 << 20
RESTARTED = {"spec": {"template": {"metadata": {"annotations": {"restarted": "1"}}}}}


def fill(space, percent):
    """Adds a file, so that df shows about this share."""
    _, _, used, free, *_ = shell(space, "db", "df -Pk /data").splitlines()[-1].split()
    more = (int(used) + int(free)) * percent // 100 - int(used)
    shell(space, "db", f"fallocate -l {more}K /data/filler{percent}")


def test_a_filled_disk_is_reported_and_the_advice_clears_it(space):
    user = space.helm4
    space.install([replicas()], "--wait")
    wait_for(lambda: installations(user)[0]["volumes"][0]["bytes"], "the kubelet's figures")
    user.run("helm", "milvus", "status", "--strict")
    fill(space, 85)
    await_status(user, [("volume-full", "warning")])
    fill(space, 98)
    view = await_status(user, [("volume-full", "blocker")])
    (volume,), (problem,) = view["volumes"], view["problems"]
    blocks, free, size, inodes, free_inodes = map(
        int, shell(space, "db", "stat -f -c '%b %f %S %c %d' /data").split()
    )
    assert (volume["bytes"]["used"], volume["inodes"]["used"]) == (
        (blocks - free) * size,
        inodes - free_inodes,
    )

    assert "set the value of Helm release r that sizes volumeClaimTemplate data to 600Mi" in problem["remedy"]
    assert follow_advice(user, problem, "--yes") == 1
    (drift,) = await_status(user, [("release-drift", "warning")])["problems"]
    assert "to 600Mi, and run helm milvus upgrade" in drift["remedy"]
    space.install([replicas("600Mi")])
    user.run("helm", "milvus", "status", "--strict")


def etcd_with_quota(space, mebibytes, size="400Mi"):
    pod = etcd_pod(space.name)
    pod["containers"][0]["env"] = [{"name": "ETCD_QUOTA_BACKEND_BYTES", "value": str(mebibytes * MEBIBYTE)}]
    members = with_pod(sts("etcd", size, replicas=3, podManagementPolicy="Parallel"), pod)
    return [service("etcd", clusterIP="None"), members]


def exceed_quota(store, key_of):
    """Returns the address of the member that was written to."""
    address = store.addresses()[0]
    with pytest.raises(OSError, match="database space exceeded"):
        for n in range(1000):
            value = random.randbytes(100_000)
            store.call(address, "put", key=key_of(n).encode(), value=value)
            store.written[key_of(n)] = value
    wait_for(lambda: not store.addresses(), "the probes to fail")
    return address


def test_an_etcd_that_has_hit_its_quota_is_reported_and_the_advice_clears_it(node, space):
    user, store = space.helm4, Etcd(node, space.name)
    release = etcd_with_quota(space, 8)
    space.install(release, "--wait")
    (program,) = await_status(user, [])["programs"]
    assert (program["health"], program["database"]["quota"]) == ("healthy", 8 * MEBIBYTE)
    assert not found(space.preflight([release[0], merged(release[1], RESTARTED)]), "warning")

    address = exceed_quota(store, lambda _: "key")
    (problem,) = await_status(user, [("etcd-quota", "blocker")])["problems"]
    assert "alarm NOSPACE" in problem["message"] and "of its quota of 8Mi" in problem["message"]
    assert "store-degraded" in found(space.preflight([release[0], merged(release[1], RESTARTED)]), "warning")
    assert "backend quota of 8Mi is its real limit" in resize(user, "etcd", "--size=500Mi", "--dry-run")

    assert follow_advice(user, problem) == 5
    (program,) = await_status(user, [])["programs"]
    assert program["health"] == "healthy" and program["database"]["percent"] < 10
    # The write that has raised the alarm may have been applied.
    store.call(address, "put", key=b"key", value=store.written["key"])
    assert store.lost() == set()


def test_an_etcd_that_is_full_of_live_keys_is_led_through_a_larger_quota(node, space):
    user, store = space.helm4, Etcd(node, space.name)
    space.install(etcd_with_quota(space, 8), "--wait")
    address = exceed_quota(store, lambda n: f"key{n}")
    # Once it has room, etcd 3.4 shows its alarm only if a single member has raised it, as this write does.
    space.kubectl("exec", "etcd-0", "--", "etcdctl", "alarm", "disarm")
    with pytest.raises(OSError, match="database space exceeded"):
        store.call(address, "put", key=b"more", value=random.randbytes(1_000_000))
    (problem,) = await_status(user, [("etcd-quota", "blocker")])["problems"]
    assert "If it stays full, raise ETCD_QUOTA_BACKEND_BYTES" in problem["remedy"]
    space.plugin("upgrade", etcd_with_quota(space, 64))

    def next_step(advice, updated):
        """Returns the problem once so many members run with the new quota, and it gives this advice."""
        pods = space.all("pods").values()
        new = [
            each
            for each in pods
            if str(64 * MEBIBYTE) in str(each["spec"]) and each["status"]["phase"] == "Running"
        ]
        given = [each for each in installations(user)[0]["problems"] if advice in each["remedy"]]
        return len(new) == updated and given and given[0]

    for updated, advice in enumerate(["replace the next one"] * 2 + ["It has room again"], 1):
        follow_advice(user, wait_for(partial(next_step, advice, updated), advice))
    await_status(user, [])
    for address in store.addresses():
        for key, value in store.written.items():
            assert (
                base64.b64decode(store.call(address, "range", key=key.encode())["kvs"][0]["value"]) == value
            )


def test_a_minio_whose_pods_are_ready_and_whose_drives_are_not(space):
    hosts = f"http://minio-{{0...3}}.minio.{space.name}.svc/data/drive"
    script = f"HOME=/tmp MINIO_BROWSER=off MINIO_UPDATE=off exec minio server '{hosts}'"
    servers = with_pod(
        sts("minio", "400Mi", replicas=4, podManagementPolicy="Parallel"),
        pod_of(MINIO, script, 9000, "/minio/health/live"),
    )
    release, user = [service("minio", clusterIP="None"), servers], space.helm4
    restart = [release[0], merged(servers, RESTARTED)]
    space.install(release, "--wait")
    wait_for(lambda: installations(user)[0]["programs"][0]["health"] == "healthy", "MinIO's cluster")
    assert not found(space.preflight(restart), "warning")

    shell(space, "minio-0", "chmod 0 /data/drive")
    (problem,) = await_status(user, [("store-degraded", "warning")])["problems"]
    assert "drives that are offline or healing" in problem["message"]
    assert found(space.preflight(restart), "warning") == {"store-degraded"}
    shell(space, "minio-3", "chmod 0 /data/drive")
    (problem,) = await_status(user, [("store-degraded", "blocker")])["problems"]
    assert "no write quorum" in problem["message"]
