"""What --undo aborts, and which volumes --restore-old-data brings back, after several moves and kills."""

import pytest

from support.cluster.api import wait_for
from support.commands import installations
from support.moving import RESTORE, invariant_held, kept, kept_names, move, run_until, volumes
from support.objects import claim, deployment, sts

EVICTION = "POST .*/db-1/eviction"


def command(*arguments):
    return ["helm", "milvus", "move", *arguments, "--yes"]


def test_only_the_last_move_is_restored_and_only_as_far_as_it_came(space, proxy):
    space.install([sts(replicas=3)], "--wait")
    with invariant_held(space):
        move(space.helm4, "db", "--storage-class=other")
        between = volumes(space)
        assert run_until(space.user(server=proxy.url), proxy, command("db", "--size=500Mi"), EVICTION)
        before = space.journals()
        assert "It will be aborted" in move(space.helm4, "db", "--undo", "--dry-run")
        assert space.journals() == before != []
        output = move(space.helm4, "db", "--undo")
        assert "PVC data-db-0 has moved already" in output and output.count("has moved already") == 1
        assert "with its data as of 20" in move(space.helm4, "db", RESTORE)
        assert "Nothing to restore" in move(space.helm4, "db", RESTORE)
    assert volumes(space) == between
    by = [each["keptBy"] for each in installations(space.helm4)[0]["keptVolumes"]]
    assert sorted(by) == ["move", "move", "move", "undo"]


@pytest.mark.parametrize("at", ["POST .*/pods\\?", "POST .*/eviction"], ids=["measuring", "stopping"])
def test_undo_only_aborts_however_often_it_is_run(space, proxy, at):
    space.install([sts(replicas=1)], "--wait")
    with invariant_held(space):
        move(space.helm4, "db", "--storage-class=other")
        current = volumes(space)
        assert run_until(space.user(server=proxy.url), proxy, command("db", "--size=500Mi"), at)
        move(space.helm4, "db", "--undo")
        assert volumes(space) == current
        before = space.state()
        output = move(space.helm4, "db", "--undo")
        assert (volumes(space), space.state()) == (current, before)
        assert f"helm milvus move {RESTORE} db -n {space.name}" in output
        space.helm4.run("helm", "milvus", "recover", "db", "--yes")  # removes the pod that measured


def test_a_repeated_restore_goes_no_further_back(space, proxy):
    space.install([sts(replicas=1)], "--wait")
    first, user = volumes(space), space.user(server=proxy.url)
    move(space.helm4, "db", "--storage-class=other")
    second, (oldest,) = volumes(space), kept_names(space)
    assert run_until(user, proxy, command("db", "--size=500Mi"), "POST .*/eviction")
    for arguments in (["db", RESTORE], [f"pvc/{oldest}", "--undo"]):
        assert "until it has ended" in move(space.helm4, *arguments, code=2)
    move(space.helm4, "db", "--size=500Mi")
    third = volumes(space)

    assert run_until(user, proxy, command("db", RESTORE), "POST .*/eviction")
    move(space.helm4, "db", "--undo")
    assert volumes(space) == third
    move(space.helm4, "db", RESTORE)
    space.kubectl("delete", "pvc", *(set(kept_names(space)) - {oldest}))
    assert "Nothing to restore" in move(space.helm4, "db", RESTORE)
    assert volumes(space) == second

    by_name = (f"pvc/{oldest}", "--undo")
    assert run_until(user, proxy, command(*by_name), f"DELETE .*/{oldest}")
    for _ in range(2):
        assert f"has the volume of PVC {oldest} now" in move(space.helm4, *by_name)
        assert volumes(space) == first


def test_a_claim_never_goes_back_to_the_volume_of_an_earlier_one_of_its_name(space):
    release = [claim("data", cls="standard"), deployment(mounts=["data"])]
    space.install(release, "--wait")
    move(space.helm4, "pvc/data", "--size=500Mi")
    space.helm4.run("helm", "uninstall", "r", "--wait")
    space.install(release, "--wait")
    fresh = volumes(space)
    assert "Nothing to restore" in move(space.helm4, "pvc/data", RESTORE)
    assert volumes(space) == fresh and list(kept(space)) == ["data"]


def test_a_restore_finishes_an_interrupted_one_and_then_does_its_own(space, proxy):
    space.install([sts()], "--wait")
    old = volumes(space)
    with invariant_held(space):
        move(space.helm4, "db", "--storage-class=other")
        assert run_until(space.user(server=proxy.url), proxy, command("pvc/data-db-1", RESTORE), EVICTION)
        move(space.helm4, "pvc/data-db-0", RESTORE)
    assert volumes(space) == old


def test_replicas_that_are_all_down_can_be_put_back(space):
    space.install([sts()], "--wait")
    old, broken = volumes(space), space.cluster.kubelet.broken_pods
    move(space.helm4, "db", "--storage-class=other")
    broken.update({(space.name, "db-0"), (space.name, "db-1")})
    before = set(space.uids("pods").values())
    space.kubectl("delete", "pod", "db-0", "db-1", "--wait=false")
    wait_for(lambda: len(set(space.uids("pods").values()) - before) == 2, "the new pods")
    wait_for(lambda: all("nodeName" in each["spec"] for each in space.all("pods").values()), "their node")
    broken.discard((space.name, "db-0"))
    move(space.helm4, "pvc/data-db-0", RESTORE)
    broken.clear()
    move(space.helm4, "db", RESTORE)
    assert volumes(space) == old
