"""Which of the old PVCs that a move has kept helm milvus status offers to delete."""

from support.cluster.api import wait_for
from support.cluster.invariant import CLAIMS
from support.commands import installations
from support.moving import kept_names, move, volumes
from support.objects import retention, sts


def kept_volumes(space):
    (installation,) = installations(space.helm4)
    return {each["name"]: each for each in installation["keptVolumes"]}


def test_the_only_copy_is_not_offered_and_the_advice_gets_its_data_back(space):
    space.install([sts(replicas=1, **retention())], "--wait")
    old = volumes(space)
    move(space.helm4, "db", "--storage-class=other")
    (first,) = kept_names(space)
    move(space.helm4, "db", "--size=500Mi")
    assert [bool(each["free"]) for each in kept_volumes(space).values()] == [True, True]
    space.kubectl("delete", "pvc", *(set(kept_names(space)) - {first}))
    assert kept_volumes(space)[first]["free"]

    space.kubectl("scale", "sts/db", "--replicas=0")
    wait_for(lambda: not space.get(CLAIMS, "data-db-0"), "the PVC to go")
    text = " ".join(space.helm4.run("helm", "milvus", "status").stdout.split())
    assert "kubectl delete pvc" not in text
    assert "may hold the only copy of its data: PVC data-db-0 no longer exists" in text

    space.kubectl("scale", "sts/db", "--replicas=1")
    space.settle()
    found = kept_volumes(space)[first]
    assert found["free"] == "" and "not known to be a copy" in found["onlyCopy"]
    space.helm4.run(*found["restore"].split(), "--yes")
    assert volumes(space) == old
    assert [each["free"] for each in kept_volumes(space).values()] == [""]
