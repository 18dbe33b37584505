"""What scripts could rely on in release 0.1.0 is still there. More may be added, and nothing may go."""

import json
import re

import yaml

from support.cluster.tools import PROGRAM, ROOT
from support.objects import service, sts, template
from support.space import report_of

RELEASED = yaml.safe_load((ROOT / "tests/data/released/interface-0.1.0.yaml").read_text())
TYPES = {dict: "object", list: "array", str: "string", int: "integer", bool: "boolean", type(None): "null"}


def fields_of(value, path=""):
    """Each field with its type, such as "plan[].replaces boolean"."""
    fields = {f"{path} {TYPES[type(value)]}"} if path else set()
    if isinstance(value, dict):
        return fields.union(*(fields_of(each, f"{path}.{key}".lstrip(".")) for key, each in value.items()))
    if isinstance(value, list):
        return fields.union(*(fields_of(each, f"{path}[]") for each in value))
    return fields


def assert_released_fields(document, command):
    released, now = set(RELEASED["json"][command]), fields_of(document)
    assert released - now == set()
    paths = {each.split()[0] for each in released}
    assert {each for each in now - released if each.split()[0] in paths} == set(), "a type has changed"


def options_of(user, command):
    """Its flags and its variables. A key of the config file is the name of a flag."""
    text = user.run(PROGRAM, command, "--help").stdout
    flags = re.findall(r"^ +(?:(-\w), ?)?(--[a-z-]+)", text, re.MULTILINE)
    return {name for pair in flags for name in pair if name} | set(re.findall(r"HELM_MILVUS_\w+", text))


def test_commands_flags_and_variables(offline):
    for command, options in RELEASED["options"].items():
        assert set(options) - options_of(offline, command) == set(), command


def test_check_ids(offline):
    for check in RELEASED["checks"]:
        assert check in offline.run(PROGRAM, "checks", check).stdout
    (offline.home / "app.json").write_text(json.dumps(sts()))
    flags = ["--offline", "--previous=app.json", "--manifests=app.json"]
    offline.run(PROGRAM, "preflight", *flags, "--skip", ",".join(RELEASED["checks"]))


def test_the_json_of_preflight(space):
    space.install([sts()])
    wanted = [sts(volumeClaimTemplates=[template("2Gi"), template(name="log")])]
    result = space.plugin("preflight", wanted, "--restart-pods", "--skip=leftovers", "-o", "json", code=3)
    assert_released_fields(report_of(result), "preflight")


def test_the_json_of_status(space):
    milvus_port = service(ports=[{"port": 19530}])
    space.install([sts(), milvus_port])
    space.helm([sts(size="2Gi"), milvus_port], code=1)
    status = space.helm4.run("helm", "milvus", "status", "r", "-o", "json")
    assert_released_fields(json.loads(status.stdout), "status")
