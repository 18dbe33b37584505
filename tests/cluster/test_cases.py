"""The small upgrades in tests/data/cases, which follow public bug reports.

Their expected answers are model-labelled.
"""

import pytest
import yaml

from support.cluster.tools import ROOT
from support.rollouts import await_event, await_quotas, label_namespace
from support.space import found

CASES = sorted((ROOT / "tests/data/cases").glob("*.yaml"))
assert CASES, "tests/data/cases is empty"

# What the real controller or scheduler reports, where a case says that a pod will not start.
EVENTS = {
    "pod-security": ("FailedCreate", "violates PodSecurity"),
    "quota-needs-requests": ("FailedCreate", "must specify requests.cpu"),
    "no-node-matches": ("FailedScheduling", "node affinity/selector"),
    "no-such-class": ("FailedScheduling", "unbound immediate PersistentVolumeClaims"),
}


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_case(space, major, path):
    case = yaml.safe_load(path.read_text())
    user = space.user(major)
    label_namespace(space, case.get("namespace_labels", {}))
    if "cluster" in case:
        space.apply(*case["cluster"])
        await_quotas(space)
    space.install(case["before"], user=user)
    for name in space.sizes():
        space.wait_bound(name)

    report = space.preflight(case["after"], user=user)
    answer = (
        "blocked" if report["verdict"] == "blocked" else "warned" if found(report, "warning") else "quiet"
    )
    assert (answer, report["verdict"] == "needs-plugin") == (case["expected"], False), report
    if path.stem in EVENTS:
        space.helm(case["after"], user=user)
        await_event(space, *EVENTS[path.stem])
