"""Compares what preflight says about new pods with what the real controllers and the scheduler then do."""

import time

from support.cluster.api import is_observed, path_of, wait_for
from support.objects import deployment, merged
from support.predictions import with_container
from support.space import said

RESTRICTED = {"pod-security.kubernetes.io/enforce": "restricted"}
AS_ROOT = [
    {"name": "chown", "image": "busybox:1", "securityContext": {"runAsUser": 0, "runAsNonRoot": False}}
]


def with_pod(each, **spec):
    return merged(each, {"spec": {"template": {"spec": spec}}})


def asking(cpu):
    return {"requests": {"cpu": cpu}}


def web(cpu, image="app:1", name="web", **spec):
    return with_container(deployment(name, image, **spec), resources=asking(cpu))


def label_namespace(space, labels):
    space.api.call("PATCH", path_of("namespaces", name=space.name), {"metadata": {"labels": labels}})


def await_rollouts(space):
    """Waits until every Deployment and StatefulSet has all its pods, and only new ones."""

    def done(each):
        status = each["status"]
        counts = {status.get(key, 0) for key in ("replicas", "readyReplicas", "updatedReplicas")}
        return is_observed(each) and counts == {each["spec"]["replicas"]}

    space.settle()

    def all_done():
        # After a quota has refused its pods, a ReplicaSet backs off for minutes, unless it changes.
        for name, each in space.all("replicasets").items():
            if each["status"].get("conditions"):
                touch = {"metadata": {"annotations": {"test/retry": str(int(time.monotonic()) // 3)}}}
                space.api.attempt("PATCH", space.path("replicasets", name), touch)
        return all(map(done, space.all("deployments").values()))

    wait_for(all_done, "the Deployments")


def await_quotas(space):
    """Waits until each quota that counts pods has counted those that are there."""

    def has_counted(each):
        used = each.get("status", {}).get("used")
        return used and used.get("pods", str(pods)) == str(pods)

    pods = len(space.all("pods"))
    wait_for(lambda: all(map(has_counted, space.all("resourcequotas").values())), "the quotas")


def start(space, objects, *others, user=None):
    """Installs a release, and then adds objects that are not of it."""
    space.helm(objects, user=user)
    await_rollouts(space)
    if others:
        space.apply(*others)
        await_quotas(space)


def await_event(space, reason, text):
    """FailedCreate comes from a controller, and FailedScheduling from the scheduler."""
    wait_for(
        lambda: any(
            each["reason"] == reason and text in each["message"] for each in space.all("events").values()
        ),
        f"{reason} with {text}",
    )


def messages(report, check, severity="blocker"):
    return " ".join(
        each["message"]
        for each in report["findings"]
        if (each["check"], each["severity"]) == (check, severity)
    )


def assert_never_admitted(space, objects, check, says, controller_says=None, user=None):
    """The plugin refuses and changes nothing. Plain Helm succeeds, and the controller then fails."""
    before = space.state(), space.all("secrets").keys()
    output = said(space.plugin("upgrade", objects, user=user, code=2))
    assert f"[{check}]" in output and says in output and output.count("BLOCKED") == 1, output
    assert (space.state(), space.all("secrets").keys()) == before
    space.helm(objects, user=user)
    await_event(space, "FailedCreate", controller_says or says)


def assert_rolls_out(space, objects, user=None, warnings=()):
    """Preflight has no objection, and every new pod then starts."""
    report = space.preflight(objects, user=user)
    assert [each["check"] for each in report["findings"] if each["severity"] != "info"] == list(warnings), (
        report
    )
    assert report["verdict"] == "safe"
    space.helm(objects, user=user)
    await_rollouts(space)
    return report
