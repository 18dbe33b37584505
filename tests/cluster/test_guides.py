"""Follows the README and the guides on Milvus as they are written, and checks their effect on the cluster.

Each runs on the stand-in for the Milvus chart, and on the real chart if MILVUS_HELM names a clone of it.
"""

import json
import shutil
import subprocess
from contextlib import ExitStack

import pytest
import yaml

from support.chart_repository import repository_of
from support.cluster.api import wait_for
from support.cluster.control_plane import free_ports
from support.cluster.milvus import Answer
from support.cluster.tools import ROOT
from support.cluster.user import User
from support.gitops import SOURCES, apply_kustomizations, helm_release
from support.manual import Reader
from support.milvus_charts import AS_IN_THE_GUIDES, write_chart
from support.milvus_release import await_running, milvus_deployments, settings, tags
from support.moving import claims_in_use, kept_names
from support.objects import merged, named
from support.public_charts import export_folder
from support.real_charts import MILVUS_HELM, NEEDS_MILVUS_HELM
from support.recreating import await_finished
from support.space import said
from support.staging import running

STORE_PROGRAMS = ROOT / ".tools/node/bin"
CHART = ["my", "zilliztech/milvus", "--version=5.0.19"]
ETCD = [f"data-my-etcd-{ordinal}" for ordinal in range(3)]


@pytest.fixture(scope="session", params=["stand-in", "real"])
def repository(request, tmp_path_factory):
    """The URL of a Helm repository with the versions of the chart that the guides name."""
    if request.param == "real" and not MILVUS_HELM:
        pytest.skip(NEEDS_MILVUS_HELM)
    folder = tmp_path_factory.mktemp("zilliztech")
    versions = ("4.2.8", "4.2.58", "5.0.19")
    for version in versions:
        if request.param == "real":
            export_folder(MILVUS_HELM, f"milvus-{version}", "charts/milvus", folder / version)
        else:
            write_chart(version, folder / version, AS_IN_THE_GUIDES)
    with repository_of([folder / version for version in versions], folder / "served") as url:
        yield url


@pytest.fixture
def user(space, repository):
    space.helm4.run("helm", "repo", "add", "zilliztech", repository)
    return space.helm4


def install(space, user, *flags):
    user.run("helm", "install", *CHART, *flags)
    await_running(space)


@pytest.fixture
def installed(space, user):
    install(space, user)


@pytest.fixture
def reading(space, user):
    """Opens a guide whose namespace is the test's."""
    return lambda *page, instead=None: Reader(user, *page, instead={"vectors": space.name} | (instead or {}))


def etcd_storage(space):
    specs = [claims_in_use(space)[name]["spec"] for name in ETCD]
    return {(spec["resources"]["requests"]["storage"], spec["storageClassName"]) for spec in specs}


def test_the_readme(space, user, installed, reading, checkout):
    before = space.uids("persistentvolumeclaims")
    with reading("../../README.md") as reader:
        plain = reader.blocks[1].text.replace("helm milvus", "helm")
        reader.sees(said(user.run("sh", "-c", plain, code=1)))
        reader.runs()
        assert (etcd_storage(space), space.status("my")) == ({("20Gi", "standard")}, "deployed")
        assert space.uids("persistentvolumeclaims") == before

        reader.user = User(space.folder / "new user", {}, 4)
        reader.runs(folder=checkout)
        reader.user.run("helm", "milvus", "version")
        reader.cannot_run("scripts/test")  # since it runs this test; test_demo.py runs the demo


def test_grow_a_disk(space, user, installed, reading):
    # The real chart restarts etcd in a release's first upgrade, and the guide shows a later one.
    user.run("helm", "upgrade", *CHART, "--wait")
    space.settle()
    before = space.identities()
    with reading("grow-a-disk.md") as reader:
        for size in ("20Gi", "30Gi", "30Gi"):
            reader.runs()
            assert (etcd_storage(space), space.template_sizes("my-etcd")) == ({(size, "standard")}, [size])
    assert space.identities() == before


def test_move_volumes(space, user, installed, reading):
    def volumes():
        return [claims_in_use(space)[name]["spec"]["volumeName"] for name in ETCD]

    user.run("helm", "upgrade", *CHART, "--wait")
    space.settle()
    before = volumes()
    with reading("move-volumes.md", instead={"fast": "other"}) as reader:
        reader.runs()
        assert (etcd_storage(space), len(kept_names(space))) == ({("10Gi", "other")}, 3)
        reader.runs()
        assert (etcd_storage(space), len(kept_names(space))) == ({("10Gi", "standard")}, 6)
        reader.runs()
        moved = volumes()
        reader.runs()
    assert (volumes(), space.status("my")) == (moved, "deployed") and not set(moved) & set(before)


def test_upgrade_milvus(space, user, reading):
    install(space, user, "--version=4.2.8")
    before = space.uids("persistentvolumeclaims"), settings(space)
    with reading("upgrade-milvus.md") as reader:
        route = reader.runs().replace(" --stage-min-ready=0s", "")  # from the tests' environment
        for _ in range(2):
            assert reader.blocks[0].text.replace(" \\\n ", "").splitlines()[0] in route, route
            reader.runs()
    assert tags(space) == {"v2.6.24"}
    assert (space.uids("persistentvolumeclaims"), settings(space)) == before


def test_staged_upgrade(space, user, installed, reading):
    space.cluster.milvus.answers[space.name] = lambda _pod: Answer(12, 9)
    space.cluster.kubelet.crashing.add((space.name, "querynode", "v2.6.17"))
    with reading("staged-upgrade.md") as reader:
        reader.runs()
        reader.runs(failures=[1])
        assert running(space)["my-milvus-proxy"] == {"v2.6.16"}
        reader.runs()
    await_finished(space)
    assert tags(space) == {"v2.6.16"}


def test_back_up(space, user, installed, reading):
    with reading("back-up.md") as reader:
        reader.runs()
        reader.cannot_run("milvus-backup create")
        reader.cannot_run("milvus-backup restore")
    store = yaml.safe_load((user.home / "backup.yaml").read_text())["minio"]
    assert [store["bucketName"], store["rootPath"]] == settings(space)["store"][1:]


def test_production_install(space, repository, major):
    space.name += "-new"
    instead = {"vectors": space.name, "fast": "other", "https://zilliztech.github.io/milvus-helm": repository}
    with Reader(space.user(major), "production-install.md", instead=instead) as reader:
        for _ in range(3):
            assert "CHANGE_THIS" not in reader.runs()
    assert etcd_storage(space) == {("20Gi", "other")}
    classes = {name: each["spec"]["storageClassName"] for name, each in claims_in_use(space).items()}
    assert {cls for name, cls in classes.items() if name != "data-my-pulsarv3-0"} == {"other"}  # a stand-in's
    assert milvus_deployments(space)["querynode"]["spec"]["replicas"] == 2


def test_credentials(space, installed, reading):
    before = space.uids("persistentvolumeclaims"), settings(space)
    with reading("credentials.md") as reader:
        assert "NEW_SECRET_KEY" not in reader.runs()
        reader.cannot_run("update_password")
    assert "NEW_SECRET_KEY" in json.dumps(space.get("configmaps", "my-milvus"))
    assert (space.uids("persistentvolumeclaims"), settings(space)) == before


@pytest.fixture
def start_store(user, tmp_path):
    """Starts a real MinIO on loopback with these keys, and returns its URL."""
    user.env["PATH"] += f":{STORE_PROGRAMS}"
    with ExitStack() as cleanup:

        def start(name, access_key, secret_key):
            address = f"127.0.0.1:{free_ports(1)[0]}"
            keys = {"MINIO_ROOT_USER": access_key, "MINIO_ROOT_PASSWORD": secret_key}
            server = subprocess.Popen(
                [STORE_PROGRAMS / "minio", "server", "--quiet", "--address", address, tmp_path / name],
                env=user.env | keys | {"MINIO_BROWSER": "off", "MINIO_UPDATE": "off"},
            )
            cleanup.enter_context(server)
            cleanup.callback(server.kill)
            user.env[f"MC_HOST_{name}"] = f"http://{access_key}:{secret_key}@{address}"
            wait_for(lambda: user.run("mc", "ls", name, code=None).returncode == 0, name)
            return f"http://{address}"

        yield start


def test_minio_to_s3(space, user, installed, reading, start_store):
    urls = {
        "http://localhost:9000": start_store("bundled", "minioadmin", "minioadmin"),
        "https://s3.us-east-1.amazonaws.com": start_store("external", "YOUR_KEY_ID", "YOUR_SECRET_KEY"),
    }
    user.run("mc", "mb", "bundled/milvus-bucket", "external/acme-milvus")
    for name in ("kept", "compacted"):
        user.run("mc", "pipe", f"bundled/milvus-bucket/file/{name}", stdin=name)
    claims = space.uids("persistentvolumeclaims")

    with reading("minio-to-s3.md", instead=urls) as reader:
        reader.cannot_run("port-forward")
        reader.runs()
        user.run("mc", "mv", "bundled/milvus-bucket/file/compacted", "bundled/milvus-bucket/file/late")
        reader.runs()
        assert not [name for name in space.all("pods") if name.startswith("my-milvus-")]
        reader.runs()
        copied = user.run("mc", "find", "external/acme-milvus").stdout.split()
        assert copied == [f"external/acme-milvus/file/{name}" for name in ("kept", "late")]
        reader.runs(failures=[2])
        reader.runs()
        reader.runs()
    assert settings(space)["store"] == ["s3.us-east-1.amazonaws.com", "acme-milvus", "file"]
    assert {each["spec"]["replicas"] for each in milvus_deployments(space).values()} == {1}
    assert (space.get("statefulsets", "my-minio"), space.uids("persistentvolumeclaims")) == (None, claims)


def test_recover_from_a_failed_upgrade(space, user, installed, reading):
    user.run("helm", "upgrade", *CHART, "--set=nodeSelector.pool=none", "--wait", "--timeout=2s", code=1)
    wait_for(lambda: "my-milvus-proxy" in space.kubectl("events", "--types=Warning").stdout, "the scheduler")
    space.settle()
    with reading("recover.md", "Recover from a failed upgrade") as reader:
        reader.runs()
        reader.runs()
    assert space.status("my") == "deployed"
    assert "nodeSelector" not in milvus_deployments(space)["proxy"]["spec"]["template"]["spec"]


def test_reinstall(space, user, reading):
    user.run("helm", "milvus", "upgrade", "--install", *CHART, "--set=minio.bucketName=ours", "--wait")
    await_running(space)
    before = space.uids("persistentvolumeclaims"), settings(space)
    with reading("reinstall.md") as reader:
        reader.runs()
        reader.runs()
        assert not space.all("statefulsets")
        reader.runs()
    assert (space.uids("persistentvolumeclaims"), settings(space)) == before


def write_side(user, side, bucket, repository):
    """Writes one side of a pull request, with a values file and with a HelmRelease."""
    values = {"minio": {"bucketName": bucket}}
    (user.home / side / "apps").mkdir(parents=True)
    (user.home / side / "values.yaml").write_text(json.dumps(values))
    (user.home / side / "apps/milvus.yaml").write_text(flux_objects(values, repository))


def flux_objects(values, repository, **metadata):
    source = named(SOURCES, "HelmRepository", "charts", spec={"url": repository})
    return yaml.safe_dump_all(merged(each, {"metadata": metadata}) for each in (source, helm_release(values)))


def test_pull_requests(space, user, installed, reading, repository):
    write_side(user, "old", "milvus-bucket", repository)
    write_side(user, "new", "typo", repository)
    examples = shutil.copytree(ROOT / "examples/rbac", user.home / "examples/rbac")
    for file in examples.iterdir():
        file.write_text(file.read_text().replace("vectors", space.name))
    with reading("pull-requests.md") as reader:
        reader.runs(failures=[2])
        assert "[milvus-data-location]" in reader.runs(failures=[2])
        mark = space.audit_mark()
        assert "[milvus-data-location]" in reader.runs(failures=[2])
    ours = [each for each in space.audit(mark) if each.get("objectRef", {}).get("namespace") == space.name]
    reads = [each for each in ours if each["objectRef"]["resource"] == "secrets"]
    readers = {each.get("impersonatedUser", each["user"])["username"] for each in reads}
    assert readers == {f"system:serviceaccount:{space.name}:helm-milvus-gate"}


def test_flux_with_kustomizations(space, user, reading):
    for size in ("10Gi", "20Gi"):
        (user.home / "values.yaml").write_text(json.dumps({"etcd": {"persistence": {"size": size}}}))
        with reading("flux.md", "Flux") as reader:
            if size == "10Gi":
                reader.blocks.pop()  # The guide shows the preflight of the second commit.
            while reader.blocks:
                reader.runs()
        apply_kustomizations(space, user)
        assert etcd_storage(space) == {(size, "standard")}


def test_flux_with_a_helm_release(space, user, installed, reading, repository):
    values = {"etcd": {"persistence": {"size": "20Gi"}}}
    (user.home / "apps").mkdir()
    (user.home / "apps/milvus.yaml").write_text(flux_objects(values, repository, namespace=space.name))
    with reading("flux.md", "A HelmRelease") as reader:
        reader.runs(failures=[3])
        reader.runs()
    user.run("helm", "upgrade", *CHART, "-f", space.file(values))
    assert etcd_storage(space) == {("20Gi", "standard")}
