"""Brings about each symptom of docs/troubleshooting.md, and runs the commands as that page has them."""

import json
import re
import shlex

from support import drivers
from support.cluster.api import wait_for
from support.cluster.tools import ROOT
from support.milvus_release import STANDALONE, await_running, sets, settings
from support.moving import storage
from support.objects import claim, config_map, deployment, job, merged, sts
from support.space import CHART, HOOK, said
from support.terminal import on_terminal

PAGE = (ROOT / "docs/troubleshooting.md").read_text()
UPGRADE = ["helm", "upgrade", "--install", "my", "./chart", "-f", "values.yaml"]


class Reader:
    """Someone with the page's release, chart and values file, who has found one of its sections."""

    def __init__(self, user, heading):
        self.user = user
        self.section = PAGE.split(f"\n## {heading}\n")[1].split("\n## ")[0]
        (user.home / "chart").symlink_to(CHART)

    def block(self, language):
        return re.search(f"```{language}\n(.*?)```", self.section, re.DOTALL)[1].splitlines()

    def wants(self, *objects):
        (self.user.home / "values.yaml").write_text(json.dumps({"objects": objects}))

    def helm(self, objects, *flags, code=0):
        self.wants(*objects)
        return said(self.user.run(*UPGRADE, *flags, code=code))

    def recognises(self, output):
        for line in self.block("text"):
            assert re.search(".*".join(map(re.escape, line.split("..."))), output), output

    def follows(self, *flags, codes=(0, 0)):
        """Answers yes where a command asks. Gives what each has shown."""
        return [
            on_terminal(self.user, 1000, *shlex.split(line), *flags, code=code, answer="y\n")
            for line, code in zip(self.block("sh"), codes, strict=False)
        ]


def test_a_larger_volume(space, major):
    reader = Reader(space.user(major), "Helm refuses a larger volume")
    reader.helm([sts()])
    space.settle()
    before = space.identities()
    reader.recognises(reader.helm([sts(size="2Gi")], code=1))
    reader.follows()
    assert (space.status("my"), storage(space), space.identities()) == (
        "deployed",
        {("2Gi", "standard")},
        before,
    )


def test_a_full_disk(space):
    reader = Reader(space.helm3, "A disk is full")
    reader.helm([sts("my-etcd", "10Gi")])
    space.settle()
    assert "CAN GROW" in reader.follows()[0]
    assert storage(space) == {("20Gi", "standard")}


def test_a_class_that_cannot_expand(space):
    reader = Reader(space.helm4, "The StorageClass cannot expand")
    reader.helm([sts(cls="fixed", replicas=1)])
    space.settle()
    reader.wants(sts(size="2Gi", cls="fixed", replicas=1))
    larger = json.dumps({"spec": {"resources": {"requests": {"storage": "2Gi"}}}})
    by_hand = space.kubectl("patch", "pvc", "data-db-0", "-p", larger, code=1)
    reader.recognises(said(by_hand) + said(reader.user.run("helm", "milvus", *UPGRADE[1:], code=2)))
    reader.follows()
    assert (space.status("my"), storage(space)) == ("deployed", {("2Gi", "fixed")})


def test_a_pending_release(space, major):
    reader = Reader(space.user(major), "The release is pending")
    reader.helm([deployment()])
    reader.wants(deployment(), deployment("slow", "app:broken"))
    run = reader.user.start(*UPGRADE, "--wait")
    wait_for(lambda: space.get("deployments", "slow"), "Helm to wait")
    run.kill()
    run.communicate()
    reader.recognises(reader.helm([deployment()], code=1))
    reader.follows(codes=[2])
    reader.follows(*re.search("`(--older-than .*?)`", reader.section)[1].split())
    reader.helm([deployment()])


def test_a_hook_that_waits_for_a_claim(space, major):
    reader = Reader(space.user(major), "A hook Job waits for a PVC")
    assert "pre-install" in reader.helm(
        [claim("logs", release="my"), job(mounts=["logs"])], "--timeout=1s", code=1
    )
    wait_for(lambda: "FailedScheduling" in str(space.all("events")), "the scheduler")
    reader.recognises(space.kubectl("get", "events").stdout)
    reader.follows()
    assert (space.status("my"), space.get("jobs", "init")["status"]["succeeded"]) == ("deployed", 1)


def test_a_new_selector(space, major):
    reader = Reader(space.user(major), "A selector is immutable")
    reader.helm([deployment()], "--wait")
    labels = {"app": "web", "tier": "front"}
    spec = {"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}}}
    reader.recognises(reader.helm([merged(deployment(), {"spec": spec})], code=1))
    reader.follows()
    assert space.status("my") == "deployed"
    assert space.get("deployments", "web")["spec"]["selector"] == spec["selector"]


def test_a_failed_prepare_hook(space):
    reader = Reader(space.helm4, "The prepare hook has failed")
    reader.helm([sts(size="2Gi")])
    space.settle()
    reader.recognises(reader.helm([sts()], *HOOK, code=1))
    log, report = reader.follows(codes=(0, 2))
    assert "2Gi" in log and "1Gi" in log
    assert "[storage-shrink]" in report


def test_a_missing_statefulset(space, proxy):
    client = drivers.Client(space, proxy.url)
    reader = Reader(client.user, "A StatefulSet is missing after an interruption")
    reader.helm([sts()])
    space.settle()
    before = space.identities()
    reader.wants(sts(size="2Gi"))
    client.command = lambda _objects: ["helm", "milvus", *UPGRADE[1:]]
    drivers.interrupt(client, proxy, [], drivers.CREATE, "before")
    reader.recognises(said(space.kubectl("get", "statefulset", "db", code=1)))
    reader.follows()
    space.settle()
    assert (space.template_sizes(), space.identities(), space.journals()) == (["2Gi"], before, [])


def test_an_empty_milvus(space, charts):
    reader = Reader(space.helm4, "Milvus came up empty")
    upgrade = [
        "helm",
        "upgrade",
        "--install",
        "my",
        charts["5.0.19"],
        *sets(*STANDALONE, "pulsarv3.enabled=false"),
    ]
    for flags in (["--set=minio.bucketName=vectors"], []):
        reader.user.run(*upgrade, *flags)
        await_running(space)
    assert "vectors" not in settings(space)["store"]
    assert 'to "vectors"' in reader.follows(codes=(2, 0))[0]
    assert "vectors" in settings(space)["store"]


def test_a_printed_command_reaches_the_cluster_that_was_asked(space):
    space.install([claim("c"), config_map()])
    space.helm([claim("c"), deployment(image="app:broken")], "--wait", "--timeout=1s", code=1)
    user = space.user()
    config = json.loads(user.kubeconfig.read_text())
    config["contexts"][0]["name"] = "the prod"
    del config["current-context"]
    elsewhere = space.file(config)
    user.kubeconfig.write_text("{}")
    where = ["--kube-context", "the prod", "--kubeconfig", elsewhere, "-o", "json"]
    status = user.run("helm", "milvus", "status", "r", *where)
    blocked = space.plugin("preflight", [config_map()], *where, user=user, code=2)
    remedies = " ".join(re.findall(r'"remedy": "(.*)"', status.stdout + blocked.stdout))
    for start in ("kubectl annotate", "helm milvus rollback"):
        command = re.search(rf"{start} .*? --kubeconfig \S+yaml( helm.sh/\S+)?", remedies)
        assert command, remedies
        user.run(*shlex.split(command[0]))
    assert space.status() == "deployed"
