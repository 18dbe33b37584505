"""status --all-namespaces, on a cluster of its own, since it would read all that other tests have left."""

from collections import Counter

from support.cluster.api import wait_for
from support.commands import installations
from support.manual import Reader
from support.milvus_charts import AS_IN_THE_GUIDES, write_chart
from support.milvus_release import await_running
from support.objects import sts
from support.space import Space


def test_all_namespaces_is_one_table_and_asks_each_node_once(shared_cluster, tmp_path):
    cluster = shared_cluster.fresh()
    spaces = [Space(cluster, tmp_path) for _ in range(3)]
    for space in spaces:
        for release in "ab":
            space.helm([sts(release, replicas=4)], release=release)
    for space, percent in zip(spaces, (10, 10, 85), strict=True):
        space.settle()
        space.fill_volumes(percent)
    mark = space.audit_mark()
    text = space.helm4.run("helm", "milvus", "status", "-A").stdout
    nodes = {pod["spec"]["nodeName"] for each in spaces for pod in each.all("pods").values()}

    def asked():
        made = {
            each["auditID"]: each["objectRef"]
            for each in space.audit(mark)
            if "/proxy/" in each["requestURI"]
        }
        return Counter(each["name"] for each in made.values())

    wait_for(lambda: len(asked()) >= len(nodes), "the audit log")
    assert asked() == Counter(nodes)
    table, *problems, verdict = text.split("\n\n")[1:]
    assert [row.split()[4] for row in table.splitlines()].count("85%") == 2 and len(table.splitlines()) == 7
    assert [each.split()[0] for each in problems] == ["WARNING"] * 2
    assert verdict == "Health: 4 healthy, 2 unhealthy (2 warnings)\n"
    assert len(installations(space.helm4, "-A", "--verbose")) == 6


def test_the_guide(shared_cluster, tmp_path):
    space = Space(shared_cluster.fresh(), tmp_path)
    space.helm4.run("helm", "install", "my", write_chart("5.0.19", tmp_path / "milvus", AS_IN_THE_GUIDES))
    await_running(space)
    for ordinal in range(3):
        space.cluster.kubelet.usage[space.name, f"data-my-etcd-{ordinal}"] = (9600 << 20, 400 << 20)
    with Reader(space.helm4, "check-health.md", instead={"vectors": space.name}) as reader:
        reader.runs()
        reader.runs(failures=[2])
        reader.runs()
