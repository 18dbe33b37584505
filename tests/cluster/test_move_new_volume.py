"""A move deletes no PersistentVolume that it has not seen empty. The real copy script runs here, on
folders."""

import pytest

from support.cluster.api import path_of, wait_for
from support.cluster.invariant import CLAIMS, VOLUMES
from support.moving import invariant_held, move, nfs_volume, run_until, storage_class, volume_state, volumes
from support.objects import sts

LATE = {"volumeBindingMode": "WaitForFirstConsumer"}
BY_THE_TEST = "nfs.test/subdir"
AS_IT_WAS, LEFT = ("Available", "Delete"), ("Released", "Retain")


def install_on(space, request, folder):
    old = storage_class(space, request, "old")
    nfs_volume(space, old, folder, old)
    (folder / "data").write_text("ours")
    space.install([sts(cls=old, replicas=1)], "--wait")


def copy_claim(space):
    return next(each for name, each in space.all(CLAIMS).items() if "-copy-" in name)


def files_in(folder):
    return {str(each.relative_to(folder)): each.read_text() for each in folder.rglob("*") if each.is_file()}


@pytest.mark.parametrize("binding", [{}, LATE], ids=["immediate", "late"])
def test_an_available_volume_with_data_is_given_back_as_it_was(space, request, tmp_path, binding):
    install_on(space, request, tmp_path / "old")
    new = storage_class(space, request, "new", **binding)
    nfs_volume(space, new, tmp_path / "new", new)
    (tmp_path / "new/theirs").write_text("theirs")
    spec, pods = space.api.call("GET", path_of(VOLUMES, name=new))["spec"], space.uids("pods")
    with invariant_held(space):
        output = move(space.helm4, "db", f"--storage-class={new}", code=1)
        assert volume_state(space, new) == AS_IT_WAS
    assert space.api.call("GET", path_of(VOLUMES, name=new))["spec"] == spec
    assert "is not empty" in output and f"{new} existed before the move, and was not deleted" in output
    assert files_in(tmp_path / "new") == {"theirs": "theirs"}
    assert (space.uids("pods") == pods) == (not binding)

    (tmp_path / "new/theirs").unlink()
    with invariant_held(space):
        move(space.helm4, "db", f"--storage-class={new}")
    assert (volumes(space), files_in(tmp_path / "new")) == ({"data-db-0": new}, {"data": "ours"})


@pytest.mark.parametrize("how", ["abort", "half-bound", "no-pod"])
def test_a_volume_that_no_pod_has_looked_at_is_not_deleted(space, request, proxy, tmp_path, how):
    space.install([sts(replicas=1)], "--wait")
    new, user = storage_class(space, request, "new", provisioner=BY_THE_TEST), space.user(server=proxy.url)
    command = ["helm", "milvus", "move", "db", f"--storage-class={new}", "--yes"]
    # It comes first, because the move takes a volume that is younger than its PVC for a provisioned one.
    nfs_volume(space, new, tmp_path / "new", new)
    if how == "half-bound":
        # A volume that is too small stays promised to a PVC that remains Pending, as if in mid-binding.
        assert run_until(user, proxy, [*command, "--size=2Gi"], f"POST .*/{CLAIMS}")
        claim = {key: copy_claim(space)["metadata"][key] for key in ("namespace", "name", "uid")}
        space.api.call("PATCH", path_of(VOLUMES, name=new), {"spec": {"claimRef": claim}})
    with invariant_held(space):
        if how == "no-pod":
            assert run_until(user, proxy, command, f"POST .*/{CLAIMS}")
            proxy.fail("POST .*/pods\\?(?!.*dryRun)", 403, 60)
            user.run(*command, code=1)
        else:
            assert how != "abort" or run_until(user, proxy, command, f"POST .*/{CLAIMS}")
            move(space.helm4, "db", "--undo")
        assert volume_state(space, new) == AS_IT_WAS


@pytest.mark.parametrize(
    ("folder", "server", "words"),
    [
        ("export", "nfs.test", "contains PersistentVolume"),
        ("export/db", "nfs.test", "is the same storage as PersistentVolume"),
        ("export/db/empty", "nfs.test", "lies inside PersistentVolume"),
        ("export/db/empty", "alias.test", "lies inside, the old one"),
    ],
    ids=["contains", "same", "inside", "inside-by-another-name"],
)
def test_a_provisioned_folder_that_overlaps_with_the_old_one_is_refused(
    space, request, proxy, tmp_path, folder, server, words
):
    def provision():
        claim = {key: copy_claim(space)["metadata"][key] for key in ("namespace", "name", "uid")}
        made.append(nfs_volume(space, f"pvc-{claim['uid']}", tmp_path / folder, new, server, claimRef=claim))

    install_on(space, request, tmp_path / "export/db")
    new, made, old, pods = (
        storage_class(space, request, "new", provisioner=BY_THE_TEST),
        [],
        volumes(space),
        space.uids("pods"),
    )
    proxy.arm(f"POST .*/{CLAIMS}", "pause", provision)
    with invariant_held(space):
        output = move(space.user(server=proxy.url), "db", f"--storage-class={new}", code=1)
        wait_for(lambda: volume_state(space, made[0]) in (LEFT, None), "the volume to be released")
        assert volume_state(space, made[0]) == LEFT
    assert words in output and "would delete data that is in use" in output
    assert (volumes(space), files_in(tmp_path / "export")) == (old, {"db/data": "ours"})
    assert (space.uids("pods") == pods) == (server == "nfs.test")


def test_a_path_pattern_without_the_claims_name_is_refused_before_anything_is_created(space, request):
    pattern = "${.PVC.namespace}/${.PVC.annotations.nfs.io/storage-path}"
    new = storage_class(space, request, "new", provisioner=BY_THE_TEST, parameters={"pathPattern": pattern})
    space.install([sts(replicas=1)], "--wait")
    before = space.state()
    assert "the pathPattern of" in move(space.helm4, "db", f"--storage-class={new}", "--timeout=3s", code=2)
    assert space.state() == before
