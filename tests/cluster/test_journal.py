"""A resize may be killed at any write. The next run finishes it from its journal, whether that run is the
shell hook or the CLI."""

import json
import signal
from datetime import datetime, timedelta

import pytest

from support import drivers
from support.cluster.api import wait_for
from support.drivers import CREATE, DELETE, GROW, JOURNAL, SUSPEND, kill_resize
from support.objects import named, pod_template, retention, sts
from support.space import HOOK, found, said

RIGHTS = ["PATCH roles", "PATCH rolebindings"]  # the hook's, to finish with
WRITES = [
    "PATCH configmaps",  # the test of the garbage collector
    "PATCH persistentvolumeclaims",
    "PATCH persistentvolumeclaims",
    "PATCH configmaps",
    "PATCH statefulsets",
    "DELETE statefulsets",
    "POST statefulsets",
    "PATCH statefulsets",
    "DELETE configmaps",
    "POST events",
]


def release(size, scaled="Delete", **spec):
    return [sts(size=f"{size}Gi", **retention(scaled=scaled), **spec)]


def autoscaled(driver, size):
    """With no count in the chart. The hook refuses that under whenScaled: Delete."""
    return release(size, "Delete" if isinstance(driver, drivers.Client) else "Retain", replicas=None)


def assert_converged(space, size, before):
    space.settle()
    assert (space.template_sizes(), set(space.sizes().values())) == ([f"{size}Gi"], {f"{size}Gi"})
    assert space.identities() == before
    assert not space.journals()
    assert space.policy() == {"whenDeleted": "Delete", "whenScaled": "Delete"}
    metadata = space.get("statefulsets", "db")["metadata"]
    assert "helm-milvus/replaces" not in metadata["annotations"]
    assert {each["manager"] for each in metadata["managedFields"] if "f:spec" in each["fieldsV1"]} == {"helm"}


def test_the_writes_of_a_resize(space, driver, proxy):
    driver.install(release(1))
    driver.upgrade(release(2))
    writes = proxy.writes if isinstance(driver, drivers.Client) else proxy.writes[len(RIGHTS) :]
    # Before the deletion, a claim that the controller has failed to disown gets one more patch.
    assert writes[:5] + [each for each in writes[5:] if "claims" not in each] == WRITES
    assert proxy.writes == writes or proxy.writes == RIGHTS + writes


# For the hook, dying before a write leaves the same cluster as dying after the one before it.
@pytest.mark.parametrize(("name", "moment"), [("hook", "after"), ("client4", "before"), ("client3", "after")])
def test_killed_at_each_write(space, proxy, name, moment):
    driver = drivers.make(name, space, proxy.url)
    driver.install(release(1))
    before = space.identities()
    for at in range(len(WRITES) + len(RIGHTS) * (name == "hook")):
        drivers.interrupt(driver, proxy, release(at + 2), at, moment)
        driver.upgrade(release(at + 2))
        assert_converged(space, at + 2, before)


@pytest.mark.parametrize("fault", ["drop", 409, 429, 500])
def test_a_fault_at_each_of_the_clients_writes(space, proxy, fault):
    driver = drivers.make("client4", space, proxy.url)
    driver.install(release(1))
    before = space.identities()
    for at in range(len(WRITES)):
        proxy.arm(at, fault)
        driver.upgrade(release(at + 2))
        assert proxy.fired
        assert_converged(space, at + 2, before)


@pytest.mark.parametrize("fault", ["drop", 500])
def test_a_fault_at_the_hooks_writes(space, proxy, fault):
    driver = drivers.make("hook", space, proxy.url)
    driver.install(release(1))
    before = space.identities()
    for size, at in ((2, DELETE), (3, CREATE), (4, GROW), (5, JOURNAL), (6, SUSPEND)):
        proxy.arm(at, fault)
        driver.upgrade(release(size))
        assert proxy.fired
        assert_converged(space, size, before)


@pytest.mark.parametrize("order", [("hook", "client4"), ("client4", "hook")], ids="-then-".join)
def test_each_finishes_a_journal_that_the_other_began(space, proxy, order):
    first, second = (drivers.make(name, space, proxy.url) for name in order)
    first.install(release(1))
    before = space.identities()
    for size, at in ((2, JOURNAL), (3, SUSPEND), (4, DELETE), (5, CREATE)):
        drivers.interrupt(first, proxy, release(size), at, "after")
        (journal,) = space.journals()
        data = space.get("configmaps", journal)["data"]
        assert (set(data), data["version"]) == (
            {"version", "uid", "statefulSet", "managedFields", "pinnedTo", "inRelease"},
            "2",
        )
        second.upgrade(release(size))
        assert_converged(space, size, before)


def test_an_interrupt_never_leaves_the_statefulset_deleted(space, driver, proxy):
    driver.install(release(1))
    before = space.identities()
    run = driver.user.start(*driver.command(release(2)))
    if isinstance(driver, drivers.Client):
        proxy.arm(DELETE, "pause", lambda: driver.signal(run, signal.SIGINT))
    else:  # the kubelet signals only the container's first process
        running = space.cluster.kubelet.running
        proxy.arm(
            DELETE, "pause", lambda: [p.terminate() for key, p in running.items() if key[0] == space.name]
        )
    run.communicate(timeout=100)
    assert proxy.fired
    assert_converged(space, 2, before)


def test_a_statefulset_that_changes_before_its_deletion_is_read_again(space, driver, proxy):
    driver.install(autoscaled(driver, 1))
    proxy.arm(JOURNAL, "pause", lambda: space.patch("statefulsets", "db", {"spec": {"replicas": 3}}))
    driver.upgrade(autoscaled(driver, 2))
    assert (space.get("statefulsets", "db")["spec"]["replicas"], space.template_sizes()) == (3, ["2Gi"])


@pytest.mark.parametrize("then_orphaned", [False, True], ids=["same-uid", "then-deleted-by-hand"])
def test_a_stale_journal_never_scales_down(space, driver, proxy, then_orphaned):
    driver.install(autoscaled(driver, 1))
    drivers.interrupt(driver, proxy, autoscaled(driver, 2), JOURNAL, "after")
    assert space.journals()
    space.kubectl("scale", "sts/db", "--replicas=3")
    space.settle()
    before = space.identities()
    if then_orphaned:
        space.orphan()
    driver.upgrade(autoscaled(driver, 2))
    space.settle()
    assert space.get("statefulsets", "db")["spec"]["replicas"] == 3
    assert space.identities() == before and not space.journals()


def test_a_terminating_statefulset_is_waited_for(space, driver, proxy):
    driver.install(release(1))
    before = space.identities()
    drivers.interrupt(driver, proxy, release(2), JOURNAL, "after")
    space.patch("statefulsets", "db", {"metadata": {"finalizers": ["example.com/hold"]}})
    space.api.call("DELETE", space.path("statefulsets", "db"), {"propagationPolicy": "Orphan"})
    wait_for(
        lambda: space.get("statefulsets", "db")["metadata"]["finalizers"] == ["example.com/hold"], "orphans"
    )
    proxy.requests.clear()
    run = driver.user.start(*driver.command(release(2)))
    wait_for(
        lambda: sum(path.endswith("/statefulsets/db") for _, path, _ in proxy.requests) > 6, "the waiting"
    )
    space.patch("statefulsets", "db", {"metadata": {"finalizers": None}})
    output, _ = run.communicate(timeout=100)
    assert run.returncode == 0, output
    assert_converged(space, 2, before)


@pytest.mark.parametrize(
    ("replicas", "gone", "comes_back"),
    [(0, "pods", True), (2, "pods", True), (2, "pods,pvc", False)],
    ids=["scaled-to-0", "pods-gone", "claims-gone"],
)
def test_an_absent_statefulset_without_pods(space, driver, proxy, replicas, gone, comes_back):
    driver.install(release(1, replicas=replicas))
    drivers.interrupt(driver, proxy, release(2, replicas=replicas), DELETE, "after")
    wait_for(lambda: not space.get("statefulsets", "db"), "the deletion")
    space.kubectl("delete", gone, "-l", "app=db")
    proxy.arm(-1, "")
    driver.upgrade(release(2, replicas=replicas))
    assert ("POST statefulsets" in proxy.writes) == comes_back
    assert not space.journals()


@pytest.mark.parametrize("command", [("resize", "db", "--size=2Gi"), ("recover", "db")], ids=lambda c: c[0])
def test_the_journal_brings_back_a_statefulset_whose_only_pod_was_evicted(space, proxy, command):
    space.apply(sts(replicas=1))
    space.settle()
    claims = space.uids("persistentvolumeclaims")
    kill_resize(space, proxy, DELETE)
    wait_for(lambda: not space.get("statefulsets", "db"), "the deletion")
    space.kubectl("delete", "pod", "db-0")
    assert "helm milvus recover db" in space.helm4.run("helm", "milvus", "status").stdout
    space.helm4.run("helm", "milvus", *command, "--yes")
    space.settle()
    assert (space.template_sizes(), space.uids("persistentvolumeclaims")) == (["2Gi"], claims)


def test_the_journal_of_an_uninstalled_release_is_discarded(space, proxy):
    space.install([sts()])
    kill_resize(space, proxy, DELETE)
    wait_for(lambda: not space.get("statefulsets", "db"), "the deletion")
    space.helm4.run("helm", "uninstall", "r")
    space.kubectl("delete", "pods", "--all")
    assert "has been removed" in said(space.helm4.run("helm", "milvus", "recover", "r", "--yes"))
    assert (space.all("statefulsets"), space.journals(), len(space.sizes())) == ({}, [], 2)


def test_recover_gives_back_a_suspended_policy_and_keeps_a_later_scaling(space, proxy):
    space.install(release(1))
    kill_resize(space, proxy, SUSPEND)
    assert space.policy() == {"whenDeleted": "Retain", "whenScaled": "Retain"}
    assert space.preflight(release(1))["verdict"] == "needs-plugin"
    space.kubectl("scale", "sts/db", "--replicas=3")
    space.helm4.run("helm", "milvus", "recover", "r", "--yes")
    assert (space.policy(), space.journals()) == ({"whenDeleted": "Delete", "whenScaled": "Delete"}, [])
    assert "conflict" in said(space.helm(release(1), code=1))  # so Helm does not scale it down unasked
    space.helm([sts(replicas=3)])  # Helm owns the policy again, so leaving it out resets it
    assert space.policy() == {"whenDeleted": "Retain", "whenScaled": "Retain"}


def test_a_policy_that_the_user_has_set_since_is_kept(space, proxy):
    space.install(release(1))
    kill_resize(space, proxy, SUSPEND)
    space.helm([sts(**retention("Retain", "Retain"))])
    space.helm4.run("helm", "milvus", "recover", "r", "--yes")
    assert (space.policy(), space.journals()) == ({"whenDeleted": "Retain", "whenScaled": "Retain"}, [])


@pytest.mark.parametrize("name", ["recover", "hook"])
def test_a_policy_that_helm_3_has_set_since_is_kept(space, proxy, name):
    space.install(release(1), user=space.helm3)
    kill_resize(space, proxy, SUSPEND)
    space.helm([sts()], user=space.helm3)
    if name == "hook":
        output = drivers.make("hook", space).upgrade([sts()])
    else:
        output = said(space.helm3.run("helm", "milvus", "recover", "r", "--yes"))
    assert "stays Retain" in output
    assert (space.policy(), space.journals()) == ({"whenDeleted": "Retain", "whenScaled": "Retain"}, [])


@pytest.mark.parametrize("seconds_between", [0, 1])
def test_what_helm_has_applied_since_stays_helms(space, driver, proxy, seconds_between):
    space.install([sts()])
    kill_resize(space, proxy, SUSPEND)
    space.helm([sts(minReadySeconds=1, **retention())])
    managers = space.get("statefulsets", "db")["metadata"]["managedFields"]
    (applied,) = (datetime.fromisoformat(each["time"]) for each in managers if each["manager"] == "helm")
    name = "helm-milvus-journal-db"
    journalled = json.loads(space.get("configmaps", name)["data"]["managedFields"])
    for each in journalled:
        if each["manager"] == "helm":
            each["time"] = f"{applied - timedelta(seconds=seconds_between):%FT%TZ}"
    space.patch(
        "configmaps", name, {"data": {"managedFields": json.dumps(journalled, separators=(",", ":"))}}
    )
    driver.upgrade([sts(size="2Gi")])
    assert "minReadySeconds" not in space.get("statefulsets", "db")["spec"]
    assert space.policy() == {"whenDeleted": "Retain", "whenScaled": "Retain"}


def test_a_change_just_before_the_suspension_is_not_taken_for_it(space, proxy):
    def change():
        space.patch("statefulsets", "db", {"spec": {"replicas": 4} | retention("Retain", "Retain")})
        space.settle()
        seen.update(space.identities())

    seen = {}
    space.install(release(1))
    proxy.arm(JOURNAL, "pause", change)
    space.user(4, server=proxy.url).run("helm", "milvus", "resize", "db", "--size=2Gi", "--yes")
    space.await_collector()
    assert (space.identities(), space.policy()["whenDeleted"]) == (seen, "Retain")


def test_a_replay_does_not_count_another_applications_pod(space, driver, proxy):
    driver.install(autoscaled(driver, 1))
    space.apply(named("v1", "Pod", "db-11", spec=pod_template("other")["spec"]))
    drivers.interrupt(driver, proxy, autoscaled(driver, 2), DELETE, "after")
    driver.upgrade(autoscaled(driver, 2))
    assert space.get("statefulsets", "db")["spec"]["replicas"] == 1


def test_a_statefulset_that_had_outlived_its_release_comes_back(space, proxy):
    space.install([sts(replicas=1)])
    space.kubectl("delete", "secrets", "-l", "owner=helm")
    kill_resize(space, proxy, DELETE)
    wait_for(lambda: not space.get("statefulsets", "db"), "the deletion")
    space.kubectl("delete", "pod", "db-0")
    space.helm4.run("helm", "milvus", "recover", "db", "--yes")
    assert space.template_sizes() == ["2Gi"]


def test_preflight_judges_an_absent_statefulset_by_its_journal(space, proxy):
    space.install(release(1))
    kill_resize(space, proxy, DELETE)
    wait_for(lambda: not space.get("statefulsets", "db"), "the deletion")
    assert found(space.preflight(release(2, replicas=1), *HOOK)) == {"claim-deleted"}
    assert found(space.preflight(release(2, serviceName="new"), *HOOK)) == {"immutable-field"}
    assert [space.preflight(release(size))["verdict"] for size in (2, 3)] == ["needs-plugin"] * 2


def test_a_journal_of_version_1_is_replayed(space, driver):
    driver.install(release(1))
    before, live = space.identities(), space.get("statefulsets", "db")
    kept = {key: live["metadata"][key] for key in ("name", "namespace", "labels", "annotations")}
    kept["annotations"]["helm-milvus/replaces"] = live["metadata"]["uid"]
    data = {
        "version": "1",
        "uid": live["metadata"]["uid"],
        "statefulSet": json.dumps(
            {"apiVersion": "apps/v1", "kind": "StatefulSet", "metadata": kept, "spec": live["spec"]}
        ),
        "managedFields": json.dumps(live["metadata"]["managedFields"]),
    }
    metadata = {"name": "helm-milvus-journal-db", "labels": {"helm-milvus/journal": "true"}}
    space.api.call("POST", space.path("configmaps"), {"metadata": metadata, "data": data})
    space.orphan()
    assert "recovering from an interrupted change" in driver.upgrade(release(2))
    assert_converged(space, 2, before)


def test_a_statefulset_that_someone_else_creates_first_is_not_called_ours(space, driver, proxy):
    def create():
        wait_for(lambda: not space.get("statefulsets", "db"), "the deletion")
        space.api.call("POST", space.path("statefulsets"), release(2)[0])

    driver.install(release(1))
    proxy.arm(DELETE, "pause", create)
    output = driver.upgrade(release(2), "--force-conflicts")
    assert "someone else created it again first" in output and "its pods kept running" not in output


def test_the_hook_leaves_a_journal_that_another_run_has_written_since(space, proxy):
    driver = drivers.make("hook", space, proxy.url)
    driver.install(release(1))
    proxy.arm(
        CREATE, "pause", lambda: space.patch("configmaps", space.journals()[0], {"data": {"uid": "other"}})
    )
    driver.upgrade(release(2))
    assert space.journals() == ["helm-milvus-journal-db"]


def test_someone_elses_statefulset_is_left_as_it_is(space, driver, proxy):
    driver.install(release(1))
    drivers.interrupt(driver, proxy, release(2), DELETE, "after")
    wait_for(lambda: not space.get("statefulsets", "db"), "the deletion")
    space.kubectl("create", "-f", "-", stdin=json.dumps(release(2)[0]))
    uid = space.uids("statefulsets")
    proxy.arm(-1, "")
    driver.upgrade(release(2), "--force-conflicts")
    assert proxy.writes == ["DELETE configmaps"]
    assert space.uids("statefulsets") == uid


def test_a_journal_of_a_later_version_is_kept_and_reported(space, driver, proxy):
    driver.install(release(1))
    drivers.interrupt(driver, proxy, release(2), JOURNAL, "after")
    space.patch("configmaps", space.journals()[0], {"data": {"version": "4"}})
    before = space.state()
    assert "Update" in driver.upgrade(release(2), code=driver.failure)
    assert space.state() == before
