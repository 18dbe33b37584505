"""The commands that write take the unsafe hook of 0.1.0 out of a release's stored revisions."""

import base64
import gzip
import json

import pytest

from support.cluster.api import path_of, wait_for
from support.cluster.tools import ROOT
from support.moving import run_until
from support.objects import annotated, config_map, named, sts
from support.space import CHART, HOOK, said

UNSAFE_HOOK = (ROOT / "tests/data/released/hook-1.yaml").read_text()
OWN_HOOK = annotated(config_map("own", note="helm-milvus/hook: prepare"), {"helm.sh/hook": "pre-rollback"})
OBJECTS = [sts(replicas=1), OWN_HOOK]
REMOVED = "Removed the prepare hook of helm-milvus 0.1.0"


def store_unsafe_hook(space, *flags, user=None):
    odd = {"large": 2**70, "small": 1e-7, "text": "<é\u2028😀>", "none": None, "empty": {}}
    values = space.file({"objects": OBJECTS, "text": UNSAFE_HOOK, "odd": odd})
    command = ["helm", "upgrade", "--install", "r", CHART, "-f", values, "--no-hooks", "--history-max=0"]
    (user or space.helm4).run(*command, *flags)
    space.settle()


def records(space, resource="secrets"):
    """By revision: its labels, its annotations and its contents."""
    found = {}
    for name, each in space.all(resource).items():
        if name.startswith("sh.helm.release."):
            data = base64.b64decode(each["data"]["release"])
            text = gzip.decompress(base64.b64decode(data) if resource == "secrets" else data)
            contents = json.loads(text, parse_int=float)  # as Go reads numbers
            metadata = {key: each["metadata"].get(key) for key in ("labels", "annotations")}
            found[int(contents["version"])] = metadata | contents
    return found


def with_own_hook_only(record):
    return record | {"hooks": [each for each in record["hooks"] if each["name"] == "own"]}


def unsafe_revisions(space):
    return [number for number, each in sorted(records(space).items()) if len(each.get("hooks", [])) > 1]


@pytest.mark.parametrize(("major", "driver"), [(4, "secret"), (3, "configmap")])
def test_only_that_hook_goes_and_only_when_a_command_writes(space, major, driver):
    user, resource = space.user(major), f"{driver}s"
    user.env["HELM_DRIVER"] = driver
    for _ in range(2):
        store_unsafe_hook(space, user=user)
    space.helm(OBJECTS, *(HOOK if major == 4 else []), user=user)
    before = records(space, resource)
    assert [len(before[number]["hooks"]) for number in (1, 2, 3)] == [6, 6, 6 if major == 4 else 1]

    space.plugin("preflight", OBJECTS, user=user)
    space.plugin("upgrade", [sts(size="1Mi")], user=user, code=2)
    user.run("helm", "milvus", "resize", "db", "--size=2Gi", code=1)  # nobody has agreed
    listed = said(space.plugin("upgrade", OBJECTS, "--dry-run", user=user))
    assert "will be removed from revisions 1, 2 of release r" in listed
    assert records(space, resource) == before

    assert REMOVED in said(user.run("helm", "milvus", "resize", "pvc/data-db-0", "--size=2Gi", "--yes"))
    assert records(space, resource) == before | {n: with_own_hook_only(before[n]) for n in (1, 2)}
    assert "0.1.0, which" not in said(user.run("helm", "milvus", "rollback", "r", "1"))


def test_a_rollback_does_not_run_it(space):
    store_unsafe_hook(space)
    space.helm([sts(replicas=1, image="app:2")])
    assert REMOVED in said(space.helm4.run("helm", "milvus", "rollback", "r", "1"))
    assert not (space.cluster.folder / "pods" / space.name).exists(), "a hook has run"
    assert (unsafe_revisions(space), space.status()) == ([], "deployed")


def test_a_kill_or_a_concurrent_write_loses_nothing(space, proxy):
    for _ in range(3):
        store_unsafe_hook(space)
    user, recover = space.user(server=proxy.url), ["helm", "milvus", "recover", "r", "--yes"]
    assert run_until(user, proxy, recover, "PATCH .*/secrets/")
    assert unsafe_revisions(space) == [2, 3]

    def describe_last_revision():
        record = {k: v for k, v in records(space)[3].items() if k not in ("labels", "annotations")}
        record |= {"version": 3, "info": record["info"] | {"description": "written meanwhile"}}
        for hook in record["hooks"]:
            hook["weight"] = int(hook.get("weight", 0))
        data = base64.b64encode(base64.b64encode(gzip.compress(json.dumps(record).encode())))
        space.patch("secrets", "sh.helm.release.v1.r.v3", {"data": {"release": data.decode()}})

    proxy.arm("PATCH .*/secrets/", "drop", describe_last_revision)
    assert "from revisions 2, 3" in said(user.run(*recover))
    assert (unsafe_revisions(space), records(space)[3]["info"]["description"]) == ([], "written meanwhile")
    assert "Nothing to recover" in said(user.run(*recover))


def test_a_missing_permission_is_a_warning(space):
    store_unsafe_hook(space)
    rules = [{"apiGroups": ["*"], "resources": ["*"], "verbs": ["get", "list", "watch", "create", "update"]}]
    rules.append({"apiGroups": ["apps"], "resources": ["*"], "verbs": ["patch"]})
    role = named("rbac.authorization.k8s.io/v1", "ClusterRole", space.name, rules=rules)
    space.api.call("POST", path_of("clusterroles"), role)
    output = said(space.plugin("upgrade", [sts(replicas=1)], user=space.user(role=space.name)))
    assert "RBAC permissions to get, list and patch Secrets" in " ".join(output.split())
    assert REMOVED not in output and unsafe_revisions(space) == [1]
    rollback = ["helm", "milvus", "rollback", "r", "1", "--skip=hook-prerequisites,server-refused"]
    assert "Helm was not started" in said(space.user(role=space.name).run(*rollback, code=1))
    assert not (space.cluster.folder / "pods" / space.name).exists(), "a hook has run"


def test_a_long_history_is_read_once(space, proxy):
    for _ in range(12):
        store_unsafe_hook(space)
    user = space.user(server=proxy.url)
    assert REMOVED in said(space.plugin("upgrade", [sts(replicas=1)], "--history-max=0", user=user))
    assert unsafe_revisions(space) == []
    proxy.requests.clear()
    user.run("helm", "milvus", "recover", "r", "--yes")
    (read,) = (path for _, path, _ in proxy.requests if "version%20in" in path)
    assert read.endswith("%2812%2C13%29")
    user.run("helm", "uninstall", "r")
    wait_for(lambda: not space.get("configmaps", "helm-milvus.checked.r"), "the marker to go")
