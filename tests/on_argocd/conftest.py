import pytest

from application import Application
from argocd.server import argo_cd, why_unavailable
from cluster.control_plane import throwaway_cluster
from cluster.tools import GO_SETTINGS
from space import Space


@pytest.fixture(scope="session")
def cluster():
    if reason := why_unavailable():
        pytest.skip(reason)
    with throwaway_cluster() as each, argo_cd(each):
        each.kubelet.environment = GO_SETTINGS
        yield each


@pytest.fixture
def space(cluster, tmp_path):
    return Space(cluster, tmp_path)


@pytest.fixture
def app(space):
    each = Application(space)
    yield each
    each.remove()
