"""A cluster with the journals and stored hooks of the real release 0.1.0, which is built from git."""

import pytest

from support import drivers
from support.drivers import CREATE, DELETE, JOURNAL
from support.objects import deployment, in_namespace, sts
from support.releases import build_release, user_of_release
from support.space import HOOK, said

COMMIT = "f303469"


@pytest.fixture(scope="session")
def released():
    return build_release(COMMIT)


def with_released(driver, space, released, **options):
    driver.user = user_of_release(space, released, "0.1.0", **options)
    return driver


def milvus_like(space, size):
    named = [sts("etcd", f"{size}Gi", replicas=3), deployment()]
    return [sts(size=f"{size}Gi", replicas=3), *(in_namespace(each, space.name) for each in named)]


def stores(space):
    space.await_collector()
    return {name: uid for name, uid in space.identities().items() if not name.startswith("web")}


@pytest.mark.parametrize(
    ("old", "at", "new"),
    [
        ("client3", JOURNAL, "client3"),
        ("client4", DELETE, "hook"),
        ("client4", CREATE, "client4"),
        ("hook", DELETE, "client4"),
        ("hook", CREATE, "hook"),
    ],
)
def test_what_it_left_unfinished_is_finished(space, proxy, released, old, at, new):
    options = {"major": 4} if old == "hook" else {"major": int(old[-1]), "server": proxy.url}
    earlier = with_released(drivers.make(old, space, proxy.url), space, released, **options)
    earlier.install(milvus_like(space, 1))
    before = stores(space)
    drivers.interrupt(earlier, proxy, milvus_like(space, 2), at.replace("PATCH", "(PATCH|POST)"), "after")
    (journal,) = space.journals()
    assert space.get("configmaps", journal)["data"]["version"] == "1"
    assert "interrupted" in space.helm4.run("helm", "milvus", "status", "r").stdout

    drivers.make(new, space).upgrade(milvus_like(space, 2))
    assert (stores(space), space.journals(), set(space.sizes().values())) == (before, [], {"2Gi"})
    assert space.template_sizes() + space.template_sizes("etcd") == ["2Gi", "2Gi"]


def test_its_history_can_be_upgraded_and_rolled_back_to(space, released):
    earlier = with_released(drivers.Hook(space), space, released)
    earlier.upgrade(milvus_like(space, 1))
    before = stores(space)
    earlier.upgrade(milvus_like(space, 2))
    assert space.preflight(milvus_like(space, 3), *HOOK)["verdict"] == "safe"
    space.helm(milvus_like(space, 3), *HOOK)
    output = said(space.helm4.run("helm", "milvus", "rollback", "r", "2"))
    assert "from revisions 1, 2 of release r" in output and "Nothing to do" not in output
    assert space.template_sizes() + space.template_sizes("etcd") == ["2Gi", "2Gi"]
    stores(space)
    space.helm4.run("helm", "milvus", "rollback", "r", "1")
    assert space.template_sizes() + space.template_sizes("etcd") == ["1Gi", "1Gi"]
    assert (stores(space), space.status(), set(space.sizes().values())) == (before, "deployed", {"3Gi"})
