"""A team's policy in the offline preflight: the config file, environment variables and skipped checks."""

import json
from xml.etree import ElementTree

import pytest

from support.objects import claim, config_map, sts
from support.space import report_of

# Growth by more than ten times is a warning.
SMALL, HUGE = [claim("disk")], [claim("disk", "50Gi")]
TWO = [sts("a"), sts("b"), config_map()]


@pytest.fixture
def judge(offline):
    def run(previous, wanted, *flags, config=None, code=None, **variables):
        for name, objects in (("old.json", previous), ("new.json", wanted)):
            (offline.home / name).write_text(
                json.dumps({"apiVersion": "v1", "kind": "List", "items": objects})
            )
        if config is not None:
            (offline.home / "policy.yaml").write_bytes(config.encode())
            flags += ("--config=policy.yaml",)
        command = ["helm", "milvus", "preflight", "--offline", "--previous=old.json", "--manifests=new.json"]
        return offline.run(*command, *flags, code=code, **variables)

    return run


def test_strict_comes_from_the_flag_then_the_variable_then_the_file(judge):
    judge(SMALL, HUGE, code=0)
    judge(SMALL, HUGE, config="\ufeff# ours\r\nstrict: yes\r\n", code=2)
    judge(SMALL, HUGE, config="strict: false", code=0)
    judge(SMALL, HUGE, HELM_MILVUS_STRICT="true", code=2)
    judge(SMALL, HUGE, config="strict: true", HELM_MILVUS_STRICT="0", code=0)
    judge(SMALL, HUGE, "--strict=false", HELM_MILVUS_STRICT="true", code=0)


@pytest.mark.parametrize(
    "given",
    [
        {"config": "skip: data-detached"},
        {"config": "skip: [data-detached:StatefulSet/a, 'data-detached:sts/b']"},
        {"config": "skip:\n- data-detached: StatefulSet/a\n- data-detached: statefulset/default/b\n"},
        {
            "config": "skip: ['data-detached:StatefulSet default/a']",
            "HELM_MILVUS_SKIP": "data-detached:sts/b",
        },
        {"HELM_MILVUS_SKIP": "data-detached"},
        {"HELM_MILVUS_SKIP": "data-detached:StatefulSet/a, data-detached:StatefulSet/b"},
    ],
)
def test_skip_comes_from_the_file_and_the_variable(judge, given):
    judge(TWO, TWO[2:], code=2)
    assert "skipped" in judge(TWO, TWO[2:], code=0, **given).stdout


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"config": "strikt: true"}, 'policy.yaml: there is no option "strikt". Did you mean "strict"?'),
        ({"config": "offline: true"}, '"offline" cannot be set in the config file'),
        ({"config": "config: other.yaml"}, '"config" cannot be set in the config file'),
        ({"config": "yes: true"}, '"yes" cannot be set in the config file'),
        ({"config": "strict: maybe"}, "--strict"),
        ({"HELM_MILVUS_STRICT": "maybe"}, "--strict"),
        ({"config": "skip: [data-detach:StatefulSet/a]"}, 'there is no check "data-detach"'),
        ({"HELM_MILVUS_SKIP": "data-detach"}, 'there is no check "data-detach"'),
        *(
            ({"HELM_MILVUS_SKIP": f"data-detached:{each}"}, "names no object")
            for each in ("", "a", "StatefulSet/", "/a", "StatefulSet//a", "StatefulSet/x/y/a")
        ),
    ],
)
def test_a_mistake_in_the_policy_is_an_error(judge, given, message):
    assert message in judge(TWO, TWO[2:], code=1, **given).stderr


def test_skips_of_the_flag_the_variable_and_the_file_add_up(judge):
    three, skip = [*TWO, sts("c")], "data-detached:sts/"
    judge(three, TWO[2:], f"--skip={skip}a", config=f"skip: [{skip}b]", code=2)
    judge(three, TWO[2:], f"--skip={skip}a", config=f"skip: [{skip}b]", HELM_MILVUS_SKIP=f"{skip}c", code=0)


def test_a_skip_of_one_object_leaves_the_others_blocked_and_is_shown(judge):
    skip = "--skip=data-detached:StatefulSet/a"
    report = report_of(judge(TWO, TWO[2:], skip, "-o", "json"))
    names = {field: [each["object"]["name"] for each in report[field]] for field in ("findings", "skipped")}
    assert (report["verdict"], names) == ("blocked", {"findings": ["b"], "skipped": ["a"]})
    assert "SKIPPED  StatefulSet default/a  [data-detached]" in judge(TWO, TWO[2:], skip).stdout
    for output in ("text", "json", "yaml", "markdown", "sarif", "junit"):
        assert "skipped for StatefulSet/a" in judge(TWO, TWO[1:], skip, "-o", output, code=0).stdout, output
    for miss in ("data-path:StatefulSet/a", "data-detached:Deployment/a", "data-detached:StatefulSet/far/a"):
        judge(TWO, TWO[1:], "--skip", miss, code=2)


def test_require_all_checks_fails_an_offline_report_in_ci(judge):
    junit = judge(TWO, TWO, "-o", "junit", HELM_MILVUS_REQUIRE_ALL_CHECKS="true", code=2).stdout
    (failure,) = ElementTree.fromstring(junit).iter("failure")
    assert "it needs a cluster" in failure.text
