"""Real etcd and MinIO, and a client of both, go through a staged upgrade on a real kubelet."""

import contextlib
import threading
import time

from support.cluster.api import wait_for
from support.node.stores import Etcd, Minio, Store, pod_of
from support.node.workloads import etcd, minio, with_pod
from support.objects import deployment, merged, service
from support.recreating import await_finished
from support.space import said
from support.staging import connecting, paused, stages_in

# Each request to it makes one to each store. The node's DNS has only the names of pods.
CLIENT = """mkdir -p /tmp/www/cgi-bin && cat >/tmp/www/cgi-bin/ask <<'END'
#!/bin/sh
ask() { timeout 2 wget -qO/dev/null "$1"; }
for n in 0 1 2; do ask "http://etcd-$n.$ETCD_HOST:2379/health" && found=1 && break; done
[ "$found" ] && ask "$MINIO_URL/minio/health/live" && printf 'Status: 200\\r\\n\\r\\nboth' ||
  printf 'Status: 503\\r\\n\\r\\n'
END
chmod +x /tmp/www/cgi-bin/ask; trap exit TERM; httpd -f -p 8080 -h /tmp/www & wait"""


class Client(Store):
    app, port = "client", 8080

    def serves(self):
        with contextlib.suppress(OSError):
            return any(self.request(each, "GET", "/cgi-bin/ask") == b"both" for each in self.addresses())
        return False

    @contextlib.contextmanager
    def asked(self):
        """Gives the list of its answers, which grows until the block ends."""
        answers, done = [], threading.Event()

        def ask():
            while not done.wait(0.2):
                answers.append(self.serves())

        asking = threading.Thread(target=ask)
        asking.start()
        try:
            yield answers
        finally:
            done.set()
            asking.join()


def release(space, version, **etcd_container):
    client = pod_of("app:1", CLIENT, 8080, "/cgi-bin/ask")
    del client["containers"][0]["volumeMounts"]
    addresses = {
        "ETCD_HOST": f"etcd.{space.name}.svc",
        "MINIO_URL": f"http://minio-0.minio.{space.name}.svc:9000",
    }
    members = etcd(space, "400Mi", "standard")
    members["spec"]["template"]["spec"]["containers"][0] |= etcd_container
    disk, store = minio("400Mi", "standard")
    pod = {"spec": {"hostname": "minio-0", "subdomain": "minio"}}
    store = merged(store, {"spec": {"strategy": {"type": "Recreate"}, "template": pod}})
    workloads = [connecting(with_pod(deployment("client"), client), **addresses), store, members]
    marked = {"spec": {"template": {"metadata": {"annotations": {"version": version}}}}}
    services = [service(name, clusterIP="None") for name in ("etcd", "minio")]
    return [*services, disk, *(merged(each, marked) for each in workloads)]


def pods_of(space, app):
    return [each for each in space.all("pods").values() if each["metadata"]["labels"]["app"] == app]


def ready_since(pod):
    return next(each["lastTransitionTime"] for each in pod["status"]["conditions"] if each["type"] == "Ready")


def test_the_client_rolls_after_its_stores_and_keeps_serving_if_one_of_them_fails(node, space):
    space.helm(release(space, "1"))
    await_finished(space)
    client, members, objects = Client(node, space.name), Etcd(node, space.name), Minio(node, space.name)
    with members.under_load(), objects.under_load():
        text = said(space.plugin("upgrade", release(space, "2"), "--staged", "--stage-min-ready=2s"))
    assert stages_in(text) == [{"etcd", "minio"}, {"client"}]
    await_finished(space)
    (new_client,), stores = pods_of(space, "client"), pods_of(space, "etcd") + pods_of(space, "minio")
    assert {each["metadata"]["annotations"]["version"] for each in (new_client, *stores)} == {"2"}
    assert new_client["metadata"]["creationTimestamp"] > max(map(ready_since, stores))
    assert members.lost() == objects.lost() == set()

    # MinIO stays as it is from here on, since its only pod is down whenever it rolls.
    def with_etcd(**container):
        return [
            kept if kept["metadata"]["name"] == "minio" else changed
            for kept, changed in zip(release(space, "2"), release(space, "3", **container), strict=True)
        ]

    faults = {
        "a new pod cannot get its image": {"image": "node.test/etcd:3.4.99"},
        "a new pod keeps stopping": {"env": [{"name": "ETCD_SNAPSHOT_COUNT", "value": "many"}]},
    }
    wait_for(client.serves, "the client")
    with client.asked() as answers:
        for cause, container in faults.items():
            start = time.monotonic()
            text = said(space.plugin("upgrade", with_etcd(**container), "--staged", "--timeout=10m", code=1))
            assert f"Stage 1 of 2 has failed: {cause}" in text and "kubectl logs etcd-2" in text
            assert "image" not in container or time.monotonic() - start < 60
            assert paused(space) == {"client"}
        space.helm4.run("helm", "milvus", "rollback", "r", "2")
    await_finished(space)
    assert len(answers) > 50 and all(answers)
    assert [each["metadata"]["uid"] for each in pods_of(space, "client")] == [new_client["metadata"]["uid"]]
    assert members.lost() == set()
