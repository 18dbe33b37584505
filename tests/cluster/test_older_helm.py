"""With Helm 3.14, the suggested fixes name only flags that this version has."""

import json

import pytest

from support.cluster.tools import PROGRAM, ROOT
from support.objects import config_map, named, sts
from support.space import CHART, found, report_of, said

OLD_HELM = ROOT / ".tools/helm3-old/bin/helm"


@pytest.fixture
def user(space):
    """With Helm 3.14."""
    each = space.user(3)
    each.env["PATH"] = f"{OLD_HELM.parent}:{each.env['PATH']}"
    assert each.run("helm", "version", "--short").stdout.startswith("v3.14")
    return each


def follow(user, remedy):
    """Runs the commands that end it."""
    _, *commands = remedy.splitlines()
    assert commands
    user.run("sh", "-ec", "\n".join(commands))


def test_an_object_is_adopted_without_take_ownership(space, user):
    role = named("rbac.authorization.k8s.io/v1", "ClusterRole", f"{space.name}:reader")
    space.install([sts(replicas=0)], user=user)
    space.apply(config_map(by="hand"), role)
    uid = space.uids("configmaps")["settings"]
    objects = [sts(replicas=0), config_map(by="chart"), role]
    assert "--take-ownership" in space.preflight(objects, user=space.helm3)["findings"][0]["remedy"]
    error = said(space.plugin("preflight", objects, "--take-ownership", user=user, code=1))
    assert "needs Helm 3.17 or later, for --take-ownership, and yours is 3.14" in error

    # This Helm stops at the first such object.
    for _ in objects[1:]:
        report = space.preflight(objects, user=user)
        assert found(report) == {"ownership-conflict"}
        assert "take-ownership" not in json.dumps(report)
        follow(user, report["findings"][0]["remedy"])
    space.plugin("upgrade", objects, user=user)
    assert space.get("configmaps", "settings")["data"] == {"by": "chart"}
    assert space.uids("configmaps")["settings"] == uid


def test_values_are_kept_without_reset_then_reuse_values(space, user):
    space.install([config_map()], "--set=kept=yes", user=user)
    # Helm 3.13 differs from 3.14 here only in lacking the flag.
    helm = space.file(f'#!/bin/sh\n[ "$1" != version ] || exec echo v3.13.3\nexec {OLD_HELM} "$@"\n', ".sh")
    helm.chmod(0o700)

    def remedy(program):
        arguments = ["preflight", *space.chart([config_map()]), "-o", "json"]
        (finding,) = report_of(user.run(PROGRAM, *arguments, HELM_BIN=str(program)))["findings"]
        return finding["remedy"]

    assert "--reset-then-reuse-values" in remedy(OLD_HELM)
    advice = remedy(helm)
    assert "--reset-then-reuse-values" not in advice
    follow(user, advice)
    result = user.run("helm", "milvus", "upgrade", "r", CHART, "-f", "old-values.yaml", "--set=more=yes")
    assert "values-dropped" not in said(result)
    values = json.loads(user.run("helm", "get", "values", "r", "-o", "json").stdout)
    assert values == {"objects": [config_map()], "kept": "yes", "more": "yes"}
