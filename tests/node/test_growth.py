"""Resizes on a real node, where filesystems really grow, or fail to."""

from support.commands import resize
from support.moving import move
from support.node.images import PLUGIN
from support.node.stores import Etcd, Minio
from support.node.workloads import etcd, mebibytes, minio, replicas, shell, single
from support.objects import in_namespace, job, service, sts
from support.predictions import with_container
from support.space import HOOK, Space, said


def test_etcd_and_minio_grow_under_load_by_the_hook_and_by_the_client(node, space):
    def release(size):
        return [service("etcd", clusterIP="None"), etcd(space, size, "standard"), *minio(size, "standard")]

    space.install(release("400Mi"), "--wait")
    members, objects, before = Etcd(node, space.name), Minio(node, space.name), space.identities()
    with members.under_load(), objects.under_load():
        space.helm(release("500Mi"), *HOOK)
        assert space.template_sizes("etcd") == ["500Mi"]
        # So short a timeout ends before the kubelet's own round, and an online driver needs no restart.
        space.plugin("upgrade", release("800Mi"), "--restart-pods", "--timeout=25s")
        assert min(mebibytes(space, name) for name in ("etcd-0", "etcd-1", "etcd-2", "minio")) > 700
    assert space.identities() == before
    assert members.lost() == objects.lost() == set()
    space.helm([*release("800Mi")[:2], *minio("900Mi", "standard")])


def test_the_hooks_pod_serves_the_release_from_another_namespace(node, space, tmp_path):
    other = Space(node, tmp_path)
    named = [in_namespace(sts(name, replicas=0), other.name) for name in "ab"]
    space.install([replicas(), *named], "--wait")
    before = space.identities()
    assert f"In namespace {space.name}:" in said(space.helm([replicas("500Mi"), *named], *HOOK))
    assert (space.template_sizes(), space.sizes()) == (["500Mi"], {"data-db-0": "500Mi"})
    assert (space.identities(), space.all("roles")) == (before, {})


def test_the_hook_makes_a_claim_ahead_of_the_job_that_writes_to_it(space):
    writer = job(mounts=["data"])
    pod = writer["spec"]["template"]["spec"]
    pod["securityContext"] = pod["securityContext"] | {"fsGroup": 1001}
    pod["containers"][0] |= {
        "command": ["sh", "-c", "echo early >/logs/note"],
        "volumeMounts": [{"name": "v0", "mountPath": "/logs"}],
    }
    space.install([writer, *single(cls="late")], "--wait", *HOOK)
    assert shell(space, "web", "cat /data/note") == "early\n"


def test_the_program_as_a_hook_in_a_real_container(space):
    by_program = (*HOOK, f"--post-renderer-args=--plugin-image={PLUGIN}", "--post-renderer-args=--release=r")
    space.install(single(), "--wait")
    space.helm([service()], *by_program, code=1)
    (pod,) = (each for each in space.all("pods").values() if "job-name" in each["metadata"]["labels"])
    last_words = pod["status"]["containerStatuses"][0]["state"]["terminated"]["message"]
    assert last_words.startswith("BLOCKED  ") and "[claim-deleted]" in last_words
    space.helm([*single(), replicas()], *by_program, "--wait")


def test_a_resize_that_fails_on_the_node_is_an_error_and_costs_no_pod(space):
    space.install([replicas(cls="broken")])
    before = space.identities()
    output = resize(space.helm4, "db", "--size=500Mi", "--restart-pods", code=1)
    assert "NodeResizeError" in output and "Do not restart its pod" in output
    assert space.identities() == before
    (finding,) = [
        each
        for each in space.preflight([replicas("500Mi", "broken")])["findings"]
        if "400Mi" in each["message"]
    ]
    assert "Do not restart" in finding["remedy"]
    assert "Do not restart" in said(space.helm4.run("helm", "milvus", "status"))
    restarted = [with_container(replicas("500Mi", "broken"), image="app:2")]
    assert "This change would restart its pod" in said(space.plugin("upgrade", restarted, code=2))
    move(space.helm4, "pvc/data-db-0", "--size=500Mi")
    assert mebibytes(space, "db-0") > 400
    space.plugin("upgrade", restarted)


def test_an_offline_driver_grows_a_template_and_an_ordinary_claim_by_a_restart(space):
    def release(size):
        return [replicas(size, "offline"), *single(size, "offline")]

    space.install(release("400Mi"), "--wait")
    before = space.identities()
    assert [row["claims"] for row in space.preflight(release("600Mi"))["plan"]] == [["data-db-0"], ["data"]]
    assert (
        said(space.plugin("upgrade", release("600Mi"))).count("finish growing when these pods restart") == 2
    )
    assert (
        said(space.helm4.run("helm", "milvus", "status", "--verbose")).count("400Mi (asked for 600Mi)") == 2
    )
    assert space.identities() == before

    resize(space.helm4, "pvc/data", "--size=600Mi", "--restart-pods", "--timeout=60s")
    space.plugin("upgrade", release("600Mi"), "--restart-pods", "--timeout=60s")
    assert min(mebibytes(space, name) for name in ("db-0", "web")) > 500
