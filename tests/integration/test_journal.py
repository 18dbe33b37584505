"""Interrupted changes: every write may be the last, and the hook and the client finish each other's."""

import json
import signal

import pytest

import drivers
from cluster.api import wait_for
from objects import sts

RETENTION = {"persistentVolumeClaimRetentionPolicy": {"whenDeleted": "Delete", "whenScaled": "Delete"}}
WRITES = [
    "PATCH persistentvolumeclaims",
    "PATCH persistentvolumeclaims",
    "PATCH configmaps",
    "DELETE statefulsets",
    "POST statefulsets",
    "PATCH statefulsets",
    "DELETE configmaps",
    "POST events",
]
JOURNAL, DELETE, CREATE = 2, 3, 4
JOURNAL_OF_ONE = 1  # with one claim


def release(size, **spec):
    return [sts(size=f"{size}Gi", **RETENTION, **spec)]


def assert_converged(space, size, before):
    space.settle()
    assert (space.template_sizes(), set(space.sizes().values())) == ([f"{size}Gi"], {f"{size}Gi"})
    assert space.identities() == before
    assert not space.journals()
    metadata = space.get("statefulsets", "db")["metadata"]
    assert "helm-milvus/replaces" not in metadata["annotations"]
    assert {each["manager"] for each in metadata["managedFields"] if "f:spec" in each["fieldsV1"]} == {"helm"}


@pytest.fixture(params=["hook", "client4"])
def driver(request, space, proxy):
    return drivers.make(request.param, space, proxy.url)


def test_the_writes_of_a_resize(space, driver, proxy):
    driver.install(release(1))
    driver.upgrade(release(2))
    assert proxy.writes == WRITES


# For the hook, dying before a write leaves the same cluster as dying after the one before it.
@pytest.mark.parametrize(("name", "moment"), [("hook", "after"), ("client4", "before"), ("client3", "after")])
def test_killed_at_each_write(space, proxy, name, moment):
    driver = drivers.make(name, space, proxy.url)
    driver.install(release(1))
    before = space.identities()
    for at in range(len(WRITES)):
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
def test_a_fault_while_the_hook_has_the_statefulset_deleted(space, proxy, fault):
    driver = drivers.make("hook", space, proxy.url)
    driver.install(release(1))
    before = space.identities()
    for size, at in ((2, DELETE), (3, CREATE)):
        proxy.arm(at, fault)
        driver.upgrade(release(size))
        assert_converged(space, size, before)


@pytest.mark.parametrize("order", [("hook", "client4"), ("client4", "hook")], ids="-then-".join)
def test_each_finishes_a_journal_that_the_other_began(space, proxy, order):
    first, second = (drivers.make(name, space, proxy.url) for name in order)
    first.install(release(1))
    before = space.identities()
    for size, at in ((2, JOURNAL), (3, DELETE), (4, CREATE)):
        drivers.interrupt(first, proxy, release(size), at, "after")
        (journal,) = space.journals()
        data = space.get("configmaps", journal)["data"]
        assert (set(data), data["version"]) == ({"version", "uid", "statefulSet", "managedFields"}, "1")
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
    driver.install(release(1, replicas=None))
    proxy.arm(JOURNAL_OF_ONE, "pause", lambda: space.patch("statefulsets", "db", {"spec": {"replicas": 3}}))
    driver.upgrade(release(2, replicas=None))
    assert (space.get("statefulsets", "db")["spec"]["replicas"], space.template_sizes()) == (3, ["2Gi"])


@pytest.mark.parametrize("then_orphaned", [False, True], ids=["same-uid", "then-deleted-by-hand"])
def test_a_stale_journal_never_scales_down(space, driver, proxy, then_orphaned):
    driver.install(release(1, replicas=None))
    drivers.interrupt(driver, proxy, release(2, replicas=None), JOURNAL_OF_ONE, "after")
    assert space.journals()
    space.kubectl("scale", "sts/db", "--replicas=3")
    space.settle()
    before = space.identities()
    if then_orphaned:
        space.orphan()
    driver.upgrade(release(2, replicas=None))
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
    ("replicas", "comes_back"), [(0, True), (2, False)], ids=["scaled-to-0", "pods-gone"]
)
def test_an_absent_statefulset_without_pods(space, driver, proxy, replicas, comes_back):
    driver.install(release(1, replicas=replicas))
    drivers.interrupt(driver, proxy, release(2, replicas=replicas), replicas + 1, "after")
    wait_for(lambda: not space.get("statefulsets", "db"), "the deletion")
    space.kubectl("delete", "pods", "-l", "app=db")
    proxy.arm(-1, "")
    driver.upgrade(release(2, replicas=replicas))
    assert ("POST statefulsets" in proxy.writes) == comes_back
    assert not space.journals()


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
    space.patch("configmaps", space.journals()[0], {"data": {"version": "2"}})
    before = space.state()
    assert "Update" in driver.upgrade(release(2), code=driver.failure)
    assert space.state() == before
