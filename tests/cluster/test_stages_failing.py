"""A staged rollout that has failed or was killed: what it says, and each way to end it."""

import json
import os
import re
import shlex
import signal

import pytest

from support.cluster.api import wait_for
from support.objects import deployment, service
from support.recreating import await_finished, selecting
from support.space import found, said
from support.staging import (
    NEW,
    OLD,
    all_at,
    chain,
    connecting,
    fail_at,
    hook,
    install_chain,
    paused,
    rollouts,
    running,
)


def printed(text, lead):
    return shlex.split(re.search(f"{lead}.*?: (helm .*)", text)[1])


def test_a_failed_stage_keeps_the_later_ones_old_until_the_printed_rollback(space, major):
    user = space.user(major, role="edit")
    text = fail_at(space, "db", user=user)
    pods = space.uids("pods")
    assert running(space) == OLD | {"db": {"1", "2"}} and paused(space) == {"api", "web"}
    assert "Stage 1 of 3 has failed: a new pod keeps stopping" in text
    assert "Pod db-1: container main keeps stopping (CrashLoopBackOff), last with exit code 134" in text
    assert f"kubectl logs db-1 -n {space.name}" in text

    status = json.loads(user.run("helm", "milvus", "status", "r", "-o", "json").stdout)
    assert '"staged-rollout"' in json.dumps(status) and "keep their old pods: api, web" in json.dumps(status)
    assert "Stage 1 of 3 has failed: a new pod keeps stopping" in json.dumps(status)
    report = space.preflight(chain(2), user=user)
    assert report["verdict"] == "needs-plugin" and "staged-rollout" in found(report, "info")
    assert not found(report, "warning")

    # Neither the same command nor recover lets the failure through.
    assert "Stage 1 of 3 has failed" in said(space.plugin("upgrade", chain(2), user=user, code=1))
    assert "Stage 1 of 3 has failed" in said(user.run(*printed(text, "To go on"), "--yes", code=1))
    assert space.uids("pods") == pods and paused(space) == {"api", "web"}

    user.run(*printed(text, "To go back"))
    assert running(space) == OLD
    await_finished(space)
    assert {name for name, uid in pods.items() if space.uids("pods")[name] != uid} == {"db-1"}


@pytest.mark.parametrize("flags", [[], ["--wait"]], ids=["plain", "wait"])
def test_a_corrected_upgrade_goes_on_in_order_without_the_flag(space, major, flags):
    user = space.user(major)
    fail_at(space, "db", *flags, user=user)
    with rollouts(space, "3") as order:
        space.plugin("upgrade", chain(3), *flags, "--strict", user=user)
        assert order() == ["db", "api", "web"]
    await_finished(space)


def test_recover_goes_on_once_the_cause_is_fixed_in_the_cluster(space):
    text = fail_at(space, "api")
    assert running(space) == {"db": {"2"}, "api": {"1", "2"}, "web": {"1"}}
    space.cluster.kubelet.crashing.clear()
    space.helm4.run(*printed(text, "To go on"), "--yes")
    assert running(space) == NEW
    await_finished(space)


def test_helm_is_stopped_if_its_hook_waits_for_a_stage_that_has_failed(space, major):
    user, wanted = space.user(major), [*chain(2), hook("sleep 600")]
    text = fail_at(space, "api", user=user, wanted=wanted)
    assert "Stopping Helm" in text and space.status() == "failed" and paused(space) == {"web"}
    space.cluster.kubelet.crashing.clear()
    assert "run the upgrade or rollback again" in text and "milvus recover" not in text
    assert "Run that upgrade or rollback again" in said(
        user.run("helm", "milvus", "recover", "r", "-y", code=1)
    )
    assert "Stage 1 of 3: checking db" in said(space.plugin("upgrade", [*chain(2), hook("true")], user=user))
    assert space.status() == "deployed" and running(space) == NEW


@pytest.mark.parametrize("later", [[], [hook("true")]], ids=["wait", "post-hook"])
def test_no_stage_goes_on_while_a_later_run_is_in_its_pre_upgrade_hook(space, later):
    fail_at(space, "db")
    space.cluster.kubelet.crashing.clear()
    wanted = [*chain(2), hook("sleep 3; false", "pre-upgrade"), *later]
    assert (
        "Stage 1"
        not in said(space.plugin("upgrade", wanted, *["--wait"] * (not later), code=1)).partition("Paused")[2]
    )
    assert paused(space) == {"api", "web"}


def test_the_way_back_outlives_a_short_history(space, major):
    user = space.user(major)
    fail_at(space, "db", "--history-max=1", user=user)
    text = said(space.plugin("upgrade", chain(2), "--history-max=1", "--timeout=7m", user=user, code=1))
    assert "7m" in printed(text, "To go on")
    user.run(*printed(text, "To go back"))
    assert running(space) == OLD


def test_a_revision_that_plain_helm_has_deployed_meanwhile_is_the_one_to_go_back_to(space):
    fail_at(space, "web")
    space.helm(chain(3), "--wait")
    space.cluster.kubelet.crashing.add((space.name, "db", "4"))
    assert "Rolling back to revision 3" in said(
        space.plugin("upgrade", chain(4), "--rollback-on-failure", code=1)
    )
    assert running(space) == all_at("3")


def test_recover_after_a_plain_rollback_replaces_the_pod_that_has_failed(space):
    fail_at(space, "db")
    space.helm4.run("helm", "rollback", "r", "1")
    space.helm4.run("helm", "milvus", "recover", "r", "--yes")
    assert running(space) == OLD
    await_finished(space)


def test_a_recreated_stateful_set_that_keeps_its_template_stops_every_later_run(space):
    db = {"spec": {"replicas": 1}}
    space.helm(chain(1, db=db))
    await_finished(space)
    wanted = chain(2)
    wanted[2] = chain(1, db={"spec": {"replicas": 1, "serviceName": "other"}})[2]
    space.cluster.kubelet.crashing.add((space.name, "db", "1"))
    space.plugin("upgrade", wanted, "--staged", "--recreate", code=1)
    for _ in range(2):
        text = said(space.helm4.run("helm", "milvus", "recover", "r", "--yes", code=1))
        assert running(space) == OLD and "--recreate" in printed(text, "To go back")


def test_a_rollback_without_a_revision_passes_over_every_attempt(space):
    fail_at(space, "db")
    space.plugin("upgrade", chain(2), code=1)
    assert "rollback to revision 1" in said(space.helm4.run("helm", "milvus", "rollback", "r"))
    assert running(space) == OLD


def test_a_pod_that_is_deleted_while_it_waits_comes_back_old(space):
    fail_at(space, "db")
    space.kubectl("delete", "pods", "-l", "app=api")
    wait_for(lambda: "api" in running(space), "the pods")
    assert running(space)["api"] == {"1"}


def test_staged_false_ends_it_by_rolling_the_rest(space):
    fail_at(space, "api")
    text = said(space.plugin("upgrade", chain(3), "--staged=false"))
    assert "rolls all its workloads at once" in text and running(space) == all_at("3")
    await_finished(space)


def test_the_automatic_rollback_goes_to_the_revision_before_the_first_failure(space, major):
    user = space.user(major)
    fail_at(space, "api", user=user)
    space.cluster.kubelet.crashing.add((space.name, "db", "3"))
    flag = "--atomic" if major == 3 else "--rollback-on-failure"
    text = said(space.plugin("upgrade", chain(3), flag, user=user, code=1))
    assert "Rolling back to revision 1" in text and "the upgrade failed, and was rolled back" in text
    assert running(space) == OLD and space.status() == "deployed"
    await_finished(space)


def test_a_failure_after_a_resize_and_a_new_selector_is_rolled_back(space, major):
    user, wanted = space.user(major), chain(2, size="2Gi")
    wanted[0] = selecting(wanted[0], {"name": "web"}, app="web")
    text = fail_at(space, "api", "--recreate", user=user, wanted=wanted)
    claims = space.uids("persistentvolumeclaims")
    assert running(space)["web"] == {"1"}
    user.run(*printed(text, "To go back"))
    await_finished(space)
    assert running(space) == OLD and space.uids("persistentvolumeclaims") == claims


def test_a_stateful_set_that_waits_for_its_stage_is_resized_by_a_rollback_and_not_by_resize(space):
    def release(tag, size):
        db = connecting(chain(tag, size=size)[2], FIRST_HOST="first")
        return [deployment("first", f"app:{tag}"), service("first"), db]

    space.install(release(1, "1Gi"))
    pods = {name: uid for name, uid in space.identities().items() if "db" in name}
    space.cluster.kubelet.crashing.add((space.name, "first", "2"))
    text = said(space.plugin("upgrade", release(2, "2Gi"), "--staged", code=1))
    assert paused(space) == {"db"}
    refusal = space.helm4.run("helm", "milvus", "resize", "db", "--size=3Gi", "--yes", code=2)
    assert "partitioned rollout is under way" in said(refusal)
    space.helm4.run(*printed(text, "To go back"))
    await_finished(space)
    assert pods.items() <= space.identities().items() and space.template_sizes() == ["1Gi"]


def test_nothing_stays_paused_if_helm_fails_before_it_applies_anything(space, major):
    user = space.user(major)
    install_chain(space, user)
    failing = hook("false", "pre-upgrade")
    pods = space.uids("pods")
    text = said(space.plugin("upgrade", [*chain(2), failing], "--staged", user=user, code=1))
    assert "Helm has changed no pod template" in text and "kubectl logs pre-upgrade-" in text
    await_finished(space)
    assert space.uids("pods") == pods


def test_a_second_command_takes_over_and_the_first_stops(space):
    install_chain(space)
    first = space.helm4.start(
        "helm", "milvus", "upgrade", *space.chart(chain("broken")), "--staged", "--rollback-on-failure"
    )
    wait_for(lambda: "broken" in running(space)["db"] and space.status() == "deployed", "the first stage")
    space.plugin("upgrade", chain(2))
    output, _ = first.communicate(timeout=60)
    assert first.returncode == 1 and "another command has taken over" in output
    assert running(space) == NEW
    await_finished(space)


def test_a_workload_whose_journal_was_deleted_is_still_found_and_staged(space):
    fail_at(space, "db")
    space.kubectl("delete", "configmap", "helm-milvus-stages-r")
    assert "the journal of that rollout is gone" in said(space.helm4.run("helm", "milvus", "status", "r"))
    with rollouts(space, "3") as order:
        space.plugin("upgrade", chain(3))
        assert order() == ["db", "api", "web"]
    await_finished(space)


def test_a_journal_of_a_later_version_stops_an_upgrade(space):
    fail_at(space, "db")
    space.patch("configmaps", "helm-milvus-stages-r", {"data": {"version": "2"}})
    assert "from a later helm-milvus" in said(space.plugin("upgrade", chain(3), code=1))
    assert paused(space) == {"api", "web"}


def test_an_uninstall_takes_the_journal_with_it(space):
    fail_at(space, "db")
    space.helm4.run("helm", "uninstall", "r")
    wait_for(lambda: not space.journals(), "the garbage collector")


def test_a_kill_at_each_write_is_finished_by_the_next_run(space, proxy, major):
    """The next run is the same command and recover in turn. Each leads to the next tag."""
    user, through_proxy = space.user(major), space.user(major, server=proxy.url)
    install_chain(space, user)
    for write in range(100):
        tag = str(write + 2)
        command = ["helm", "milvus", "upgrade", *space.chart(chain(tag)), "--staged"]
        with rollouts(space, tag) as order:
            run = through_proxy.start(*command)
            proxy.arm(write, "after", lambda run=run: os.killpg(run.pid, signal.SIGKILL))
            output, _ = run.communicate(timeout=120)
            if not proxy.fired:
                break
            if (write + major) % 2:
                user.run("helm", "milvus", "recover", "r", "--yes")
                await_finished(space)
            if running(space) != all_at(tag) or space.journals():
                user.run(*command)
            assert order() == ["db", "api", "web"], proxy.writes
        await_finished(space)
    assert run.returncode == 0 and write > 12, output
