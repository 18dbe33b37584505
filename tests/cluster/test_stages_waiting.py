"""When a stage ends, when it fails, and how the cause is named."""

import time

from support.cluster.api import wait_for
from support.cluster.kubelet import now
from support.objects import quota, service
from support.recreating import await_finished
from support.space import said
from support.staging import NEW, chain, edit_role_without, fail_at, install_chain, paused, running


def test_pausing_the_workload_that_has_failed_does_not_let_its_stage_pass(space):
    fail_at(space, "api")
    space.kubectl("rollout", "pause", "deployment/api")
    assert "api is left alone" in said(space.plugin("upgrade", chain(2), code=1))
    assert running(space)["web"] == {"1"}


def test_a_crash_is_seen_without_the_permission_to_read_replica_sets(space):
    user = space.user(role=edit_role_without(space, "replicasets"))
    single = {"spec": {"replicas": 1}}
    space.helm(chain(1, api=single))
    await_finished(space)
    space.cluster.kubelet.crashing.add((space.name, "api", "2"))
    assert "Stage 2 of 3 has failed" in said(
        space.plugin("upgrade", chain(2, api=single), "--staged", user=user, code=1)
    )


def container_state(restarts, **state):
    status = {"name": "main", "image": "app:2", "restartCount": restarts, "state": state}
    status["lastState"] = {"terminated": {"exitCode": 1}}
    unready = [{"type": "Ready", "status": "False", "lastTransitionTime": "2020-01-01T00:00:00Z"}]
    return {"phase": "Running", "conditions": unready, "containerStatuses": [status]}


def test_a_container_that_has_started_again_gets_its_time(space):
    install_chain(space)
    kubelet, backing_off = space.cluster.kubelet, {"waiting": {"reason": "CrashLoopBackOff"}}
    kubelet.broken_pods.add((space.name, "db-1"))
    run = space.helm4.start("helm", "milvus", "upgrade", *space.chart(chain(2)), "--staged")
    wait_for(lambda: "2" in running(space)["db"], "the first stage")
    for state in (container_state(2, **backing_off), container_state(3, running={"startedAt": now()})):
        kubelet.set_status(space.get("pods", "db-1"), state)
        time.sleep(2)  # for the plugin's next poll
    kubelet.set_ready(space.get("pods", "db-1"))
    output, _ = run.communicate(timeout=120)
    assert run.returncode == 0, output


def test_no_stage_ends_while_an_earlier_one_is_down(space):
    install_chain(space)
    flags = ["--staged", "--stage-min-ready=3s", "--timeout=8s"]
    run = space.helm4.start("helm", "milvus", "upgrade", *space.chart(chain(2)), *flags)
    next(line for line in run.stdout if "Stage 1 of 3: done" in line)
    down = container_state(1, waiting={"reason": "CrashLoopBackOff"})
    space.cluster.kubelet.set_status(space.get("pods", "db-0"), down)
    output = run.stdout.read()
    assert run.wait() == 1 and "waiting for db of an earlier stage" in output and "Pod db-0: " in output
    assert running(space)["web"] == {"1"}


def test_with_wait_it_also_waits_for_what_has_no_stage(space):
    install_chain(space)
    wanted = [*chain(2), service("entry", type="LoadBalancer", selector={"app": "web"})]
    text = said(space.plugin("upgrade", wanted, "--staged", "--wait", "--timeout=8s", code=1))
    assert f"These are not ready after 8s: Service {space.name}/entry" in text and running(space) == NEW
    space.patch("services", "entry/status", {"status": {"loadBalancer": {"ingress": [{"ip": "192.0.2.2"}]}}})
    space.plugin("upgrade", wanted, "--wait")
    await_finished(space)


def test_a_correction_is_not_held_up_by_an_earlier_stage_that_needs_the_failed_one(space):
    """db has passed its stage, and is then not Ready for as long as api is down."""
    install_chain(space)
    space.cluster.kubelet.crashing.add((space.name, "api", "2"))
    space.plugin("upgrade", chain(2), "--staged", code=1)
    space.cluster.kubelet.set_status(
        space.get("pods", "db-0"), {"conditions": [{"type": "Ready", "status": "False"}]}
    )
    corrected = chain(2)
    corrected[1] = chain(3)[1]
    run = space.helm4.start("helm", "milvus", "upgrade", *space.chart(corrected))
    next(line for line in run.stdout if line.startswith("The wait for db"))
    assert running(space) == NEW | {"api": {"3"}}
    space.cluster.kubelet.set_ready(space.get("pods", "db-0"))
    assert run.wait() == 0, run.stdout.read()


def test_a_stage_that_never_ends_fails_at_the_timeout(space):
    install_chain(space)
    wanted = chain(2, api={"spec": {"template": {"spec": {"schedulerName": "absent"}}}})
    text = said(space.plugin("upgrade", wanted, "--staged", "--timeout=10s", code=1))
    assert "Stage 2 of 3 has failed: it has not ended within 10s" in text
    assert "make sure that the scheduler absent is running" in text and paused(space) == {"web"}


def test_a_refused_pod_stops_it_long_before_the_timeout(space):
    install_chain(space)
    space.apply(quota(pods="5"))
    wait_for(lambda: space.get("resourcequotas", "quota")["status"].get("used"), "the quota")
    flags = ["--staged", "--timeout=9m", "--skip=pod-quota"]
    text = said(space.plugin("upgrade", chain(2), *flags, code=1))
    assert "Stage 2 of 3 has failed: the API server refuses a new pod" in text and "exceeded quota" in text


def test_a_plain_upgrade_whose_wait_fails_names_the_cause(space, major):
    user = space.user(major)
    install_chain(space, user)
    space.cluster.kubelet.crashing.add((space.name, "api", "2"))
    text = said(space.plugin("upgrade", chain(2), "--wait", "--timeout=5s", user=user, code=1))
    assert f"Deployment {space.name}/api\n" in text and "keeps stopping (CrashLoopBackOff)" in text
    assert "kubectl logs api-" in text and f"{space.name}/web\n" not in text.partition("keeps stopping")[2]
