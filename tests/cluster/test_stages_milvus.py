"""Staged upgrades of the stand-in for the Milvus chart. No Milvus process runs: a stand-in gives its health
and its metrics, through the real API server's proxy."""

import os
import signal

import pytest

from support.cluster.milvus import Answer
from support.milvus_charts import AS_IN_THE_GUIDES, write_chart
from support.milvus_release import install, milvus_deployments, sets, tags
from support.recreating import await_finished
from support.space import Space, said
from support.staging import edit_role_without, paused, running, stages_in, writes_to_deployments

STANDALONE = ["cluster.enabled=false", "etcd.replicaCount=1"]
ORDER = ["mixcoord", "streamingnode", "querynode", "datanode", "proxy"]


@pytest.fixture(scope="module")
def charts(tmp_path_factory):
    root = tmp_path_factory.mktemp("milvus")
    return {each: write_chart(each, root / each, AS_IN_THE_GUIDES) for each in ("4.1.11", "4.2.58", "5.0.19")}


def upgrade(user, chart, version, *flags, code=0):
    command = ["helm", "milvus", "upgrade", "r", chart, "--reset-then-reuse-values"]
    return said(user.run(*command, *sets(f"image.all.tag=v{version}"), *flags, code=code))


def roles_in(text):
    names = [name for stage in stages_in(text) for name in stage]
    return [name.removeprefix("r-milvus-") for name in names if name.startswith("r-milvus-")]


def answer(space, old, new):
    """A pod of 2.6.15 gives the first answer. Others give those of `new` in turn, and repeat the last."""

    def of(pod):
        if space.get("pods", pod)["spec"]["containers"][0]["image"].endswith("v2.6.15"):
            return old
        return new.pop(0) if len(new) > 1 else new[0]

    space.cluster.milvus.answers[space.name] = of


def test_a_new_minor_version_is_staged_by_default_and_its_index_nodes_go_last(space, charts, major):
    user = space.user(major, role="edit")
    install(space, user, charts["4.2.58"])
    assert "Stage" not in upgrade(user, charts["5.0.19"], "2.6.15", "--staged=false", "--dry-run")
    mark = space.audit_mark()
    assert roles_in(upgrade(user, charts["5.0.19"], "2.6.15", "--wait")) == ORDER
    resumed = [("resumes", f"r-milvus-{role}") for role in ORDER if role != "streamingnode"]
    created, deleted = ("Helm creates", "r-milvus-streamingnode"), ("deletes", "r-milvus-indexnode")
    assert writes_to_deployments(space, mark) == [created, *resumed, deleted]
    await_finished(space)
    assert "Stage" not in upgrade(user, charts["5.0.19"], "2.6.16", "--dry-run")


def test_separate_coordinators_have_their_order_and_a_downgrade_reverses_it(space, charts):
    order = [
        "indexnode",
        "rootcoord",
        "datacoord",
        "indexcoord",
        "querycoord",
        "querynode",
        "datanode",
        "proxy",
    ]
    install(space, space.helm4, charts["4.1.11"], "image.all.tag=v2.3.20")
    assert roles_in(upgrade(space.helm4, charts["4.1.11"], "2.3.22", "--staged")) == order
    assert roles_in(said(space.helm4.run("helm", "milvus", "rollback", "r", "--staged"))) == order[::-1]


def test_a_standalone_milvus_is_not_staged_by_default(space, charts):
    install(space, space.helm4, charts["4.2.58"], *STANDALONE, "image.all.tag=v2.4.23")
    assert "Stage" not in upgrade(space.helm4, charts["4.2.58"], "2.5.27", "--dry-run")


def test_after_a_one_way_step_has_started_it_is_not_rolled_back_and_the_index_nodes_stay(
    space, charts, major
):
    user = space.user(major)
    install(space, user, charts["4.2.58"])
    space.cluster.kubelet.crashing.add((space.name, "querynode", "v2.6.15"))
    text = upgrade(
        user, charts["5.0.19"], "2.6.15", "--atomic" if major == 3 else "--rollback-on-failure", code=1
    )
    assert "a new pod keeps stopping" in text and "The upgrade failed, and is not rolled back" in text
    assert "only a backup leads back" in text and "To go back" not in text
    assert paused(space) == {"r-milvus-datanode", "r-milvus-proxy"}
    assert running(space)["r-milvus-indexnode"] == running(space)["r-milvus-proxy"] == {"v2.5.16"}

    assert roles_in(upgrade(user, charts["5.0.19"], "2.6.16")) == ORDER
    await_finished(space)
    assert tags(space) == {"v2.6.16"} and "indexnode" not in milvus_deployments(space)


def test_a_one_way_step_that_no_pod_has_started_is_rolled_back_with_its_index_nodes(space, charts, major):
    user = space.user(major)
    install(space, user, charts["4.2.58"])
    proxies = {name: uid for name, uid in space.uids("pods").items() if "proxy" in name}
    nowhere = [*sets("nodeSelector.pool=none"), "--skip=pod-placement", "--timeout=8s"]
    text = upgrade(user, charts["5.0.19"], "2.6.15", *nowhere, code=1)
    assert "has not ended within 8s" in text and "helm milvus rollback r 1" in text
    user.run("helm", "milvus", "rollback", "r", "1")
    await_finished(space)
    assert tags(space) == {"v2.5.16"} and proxies.items() <= space.uids("pods").items()
    assert "resource-policy" not in str(milvus_deployments(space)["indexnode"]["metadata"])


def test_it_waits_until_the_collections_are_loaded_again(space, charts):
    install(space, space.helm4, charts["5.0.19"])
    # Each poll makes three requests: two to the coordinator, and one to the proxy.
    answer(space, Answer(7, 5), [Answer(7, 0, is_healthy=False)] * 3 + [Answer(7, 2)] * 3 + [Answer(7, 5)])
    text = upgrade(space.user(role="edit"), charts["5.0.19"], "2.6.16", "--staged")
    lines = [line for line in text.splitlines() if "Milvus r-milvus" in line]
    assert lines[0] == lines[-1] == "Milvus r-milvus is healthy, and has 7 collections, with 5 loaded."
    assert "which is not healthy" in lines[1] and "with 2 loaded" in lines[2]


@pytest.mark.parametrize(
    ("after", "says"),
    [
        (Answer(0, 0), "Collections have gone: Milvus r-milvus had 7, and has 0 now"),
        (Answer(7, 0), "had 5 collections loaded, and has 0 after 8s"),
        (Answer(7, 5, is_healthy=False), "is not healthy: /healthz of pod r-milvus-"),
    ],
    ids=["gone", "unloaded", "unhealthy"],
)
def test_it_fails_if_milvus_does_not_come_back_though_every_pod_is_ready(space, charts, after, says):
    install(space, space.helm4, charts["5.0.19"], *STANDALONE)
    answer(space, Answer(7, 5), [after])
    for _ in range(2):  # the second run still knows what the first has found at the start
        assert says in upgrade(space.helm4, charts["5.0.19"], "2.6.16", "--staged", "--timeout=8s", code=1)
    assert says in said(space.helm4.run("helm", "milvus", "recover", "r", "-y", "--timeout=8s", code=1))
    await_finished(space)


def test_what_cannot_be_asked_is_reported_as_not_verified(space, charts):
    install(space, space.helm4, charts["5.0.19"], *STANDALONE)
    text = upgrade(space.helm4, charts["5.0.19"], "2.6.16", "--staged")
    assert "WARNING  Milvus r-milvus was not verified. It cannot be asked" in text and "healthy" not in text

    answer(space, Answer(7, 5), [Answer(7, 5)])
    text = upgrade(
        space.user(role=edit_role_without(space, "pods/proxy")), charts["5.0.19"], "2.6.17", "--staged"
    )
    assert "was not verified. It cannot be asked: this user has no RBAC permission to get pods/proxy" in text


def test_a_pod_that_cannot_be_reached_hides_no_loss_that_another_reports(space, charts):
    def of(pod):
        is_old = space.get("pods", pod)["spec"]["containers"][0]["image"].endswith("v2.6.15")
        return Answer(7, 5) if is_old else None if "proxy" in pod else Answer(0, 0)

    install(space, space.helm4, charts["5.0.19"])
    space.cluster.milvus.answers[space.name] = of
    assert "Collections have gone" in upgrade(
        space.helm4, charts["5.0.19"], "2.6.16", "--staged", "--timeout=8s", code=1
    )


def test_counts_from_halfway_through_verify_nothing(space, charts):
    install(space, space.helm4, charts["5.0.19"])
    space.cluster.kubelet.crashing.add((space.name, "querynode", "v2.6.16"))
    upgrade(space.helm4, charts["5.0.19"], "2.6.16", "--staged", code=1)
    space.cluster.milvus.answers[space.name] = lambda _pod: Answer(0, 0)
    assert "not verified, since it gave no counts beforehand" in upgrade(
        space.helm4, charts["5.0.19"], "2.6.17"
    )


def test_a_kill_at_each_write_of_the_step_to_2_6_is_finished_by_the_next_run(space, charts, proxy, tmp_path):
    """Each kill needs a release of its own, since the step is one-way."""
    small = ["etcd.replicaCount=1", "minio.replicas=1"]
    for write in range(100):
        place = Space(space.cluster, tmp_path)
        install(place, place.helm4, charts["4.2.58"], *small)
        command = ["helm", "milvus", "upgrade", "r", charts["5.0.19"], *sets(*small)]
        run = place.user(server=proxy.url).start(*command)
        proxy.arm(write, "after", lambda run=run: os.killpg(run.pid, signal.SIGKILL))
        output, _ = run.communicate(timeout=120)
        if write % 2:
            place.helm4.run("helm", "milvus", "recover", "r", "--yes")
            await_finished(place)
        if tags(place) != {"v2.6.15"} or place.journals():
            place.helm4.run(*command)
        await_finished(place)
        assert tags(place) == {"v2.6.15"} and set(milvus_deployments(place)) == set(ORDER), proxy.writes
        place.helm4.run("helm", "uninstall", "r")
        if not proxy.fired:
            break
    assert run.returncode == 0 and "DELETE deployments" in proxy.writes, output
