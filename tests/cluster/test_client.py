"""The CLI's commands upgrade, rollback, resize and recover. test_scenarios.py has what they share with the
hook."""

import json
import os
import pty
import shlex
import subprocess

import pytest

from support import drivers
from support.cluster.api import path_of, wait_for
from support.cluster.tools import PROGRAM
from support.commands import resize
from support.moving import evictions
from support.objects import claim, config_map, deployment, job, named, retention, sts, template
from support.space import CHART, EXAMPLE, said


@pytest.fixture
def editor(space, major):
    return space.user(major, "edit")


def capacities(space):
    return {each["status"]["capacity"]["storage"] for each in space.all("persistentvolumeclaims").values()}


def test_a_job_gets_its_logs_claim_before_helm_starts(space, editor):
    def objects(size):
        return [job(mounts=["r-logs-pvc", "scratch", "data-db-0"]), claim("scratch", size), sts(size=size)]

    space.plugin("upgrade", objects("1Gi"), "--install", "--logs-size=2Gi", "--wait", user=editor)
    before = space.identities()
    space.plugin("upgrade", objects("3Gi"), user=editor)
    assert space.sizes() == {"r-logs-pvc": "2Gi", "scratch": "3Gi", "data-db-0": "3Gi", "data-db-1": "3Gi"}
    assert space.identities() == before


def test_an_install_into_a_new_namespace(space, major):
    name = f"{space.name}-new"
    command = ["helm", "milvus", "upgrade", "r", EXAMPLE, "-n", name, "--create-namespace"]
    assert "give --install" in said(space.user(major).run(*command, code=1))
    space.user(major).run(*command, "-i")
    assert (
        space.api.call("GET", path_of("persistentvolumeclaims", name, "r-logs"))["status"]["phase"] == "Bound"
    )


def test_piped_values_the_users_post_renderer_and_helms_output(space, editor):
    script = editor.home / "plugins/mine/run"
    script.parent.mkdir()
    script.write_text('#!/bin/sh\nsed "s/1Gi/$1/"\n')
    script.chmod(0o755)
    if editor.major == 4:
        fields = {
            "apiVersion": "v1",
            "type": "postrenderer/v1",
            "name": "mine",
            "version": "1.0.0",
            "runtime": "subprocess",
        }
        config = {"runtimeConfig": {"platformCommand": [{"command": str(script)}]}}
        (script.parent / "plugin.yaml").write_text(json.dumps(fields | config))
    space.install([sts()], user=editor)
    command = f"""helm milvus upgrade r {shlex.quote(str(CHART))} -f - --values <(echo 'a: b') \
        --set-file c=<(printf d) -o json \
        --post-renderer {"mine" if editor.major == 4 else script} --post-renderer-args 5Gi"""
    result = editor.run("bash", "-c", command, stdin=json.dumps({"objects": [sts()]}))
    assert json.loads(result.stdout)["config"] == {"objects": [sts()], "a": "b", "c": "d"}
    assert capacities(space) == {"5Gi"}


def test_what_only_the_client_changes(space, editor):
    space.install([sts()], user=editor)
    before = space.identities()
    space.plugin("upgrade", [sts(cls="standard", podManagementPolicy="OrderedReady")], user=editor)
    assert space.get("statefulsets", "db")["spec"]["podManagementPolicy"] == "OrderedReady"
    editor.run("helm", "milvus", "rollback", "r")
    assert (
        "storageClassName" not in space.get("statefulsets", "db")["spec"]["volumeClaimTemplates"][0]["spec"]
    )
    assert space.identities() == before


def test_a_template_takes_the_access_mode_that_its_claims_have(space, editor):
    many = {"accessModes": ["ReadWriteMany"]}
    space.apply(claim("data-db-0", **many), claim("data-db-1", **many))
    space.install([sts()], user=editor)
    space.plugin("upgrade", [sts(templates=[template(**many)])], user=editor)
    assert many.items() <= space.get("statefulsets", "db")["spec"]["volumeClaimTemplates"][0]["spec"].items()


def test_claims_behind_their_template_grow_where_they_can(space, editor):
    space.install([sts(), sts("fixed", cls="fixed")], user=editor)
    space.orphan()
    space.orphan("fixed")
    larger = [sts(size="2Gi"), sts("fixed", "2Gi", "fixed")]
    space.install(larger, user=editor)
    assert "WARNING  PVC data-fixed-0 cannot go from 1Gi to 2Gi" in said(
        space.plugin("upgrade", larger, user=editor)
    )
    assert (space.sizes()["data-db-1"], space.sizes()["data-fixed-1"]) == ("2Gi", "1Gi")


def test_rollback_to_a_revision_made_without_the_plugin(space, editor):
    space.install([sts(), config_map(v="1")], user=editor)
    before = space.identities()
    space.plugin("upgrade", [sts(size="2Gi"), config_map(v="2")], user=editor)
    assert "unknown flag" in said(editor.run("helm", "milvus", "rollback", "r", "--typo", code=1))
    assert "no revision 7" in said(editor.run("helm", "milvus", "rollback", "r", "7", code=1))
    assert space.template_sizes() == ["2Gi"]
    editor.run("helm", "milvus", "rollback", "r", "1", "--wait")
    assert (space.template_sizes(), capacities(space)) == (["1Gi"], {"2Gi"})
    assert space.get("configmaps", "settings")["data"] == {"v": "1"}
    assert space.identities() == before


def test_the_way_back_from_two_failures_is_the_last_good_revision(space):
    space.install([config_map()])
    for _ in range(2):
        space.helm([deployment(image="app:broken")], "--wait", "--timeout=1s", code=1)
    assert (
        f"helm milvus rollback r 1 -n {space.name}" in space.helm4.run("helm", "milvus", "status", "r").stdout
    )
    assert "The last good revision is 1." in said(
        space.helm4.run("helm", "milvus", "rollback", "r", "--dry-run")
    )


def test_a_failed_upgrade_really_rolls_back(space, editor):
    flag = "--atomic" if editor.major == 3 else "--rollback-on-failure"
    space.install([sts()], user=editor)
    before = space.uids("persistentvolumeclaims")
    wanted = [sts(size="2Gi"), deployment(image="app:broken")]
    assert "has been rolled back" in said(
        space.plugin("upgrade", wanted, flag, "--timeout=6s", user=editor, code=1)
    )
    assert (space.status(), space.template_sizes(), space.all("deployments")) == ("deployed", ["1Gi"], {})
    assert space.uids("persistentvolumeclaims") == before


def test_a_rollback_that_cannot_work_is_announced_and_refused(space, editor):
    space.install([claim("c")], "--wait", user=editor)
    assert "automatic rollback cannot work" in said(
        space.plugin("upgrade", [claim("c", "2Gi")], "--atomic", user=editor)
    )
    wait_for(lambda: capacities(space) == {"2Gi"}, "growth")
    assert "A rollback cannot shrink it" in said(editor.run("helm", "milvus", "rollback", "r", code=2))
    assert space.status() == "deployed"


def test_an_added_template_restarts_one_pod_at_a_time(space, editor):
    space.install([sts(replicas=3)], user=editor)
    wanted = [sts(replicas=3, templates=[template(), template(name="log")])]
    mark = space.audit_mark()
    space.plugin("upgrade", wanted, "--restart-pods", "--wait", user=editor)
    assert evictions(space, mark, only_accepted=True) == ["db-0", "db-1", "db-2"]
    assert all(
        len([v for v in pod["spec"]["volumes"] if "persistentVolumeClaim" in v]) == 2
        for pod in space.all("pods").values()
    )


def test_a_template_is_not_added_while_pods_cannot_restart(space):
    budget = named("policy/v1", "PodDisruptionBudget", "db", spec={"minAvailable": 2, "selector": {}})
    space.install([sts(), budget])
    before = space.state()
    wanted = [sts(templates=[template(), template(name="log")]), budget]
    assert "disruption budget" in said(space.plugin("upgrade", wanted, "--restart-pods", code=2))
    assert space.state() == before


def test_a_cancelled_upgrade_still_rolls_back(space):
    space.install([sts()], user=space.helm3)
    wanted = space.chart([sts(size="2Gi"), deployment(image="app:broken")])
    run = space.helm3.start(PROGRAM, "upgrade", *wanted, "--atomic")
    wait_for(lambda: space.get("deployments", "web"), "Helm")
    run.terminate()
    assert "has been rolled back" in run.communicate(timeout=100)[0]
    assert (space.status(), space.template_sizes()) == ("deployed", ["1Gi"])


def test_a_stalled_driver_undoes_an_atomic_upgrade_and_only_warns_for_a_lagging_claim(space):
    space.install([sts(cls="stuck")])
    space.plugin("upgrade", [sts(size="2Gi", cls="stuck")], "--rollback-on-failure", "--timeout=1s", code=1)
    assert space.template_sizes() == ["1Gi"]
    space.orphan()
    output = said(space.plugin("upgrade", [sts(size="3Gi", cls="stuck")], "--timeout=1s"))
    assert "WARNING  PVC data-db-0 still has 1Gi of 3Gi" in output


def test_restarts_stop_at_a_pod_that_does_not_come_back_and_go_on_later(space):
    space.install([sts(replicas=3)])
    wanted = [sts(replicas=3, templates=[template(), template(name="log")])]
    space.cluster.kubelet.broken_pods.add((space.name, "db-1"))
    mark = space.audit_mark()
    assert "db-1 did not come back" in said(
        space.plugin("upgrade", wanted, "--restart-pods", "--timeout=8s", code=1)
    )
    assert "db-1 is not Ready" in said(
        space.plugin("upgrade", wanted, "--restart-pods", "--timeout=1s", code=1)
    )
    assert evictions(space, mark, only_accepted=True) == ["db-0", "db-1"]
    space.cluster.kubelet.broken_pods.clear()
    space.kubectl("delete", "pod", "db-1", "--wait=false")  # its wait can miss a pod that is back at once
    space.plugin("upgrade", wanted, "--restart-pods")
    assert evictions(space, mark, only_accepted=True) == ["db-0", "db-1", "db-2"]


def test_a_driver_that_grows_only_offline(space, editor):
    budget = named("policy/v1", "PodDisruptionBudget", "db", spec={"minAvailable": 2, "selector": {}})
    space.install([sts(cls="offline")], user=editor)
    pods = space.uids("pods")
    output = said(space.plugin("upgrade", [sts(size="2Gi", cls="offline")], "--timeout=3s", user=editor))
    assert "finish growing when these pods restart: db-0, db-1" in output
    space.apply(budget)
    assert "disruption budget" in resize(editor, "db", "--size=2Gi", "--restart-pods", "--timeout=2s", code=1)
    assert (space.uids("pods"), capacities(space)) == (pods, {"1Gi"})
    space.patch("poddisruptionbudgets", "db", {"spec": {"minAvailable": 1}})
    resize(editor, "db", "--size=2Gi", "--restart-pods", "--timeout=9s")
    assert capacities(space) == {"2Gi"}


def test_a_request_that_never_completes_is_reported_and_can_be_lowered(space, editor):
    space.install([sts(cls="stuck")], user=editor)
    output = resize(editor, "db", "--size=9Gi", "--timeout=2s", code=1)
    assert "still has 1Gi of 9Gi: Resizing: the array is out of space" in output
    assert "cannot shrink" in resize(editor, "db", "--size=1Gi", code=2)
    resize(editor, "db", "--size=2Gi", "--timeout=1s", code=1)
    assert (space.template_sizes(), set(space.sizes().values())) == (["2Gi"], {"2Gi"})


def test_resize_asks_and_says_what_else_must_change(space):
    space.install([sts(templates=[template(), template(name="log")])])
    user, before = space.helm4, space.state()
    command = ["helm", "milvus", "resize", "db", "--size", "2Gi"]
    assert "--claim: data, log" in said(user.run(*command, code=1))
    command += ["--claim", "log"]
    assert "give --yes" in said(user.run(*command, code=1))
    assert "set the value of Helm release r that sizes volumeClaimTemplate log to 2Gi" in said(
        user.run(*command, "--dry-run")
    )

    def on_a_terminal(answer):
        ours, theirs = pty.openpty()
        os.write(ours, answer)
        code = subprocess.call(command, env=user.env, stdin=theirs, stderr=theirs)
        assert b"Go ahead? [y/N]" in os.read(ours, 65536)
        return code

    assert (on_a_terminal(b"\n"), space.state()) == (2, before)
    assert (on_a_terminal(b"y\n"), space.template_sizes()) == (0, ["1Gi", "2Gi"])


def test_a_dry_run_stops_after_the_plan(space):
    space.install([sts()])
    before = space.state()
    for flag in ("--dry-run", "--dry-run=server"):
        assert "STATEFULSET" in said(space.plugin("upgrade", [sts(size="2Gi")], flag))
    assert space.state() == before


def test_two_runs_at_once(space):
    space.apply(sts(persistentVolumeClaimRetentionPolicy={"whenDeleted": "Delete"}))
    space.settle()
    before = space.identities()
    for sizes in (("2Gi", "2Gi"), ("3Gi", "4Gi"), ("6Gi", "5Gi")):
        for run in [
            space.helm4.start("helm", "milvus", "resize", "db", "--yes", "--size", each) for each in sizes
        ]:
            run.communicate(timeout=100)
        assert space.get("statefulsets", "db") and not space.journals()
        resize(space.helm4, "db", "--size", max(sizes))
        assert (space.template_sizes(), capacities(space)) == ([max(sizes)], {max(sizes)})
    assert space.identities() == before


def test_a_killed_run_leaves_a_journal_that_recover_settles(space, proxy):
    driver = drivers.make("client4", space, proxy.url)
    driver.install([sts()])
    before = space.identities()
    drivers.interrupt(driver, proxy, [sts(size="2Gi")], drivers.CREATE, "before")
    assert not space.all("statefulsets")
    assert space.preflight([sts(size="2Gi")])["verdict"] == "needs-plugin"
    assert "helm milvus recover db" in space.helm4.run("helm", "milvus", "status", "r").stdout
    driver.user.run("helm", "milvus", "recover", "r", "--dry-run")
    assert space.journals()
    driver.user.run("helm", "milvus", "recover", "r", "--yes")
    assert (space.template_sizes(), space.journals(), space.identities()) == (["2Gi"], [], before)
    assert "Nothing to recover" in said(driver.user.run("helm", "milvus", "recover", "r"))


def test_retries_before_the_deletion_are_bounded_and_undo_the_suspension(space, proxy):
    driver = drivers.make("client4", space, proxy.url)
    driver.install([sts(**retention())])
    before = space.state()
    proxy.arm(drivers.SUSPEND, "pause", lambda: proxy.fail(drivers.DELETE, 500, 100))
    output = driver.upgrade([sts(size="2Gi", **retention())], "--request-timeout=2s", code=1)
    assert "The StatefulSet is as it was" in output
    assert (space.state()[0], space.state()[2:]) == (before[0], before[2:])


def test_a_skipped_check_does_not_make_a_resize_pretend(space):
    space.install([sts(size="2Gi")])
    before = space.state()
    assert "--keep-larger-volumes" in resize(space.helm4, "db", "--size=1Gi", "--skip=storage-shrink", code=2)
    assert space.state() == before


def test_retry_after_is_honoured(space, proxy):
    user = space.user(4, server=proxy.url)
    space.install([sts()])
    proxy.arm(0, 429, times=100)
    resize(user, "db", "--size=2Gi", "--request-timeout=1s", code=1)
    assert len(proxy.writes) == 1  # the second that it asks for is more than is left


@pytest.mark.parametrize("deployed", [True, False], ids=["pending-upgrade", "pending-install"])
def test_recover_frees_a_pending_release(space, editor, deployed):
    objects = [sts(), claim("c")]
    space.abandon_upgrade(objects, editor, install_first=deployed)
    space.settle()
    before = space.uids("persistentvolumeclaims")
    recover = ["helm", "milvus", "recover", "r"]
    assert "may still be running" in said(editor.run(*recover, "--yes", code=2))
    assert "frees the release" in said(editor.run(*recover, "--older-than=0s", code=1))
    assert space.status().startswith("pending-")
    editor.run(*recover, "--older-than=0s", "--yes")
    space.helm(objects, user=editor)
    assert space.uids("persistentvolumeclaims") == before


def test_recover_leaves_a_running_hook_alone(space):
    space.install([config_map()])
    run = space.helm4.start("helm", "upgrade", *space.chart([job(image="app:broken")]))
    (name,) = wait_for(lambda: list(space.all("pods")), "the hook")
    space.api.call("PATCH", space.path("pods", name) + "/status", {"status": {"phase": "Running"}})
    assert "still running" in said(
        space.helm4.run("helm", "milvus", "recover", "r", "--yes", "--older-than=0s", code=2)
    )
    assert space.status() == "pending-upgrade"
    run.kill()
    run.communicate()
