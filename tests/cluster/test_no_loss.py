"""A resize loses no PVC and restarts no pod: with many replicas, under kills, outages and stalled
controllers."""

import contextlib
import signal
import threading
import time

import pytest

from support import drivers
from support.cluster.api import wait_for
from support.cluster.tools import PROGRAM, ROOT
from support.drivers import DELETE, GROW, JOURNAL, SUSPEND
from support.objects import claim, config_map, retention, sts
from support.space import CHART, HOOK, found, said

STORED_HOOK = (ROOT / "tests/data/released/hook-1.yaml").read_text()


def many(size, **spec):
    return [sts(size=f"{size}Gi", **{"replicas": 20} | retention() | spec)]


def assert_intact(space, before, size):
    space.await_collector()
    assert space.identities() == before
    assert (space.template_sizes(), space.journals()) == ([f"{size}Gi"], [])


def owners(space):
    claims = space.all("persistentvolumeclaims").values()
    return {owner["kind"] for each in claims for owner in each["metadata"].get("ownerReferences", [])}


@contextlib.contextmanager
def stopped_controllers(cluster):
    manager = cluster.processes["kube-controller-manager"]
    manager.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        manager.send_signal(signal.SIGCONT)


@pytest.mark.parametrize("policy", ["Delete", "Retain"])
def test_a_kill_then_a_rollback_then_resizes_back_to_back(space, proxy, policy):
    driver = drivers.make("client4", space, proxy.url)
    driver.install(many(1, **retention(policy, policy)))
    driver.upgrade([*many(1, **retention(policy, policy)), config_map()])
    before = space.identities()
    drivers.interrupt(driver, proxy, many(2, **retention(policy, policy)), DELETE, "after")
    space.helm4.run("helm", "milvus", "rollback", "r")
    for size in (3, 4, 5):
        space.helm4.run(PROGRAM, "resize", "db", f"--size={size}Gi", "--yes")
    assert_intact(space, before, 5)
    assert space.policy() == {"whenDeleted": policy, "whenScaled": policy}
    wait_for(lambda: owners(space) == ({"StatefulSet"} if policy == "Delete" else set()), "the owners")


def test_the_deletion_waits_for_a_slow_controller(space, driver, proxy):
    """When the deletion is sent, the controller has seen Retain, and no claim has an owner."""
    manager = space.cluster.processes["kube-controller-manager"]
    driver.install(many(1, podManagementPolicy="OrderedReady", replicas=8))
    space.api.call("PATCH", space.path("pods", "db-0") + "/status", {"status": {"conditions": None}})
    before, seen = space.identities(), []

    def look():
        live = space.get("statefulsets", "db")
        seen.append(
            (
                live["status"]["observedGeneration"] - live["metadata"]["generation"],
                space.policy(),
                owners(space),
            )
        )

    def stall():
        manager.send_signal(signal.SIGSTOP)
        threading.Timer(4, manager.send_signal, [signal.SIGCONT]).start()
        proxy.arm(DELETE, "before", look)

    proxy.arm(JOURNAL, "pause", stall)
    driver.upgrade(many(2, podManagementPolicy="OrderedReady", replicas=8))
    assert seen == [(0, {"whenDeleted": "Retain", "whenScaled": "Retain"}, set())]
    assert (space.identities(), space.template_sizes()) == (before, ["2Gi"])


def test_a_replica_that_is_added_meanwhile_gets_the_new_size(space, driver, proxy):
    def objects(size):
        return many(size, replicas=None, **retention(scaled="Retain"))

    driver.install(objects(1))
    before = space.identities()
    proxy.arm(GROW, "pause", lambda: space.kubectl("scale", "sts/db", "--replicas=15"))
    driver.upgrade(objects(2))
    space.await_collector()
    assert before.items() <= space.identities().items()
    assert space.sizes() == {f"data-db-{n}": "2Gi" for n in range(15)}


@pytest.mark.parametrize("status", [429, 503, 403])
def test_a_failed_read_is_not_taken_for_a_missing_right(space, proxy, status):
    user = space.user(4, server=proxy.url)
    space.install([claim("c"), config_map()], "--wait")
    before = space.state()
    proxy.fail("GET .*/persistentvolumeclaims", status, 600)
    for command in ("preflight", "upgrade"):
        output = said(space.plugin(command, [config_map()], "--request-timeout=2s", user=user, code=1))
        assert "cannot list persistentvolumeclaims" in output
    proxy.fail("GET .*/persistentvolumeclaims", status, 5)
    assert "[claim-deleted]" in said(space.plugin("upgrade", [config_map()], user=user, code=2))
    assert space.state() == before


def test_an_outage_just_after_the_deletion(space, driver, proxy):
    driver.install(many(1, replicas=3))
    before = space.identities()
    proxy.arm(DELETE, "pause", lambda: proxy.fail("", 503, 14))
    driver.upgrade(
        many(2, replicas=3), *(["--request-timeout=1s"] if isinstance(driver, drivers.Client) else [])
    )
    assert_intact(space, before, 2)


def autoscale(space, user, objects, *flags):
    space.install(objects, *flags, user=user)
    space.kubectl("scale", "sts/db", "--replicas=4")
    space.settle()
    return space.identities()


@pytest.mark.parametrize("replicas", [None, 4], ids=["no-count", "count-added-now"])
def test_the_hook_refuses_where_a_kill_could_cost_a_claim(space, replicas):
    before = autoscale(space, space.helm4, many(1, replicas=None))
    wanted = many(2, replicas=replicas)
    assert space.preflight(wanted, *HOOK)["verdict"] == "needs-plugin"
    assert "Use helm milvus upgrade" in said(space.helm(wanted, *HOOK, "--rollback-on-failure", code=1))
    assert set(space.sizes().values()) == {"1Gi"}
    space.plugin("upgrade", wanted, *HOOK)
    assert_intact(space, before, 2)
    wait_for(lambda: owners(space) == {"StatefulSet"}, "the owners")


@pytest.mark.parametrize("at", [SUSPEND, DELETE], ids=["suspended", "deleted"])
def test_a_killed_hook_is_followed_by_one_that_finishes(space, proxy, at):
    driver = drivers.make("hook", space, proxy.url)
    driver.install(many(1))
    before = space.identities()
    proxy.arm(at, "after", lambda: space.cluster.kubelet.kill(space.name))
    assert "recovering from an interrupted change" in driver.upgrade(many(2), "--rollback-on-failure")
    assert_intact(space, before, 2)
    assert space.policy() == {"whenDeleted": "Delete", "whenScaled": "Delete"}


@pytest.mark.parametrize(("at", "size"), [(SUSPEND, 1), (DELETE, 2)], ids=["suspended", "deleted"])
def test_the_hook_finishes_or_undoes_its_change_after_helms_timeout(space, proxy, at, size):
    def outlast_helm():
        run.wait()
        time.sleep(11)  # for so long, the API server remembers that a token was good

    driver = drivers.make("hook", space, proxy.url)
    driver.install(many(1, replicas=3))
    before = space.identities()
    proxy.arm(at, "pause", outlast_helm)
    run = driver.user.start(*driver.command(many(2, replicas=3)), "--timeout=25s")
    output, _ = run.communicate(timeout=100)
    assert (proxy.fired, run.returncode) == (True, 1), output
    wait_for(lambda: not any(key[0] == space.name for key in space.cluster.kubelet.running), "the hook")
    assert_intact(space, before, size)
    assert space.policy() == {"whenDeleted": "Delete", "whenScaled": "Delete"}
    driver.upgrade(many(2, replicas=3))
    wait_for(lambda: not space.all("roles") and not space.all("rolebindings"), "the rights to go")


@pytest.mark.parametrize("then", ["hook", "client4"])
def test_claims_survive_a_plain_helm_that_creates_the_absent_statefulset_too_small(space, proxy, then):
    driver = drivers.make("client4", space, proxy.url)
    autoscale(space, driver.user, many(1, replicas=None))
    claims = space.uids("persistentvolumeclaims")
    drivers.interrupt(driver, proxy, many(2, replicas=None), DELETE, "after")
    wait_for(lambda: not space.get("statefulsets", "db"), "the deletion")
    space.install(many(2, replicas=None))
    space.await_collector()
    assert (len(space.uids("pods")), space.uids("persistentvolumeclaims")) == (1, claims)
    status = space.helm4.run("helm", "milvus", "status", "r", "--verbose").stdout
    assert "--replicas 4" in status and "A deletion would remove: release r\n" in status

    space.kubectl("scale", "sts/db", "--replicas=4")
    space.settle()
    drivers.make(then, space).upgrade(many(2, replicas=None))
    wait_for(lambda: owners(space) == {"StatefulSet"}, "the owners")
    assert (space.uids("persistentvolumeclaims"), space.journals()) == (claims, [])


def test_resize_pins_the_claims_since_it_knows_no_manifest(space, proxy):
    space.install(many(1, replicas=3))
    seen = []
    proxy.arm(DELETE, "before", lambda: seen.append(owners(space)))
    space.user(4, "edit", proxy.url).run("helm", "milvus", "resize", "db", "--size=2Gi", "--yes")
    assert seen == [{"Namespace"}]
    wait_for(lambda: owners(space) == {"StatefulSet"}, "the owners")


def with_stored_hook(space, objects):
    values = space.file({"objects": objects, "text": STORED_HOOK})
    space.helm4.run("helm", "upgrade", "--install", "r", CHART, "-f", values)
    space.settle()


@pytest.mark.parametrize("at", [SUSPEND, DELETE], ids=["suspended", "deleted"])
def test_the_hook_of_0_1_0_leaves_a_new_journal_alone(space, proxy, at):
    with_stored_hook(space, many(1))
    before = space.identities()
    drivers.interrupt(drivers.make("client4", space, proxy.url), proxy, many(2), at, "after")
    assert "of a later version" in said(space.helm4.run("helm", "rollback", "r", "1", "--force-conflicts"))
    assert space.journals()
    space.helm4.run("helm", "milvus", "recover", "r", "--yes")
    assert_intact(space, before, 1)


def test_rollback_takes_the_steps_before_the_hook_of_0_1_0_can(space):
    with_stored_hook(space, many(1))
    before = space.identities()
    space.plugin("upgrade", many(2))
    assert "Nothing to do" not in said(space.helm4.run("helm", "milvus", "rollback", "r", "1"))
    assert_intact(space, before, 1)


def test_text_that_yaml_would_change_survives_the_journal(space, driver, proxy):
    driver.install([sts()])
    value = "a\x85b \u2028 c\u2029 \x7f \x9f \ufeff \uffff \\u0085 é 😀"
    container = {"name": "main", "env": [{"name": "ODD", "value": value}]}
    live = space.get("statefulsets", "db")["spec"]["template"]["spec"]["containers"][0]
    space.patch("statefulsets", "db", {"spec": {"template": {"spec": {"containers": [live | container]}}}})
    space.settle()
    before = space.identities()
    driver.upgrade([sts(size="2Gi")])
    drivers.interrupt(driver, proxy, [sts(size="3Gi")], DELETE, "after")
    driver.upgrade([sts(size="3Gi")])
    assert (
        space.get("statefulsets", "db")["spec"]["template"]["spec"]["containers"][0]["env"]
        == container["env"]
    )
    assert_intact(space, before, 3)


def test_a_stalled_garbage_collector_stops_it_before_any_change(space, driver, proxy):
    driver.install([sts()])
    before = space.state()
    with contextlib.ExitStack() as stack:
        # The first try is held up until the controllers have stopped, and the next one reaches the server.
        proxy.arm(
            "PATCH .*/helm-milvus-probe",
            "before",
            lambda: stack.enter_context(stopped_controllers(space.cluster)),
        )
        run = driver.user.start(*driver.command([sts(size="2Gi")]))
        wait_for(lambda: "DELETE configmaps" in proxy.writes and not space.journals(), "the probe to go")
        assert space.state() == before
    output, _ = run.communicate(timeout=100)
    assert run.returncode == 1 and "garbage collector is stalled" in output


def test_a_pod_that_is_being_replaced_is_waited_for(space, driver, proxy):
    manager, seen = space.cluster.processes["kube-controller-manager"], []

    def evict():
        manager.send_signal(signal.SIGSTOP)
        threading.Timer(5, manager.send_signal, [signal.SIGCONT]).start()
        space.api.call("DELETE", space.path("pods", "db-1"))
        proxy.arm(DELETE, "before", lambda: seen.append(space.identities()))

    driver.install([sts()])
    proxy.arm(JOURNAL, "pause", evict)
    driver.upgrade([sts(size="2Gi")])
    assert_intact(space, seen[0], 2)


def test_a_status_that_was_meant_for_the_old_statefulset_holds_nothing_up(space, driver):
    driver.install(many(1, replicas=3))
    before = space.identities()
    space.api.call(
        "PATCH", space.path("statefulsets", "db") + "/status", {"status": {"observedGeneration": 9}}
    )
    driver.upgrade(many(2, replicas=3))
    assert_intact(space, before, 2)


def test_a_signal_to_the_outer_helm_stops_the_plugin(space, proxy, major):
    user = space.user(major, server=proxy.url)
    space.install([sts()], user=user)
    before = space.state()
    proxy.requests.clear()
    run = user.start("helm", "milvus", "upgrade", *space.chart([sts(size="2Gi"), config_map()]))
    wait_for(lambda: proxy.requests, "the plugin")
    with proxy.lock:  # which holds the plugin up in its first reads
        run.terminate()
        run.wait()
    run.communicate(timeout=100)  # the plugin holds the pipe open for as long as it runs
    assert (space.state(), space.get("configmaps", "settings")) == (before, None)


def test_a_dropped_count_is_a_scale_down_and_a_resize_is_none(space, major):
    user = space.user(major)
    space.install([sts(replicas=3, **retention())], user=user)
    report = space.preflight([sts(replicas=None, **retention())], user=user)
    assert found(report) == {"claim-deleted"}
    space.apply(sts("applied", replicas=3, **retention()))
    space.settle()
    user.run("helm", "milvus", "resize", "applied", "--size=2Gi", "--yes")
    space.helm([sts(replicas=None, **retention())], user=user)
    wait_for(lambda: "data-db-2" not in space.uids("persistentvolumeclaims"), "plain Helm to cost that PVC")
