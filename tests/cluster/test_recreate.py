"""--recreate gives a StatefulSet, Deployment or DaemonSet a new selector or serviceName, and keeps its
PVCs."""

import json
import os
import re
import signal
from datetime import datetime
from itertools import cycle, pairwise

import pytest

from support.cluster.api import wait_for
from support.cluster.invariant import CLAIMS
from support.drivers import CREATE, DELETE, EVICTION
from support.moving import run_until
from support.objects import (
    claim,
    deployment,
    job,
    merged,
    named,
    pod_template,
    retention,
    service,
    sts,
    template,
)
from support.recreating import (
    await_budget,
    await_finished,
    budget,
    claims_in_use,
    recorded,
    selecting,
    unfinished,
)
from support.space import HOOK, found, said


def labels(name, version):
    """1 and 2 have no key in common. 2 and 3 cannot both be on one pod."""
    return {"app": name} if version == 1 else {"name": name, "era": f"v{version}"}


def database(version, **spec):
    return selecting(sts(image=f"app:{version}", **retention(), **spec), labels("db", version))


def web(version, name="web", **spec):
    return selecting(deployment(name, f"app:{version}", **spec), labels(name, version))


def writer(version):
    return web(version, "writer", mounts=["data"])


def agent(version):
    pod = pod_template("agent", f"app:{version}")
    return selecting(named("apps/v1", "DaemonSet", "agent", spec={"template": pod}), labels("agent", version))


def front(name, version):
    return service(name, selector=labels(name, version))


def images(space):
    specs = [pod["spec"] for pod in space.all("pods").values()]
    return {spec["containers"][0]["image"] for spec in specs if spec["restartPolicy"] == "Always"}


def install(space, objects, user=None):
    space.helm(objects, user=user)
    await_finished(space)


def recreate(space, objects, *flags, user=None, code=0):
    output = said(
        space.plugin("upgrade", objects, "--recreate", "--timeout=60s", *flags, user=user, code=code)
    )
    print(output)
    return output


def assert_at(space, version, claims):
    await_finished(space)
    assert (images(space), claims_in_use(space), space.status()) == ({f"app:{version}"}, claims, "deployed")


def test_a_statefulset_takes_a_new_selector_service_name_and_size_and_goes_back(space, major):
    def release(version, **spec):
        kept = [front("db", version), budget(labels("db", version))]
        return [database(version, replicas=None, **spec), *kept]

    user, wanted = space.user(major), release(2, serviceName="peers", size="2Gi")
    install(space, release(1), user)
    space.kubectl("scale", "statefulset", "db", "--replicas=12")
    await_finished(space)
    await_budget(space, 1)
    before, claims = space.state(), claims_in_use(space)
    assert "helm milvus upgrade --recreate" in said(space.plugin("upgrade", wanted, user=user, code=2))
    report = space.preflight(wanted, "--recreate", user=user)
    assert (report["verdict"], found(report, "warning")) == ("needs-plugin", set())
    assert space.state() == before

    # If a pod is replaced before the disruption controller has seen it go, that counts it as disrupted for 2
    # minutes. The stand-in for the kubelet is that fast.
    flags = ["--wait", "--timeout=150s"]
    with recorded(space) as course:
        assert recreate(space, wanted, *flags, user=user).count(": evicted") == 12
        assert_at(space, 2, claims)
        assert {pod["spec"]["subdomain"] for pod in space.all("pods").values()} == {"peers"}
        assert (len(claims), set(space.sizes().values()), space.template_sizes()) == (12, {"2Gi"}, ["2Gi"])
        strategy = space.get("statefulsets", "db")["spec"]["updateStrategy"]
        assert strategy == {"type": "RollingUpdate", "rollingUpdate": {"partition": 0}}
        assert space.policy() == {"whenDeleted": "Delete", "whenScaled": "Delete"}
        pods = space.uids("pods")
        space.helm(wanted, user=user)
        space.await_collector()
        assert space.uids("pods") == pods

        assert "rollback --recreate" in said(user.run("helm", "milvus", "rollback", "r", "1", code=2))
        user.run("helm", "milvus", "rollback", "r", "1", "--recreate")
        assert_at(space, 1, claims)
        assert course().fewest_up("db") == 11 and course().fewest_endpoints("db") >= 10


def test_deployments_and_a_daemonset_keep_serving_unless_a_volume_has_one_writer(space, major):
    def release(version):
        workloads = [web(version, replicas=3), writer(version), agent(version)]
        return [*workloads, claim("data"), front("web", version), front("agent", version)]

    user = space.user(major, "edit" if major == 3 else None)
    install(space, release(1), user)
    claims = claims_in_use(space)
    report = space.preflight(release(2), user=user)
    (finding,) = (each for each in report["findings"] if "--recreate" in each["remedy"])
    assert finding["check"] == "immutable-field"
    assert finding["message"].startswith("For each of DaemonSet agent, Deployment web, Deployment writer:")
    with recorded(space) as course:
        output = recreate(space, release(2), "--wait", user=space.user(major))
        assert_at(space, 2, claims)
        assert "/writer is DOWN" in output and "WARNING" not in output
        assert course().fewest_endpoints("web") > 0 and course().fewest_endpoints("agent") > 0

        assert "Service web finds none of them" in recreate(space, release(3), user=space.user(major))
        assert_at(space, 3, claims)
        assert (course().fewest_up("web"), course().fewest_up("agent"), course().most_mounts("data")) == (
            3,
            5,
            1,
        )
    space.helm(release(3), user=user)


def test_old_pods_go_on_serving_while_the_new_ones_do_not_start(space):
    install(space, [web(1, replicas=2), front("web", 1)])
    pods = space.uids("pods")
    with recorded(space) as course:
        broken = selecting(deployment(image="app:broken", replicas=2), labels("web", 2))
        recreate(space, [broken, front("web", 2)])
        wait_for(lambda: "app:broken" in images(space), "a new pod")
        assert space.uids("pods").items() >= pods.items() and course().fewest_endpoints("web") > 0
    install(space, [web(2, replicas=2), front("web", 2)])
    assert images(space) == {"app:2"}


def test_what_would_detach_data_or_run_a_job_again_is_refused_whole(space):
    def release(version, db=None, single=None, init=None):
        rest = [single or writer(version), claim("data"), claim("other"), init or job(hook=None)]
        return [db or database(version), *rest]

    install(space, release(1))
    wait_for(lambda: "completionTime" in space.get("jobs", "init")["status"], "the Job")
    before, claims, jobs = space.state(), claims_in_use(space), space.get("jobs", "init")["metadata"]["uid"]
    for wanted in (
        release(2, db=database(2, templates=[template(name="renamed")])),
        release(2, db=database(2, templates=[])),
        release(2, single=web(2, "writer", mounts=["other"])),
        release(2, single=web(2, "writer")),
        release(2, init=job(hook=None, image="app:2")),
    ):
        recreate(space, wanted, "--skip=data-detached", "--skip=data-path", "--skip=claim-deleted", code=2)
    assert space.state() == before
    recreate(space, release(2))
    await_finished(space)
    assert (claims_in_use(space), space.get("jobs", "init")["metadata"]["uid"]) == (claims, jobs)


def test_a_budget_blocks_beforehand_and_holds_the_restart_up_later(space, proxy):
    both = {"tier": "data"}

    def release(version):
        return [merged(database(version, replicas=3), {"spec": {"template": {"metadata": {"labels": both}}}})]

    def forbid():
        space.apply(budget(both, 0))
        await_budget(space, 0)

    install(space, release(1))
    before, claims = space.state(), claims_in_use(space)
    forbid()
    assert "[recreate-refused]" in recreate(space, release(2), code=2)
    assert space.state() == before

    space.apply(budget(both))
    await_budget(space, 1)
    proxy.arm(EVICTION, "pause", forbid)
    output = recreate(space, release(2), "--timeout=6s", user=space.user(server=proxy.url), code=1)
    assert "pod db-1 cannot be evicted" in output and "helm milvus rollback r 1" in output
    assert images(space) == {"app:1", "app:2"}
    status = json.loads(space.helm4.run("helm", "milvus", "status", "r", "-o", "json", code=None).stdout)
    assert "workload-recreate" in str(status)
    space.apply(budget(both))
    space.helm4.run("helm", "milvus", "recover", "db", "--yes")
    assert_at(space, 2, claims)


@pytest.mark.parametrize(
    "change", [{"version": 2}, {"version": 1, "serviceName": "peers"}], ids=["selector", "serviceName"]
)
def test_an_only_pod_restarts_under_a_budget_that_could_never_let_it_go(space, change):
    rigid = merged(budget({}), {"spec": {"maxUnavailable": None, "minAvailable": "51%"}})
    install(space, [database(1, replicas=1), rigid])
    claims, pods = claims_in_use(space), space.uids("pods")
    assert "its only pod restarts" in recreate(space, [database(**change, replicas=1), rigid])
    assert space.uids("pods") != pods
    assert_at(space, change["version"], claims)
    assert space.get("pods", "db-0")["spec"]["subdomain"] == change.get("serviceName", "db")


def test_a_first_pod_that_does_not_start_stops_the_restart_and_is_rolled_back(space, major):
    user = space.user(major)
    install(space, [database(1, replicas=4), writer(1), claim("data")], user)
    claims = claims_in_use(space)
    broken = [
        selecting(sts(image="app:broken", replicas=4, **retention()), labels("db", 2)),
        writer(2),
        claim("data"),
    ]
    with recorded(space) as course:
        output = recreate(
            space,
            broken,
            "--atomic" if major == 3 else "--rollback-on-failure",
            "--timeout=12s",
            user=user,
            code=1,
        )
        assert "db-3 did not come back Ready" in output and "was rolled back" in output
        assert_at(space, 1, claims)
        assert course().fewest_up("db") == 3 and course().most_mounts("data") == 1


def test_after_helm_has_failed_a_stopped_deployment_runs_and_no_pod_of_a_statefulset_restarts(space):
    def release(version):
        return [database(version), writer(version), claim("data")]

    install(space, release(1))
    claims, pods = (
        claims_in_use(space),
        {name: uid for name, uid in space.uids("pods").items() if "db" in name[:2]},
    )
    output = recreate(
        space, [*release(2), job(hook="pre-upgrade", image="app:broken")], "--timeout=8s", code=1
    )
    assert "/db is paused" in output and "rollback r 1" in output
    wait_for(lambda: claims_in_use(space) == claims, "the writer to start again")
    assert space.uids("pods").items() >= pods.items()
    space.kubectl("delete", "job", "init")
    with recorded(space) as course:
        assert "DOWNTIME" in recreate(space, release(2))
        assert_at(space, 2, claims)
        assert course().most_mounts("data") == 1


def test_recover_before_helm_has_run_restarts_no_pod_and_names_the_way_back(space, proxy):
    install(space, [database(1), agent(1)])
    before, claims = space.identities(), claims_in_use(space)
    command = [
        "helm",
        "milvus",
        "upgrade",
        *space.chart([database(1, serviceName="peers"), agent(2)]),
        "--recreate",
    ]
    assert run_until(space.user(server=proxy.url), proxy, command, CREATE)
    output = said(space.helm4.run("helm", "milvus", "recover", "r", "--yes"))
    (way_back,) = set(re.findall("Or go back: (.*)", output))
    status = space.helm4.run("helm", "milvus", "status", "r", "-o", "json").stdout
    assert status.count("its rollout is paused") == 2
    assert {name: uid for name, uid in space.identities().items() if "db" in name}.items() <= before.items()
    space.helm4.run(*way_back.split())
    assert_at(space, 1, claims)


def test_workloads_whose_selectors_overlap_are_replaced_in_a_safe_order_or_not_at_all(space):
    def release(of_api, of_web):
        api, front_end = deployment("api", replicas=3), deployment("web", replicas=3)
        return [
            selecting(api, {"app": "x"} | of_api, part="api"),
            selecting(front_end, {"app": "x"} | of_web, part="web"),
        ]

    install(space, release({"part": "api"}, {}))
    with recorded(space) as course:
        recreate(space, release({"part": "api", "era": "v2"}, {"part": "web"}))
        await_finished(space)
        assert (course().fewest_up("api"), course().fewest_up("web")) == (3, 3)
    space.apply(selecting(deployment("stranger", replicas=0), {"app": "x"}))
    assert "/stranger would take its pods" in recreate(
        space, release({"part": "api"}, {"part": "web"}), code=2
    )


def test_an_added_template_restarts_from_the_lowest_ordinal_and_waits_for_min_ready_seconds(space):
    install(space, [database(1, replicas=3, minReadySeconds=2)])
    wanted = database(2, replicas=3, minReadySeconds=2, templates=[template(), template(name="wal")])
    output = recreate(space, [wanted], "--restart-pods", "--wait")
    assert re.findall(r"/(db-\d): evicted", output) == ["db-0", "db-1", "db-2"]
    await_finished(space)
    starts = [
        datetime.fromisoformat(pod["metadata"]["creationTimestamp"]) for pod in space.all("pods").values()
    ]
    assert len(claims_in_use(space)) == 6 and all((b - a).seconds >= 2 for a, b in pairwise(starts))


def test_no_pod_of_a_statefulset_without_replicas_starts_on_the_old_version(space):
    install(space, [database(1, replicas=0)])
    assert "evicted\n" not in recreate(space, [database(2, replicas=3)], "--wait")
    assert images(space) == {"app:2"}


def test_recover_takes_a_killed_helm_back(space):
    install(space, [database(1)])
    claims = claims_in_use(space)
    wanted = [database(2), deployment("slow", "app:broken")]
    run = space.helm4.start("helm", "milvus", "upgrade", *space.chart(wanted), "--recreate", "--wait")
    wait_for(lambda: space.get("deployments", "slow"), "Helm to apply")
    os.killpg(run.pid, signal.SIGKILL)
    run.communicate()
    space.helm4.run("helm", "milvus", "recover", "r", "--yes", "--older-than=0s")
    assert_at(space, 1, claims)


KINDS = {
    "StatefulSet": (4, lambda version: [database(version)]),
    "Deployment": (3, lambda version: [web(version)]),
    "single-writer": (4, lambda version: [writer(version), claim("data")]),
    "DaemonSet": (
        3,
        lambda version: [merged(agent(version), {"spec": {"template": {"spec": {"nodeName": "node-0"}}}})],
    ),
}


@pytest.mark.parametrize("kind", KINDS)
def test_killed_in_each_phase_the_next_run_finishes(space, proxy, kind):
    """One kill for each phase, against the real controllers. The unit tests kill it at every write."""
    major, release = KINDS[kind]
    resource = release(1)[0]["kind"].lower() + "s"
    # Each is the write that it is killed at, and a write that must come first.
    kills = [
        ("PATCH .*/pods/", None),  # the first pod has its new labels
        (f"PATCH .*/{resource}/", None),  # the journal is written, and the workload is marked
        (f"DELETE .*/{resource}/", None),  # the workload is absent
        (f"POST .*/{resource}", None),  # its replacement is there, and the journal still is
        (f"PATCH .*/{resource}/", "POST .*/events"),  # the journal is gone, and the rollout is unfinished
        *[(EVICTION, None)] * (kind == "StatefulSet"),  # one pod of two has been restarted
    ]
    user = space.user(major, server=proxy.url)
    install(space, release(1), user)
    claims = claims_in_use(space)
    with recorded(space) as course:
        for version, (at, since) in zip(cycle([2, 3, 1]), kills):
            command = ["helm", "milvus", "upgrade", *space.chart(release(version)), "--recreate"]
            assert run_until(user, proxy, command, at, since=since), at
            user.run(*command)
            assert_at(space, version, claims)
        assert course().most_mounts("data") <= 1
        assert course().fewest_up("db") == (kind == "StatefulSet") and course().fewest_up("web") == (
            kind == "Deployment"
        )


@pytest.mark.parametrize("at", [DELETE, CREATE, EVICTION])
def test_plain_helm_after_a_kill_costs_no_claim_and_recover_finishes(space, proxy, at):
    def release(version):
        return [database(version, replicas=None)]

    install(space, release(1))
    space.kubectl("scale", "statefulset", "db", "--replicas=5")
    await_finished(space)
    claims = space.uids(CLAIMS)
    command = ["helm", "milvus", "upgrade", *space.chart(release(2)), "--recreate"]
    assert run_until(space.user(server=proxy.url), proxy, command, at)
    assert unfinished(space)
    if at == DELETE:
        wait_for(lambda: not space.get("statefulsets", "db"), "the deletion")
        assert "of a later version" in said(space.helm(release(2), *HOOK, code=1))
    space.helm(release(2), code=int(at == CREATE))  # a conflict with us, until the journal is settled
    space.kubectl("scale", "statefulset", "db", "--replicas=5")
    output = said(space.helm4.run("helm", "milvus", "recover", "r", "--yes"))
    assert ("its rollout is paused because" in output) == (at == CREATE)
    if at == CREATE:
        space.plugin("upgrade", release(2))
    assert_at(space, 2, claims)
