"""Gives workloads a new selector, and records how many of their pods were Ready during --recreate."""

import contextlib

from support.cluster.api import is_observed, wait_for
from support.cluster.invariant import CLAIMS, PODS, mounts
from support.cluster.recorder import Recorder
from support.objects import merged, named

WORKLOADS = ("statefulsets", "deployments", "daemonsets")


def selecting(workload, labels, **more):
    """With this selector, and with these labels and `more` on its pods."""
    bare = merged(workload, {"spec": {"selector": None, "template": {"metadata": {"labels": None}}}})
    template = {"metadata": {"labels": labels | more}}
    return merged(bare, {"spec": {"selector": {"matchLabels": labels}, "template": template}})


def budget(labels, down=1):
    spec = {"selector": {"matchLabels": labels}, "maxUnavailable": down}
    return named("policy/v1", "PodDisruptionBudget", "budget", spec=spec)


def await_budget(space, allowed):
    def is_counted():
        each = space.get("poddisruptionbudgets", "budget")
        status = (each["status"].get("observedGeneration"), each["status"]["disruptionsAllowed"])
        return status == (each["metadata"]["generation"], allowed)

    wait_for(is_counted, "the disruption budget")


def is_up(pod):
    is_ready = {"type": "Ready", "status": "True"}.items()
    conditions = pod["status"].get("conditions") or []
    return "deletionTimestamp" not in pod["metadata"] and any(is_ready <= each.items() for each in conditions)


class Course:
    """What held at every moment of a change."""

    def __init__(self, recorder):
        self.moments = []
        now = {resource: {} for resource in recorder.resources}
        listed = sum(event[0] == 0 for event in recorder.events)
        for number, (resource, each, is_gone) in enumerate(recorder.in_order(), 1):
            now[resource][each["metadata"]["name"]] = each
            if is_gone:
                del now[resource][each["metadata"]["name"]]
            if number >= listed:
                self.moments.append({resource: dict(objects) for resource, objects in now.items()})

    def fewest_up(self, workload):
        return min(
            sum(name.startswith(f"{workload}-") and is_up(pod) for name, pod in moment[PODS].items())
            for moment in self.moments
        )

    def fewest_endpoints(self, service):
        return min(
            sum(len(each.get("addresses", [])) for each in moment["endpoints"][service].get("subsets", []))
            for moment in self.moments
        )

    def most_mounts(self, claim):
        return max(
            sum(claim in mounts(pod).values() for pod in moment[PODS].values()) for moment in self.moments
        )


@contextlib.contextmanager
def recorded(space):
    """Gives a function that returns the Course so far."""
    recorder = Recorder(space.api, space.name, PODS, "endpoints")
    try:
        yield lambda: Course(recorder)
    finally:
        recorder.stop()


def unfinished(space):
    """All that shows a change to be under way, or to have left something behind."""
    faults = space.journals()
    owners = set()
    for resource in (*WORKLOADS, "replicasets"):
        for name, each in space.all(resource).items():
            metadata, spec, status = each["metadata"], each["spec"], each["status"]
            owners.add(metadata["uid"])
            faults += [
                f"{name}: {key}"
                for key in metadata.get("annotations", {}) | metadata.get("labels", {})
                if "helm-milvus" in key
            ]
            if resource in WORKLOADS and "helm-milvus" in str(metadata.get("managedFields")):
                faults.append(f"{name}: we own a field")
            wanted = spec.get("replicas", status.get("desiredNumberScheduled"))
            counts = ("replicas", "readyReplicas", "updatedReplicas")[: 2 + (resource in WORKLOADS)]
            if resource == "daemonsets":
                counts = ("numberReady", "updatedNumberScheduled")
            if not is_observed(each) or {status.get(key, 0) for key in counts} != {wanted}:
                faults.append(f"{name}: {status}")
    for resource in (PODS, "replicasets", "controllerrevisions"):
        for name, each in space.all(resource).items():
            metadata = each["metadata"]
            is_owned = any(owner["uid"] in owners for owner in metadata.get("ownerReferences", []))
            if "job-name" not in metadata.get("labels", {}) and (
                not is_owned or "deletionTimestamp" in metadata
            ):
                faults.append(f"{resource}/{name} is an orphan, or is going")
    return faults


def await_finished(space):
    try:
        wait_for(lambda: not unfinished(space), "the workloads", 60)
    except TimeoutError as error:
        error.add_note("\n".join(unfinished(space)))
        raise


def claims_in_use(space):
    mounted = {claim for pod in space.all(PODS).values() for claim in mounts(pod).values()}
    return {name: uid for name, uid in space.uids(CLAIMS).items() if name in mounted}
