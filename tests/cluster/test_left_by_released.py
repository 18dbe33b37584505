"""Today's plugin takes over the journals, stored hooks and annotations that earlier releases left.

Each test restores a recording from tests/data/released. The moves are in test_move_left_by_released.py.
"""

import json

import pytest

from support import drivers
from support.cluster.api import wait_for
from support.cluster.invariant import CLAIMS
from support.milvus_release import preflight, sets
from support.objects import claim, deployment, in_namespace, retention, sts
from support.recreating import await_finished, claims_in_use, recorded, selecting
from support.releases import restore
from support.space import HOOK, found, said

DELETES_PVCS = {"whenDeleted": "Delete", "whenScaled": "Delete"}


def milvus_like(space, size, **spec):
    """As in the Milvus chart, some objects name their namespace and some do not."""
    named = [sts("etcd", f"{size}Gi", replicas=3, **spec), deployment()]
    return [sts(size=f"{size}Gi", replicas=3, **spec), *(in_namespace(each, space.name) for each in named)]


def stores(space):
    """Returns the UIDs of the StatefulSets' pods and PVCs."""
    return {name: uid for name, uid in space.identities().items() if not name.startswith("web")}


def template_sizes(space):
    return space.template_sizes() + space.template_sizes("etcd")


def journal(space):
    (name,) = space.journals()
    return space.get("configmaps", name)["data"]


def note(space, resource, name, annotation):
    return json.loads(space.get(resource, name)["metadata"]["annotations"][f"helm-milvus/{annotation}"])


def status(space):
    return space.helm4.run("helm", "milvus", "status", "r").stdout


def recover(space):
    return said(space.helm4.run("helm", "milvus", "recover", "r", "--yes"))


def assert_resize_finishes(space, driver, **spec):
    before = stores(space)
    assert len(before) == 12 and "interrupted" in status(space)
    drivers.make(driver, space).upgrade(milvus_like(space, 2, **spec))
    space.await_collector()
    assert (stores(space), space.journals(), set(space.sizes().values())) == (before, [], {"2Gi"})
    assert template_sizes(space) == ["2Gi", "2Gi"]


@pytest.mark.parametrize(
    ("left_by", "driver"),
    [
        ("cli-written", "client3"),
        ("cli-deleted", "hook"),
        ("cli-created", "client4"),
        ("hook-deleted", "client4"),
        ("hook-created", "hook"),
    ],
)
def test_the_resize_in_journal_1_is_finished(space, left_by, driver):
    restore(space, f"0.1.0/journal-1-{left_by}")
    assert journal(space)["version"] == "1"
    assert_resize_finishes(space, driver)


@pytest.mark.parametrize(
    ("left_by", "driver"),
    [("cli-suspended", "client3"), ("cli-deleted", "hook"), ("hook-deleted", "client4")],
)
def test_the_resize_in_journal_2_is_finished_and_the_pvcs_get_their_owner_back(space, left_by, driver):
    restore(space, f"0.2.0/journal-2-{left_by}")
    assert journal(space)["version"] == "2"
    assert_resize_finishes(space, driver, **retention())
    live = space.all("statefulsets")
    assert [each["spec"]["persistentVolumeClaimRetentionPolicy"] for each in live.values()] == [
        DELETES_PVCS
    ] * 2

    def owners():
        references = (each["metadata"].get("ownerReferences", []) for each in space.all(CLAIMS).values())
        return {tuple(owner["uid"] for owner in each) for each in references}

    wait_for(lambda: owners() == {(each["metadata"]["uid"],) for each in live.values()}, "the PVCs' owners")


def database(version):
    spec = {"replicas": 3, "serviceName": f"peers-{version}"} | retention()
    return [selecting(sts(image=f"app:{version}", **spec), {"app" if version == 1 else "name": "db"})]


def writer(version):
    workload = deployment("writer", f"app:{version}", mounts=["data"])
    return [selecting(workload, {"app" if version == 1 else "name": "writer"}), claim("data")]


def assert_recreated(space, claims):
    await_finished(space)
    images = {pod["spec"]["containers"][0]["image"] for pod in space.all("pods").values()}
    assert (images, claims_in_use(space), space.status()) == ({"app:2"}, claims, "deployed")


def test_the_statefulset_in_journal_3_gets_its_new_selector_one_pod_at_a_time(space):
    restore(space, "0.2.0/journal-3-statefulset")
    assert (journal(space)["version"], space.all("statefulsets")) == ("3", {})
    claims = space.uids(CLAIMS)
    with recorded(space) as course:
        space.plugin("upgrade", database(2), "--recreate", "--timeout=60s")
        assert_recreated(space, claims)
        assert course().fewest_up("db") == 2
    assert space.policy() == DELETES_PVCS


def test_the_deployment_in_journal_3_gets_its_new_selector_with_one_writer_at_a_time(space):
    restore(space, "0.2.0/journal-3-deployment")
    assert (journal(space)["version"], space.all("deployments")) == ("3", {})
    claims = space.uids(CLAIMS)
    with recorded(space) as course:
        space.plugin("upgrade", writer(2), "--recreate", "--timeout=60s")
        assert_recreated(space, claims)
        assert course().most_mounts("data") == 1


def test_a_paused_statefulset_is_rolled_out_and_gets_its_update_strategy_back(space):
    restore(space, "0.2.0/held-statefulset")
    assert set(note(space, "statefulsets", "db", "held")) == {"version", "partition", "heldAt", "strategy"}
    claims = space.uids(CLAIMS)
    assert "[workload-recreate]" in status(space)
    assert recover(space).count(": evicted") == 2
    assert_recreated(space, claims)
    strategy = space.get("statefulsets", "db")["spec"]["updateStrategy"]
    assert strategy == {"type": "RollingUpdate", "rollingUpdate": {"partition": 0}}


def test_a_deployment_that_was_stopped_for_helm_is_scaled_back_up_and_then_upgraded(space):
    restore(space, "0.2.0/held-deployment")
    assert set(note(space, "deployments", "writer", "held")) == {"version", "stops", "replicas"}
    claims = space.uids(CLAIMS)
    assert space.get("deployments", "writer")["spec"]["replicas"] == 0
    recover(space)
    assert space.get("deployments", "writer")["spec"]["replicas"] == 1
    with recorded(space) as course:
        space.plugin("upgrade", writer(2), "--recreate", "--timeout=60s")
        assert_recreated(space, claims)
        assert course().most_mounts("data") == 1


def test_a_deployment_that_a_restart_left_at_zero_gets_its_replicas_and_field_managers_back(space):
    restore(space, "0.2.0/restarting")
    assert note(space, "deployments", "web", "restarting")["version"] == 1
    assert "recover pvc/data" in status(space)
    recover(space)
    wait_for(lambda: space.get("deployments", "web")["status"].get("readyReplicas"), "the pod")
    live = space.get("deployments", "web")
    managers = live["metadata"]["managedFields"]
    owners = [each["manager"] for each in managers if "f:replicas" in each["fieldsV1"].get("f:spec", {})]
    assert (live["spec"]["replicas"], owners) == (1, ["helm"])
    assert "helm-milvus/restarting" not in live["metadata"]["annotations"]
    assert space.get(CLAIMS, "data")["status"]["capacity"] == {"storage": "2Gi"}

    # The controller has copied the annotation to the ReplicaSet, so kubectl rollout undo could restore it.
    (replica_set,) = space.all("replicasets").values()
    assert "helm-milvus/restarting" not in replica_set["metadata"]["annotations"]


def test_a_reinstall_is_judged_by_the_milvus_that_last_used_the_pvcs(space, charts):
    restore(space, "0.2.0/last-used-by")
    user, old = space.helm4, note(space, CLAIMS, "data-r-etcd-0", "last-used-by")
    assert old["format"] == 1

    older_with_defaults = preflight(user, charts["4.2.58"])
    assert found(older_with_defaults) == {
        "milvus-version-path",
        "milvus-queue-switch",
        "milvus-data-location",
    }
    same = sets("pulsar.enabled=true", "pulsarv3.enabled=false", "minio.bucketName=mine")
    without_pvcs = preflight(user, charts["5.0.19"], *same, "--set=etcd.persistence.enabled=false")
    assert found(without_pvcs) == {"data-detached"}

    claims = space.uids(CLAIMS)
    output = said(user.run("helm", "milvus", "upgrade", "--install", "r", charts["5.0.19"], *same, "--wait"))
    assert "Milvus 2.6.15 (cluster, pulsar)" in " ".join(output.split())
    assert (space.uids(CLAIMS), note(space, CLAIMS, "data-r-etcd-0", "last-used-by")) == (claims, old)


def test_a_history_with_stored_hook_1_can_be_upgraded_and_rolled_back_to(space):
    restore(space, "0.1.0/stored-hook-1")
    before = stores(space)
    assert space.preflight(milvus_like(space, 3), *HOOK)["verdict"] == "safe"
    space.helm(milvus_like(space, 3), *HOOK)
    output = said(space.helm4.run("helm", "milvus", "rollback", "r", "2"))
    assert "from revisions 1, 2 of release r" in output and "Nothing to do" not in output
    assert template_sizes(space) == ["2Gi", "2Gi"]
    space.await_collector()
    space.helm4.run("helm", "milvus", "rollback", "r", "1")
    assert template_sizes(space) == ["1Gi", "1Gi"]
    space.await_collector()
    assert (stores(space), space.status(), set(space.sizes().values())) == (before, "deployed", {"3Gi"})


@pytest.mark.parametrize("hook", ["shell", "binary"])
def test_the_stored_hook_of_0_2_0_stays_in_its_revisions_and_serves_a_rollback(space, hook):
    """The Job of the binary hook runs today's program, with the input that 0.2.0 stored for it."""

    def stored():
        return [space.helm4.run("helm", "get", "hooks", "r", f"--revision={n}").stdout for n in (1, 2)]

    restore(space, f"0.2.0/stored-{hook}-hook")
    before, hooks = stores(space), stored()
    space.plugin("upgrade", milvus_like(space, 3))
    space.await_collector()
    space.helm4.run("helm", "milvus", "rollback", "r", "2")
    assert (template_sizes(space), stored()) == (["2Gi", "2Gi"], hooks)
    space.await_collector()
    # Plain Helm cannot change a volumeClaimTemplate, so this succeeds only if the stored hook does its work.
    space.helm4.run("helm", "rollback", "r", "1")
    assert template_sizes(space) == ["1Gi", "1Gi"]
    space.await_collector()
    assert (stores(space), space.status(), set(space.sizes().values())) == (before, "deployed", {"3Gi"})
