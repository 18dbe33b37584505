"""Moves of PVCs to new volumes on a real node, where real data must arrive unchanged."""

import contextlib
import os
import re
import signal
import stat
import subprocess

import pytest

from support.cluster.api import path_of, wait_for
from support.cluster.invariant import CLAIMS, VOLUMES
from support.cluster.storage_driver import volume_for
from support.drivers import DELETE, EVICTION
from support.moving import invariant_held, kept, kept_names, move, run_until, storage, volume_state, volumes
from support.node.disks import DRIVER
from support.node.stores import Etcd, Minio, pod_of
from support.node.workloads import IDLE, etcd, mebibytes, minio, mount_of, replicas, shell, single, with_pod
from support.objects import claim, merged, named, service, sts, template
from support.space import said

SUM = "cd /data && cat $(find . -type f | sort) | sha256sum"


def test_etcd_moves_to_smaller_volumes_under_load_and_keeps_its_quorum(node, space):
    def release(size, cls):
        return [service("etcd", clusterIP="None"), etcd(space, size, cls)]

    space.install(release("800Mi", "standard"))
    members, old = Etcd(node, space.name), volumes(space)
    with invariant_held(space), members.under_load():
        space.plugin("upgrade", release("400Mi", "late"), "--move-volumes")
    assert members.fewest_ready == 2 and members.lost() == set()
    assert (storage(space), kept(space)) == ({("400Mi", "late")}, old)
    assert all(mebibytes(space, f"etcd-{n}") < 400 for n in range(3))
    assert all("restarting member" in space.kubectl("logs", f"etcd-{n}").stdout for n in range(3))
    space.helm(release("400Mi", "late"))


def test_minio_in_a_deployment_moves_and_goes_back(node, space):
    space.install(minio("400Mi", "fixed"), "--wait", user=space.helm3)
    objects, old = Minio(node, space.name), volumes(space)
    with invariant_held(space):
        with objects.under_load():
            assert "DOWNTIME" in said(
                space.plugin("upgrade", minio("600Mi", "fixed"), "--move-volumes", user=space.helm3)
            )
        assert objects.lost() == set() and mebibytes(space, "minio") > 500
        space.helm(minio("600Mi", "fixed"), user=space.helm3)
        new = volumes(space)
        move(space.helm3, "pvc/data", "--restore-old-data")
    assert (volumes(space), kept(space), storage(space)) == (old, new, {("400Mi", "fixed")})
    (address,) = objects.addresses()
    key, value = next(iter(objects.written.items()))
    assert objects.call(address, "GET", f"/bucket/{key}") == value


def fill(root, user, group):
    """With all that a careless copy would lose."""
    (root / "-dir with\nnewline").mkdir()
    names = [
        "-dir with\nnewline/é $(x) *",
        ".hidden",
        "read-only",
        "setuid",
        "sparse",
        os.fsdecode(b"\xff\xfe"),
    ]
    for name in names:
        (root / name).write_bytes(os.urandom(5000))
        os.setxattr(root / name, "user.note", b"kept")
    os.truncate(root / "sparse", 600 << 20)
    (root / "hard").hardlink_to(root / names[0])
    (root / "dangling").symlink_to("/no/where")
    (root / "empty").mkdir()
    os.mkfifo(root / "pipe")
    for path in root.rglob("*"):
        if path.name != "lost+found":
            os.chown(path, user, group, follow_symlinks=False)
            os.utime(path, ns=(10**18, 10**18 + 123), follow_symlinks=False)
    for name, mode in {"read-only": 0o400, "setuid": 0o4750, "empty": 0o500}.items():
        (root / name).chmod(mode)


def survey(root):
    def describe(path):
        info = path.lstat()
        common = (info.st_mode, info.st_uid, info.st_gid, info.st_mtime_ns)
        if not stat.S_ISREG(info.st_mode):
            return common, path.is_symlink() and path.readlink()
        with path.open("rb") as content:
            notes = {name: os.getxattr(path, name) for name in os.listxattr(path)}
            return common, info.st_nlink, info.st_size, info.st_blocks < 2000, notes, content.read(9000)

    return {path.relative_to(root): describe(path) for path in root.rglob("*") if path.name != "lost+found"}


@pytest.mark.parametrize("who", ["named", "in-the-image", "root"])
def test_a_copy_keeps_all_that_files_have(space, who):
    # The kubelet would change the modes at every start, unless told to look only at the top folder.
    context = {"fsGroupChangePolicy": "OnRootMismatch"}
    if who == "in-the-image":
        context["runAsUser"] = None
    if who == "root":
        space.kubectl(
            "label", "--overwrite", "namespace", space.name, "pod-security.kubernetes.io/enforce=baseline"
        )
        context = {"runAsUser": 0, "runAsNonRoot": None, "fsGroup": None}
    space.install([replicas(cls="offline", pod=merged(IDLE, {"securityContext": context}))])
    root = mount_of(space, volumes(space)["data-db-0"])
    fill(root, *((77, 88) if who == "root" else (1001, 1001)))
    before = survey(root)
    move(space.helm4, "db", "--storage-class=standard")
    assert survey(mount_of(space, volumes(space)["data-db-0"])) == before and len(before) == 11


def test_the_kubelets_folders_for_sub_paths_become_the_users(space):
    mounts = [
        {"name": "data", "mountPath": "/data", "subPath": "[a] $(b)/db"},
        {"name": "data", "mountPath": "/logs", "subPathExpr": "logs-$(WHO)"},
    ]
    container = IDLE["containers"][0] | {"volumeMounts": mounts, "env": [{"name": "WHO", "value": "web"}]}
    space.install(single(pod=IDLE | {"containers": [container]}), "--wait")
    shell(space, "web", "echo a >/data/a; echo b >/logs/b")
    other = mount_of(space, volumes(space)["data"]) / "other"
    other.mkdir()
    assert "cannot keep the owner of other" in move(space.helm4, "pvc/data", "--size=500Mi", code=2)
    other.rmdir()
    with invariant_held(space):
        move(space.helm4, "pvc/data", "--size=500Mi")
    assert shell(space, "web", "cat /data/a /logs/b; stat -c %a /data").split() == ["a", "b", "2775"]


def test_a_pod_that_names_its_node_cannot_write_behind_the_copy(space, proxy):
    """The kubelet mounts a terminating PVC. Only the scheduler holds pods back."""

    def intrude():
        pod = single(pod=IDLE | {"nodeName": "node-0"})[1]["spec"]["template"]["spec"]
        space.apply(named("v1", "Pod", "late", spec=pod))
        shell(
            space,
            "late",
            "echo late >/data/note; (while echo more >>/data/log; do sleep 0.1; done) >&- 2>&- &",
        )

    space.install(single(), "--wait")
    proxy.arm(EVICTION, "pause", lambda: proxy.arm("PATCH .*/configmaps", "pause", intrude))
    with invariant_held(space):
        move(space.user(server=proxy.url), "pvc/data", "--size=500Mi")
    assert shell(space, "web", "cat /data/note") == "late\n"
    space.helm(single("500Mi", pod=IDLE | {"nodeName": "node-0"}), "--wait")
    assert "sets nodeName" in move(space.helm4, "pvc/data", "--size=400Mi", code=2)


def test_what_cannot_be_read_or_kept_or_will_not_fit_is_refused_while_the_pod_runs(space):
    space.install([replicas("800Mi")])
    before, file = space.state(), mount_of(space, volumes(space)["data-db-0"]) / "roots"
    file.touch(0o600)
    assert "user 1001 cannot read roots" in move(space.helm4, "db", "--size=400Mi", code=2)
    file.chmod(0o644)
    assert "cannot keep the owner of roots" in move(space.helm4, "db", "--size=400Mi", code=2)
    os.chown(file, 1001, 1001)
    shell(space, "db-0", "fallocate -l 500M /data/roots")
    assert "holds 500Mi, which will not fit in 400Mi" in move(space.helm4, "db", "--size=400Mi", code=2)
    assert "will not fit in 510Mi" in move(space.helm4, "db", "--size=510Mi", code=2)
    assert "bash" in move(space.helm4, "db", "--size=600Mi", "--move-image=app:1", code=2)
    assert space.state() == before


@pytest.mark.parametrize("cls", ["other", "late"])
def test_a_volume_with_someone_elses_files_keeps_them_and_their_owners(node, space, tmp_path, cls):
    """The kubelet gives all files to the fsGroup of a pod that mounts their volume."""
    space.install([replicas()])
    (tmp_path / "files").mkdir()
    (tmp_path / "files/theirs").write_text("theirs")
    os.chown(tmp_path / "files/theirs", 77, 88)
    theirs = claim("theirs", "400Mi", volumeMode="Filesystem")
    volume = volume_for(merged(theirs, {"metadata": {"namespace": "", "uid": space.name}}), cls, DRIVER)
    disk = node.disks.file_of(volume)
    subprocess.run(["/sbin/mkfs.ext4", "-q", "-d", tmp_path / "files", disk, "400M"], check=True)
    space.api.call("POST", path_of(VOLUMES), merged(volume, {"spec": {"claimRef": None}}))
    name, old = volume["metadata"]["name"], volumes(space)
    with invariant_held(space):
        assert "the new volume is not empty" in move(space.helm4, "db", f"--storage-class={cls}", code=1)
        assert (volumes(space), volume_state(space, name)) == (old, ("Available", "Delete"))
    space.api.call("DELETE", path_of(VOLUMES, name=name))
    wait_for(lambda: not subprocess.check_output(["losetup", "-j", disk]), "the volume to be unmounted")
    found = subprocess.check_output(["/sbin/debugfs", "-R", "stat theirs", disk], text=True)
    assert re.search(r"User: +77 +Group: +88 .*Size: 6\n", found), found


def test_the_two_volumes_of_a_replica_are_always_of_one_moment(space):
    """Each start of the pod adds a line to both."""

    def release(cls):
        mounts = [{"name": name, "mountPath": f"/{name}"} for name in ("data", "log")]
        pod = pod_of(
            "app:1", "echo | tee -a /data/starts >>/log/starts; trap exit TERM; sleep 1000000 & wait", 0, ""
        )
        container = merged(pod["containers"][0], {"volumeMounts": mounts, "readinessProbe": None})
        templates = [template("400Mi", name, cls) for name in ("data", "log")]
        return [with_pod(sts(templates=templates, replicas=1), pod | {"containers": [container]})]

    def starts():
        return shell(space, "db-0", "sleep 1; wc -l </data/starts; wc -l </log/starts").split()

    space.install(release("standard"))
    with invariant_held(space):
        space.plugin("upgrade", release("late"), "--move-volumes")
        assert starts() == ["2", "2"]
        move(space.helm4, f"pvc/{kept_names(space)[0]}", "--undo")
        assert starts() == ["2", "2"] and storage(space) == {("400Mi", "standard")}


def copier(space):
    """Where the new volume is mounted, once the copy has begun."""

    def find():
        for name, each in space.all(CLAIMS).items():
            if "-copy-" in name and "volumeName" in each["spec"]:
                with contextlib.suppress(StopIteration):
                    target = mount_of(space, each["spec"]["volumeName"])
                    return (target / "a").exists() and target
        return None

    return wait_for(find, "the copy")


def test_a_full_target_an_unreadable_file_and_a_corrupted_copy_leave_the_replica_on_its_old_data(
    space, proxy
):
    space.install(
        [replicas("800Mi", pod=merged(IDLE, {"securityContext": {"fsGroupChangePolicy": "OnRootMismatch"}}))]
    )
    shell(space, "db-0", "cd /data; echo data >a; mkdir b; head -c 370m /dev/zero >b/large")
    old, data, user = volumes(space), shell(space, "db-0", SUM), space.user(server=proxy.url)

    def assert_unmoved(output, words):
        assert words in output and "is on its old volume" in output
        assert (volumes(space), kept(space), space.template_sizes()) == (old, {}, ["800Mi"])
        assert shell(space, "db-0", SUM) == data

    with invariant_held(space):
        assert_unmoved(move(user, "db", "--size=400Mi", code=1), "the new volume is too small")

        # After it was measured, so that only the copy can find it.
        proxy.arm(
            "POST .*/configmaps", "pause", lambda: (mount_of(space, old["data-db-0"]) / "roots").touch(0o600)
        )
        output = move(user, "db", "--size=600Mi", code=1)
        (mount_of(space, old["data-db-0"]) / "roots").unlink()
        assert_unmoved(output, "cannot read roots")

        def corrupt():
            file = copier(space) / "a"
            wait_for(lambda: file.stat().st_mtime == source.st_mtime, "the file to be whole")
            file.write_text("dato\n")
            os.utime(file, ns=(source.st_atime_ns, source.st_mtime_ns))

        source = (mount_of(space, old["data-db-0"]) / "a").stat()
        proxy.arm(EVICTION, "pause", lambda: proxy.arm("POST .*/pods\\?", "pause", corrupt))
        assert_unmoved(move(user, "db", "--size=600Mi", code=1), "the copy differs from the original in a.")


@pytest.mark.parametrize("target", ["db", "pvc/data"])
def test_killed_in_each_phase_the_next_run_goes_on(space, proxy, target):
    """One or two kills for each phase, with real data. The unit tests kill it at every write."""
    space.install([replicas("800Mi")] if target == "db" else single("800Mi"), "--wait")
    pod = "db-0" if target == "db" else "web"
    shell(space, pod, "head -c 5m /dev/urandom >/data/file")
    old, data, user = volumes(space), shell(space, pod, SUM), space.user(server=proxy.url)
    command = ["helm", "milvus", "move", target, "--size=400Mi", "--storage-class=late", "--yes"]
    recover = ["helm", "milvus", "recover", "r", "--yes"]
    with invariant_held(space):
        assert run_until(user, proxy, command, "POST .*/pods\\?")
        assert run_until(user, proxy, command, "POST .*/configmaps")
        assert run_until(user, proxy, recover, "DELETE .*/pods/")
        assert run_until(user, proxy, recover, f"POST .*/{CLAIMS}", "before")
        assert run_until(user, proxy, command, EVICTION)
        assert run_until(user, proxy, recover, "POST .*/pods\\?")  # the copy has begun
        # The PVC has lost its finalizer, so it is gone, and nothing has its name yet.
        assert run_until(user, proxy, command, f"PATCH .*/{CLAIMS}/", since=f"DELETE .*/{CLAIMS}/.*-copy-")
        assert run_until(user, proxy, recover, "PATCH .*/pods/")  # the pod may start again
        assert run_until(user, proxy, command, f"PATCH .*/{VOLUMES}/")  # a volume has its reclaim policy back
        assert target != "db" or run_until(user, proxy, command, DELETE)
        user.run(*recover)
    assert (storage(space), kept(space), shell(space, pod, SUM)) == ({("400Mi", "late")}, old, data)
    assert target != "db" or space.template_sizes() == ["400Mi"]


def test_killed_in_mid_copy_with_and_without_its_pod(space):
    space.install([replicas("800Mi")])
    shell(space, "db-0", "cd /data; echo data >a; mkdir b; head -c 400m /dev/zero >b/large")
    old, data = volumes(space), shell(space, "db-0", SUM)
    command = ["helm", "milvus", "move", "db", "--size=600Mi", "--yes"]

    def kill_in_mid_copy():
        run = space.helm4.start(*command)
        copier(space)
        os.killpg(run.pid, signal.SIGKILL)
        run.communicate()

    with invariant_held(space):
        kill_in_mid_copy()
        (name,) = [each for each in space.all("pods") if each.startswith("helm-milvus-copy-")]
        # The copy would otherwise race with the pod's grace period, and could finish first.
        space.kubectl("exec", name, "--", "bash", "-c", "kill -STOP -1")
        space.kubectl("delete", "pod", name)
        assert "copied and verified" in said(space.helm4.run(*command))
        assert (kept(space), shell(space, "db-0", SUM)) == (old, data)

        command[4] = "--size=700Mi"
        kill_in_mid_copy()
        space.helm4.run("helm", "milvus", "recover", "db", "--yes")
    assert (storage(space), shell(space, "db-0", SUM)) == ({("700Mi", "standard")}, data)
