"""A release of three workloads that need each other, and ways to tell in which order pods were replaced."""

import contextlib
import re

from support.cluster.api import path_of
from support.cluster.recorder import Recorder
from support.objects import deployment, job, merged, service, sts
from support.recreating import await_finished, is_up
from support.space import said

STAGED = "helm-milvus/staged"


def connecting(workload, **addresses):
    """Its container gets these environment variables."""
    (container,) = workload["spec"]["template"]["spec"]["containers"]
    container = container | {"env": [{"name": name, "value": value} for name, value in addresses.items()]}
    return merged(workload, {"spec": {"template": {"spec": {"containers": [container]}}}})


def chain(tag, db=None, api=None, web=None, size="1Gi"):
    """web needs api, which needs db. Each of those three arguments is a merge patch."""
    image = f"app:{tag}"
    return [
        merged(connecting(deployment("web", image), API_URL="http://api:80"), web or {}),
        merged(connecting(deployment("api", image, replicas=2), DB_HOST="db"), api or {}),
        merged(sts("db", size, image=image, podManagementPolicy="OrderedReady"), db or {}),
        service("api"),
        service("db"),
    ]


def all_at(tag):
    """What running() gives when the whole chain has this tag."""
    return {name: {tag} for name in ("db", "api", "web")}


OLD, NEW = all_at("1"), all_at("2")


def install_chain(space, user=None):
    space.helm(chain(1), user=user)
    await_finished(space)


def fail_at(space, workload, *flags, user=None, wanted=None):
    install_chain(space, user)
    space.cluster.kubelet.crashing.add((space.name, workload, "2"))
    return said(space.plugin("upgrade", wanted or chain(2), "--staged", *flags, user=user, code=1))


def hook(script, events="post-upgrade"):
    """A Job that really runs, with kubectl. It is named after its first event."""
    each = job(events.split(",")[0], hook=events, image="alpine/kubectl:1.35.2")
    each["spec"]["template"]["spec"]["containers"][0]["command"] = ["sh", "-ec", script]
    return merged(each, {"spec": {"backoffLimit": 0}})


def edit_role_without(space, resource):
    """Creates such a ClusterRole, and returns its name."""
    rules = space.api.call("GET", path_of("clusterroles", name="edit"))["rules"]
    rules = [each | {"resources": [name for name in each["resources"] if name != resource]} for each in rules]
    space.api.call("POST", path_of("clusterroles"), {"metadata": {"name": space.name}, "rules": rules})
    return space.name


def tag_of(pod):
    return pod["spec"]["containers"][0]["image"].rsplit(":", 1)[1]


def workload_of(pod):
    owner = pod["metadata"]["ownerReferences"][0]
    return owner["name"].rsplit("-", 1)[0] if owner["kind"] == "ReplicaSet" else owner["name"]


def running(space):
    """By workload: the tags of its pods."""
    tags = {}
    for pod in space.all("pods").values():
        if "deletionTimestamp" not in pod["metadata"] and "job-name" not in pod["metadata"]["labels"]:
            tags.setdefault(workload_of(pod), set()).add(tag_of(pod))
    return tags


def paused(space):
    workloads = space.all("deployments") | space.all("statefulsets") | space.all("daemonsets")
    return {name for name, each in workloads.items() if STAGED in each["metadata"].get("labels", {})}


@contextlib.contextmanager
def rollouts(space, tag):
    """Gives a function that returns the workloads in the order in which they got pods with this tag.

    A set in that list has workloads that were rolling at the same time: one got a new pod while another had
    an old one left, or a new one that was not Ready.
    """
    recorder = Recorder(space.api, space.name, "pods")

    def order():
        pods, groups = {}, []
        for _, pod, is_gone in recorder.in_order():
            metadata = pod["metadata"]
            if "job-name" in metadata["labels"] or not metadata.get("ownerReferences"):
                continue
            name = workload_of(pod)
            if tag_of(pod) == tag and not any(name in group for group in groups):
                rolling = {
                    workload_of(each) for each in pods.values() if tag_of(each) != tag or not is_up(each)
                }
                if groups and groups[-1] & rolling:
                    groups[-1].add(name)
                else:
                    groups.append({name})
            pods[metadata["uid"]] = pod
            if is_gone or "deletionTimestamp" in metadata:
                del pods[metadata["uid"]]
        return [group.pop() if len(group) == 1 else group for group in groups]

    try:
        yield order
    finally:
        recorder.stop()


def stages_in(text):
    """The workloads of each stage, as the plan shows them."""
    return [set(names.split(", ")) for names in re.findall(r"^  Stage \d+ +(.+)$", text, re.MULTILINE)]


def writes_to_deployments(space, since):
    """From the audit log: who has created, resumed or deleted which Deployment, once Helm had started."""
    writes = []
    for event in space.audit(since):
        target, by_helm = event.get("objectRef", {}), event.get("userAgent", "").startswith("Helm/")
        if (target.get("resource"), target.get("namespace")) != ("deployments", space.name):
            continue
        if event["verb"] in ("get", "list", "watch") or "dryRun" in event["requestURI"]:
            continue
        if by_helm and (event["verb"] == "delete" or event["responseStatus"]["code"] == 201):
            writes.append(("Helm " + ("deletes" if event["verb"] == "delete" else "creates"), target["name"]))
        elif by_helm:
            writes.append(("Helm updates", target["name"]))
        elif writes and event["responseStatus"]["code"] == 200:
            writes.append(("deletes" if event["verb"] == "delete" else "resumes", target["name"]))
    return [each for each in dict.fromkeys(writes) if each[0] != "Helm updates"]
