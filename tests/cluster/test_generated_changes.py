"""Plain Helm and the real API server judge what the report says that a random change does.

HELM_MILVUS_CHANGES=FIRST:COUNT chooses the random changes. A change's number is its seed.
"""

import os
import random
import re

import pytest

from support.commands import only_reads
from support.objects import annotated, claim, config_map, deployment, merged, named, service, sts
from support.space import report_of

FIRST, COUNT = map(int, os.environ.get("HELM_MILVUS_CHANGES", "0:12").split(":"))
RESOURCES = {
    "StatefulSet": "statefulsets",
    "Deployment": "deployments",
    "Service": "services",
    "ConfigMap": "configmaps",
    "Secret": "secrets",
    "PersistentVolumeClaim": "persistentvolumeclaims",
}
DEFAULTS = {"spec.minReadySeconds", "spec.type"}
MILLI = {"100m": 100, "0.1": 100, "1": 1000, "1000m": 1000, "1500m": 1500}


def random_object(kind, name, dice):
    """Several choices are only other spellings, or defaults, which change nothing on the server."""
    pick = dice.choice
    if kind in ("StatefulSet", "Deployment"):
        each = (sts if kind == "StatefulSet" else deployment)(name, replicas=pick([0, 1, 1, 2]))
        variables = [{"name": key, "value": pick(["a", "a", "b"])} for key in pick(["", "X", "XY", "XY"])]
        each["spec"]["template"]["spec"]["containers"][0] |= {
            "image": pick(["app:1", "app:1", "app:2"]),
            "resources": pick([{}, {"requests": {"cpu": pick(list(MILLI))}}]),
            "env": variables,
        }
        each = merged(each, {"spec": {"minReadySeconds": pick([None, 0])}})
    elif kind == "Service":
        ports = [{"name": f"p{port}", "port": port} for port in pick([[80], [80], [80, 81]])]
        each = service(name, ports=ports, type=pick(["ClusterIP", None]))
    elif kind == "Secret":
        each = named(
            "v1", kind, name, **pick([{"stringData": {"a": "one"}}, {"data": {"a": pick(["b25l", "dHdv"])}}])
        )
    elif kind == "ConfigMap":
        each = config_map(name, **pick([{"a": "1"}, {"a": "1"}, {"a": "2"}, {"a": "1", "b": ""}]))
    else:
        each = claim(name)
    each = merged(each, {"metadata": {"labels": {"helm.sh/chart": pick(["c-1", "c-1", "c-2"])}}})
    return annotated(each, {"note": "a"}) if dice.random() < 0.15 else each


def random_change(seed):
    dice = random.Random(seed)
    old, new = [], []
    for number in range(dice.choice([6, 12, 40])):
        kind = dice.choice([*RESOURCES, *["ConfigMap"] * (number // 3)])
        before, fate = random_object(kind, f"o{number}", dice), dice.random()
        if fate < 0.1:
            before = annotated(before, {"helm.sh/resource-policy": "keep"})
        old += [before] if fate < 0.85 else []
        new += [] if fate < 0.25 else [before if fate < 0.4 else random_object(kind, f"o{number}", dice)]
    return old, new, dice


def contents(space):
    """The release's objects, without what the server and the controllers maintain."""
    found = {}
    for kind, resource in RESOURCES.items():
        for name, each in space.all(resource).items():
            metadata = each["metadata"]
            if re.fullmatch(r"o\d+", name) and "deletionTimestamp" not in metadata:
                notes = {
                    key: value for key, value in metadata["annotations"].items() if "/revision" not in key
                }
                kept = {"labels": metadata["labels"], "annotations": notes}
                found[kind, name] = {key: value for key, value in each.items() if key != "status"} | {
                    "metadata": kept
                }
    return found


def changed_fields(before, after):
    fields = set()
    for top in {*before, *after}:
        old, new = before.get(top, {}), after.get(top, {})
        if old != new:
            fields |= {f"{top}.{key}" for key in {*old, *new} if old.get(key) != new.get(key)}
    return fields


def totals(space):
    specs = [
        each["spec"] for resource in ("statefulsets", "deployments") for each in space.all(resource).values()
    ]
    requests = [spec["template"]["spec"]["containers"][0]["resources"].get("requests", {}) for spec in specs]
    cpu = sum(
        spec["replicas"] * MILLI.get(each.get("cpu"), 0) for spec, each in zip(specs, requests, strict=True)
    )
    claims = len(space.uids("persistentvolumeclaims"))
    return (
        sum(spec["replicas"] for spec in specs),
        f"{cpu}m" if cpu % 1000 else str(cpu // 1000),
        f"{claims}Gi" if claims else "0",
    )


def reported_totals(footprint):
    return footprint["pods"], footprint["requests"]["cpu"], footprint["storage"]


@pytest.mark.parametrize("seed", range(FIRST, FIRST + COUNT))
def test_every_changed_object_is_listed_or_counted(space, seed):
    old, new, dice = random_change(seed)
    installer, major = dice.choice([(3, 3), (4, 4), (3, 4)])
    user = space.user(major)
    flags = ["--server-side=true", "--force-conflicts"] if major == 4 and dice.random() < 0.7 else []
    space.install(old, user=space.user(installer))
    for each in old:
        if each["kind"] == "ConfigMap" and dice.random() < 0.2 and (major == 3 or flags):
            space.patch("configmaps", each["metadata"]["name"], {"data": {dice.choice("az"): "by hand"}})
        if each["kind"] == "PersistentVolumeClaim":
            space.wait_bound(each["metadata"]["name"])

    before, totals_before = contents(space), totals(space)
    text = space.plugin("preflight", new, *flags, user=user, code=None).stdout
    reports = [
        report_of(space.plugin("preflight", new, *flags, "--diff", "-o", "json", user=each, code=None))
        for each in (user, space.user(major, only_reads(space)))
    ]
    space.install(new, *flags, user=user)
    after = contents(space)

    wanted = {(each["kind"], each["metadata"]["name"]) for each in new}
    expected = {key: ("removed", set()) for key in before.keys() - after.keys()}
    expected |= {key: ("added", set()) for key in after.keys() - before.keys()}
    expected |= {key: ("kept", set()) for key in after.keys() - wanted}
    for key in before.keys() & wanted:
        if fields := changed_fields(before[key], after[key]):
            expected[key] = ("changed", fields)

    for report, has_dry_runs in zip(reports, (True, False), strict=True):
        changes = report["changes"]
        listed = {
            (each["object"]["kind"], each["object"]["name"]): (each["action"], set(each["fields"]))
            for each in changes["objects"]
        }
        in_diff = re.findall(r"^(?:--- before|\+\+\+ after)/\w+/(\w+)/(\w+)$", report["diff"], re.MULTILINE)
        assert set(in_diff) == {key for key, (action, _) in listed.items() if action != "kept"}
        if not has_dry_runs:  # Only the server knows that these fields are set to their defaults.
            listed = {key: (action, fields - DEFAULTS) for key, (action, fields) in listed.items()}
            listed = {key: each for key, each in listed.items() if each != ("changed", set())}
        wrong = {key for key in listed | expected if listed.get(key) != expected.get(key)}
        assert {key: listed.get(key) for key in wrong} == {key: expected.get(key) for key in wrong}
        assert not changes["unknown"]
        assert [reported_totals(changes["totals"][side]) for side in ("before", "after")] == [
            totals_before,
            totals(space),
        ]

    tables = re.split(r"^(?:TOTALS|BLOCKED|WARNING|NOTE|PLUGIN)", text, flags=re.MULTILINE)[0]
    names = set(re.findall(r"(\w+) (o\d+)\b", tables))
    counted = sum(map(int, re.findall(r"  (\d+) objects?, ", tables)))
    assert names <= expected.keys() and len(names) + counted == len(expected), text
    assert (
        space.plugin("preflight", new, *flags, user=user).stdout.splitlines()[-1].startswith("No changes. ")
    )
