"""Syncs by a real Argo CD, with auto-sync, prune and self-heal, and the files of examples/argocd."""

import json

import pytest

from support.cluster.api import wait_for
from support.commands import manifests_report
from support.milvus_charts import write_chart
from support.objects import (
    annotated,
    claim,
    config_map,
    deployment,
    in_namespace,
    job,
    merged,
    named,
    retention,
    sts,
)
from support.space import EXAMPLE, found

KEEP = {"helm.sh/resource-policy": "keep"}
SERVER_SIDE = {"spec": {"syncPolicy": {"syncOptions": ["ServerSideApply=true"]}}}
NO_RETRY = {"spec": {"syncPolicy": {"retry": {"limit": 0}}}}
# The plugin's own variable has precedence over the config file, so the script is rendered ahead, as by CI.
STOCK = {"spec": {"source": {"plugin": None, "path": "chart/rendered"}}}


def preflight(app, *flags):
    """Of the Application, with the files of its last commit."""
    return manifests_report(app.space.helm3, app.space.file(app.manifest), *flags)


@pytest.mark.parametrize("server_side", [False, True], ids=["client-side", "server-side"])
def test_install_growth_and_revert(app, space, server_side):
    if server_side:  # and in another namespace than Argo CD's, with no values file
        app.configure(SERVER_SIDE | {"metadata": {"namespace": space.name}})
        app.configure({"spec": {"source": {"plugin": {"env": None}}}})

    def sync(size):
        sizes = {"etcd": {"size": size, "replicas": 7}, "minio": {"size": size}}
        app.commit(EXAMPLE, sizes | {"logs": {"storageClass": "late"}})
        app.synced()

    sync("1Gi")
    before = space.identities()
    etcd, minio = f"{space.name}-etcd", f"{space.name}-minio"
    for size in ("2Gi", "1Gi"):
        sync(size)
        assert space.template_sizes(etcd) == space.template_sizes(minio) == [size]
        assert space.sizes()[f"data-{etcd}-6"] == space.sizes()[f"export-{minio}-1"] == "2Gi"
    assert space.identities() == before
    wait_for(lambda: not space.all("roles") and not space.all("secrets"), "the hook's objects to go")
    assert not space.journals()


def test_persistence_turned_off_is_stopped(app, space):
    kept = [annotated(claim(name), KEEP) for name in ("one", "two")]
    secret = named("v1", "Secret", "login", stringData={"password": "hunter2-hunter2"})
    good = [*kept, deployment(mounts=["one", "two"]), secret]
    app.commit_objects([*good, sts()])
    app.synced()
    before = app.versions()

    # Nothing in this commit holds or mounts a volume.
    app.commit_objects([deployment(image="app:2"), secret, config_map()])
    reason = app.refused()
    assert "nothing else would mount one, two" in reason
    assert "data-db-0, data-db-1" in reason
    assert app.versions() == before
    assert "hunter2" not in json.dumps([app.status(), space.all("jobs"), space.all("pods")])
    assert found(preflight(app)) == {"data-detached"}

    app.commit_objects([*good, sts(size="2Gi")])
    app.synced()
    assert space.sizes()["data-db-1"] == "2Gi"

    # With the check skipped, the kept PVCs outlive the prune.
    app.commit_objects([deployment(), sts(size="2Gi")], config={"skip": ["data-detached"]})
    app.synced()
    assert {"one", "two"} <= set(space.uids("persistentvolumeclaims"))
    assert not space.get("secrets", "login")


def test_a_queue_switch_is_stopped(app, space, tmp_path):
    app.configure(merged(NO_RETRY, SERVER_SIDE))
    old, new = (write_chart(version, tmp_path / version) for version in ("4.2.58", "5.0.19"))
    standalone = {"cluster": {"enabled": False}, "pulsarv3": {"enabled": False}}
    app.commit(old, standalone)
    app.synced()
    before = app.versions()

    app.commit(new, standalone)
    assert "[milvus-queue-switch]" in app.refused()
    assert app.versions() == before
    assert found(preflight(app)) == {"milvus-queue-switch"}

    app.commit(new, standalone | {"standalone": {"messageQueue": "rocksmq"}})
    app.synced()
    milvus = space.get("deployments", f"{space.name}-milvus-standalone")
    assert milvus["spec"]["template"]["spec"]["containers"][0]["image"].endswith("v2.6.15")


def test_a_class_that_cannot_expand_is_stopped(app, space):
    app.configure(NO_RETRY)

    def release(size, fixed_size, image):
        risky = sts(size=size, replicas=5, **retention())
        return [risky, sts("fixed", fixed_size, "fixed"), deployment(image=image)]

    app.commit_objects(release("1Gi", "1Gi", "app:1"))
    app.synced()
    before = app.versions()

    app.commit_objects(release("2Gi", "2Gi", "app:2"))
    assert "[storage-not-expandable]" in app.refused()
    assert app.versions() == before

    app.commit_objects(release("2Gi", "1Gi", "app:1"))
    app.synced()
    space.await_collector()
    assert space.identities() == before[-1]
    assert space.sizes()["data-db-4"] == "2Gi"


def test_a_revert_of_a_grown_ordinary_claim(app, space):
    ignore = [{"kind": "PersistentVolumeClaim", "jsonPointers": ["/spec/resources/requests/storage"]}]
    app.configure(NO_RETRY)

    def release(size, image):
        return [claim("files", size), deployment(image=image, mounts=["files"])]

    for commit in (release("1Gi", "app:1"), release("2Gi", "app:2")):
        app.commit_objects(commit)
        app.synced()
    before = app.versions()
    app.commit_objects(release("1Gi", "app:1"))
    assert "Set its size to 2Gi" in app.refused()
    assert app.versions() == before

    # The way that the manual gives to let such a revert through.
    ignore += app.manifest["spec"]["ignoreDifferences"]
    options = {"syncOptions": ["RespectIgnoreDifferences=true"]}
    space.api.call("PATCH", app.own_path(), {"spec": {"ignoreDifferences": ignore, "syncPolicy": options}})
    app.commit_objects(release("1Gi", "app:1"), config={"skip": ["storage-shrink"]})
    app.synced()
    assert space.sizes() == {"files": "2Gi"}
    assert space.get("deployments", "web")["spec"]["template"]["spec"]["containers"][0]["image"] == "app:1"


def test_taking_over_a_helm_release(app, space):
    app.configure(NO_RETRY)
    far = f"{space.name}-far"
    space.kubectl("create", "namespace", far)
    space.install([sts(), deployment()], release=space.name)
    app.commit_objects([sts("renamed"), deployment()])
    assert "[data-detached]" in app.refused()

    forcing = {"argocd.argoproj.io/sync-options": "Force=true,Replace=true"}
    files = claim("files")

    def release(image, *more):
        return [sts(), deployment(mounts=["files"]), annotated(job(hook=None, image=image), forcing), *more]

    app.commit_objects(release("app:1", files, in_namespace(claim("far"), far)))
    app.synced()
    app.commit_objects(release("app:2", annotated(files, forcing)))
    assert "Force and Replace" in app.refused()
    # Only preflight sees a namespace that the manifests no longer name.
    blockers = [each for each in preflight(app)["findings"] if each["severity"] == "blocker"]
    assert sorted(each["object"]["name"] for each in blockers) == ["far", "files"]


def test_the_script_on_a_stock_image(app, space, tmp_path):
    app.configure(merged(STOCK, NO_RETRY))

    def commit(*objects):
        (tmp_path / "next/rendered").mkdir(parents=True, exist_ok=True)
        stream = "\n---\n".join(map(json.dumps, objects))
        rendered = space.helm4.run("helm", "milvus", "render", "--target=argocd", stdin=stream).stdout
        (tmp_path / "next/rendered/all.yaml").write_text(rendered)
        app.commit(tmp_path / "next")

    kept = annotated(claim("kept"), KEEP)
    # A Job in an earlier wave gets a PVC that waits for its first pod.
    early = annotated(job(mounts=["late"], hook=None), {"argocd.argoproj.io/sync-wave": "-1"})
    rest = [early, claim("late", cls="late")]
    commit(*rest, kept, claim("files", "2Gi"), deployment(image="app:2", mounts=["files", "kept"]), sts())
    app.synced()
    before = app.versions()

    commit(*rest, kept, claim("files", "1Gi"), deployment(mounts=["files", "kept"]), sts(size="2Gi"))
    app.refused()
    assert app.versions() == before
    assert "It cannot go from 2Gi to 1Gi" in app.hook_log()

    space.apply(config_map("helm-milvus-move-db"))
    commit(*rest, kept, claim("files", "2Gi"), deployment(mounts=["files", "kept"]), sts(size="2Gi"))
    app.refused()
    assert "A move of volumes is under way" in app.hook_log()
    space.kubectl("delete", "configmap", "helm-milvus-move-db")

    commit(*rest, deployment(), sts(size="2Gi"))
    app.synced()
    wait_for(lambda: not space.get("persistentvolumeclaims", "files"), "the prune")
    assert space.uids("persistentvolumeclaims")["kept"] == before[-1]["kept"]
    assert space.sizes()["data-db-0"] == "2Gi"
