"""Installs, inspects and upgrades a release "r" of a Milvus chart."""

import json
import shlex

import yaml

from support.cluster.api import is_observed, wait_for
from support.space import report_of, said

STANDALONE = ["cluster.enabled=false", "etcd.replicaCount=1", "minio.mode=standalone"]


def sets(*values):
    return [f"--set={each}" for each in values]


def milvus_deployments(space):
    """By their roles."""
    deployments = space.all("deployments").values()
    return {
        each["metadata"]["labels"]["component"]: each
        for each in deployments
        if "milvus" in each["spec"]["template"]["spec"]["containers"][0].get("args", [])
    }


def tags(space):
    containers = [
        each["spec"]["template"]["spec"]["containers"] for each in milvus_deployments(space).values()
    ]
    return {each[0]["image"].rsplit(":", 1)[1] for each in containers}


def settings(space):
    """Those that say where its data and its queue are."""
    volumes = next(iter(milvus_deployments(space).values()))["spec"]["template"]["spec"]["volumes"]
    (name,) = (each["configMap"]["name"] for each in volumes if each["name"] == "milvus-config")
    data = space.get("configmaps", name)["data"]
    config = yaml.safe_load(data.get("default.yaml") or data["milvus.yaml"])
    return {
        "queue": config["messageQueue"],
        "brokers": config.get("pulsar", {}).get("address") or config.get("kafka", {}).get("brokerList"),
        "store": [config["minio"][key] for key in ("address", "bucketName", "rootPath")],
    }


def await_deployments(space, is_done):
    """Waits until the controller has seen each Deployment of Milvus, and `is_done` holds for its status."""

    def done(each):
        return is_observed(each) and is_done(each["status"])

    wait_for(lambda: all(map(done, milvus_deployments(space).values())), "Milvus's Deployments")


def await_running(space):
    space.settle()
    await_deployments(space, lambda status: "NewReplicaSetAvailable" in json.dumps(status))


def await_pending(space):
    """For a rollout whose pods no node takes."""
    await_deployments(space, lambda status: status.get("updatedReplicas"))


def install(space, user, chart, *values, plugin=False):
    user.run("helm", *(["milvus"] if plugin else []), "upgrade", "--install", "r", chart, *sets(*values))
    await_running(space)


def preflight(user, chart, *flags):
    return report_of(user.run("helm", "milvus", "preflight", "r", chart, *flags, "-o", "json", code=None))


def blockers(report):
    return [(each["check"], each["values"]) for each in report["findings"] if each["severity"] == "blocker"]


def route_of(user, *arguments, code=0):
    return json.loads(user.run("helm", "milvus", "route", *arguments, "-o", "json", code=code).stdout)


def follow(space, user, route):
    """Runs each step as it is given. Every PVC, the queue and the data's location must stay."""
    claims, before = space.uids("persistentvolumeclaims"), settings(space)
    stateful_sets = set(space.all("statefulsets"))
    for step in route["steps"]:
        result = user.run("helm", *step["arguments"])
        assert ("one-way" in said(result)) == step["oneWay"], said(result)
        assert tags(space) == {"v" + step["milvusVersion"]}
        assert (space.uids("persistentvolumeclaims"), settings(space)) == (claims, before)
        assert set(space.all("statefulsets")) == stateful_sets
        assert space.status() == "deployed"


def set_line(text):
    """The words of the line that a text report ends with, or none."""
    last = text.splitlines()[-1]
    return shlex.split(last) if last.startswith("--set ") else []
