"""Syncs by an Argo CD whose cache lags behind the cluster, as it does under load.

Argo CD reads a hook's result from that cache, which may still contain the Job of the previous sync.
"""

import contextlib
import threading
import uuid

import pytest

from support.argocd.server import argo_cd, why_unavailable
from support.cluster.control_plane import throwaway_cluster
from support.objects import config_map, merged, sts

NO_RETRY = {"spec": {"syncPolicy": {"retry": {"limit": 0}}}}


@pytest.fixture(scope="module")
def cluster():
    if reason := why_unavailable():
        pytest.skip(reason)
    with throwaway_cluster() as each, argo_cd(each, cache_interval="2s"):
        yield each


@contextlib.contextmanager
def hurried(app):
    """Keeps changing the Application, so that Argo CD resumes the sync without waiting for its cache."""
    is_over = threading.Event()

    def annotate():
        while not is_over.wait(0.2):
            patch = {"metadata": {"annotations": {"changed": uuid.uuid4().hex}}}
            app.space.api.call("PATCH", app.own_path(), patch)

    thread = threading.Thread(target=annotate)
    thread.start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()


def test_an_earlier_refusal_does_not_stop_a_corrected_commit(app, space):
    app.configure(NO_RETRY)
    app.commit_objects([sts(), sts("fixed", "1Gi", "fixed")])
    app.synced()
    app.commit_objects([sts(size="2Gi"), sts("fixed", "2Gi", "fixed")])
    assert "[storage-not-expandable]" in app.refused()

    app.commit_objects([sts(size="2Gi"), sts("fixed", "1Gi", "fixed")])
    with hurried(app):
        app.synced()
    assert space.sizes()["data-db-0"] == "2Gi"


def test_an_earlier_pass_does_not_let_a_harmful_commit_through(app, space):
    app.configure(NO_RETRY)
    # The hook passes and the sync then fails, so Argo CD keeps the completed Job.
    app.commit_objects([sts(), sts("logs"), merged(config_map(), {"data": {"invalid key": ""}})])
    assert app.await_operation()["phase"] == "Failed"
    assert [each["status"].get("succeeded") for each in space.all("jobs").values()] == [1]
    space.settle()
    before = app.versions()

    app.commit_objects([sts(), sts("renamed")])
    with hurried(app):
        assert "[data-detached]" in app.refused()
    assert app.versions() == before
