"""A real etcd keeps its quorum and its data while --recreate gives its StatefulSet a new selector."""

from support.node.stores import Etcd
from support.node.workloads import etcd
from support.objects import service
from support.recreating import await_budget, await_finished, budget, claims_in_use, recorded, selecting


def test_etcd_keeps_its_quorum_through_a_new_selector_and_a_larger_size(node, space):
    def release(size, labels):
        # The writer finds the members by this label.
        members = selecting(etcd(space, size, "standard"), labels, app="etcd")
        return [service("etcd", clusterIP="None", selector=labels), members, budget(labels)]

    wanted = release("500Mi", {"name": "etcd", "component": "store"})
    space.install(release("400Mi", {"release": "r"}))
    await_budget(space, 1)
    members, claims, pods = Etcd(node, space.name), claims_in_use(space), space.uids("pods")
    with recorded(space) as course:
        with members.under_load():
            space.plugin("upgrade", wanted, "--recreate")
        await_finished(space)
        assert course().fewest_up("etcd") == 2 and course().fewest_endpoints("etcd") >= 2
    assert members.fewest_ready == 2 and members.lost() == set()
    assert claims_in_use(space) == claims and not set(pods.values()) & set(space.uids("pods").values())
    assert all("restarting member" in space.kubectl("logs", f"etcd-{n}").stdout for n in range(3))
    space.helm(wanted)
