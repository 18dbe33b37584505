"""Runs the tests of this folder on a real node, with a real kubelet, containers and filesystems."""

import pytest

from support.cluster.api import wait_for
from support.node.real_node import throwaway_node
from support.node.sandbox import traces_of, why_unavailable
from support.space import Space


@pytest.fixture(scope="session")
def node():
    if reason := why_unavailable():
        pytest.skip(reason)
    with throwaway_node() as each:
        yield each


@pytest.fixture
def cluster(node):
    return node


@pytest.fixture
def space(node, tmp_path):
    """A `restricted` namespace. Its pods go afterwards, since loop devices are few."""
    each = Space(node, tmp_path)
    each.kubectl("label", "namespace", each.name, "pod-security.kubernetes.io/enforce=restricted")
    yield each
    each.kubectl("delete", "statefulsets,deployments,jobs,pods", "--all", "--wait=false")
    for name in each.all("pods"):
        each.api.attempt("PATCH", each.path("pods", name), {"metadata": {"finalizers": None}})
    wait_for(
        lambda: not any("/dev/loop" in line for line in traces_of(node.folder)), "the volumes to be unmounted"
    )
