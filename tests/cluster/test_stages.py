"""Staged upgrades and rollbacks of any chart: their order, what they leave alone and combine with."""

import threading

import pytest

from support.cluster.api import wait_for
from support.objects import deployment, named, pod_template, service, sts
from support.recreating import await_finished, claims_in_use, selecting
from support.space import BINARY_HOOK, HOOK, said
from support.staging import NEW, chain, connecting, hook, paused, rollouts, running, stages_in
from support.terminal import on_terminal


def install(space, objects, user=None):
    space.helm(objects, user=user)
    await_finished(space)


@pytest.mark.parametrize("flags", [[], ["--wait"]], ids=["plain", "wait"])
def test_workloads_roll_after_those_that_they_need_and_nothing_is_left(space, major, flags):
    user = space.user(major, role="edit")
    strategy = {"spec": {"updateStrategy": {"type": "RollingUpdate"}}}
    install(space, chain(1, db=strategy), user)
    before = space.get("statefulsets", "db")["spec"]["updateStrategy"]
    with rollouts(space, "2") as order:
        text = said(space.plugin("upgrade", chain(2, db=strategy), "--staged", *flags, user=user))
        assert running(space) == NEW and order() == ["db", "api", "web"]
    assert stages_in(text) == [{"db"}, {"api"}, {"web"}] and "Stage 3 of 3: done" in text
    await_finished(space)
    assert space.get("statefulsets", "db")["spec"]["updateStrategy"] == before

    # The chart may now set each field that the plugin has written.
    on_delete = {"spec": {"updateStrategy": {"type": "OnDelete"}}}
    space.helm(chain(2, db=on_delete, api={"spec": {"paused": False}}), user=user)


def test_a_release_of_helm_3_is_staged_while_helm_4_takes_it_over(space):
    install(space, chain(1), space.helm3)
    with rollouts(space, "2") as order:
        space.plugin("upgrade", chain(2), "--staged", "--server-side=true")
        assert order() == ["db", "api", "web"]
    await_finished(space)


def test_a_rollback_is_staged_by_the_config_file(space, major):
    user = space.user(major)
    install(space, chain(2), user)
    install(space, chain(1), user)
    with rollouts(space, "2") as order:
        user.run("helm", "milvus", "rollback", "r", "--config", space.file({"staged": True}))
        assert running(space) == NEW and order() == ["db", "api", "web"]
    await_finished(space)


def test_without_the_flag_and_in_a_dry_run_nothing_is_paused(space):
    install(space, chain(1))
    mark = space.audit_mark()
    text = said(space.plugin("upgrade", chain(2), "--staged", "--dry-run"))
    assert stages_in(text) == [{"db"}, {"api"}, {"web"}] and "and pause web, api, db" in text
    assert "Stage" not in said(space.plugin("upgrade", chain(2)))
    ours = [each for each in space.audit(mark) if each.get("userAgent", "").startswith("helm-milvus")]
    assert ours and not [
        each for each in ours if each["verb"] in ("patch", "update") and "dryRun" not in each["requestURI"]
    ]


def test_peers_share_a_stage_and_a_workload_that_does_not_roll_passes_its_needs_on(space):
    def release(tag):
        image = f"app:{tag}"
        needs = {"a": "b", "b": "a", "c": "relay", "d": "c"}
        workloads = [connecting(deployment(name, image), PEER_HOST=host) for name, host in needs.items()]
        relay = connecting(deployment("relay"), PEER_HOST="a")
        return [*workloads, relay, *map(service, ["a", "b", "c", "relay"])]

    install(space, release(1))
    text = said(space.plugin("upgrade", release(2), "--staged", "--dry-run"))
    assert stages_in(text) == [{"a", "b"}, {"c"}, {"d"}]


def test_a_daemon_set_waits_for_its_stage(space, major):
    def release(tag):
        spec = {
            "selector": {"matchLabels": {"app": "agent"}},
            "template": pod_template("agent", f"app:{tag}"),
        }
        return [
            connecting(named("apps/v1", "DaemonSet", "agent", spec=spec), DB_HOST="db"),
            *chain(tag)[2:5:2],
        ]

    user = space.user(major)
    install(space, release(1), user)
    with rollouts(space, "2") as order:
        space.plugin("upgrade", release(2), "--staged", user=user)
        assert order() == ["db", "agent"]
    await_finished(space)
    assert space.get("daemonsets", "agent")["spec"]["updateStrategy"]["type"] == "RollingUpdate"


def test_what_the_chart_or_the_user_has_paused_or_partitioned_is_left_alone(space, major):
    user = space.user(major)
    canary = {"spec": {"updateStrategy": {"rollingUpdate": {"partition": 1}}}}
    install(space, chain(1, db=canary), user)
    space.kubectl("rollout", "pause", "deployment/api")
    text = said(space.plugin("upgrade", chain(2, db=canary), "--staged", user=user))
    assert stages_in(text) == [{"web"}] and text.count("is left alone") == 2
    wait_for(lambda: running(space) == {"db": {"1", "2"}, "api": {"1"}, "web": {"2"}}, "the canary")
    assert space.get("deployments", "api")["spec"]["paused"] and not paused(space) and not space.journals()
    assert space.get("statefulsets", "db")["spec"]["updateStrategy"]["rollingUpdate"]["partition"] == 1


STRATEGIES = [
    None,
    {"type": "RollingUpdate"},
    {"type": "RollingUpdate", "rollingUpdate": {}},
    {"type": "RollingUpdate", "rollingUpdate": None},
    {"rollingUpdate": {"partition": 0}},
]


def test_the_warning_of_a_pause_that_helm_would_undo_agrees_with_helm(space, major):
    """Each StatefulSet goes from one updateStrategy to another. Real Helm shows which pauses survive."""

    def release(tag, side):
        sets = []
        for name, pair in pairs.items():
            sets.append(sts(name, templates=[], image=f"app:{tag}", replicas=1))
            sets[-1]["spec"] |= {"updateStrategy": pair[side]} if pair[side] else {}
        return sets

    user = space.user(major)
    pairs = {f"s{i}{j}": (old, new) for i, old in enumerate(STRATEGIES) for j, new in enumerate(STRATEGIES)}
    install(space, release(1, 0), user)
    text = said(space.plugin("upgrade", release(2, 1), "--staged", "--dry-run", user=user))
    warned = {name for name in pairs if f"/{name} rolls as soon as Helm applies it" in text}
    for name in pairs:
        path, pause = (
            space.path("statefulsets", name),
            {"updateStrategy": {"rollingUpdate": {"partition": 9}}},
        )
        managers = space.api.call("PATCH", f"{path}?fieldManager=pause", {"spec": pause})["metadata"][
            "managedFields"
        ]
        others = [each for each in managers if each["manager"] != "pause"]
        space.api.call("PATCH", path, {"metadata": {"managedFields": others}})
    space.helm(release(2, 1), user=user)
    undone = {
        name
        for name, each in space.all("statefulsets").items()
        if "9" not in str(each["spec"]["updateStrategy"])
    }
    assert sorted(warned - undone) == sorted(undone - warned) == []


def test_a_workload_whose_service_would_lose_its_old_pods_is_not_paused(space):
    install(space, chain(1))
    wanted = chain(2, api={"spec": {"template": {"metadata": {"labels": {"tier": "api"}}}}})
    wanted[3] = service("api", selector={"tier": "api"})
    text = said(space.plugin("upgrade", wanted, "--staged"))
    assert "api rolls as soon as Helm applies it, because Service api would not find its old pods" in text
    assert running(space) == NEW


def test_replicas_that_an_autoscaler_adds_meanwhile_stay_and_wait_for_their_stage(space, major):
    user, scaled = space.user(major), {"spec": {"replicas": None}}
    install(space, chain(1, api=scaled), user)
    space.cluster.kubelet.broken_pods.add((space.name, "db-1"))
    run = user.start("helm", "milvus", "upgrade", *space.chart(chain(2, api=scaled)), "--staged")
    wait_for(lambda: "2" in running(space)["db"], "the first stage")
    space.patch("deployments", "api/scale", {"spec": {"replicas": 4}})
    wait_for(lambda: space.get("deployments", "api")["status"].get("readyReplicas") == 4, "the new replicas")
    assert running(space)["api"] == {"1"}
    space.cluster.kubelet.set_ready(space.get("pods", "db-1"))
    output, _ = run.communicate(timeout=120)
    assert run.returncode == 0, output
    assert running(space) == NEW and space.get("deployments", "api")["spec"]["replicas"] == 4


def test_a_pod_that_is_ready_only_for_a_moment_does_not_end_its_stage(space):
    install(space, chain(1))
    flags = ["--staged", "--stage-min-ready=1m", "--timeout=5m"]
    run = space.helm4.start("helm", "milvus", "upgrade", *space.chart(chain(2)), *flags)
    next(line for line in run.stdout if "2 of 2 new pods Ready, and must stay so for 1m" in line)
    space.cluster.kubelet.crashing.add((space.name, "db-1", "2"))
    threading.Thread(target=space.cluster.kubelet.crash, args=(space.get("pods", "db-1"),)).start()
    output = run.stdout.read()
    assert run.wait() == 1 and "Stage 1 of 3 has failed: a new pod keeps stopping" in output
    assert running(space) == {"db": {"2"}, "api": {"1"}, "web": {"1"}}


def test_progress_is_one_line_on_a_terminal_and_plain_lines_in_a_log(space):
    install(space, chain(1))
    flags = ["--staged", "--stage-min-ready=1s", "--yes"]
    shown = on_terminal(space.helm4, 100, "helm", "milvus", "upgrade", *space.chart(chain(2)), *flags)
    assert "\r\x1b[KStage 3 of 3: 1 of 1 new pod Ready, and must stay so for 1s\r\x1b[K" in shown
    logged = said(space.plugin("upgrade", chain(1), *flags))
    assert (
        "\nStage 3 of 3: 1 of 1 new pod Ready, and must stay so for 1s\n" in logged and "\x1b" not in logged
    )


@pytest.mark.parametrize("renderer", [HOOK, BINARY_HOOK], ids=["shell", "binary"])
def test_it_combines_with_the_prepare_hook(space, renderer):
    space.helm(chain(1), *renderer)
    await_finished(space)
    with rollouts(space, "2") as order:
        space.plugin("upgrade", chain(2, size="2Gi"), "--staged", "--strict", *renderer)
        assert order() == ["db", "api", "web"]
    await_finished(space)


@pytest.mark.parametrize(
    "before",
    [
        {"db": {"spec": {"updateStrategy": {"rollingUpdate": {"partition": 1}}}}},
        {"db": {"spec": {"updateStrategy": {"type": "OnDelete"}}}},
    ],
    ids=["partition", "on-delete"],
)
def test_the_plan_says_that_a_workload_rolls_at_once_if_the_chart_ends_its_own_hold(space, before):
    install(space, chain(1, **before))
    text = said(space.plugin("upgrade", chain(2), "--staged"))
    assert "db rolls as soon as Helm applies it, because the chart ends its own" in text
    assert running(space) == NEW


def test_a_hook_that_waits_for_new_pods_gets_them(space, major):
    user = space.user(major)
    space.kubectl(
        "create", "rolebinding", "view", "--clusterrole=view", f"--serviceaccount={space.name}:default"
    )
    install(space, chain(1), user)
    waits = hook("kubectl rollout status deployment/web")
    with rollouts(space, "2") as order:
        space.plugin("upgrade", [*chain(2), waits], "--staged", "--timeout=60s", user=user)
        assert order() == ["db", "api", "web"]
    assert space.status() == "deployed" and "successfully rolled out" in space.hook_log()


@pytest.mark.parametrize(
    ("chart_hook", "flags", "why"),
    [
        (hook("true"), ["--wait"], "runs once all pods are new"),
        (hook("kubectl rollout status sts/db || true"), [], "would take a paused one for finished"),
        (
            hook("kubectl rollout restart deploy/api || true", "pre-upgrade"),
            [],
            "runs kubectl rollout",
        ),
        (hook("true", "pre-upgrade,post-upgrade"), [], "runs both before and after"),
    ],
    ids=["wait", "status", "restart", "both"],
)
def test_it_is_not_staged_if_a_hook_would_find_something_else(space, chart_hook, flags, why):
    install(space, chain(1))
    text = said(space.plugin("upgrade", [*chain(2), chart_hook], "--staged", *flags))
    assert why in text.partition("WARNING  It is not staged")[2]
    assert "Stage 1" not in text and not paused(space) and not space.journals()


def test_helm_keeps_its_wait_for_a_hook_even_if_only_a_new_workload_would_have_a_stage(space):
    install(space, chain(1))
    wanted = [*chain(1), deployment("added", "app:broken"), hook("true")]
    text = said(space.plugin("upgrade", wanted, "--staged", "--wait", "--timeout=3s", code=1))
    assert "It is not staged" in text and not space.all("jobs")


def test_it_is_refused_before_any_write_if_it_cannot_pause(space, proxy):
    install(space, chain(1), space.helm3)
    text = said(space.plugin("upgrade", chain(2), "--staged", "--force", user=space.helm3, code=2))
    assert "Helm would undo each pause" in text
    proxy.fail("POST .*/configmaps", 403, 60)
    text = said(space.plugin("upgrade", chain(2), "--staged", user=space.user(3, server=proxy.url), code=2))
    assert "helm-milvus-stages-r cannot be written" in text and proxy.writes == []


def test_it_combines_with_a_resize_and_a_new_selector(space, major):
    user = space.user(major)
    install(space, chain(1), user)
    claims, wanted = space.uids("persistentvolumeclaims"), chain(2, size="2Gi")
    wanted[1:3] = [
        selecting(each, {"name": each["metadata"]["name"]}, app=each["metadata"]["name"])
        for each in wanted[1:3]
    ]
    with rollouts(space, "2") as order:
        space.plugin("upgrade", wanted, "--staged", "--recreate", user=user)
        assert running(space) == NEW and order() == ["db", "api", "web"]
    await_finished(space)
    assert set(space.sizes().values()) == {"2Gi"} and space.uids("persistentvolumeclaims") == claims


def test_it_combines_with_a_move(space):
    install(space, chain(1))
    wanted = chain(2)
    wanted[2]["spec"]["volumeClaimTemplates"][0]["spec"]["storageClassName"] = "other"
    with rollouts(space, "2") as order:
        space.plugin("upgrade", wanted, "--staged", "--move-volumes")
        assert order() == ["db", "api", "web"]
    await_finished(space)
    claims = space.all("persistentvolumeclaims")
    assert [claims[name]["spec"]["storageClassName"] for name in claims_in_use(space)] == ["other"] * 2
