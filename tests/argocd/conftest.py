import pytest

from support.argocd.application import Application
from support.argocd.server import argo_cd, why_unavailable
from support.cluster.control_plane import throwaway_cluster
from support.cluster.tools import GO_SETTINGS
from support.space import Space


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
