"""The fixtures that tests in every folder can use: a cluster, a namespace in it, users and charts."""

import fcntl
import shutil
import subprocess
from contextlib import ExitStack

import pytest

from support.cluster.control_plane import SharedCluster
from support.cluster.fault_proxy import FaultProxy
from support.cluster.tools import ROOT
from support.commands import offline_user
from support.installing import release_archive
from support.milvus_charts import VERSIONS, write_chart
from support.space import Space

pytest_plugins = ["support.real_charts"]


@pytest.fixture(scope="session")
def shared_cluster():
    with ExitStack() as cleanup:
        yield SharedCluster(cleanup)


@pytest.fixture(scope="module")
def cluster(shared_cluster):
    return shared_cluster.current()


@pytest.fixture
def space(cluster, tmp_path):
    each = Space(cluster, tmp_path)
    yield each
    cluster.kubelet.crashing.clear()
    # A Milvus that stays would share its external bucket with that of a later test.
    each.api.attempt("DELETE", each.path("deployments") + "?labelSelector=component")


@pytest.fixture
def proxy(cluster):
    each = FaultProxy(cluster)
    yield each
    each.server.shutdown()


@pytest.fixture(params=[3, 4], ids=["helm3", "helm4"])
def major(request):
    return request.param


@pytest.fixture
def offline(tmp_path):
    """A user with Helm 4, the plugin and no cluster."""
    return offline_user(tmp_path / "home", 4)


@pytest.fixture(scope="session")
def charts(tmp_path_factory):
    """The folders of the stand-in for the Milvus chart, by version."""
    root = tmp_path_factory.mktemp("milvus")
    return {version: write_chart(version, root / version) for version in VERSIONS}


@pytest.fixture
def checkout():
    """The project's own folder, to install the plugin from. That runs CMake in it, so tests take turns."""
    with (ROOT / "CMakeLists.txt").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield ROOT


@pytest.fixture
def sources(tmp_path):
    """The project's files, with nothing built."""
    folder = tmp_path / "helm-milvus"
    listed = subprocess.check_output(["git", "ls-files", "-coz", "--exclude-standard"], cwd=ROOT, text=True)
    for name in filter(None, listed.split("\0")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(ROOT / name, folder / name)
    return folder


@pytest.fixture(scope="session")
def archive(tmp_path_factory):
    """What scripts/package makes of the built program."""
    return release_archive(tmp_path_factory.mktemp("dist"))
