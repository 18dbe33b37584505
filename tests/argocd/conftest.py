"""Runs the tests of this folder on a cluster that has a real Argo CD."""

import pytest

from support.argocd.application import Application
from support.argocd.server import argo_cd, why_unavailable
from support.cluster.control_plane import throwaway_cluster


@pytest.fixture(scope="session")
def cluster():
    if reason := why_unavailable():
        pytest.skip(reason)
    with throwaway_cluster() as each, argo_cd(each):
        yield each


@pytest.fixture
def app(space):
    each = Application(space)
    yield each
    each.remove()
