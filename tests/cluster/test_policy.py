"""A team's policy: the config file and the variables, skips of one object, and --require-all-checks."""

import json
import re
from xml.etree import ElementTree

import pytest

from support.cluster.api import wait_for
from support.cluster.tools import PROGRAM
from support.objects import claim, config_map, deployment, quota, retention, sts, template
from support.space import HOOK, PLUGIN_IMAGE, found, report_of, said

COMMANDS = ["preflight", "upgrade", "route", "rollback", "resize", "move", "status", "recover", "render"]
TWO = [sts("a"), sts("b"), config_map()]
# Growth by more than ten times is a warning.
SMALL, HUGE = [claim("disk")], [claim("disk", "50Gi")]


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
        ({"config": "offline: true"}, '"offline" is no policy'),
        ({"config": "config: other.yaml"}, '"config" is no policy'),
        ({"config": "yes: true"}, '"yes" is no policy'),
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


def test_one_file_with_every_setting_serves_every_command(space):
    helps = [space.helm4.run(PROGRAM, command, "--help").stdout for command in COMMANDS]
    keys = {
        name.lower().replace("_", "-") for text in helps for name in re.findall(r"HELM_MILVUS_(\w+)", text)
    }
    assert keys >= {
        "strict",
        "skip",
        "require-all-checks",
        "restart-pods",
        "recreate",
        "move-volumes",
        "keep-in-use",
    }
    assert not keys & {"yes", "dry-run"}
    config = ["--config", space.file(dict.fromkeys(keys - {"config"}))]
    space.install([sts()])
    space.plugin("preflight", [sts()], *config)
    space.helm4.run(PROGRAM, "render", *config, stdin=json.dumps(sts()))
    wrong = space.file({"stirct": True})
    arguments = {"preflight": ["r", "c"], "upgrade": ["r", "c"], "resize": ["db", "--size=2Gi"], "render": []}
    for command in COMMANDS:
        words = [PROGRAM, command, *arguments.get(command, ["r"])]
        assert "stirct" in space.helm4.run(*words, HELM_MILVUS_CONFIG=str(wrong), code=1).stderr, command


def test_the_commands_that_write_follow_the_policy(space, major):
    user = space.user(major)
    space.install([sts(size="2Gi"), sts("old")], user=user)
    policy = space.file(
        {"keep-larger-volumes": True, "restart-pods": True, "skip": ["data-detached:StatefulSet/old"]}
    )
    resize = ["helm", "milvus", "resize", "db", "--size=1Gi", "--yes"]
    user.run(*resize, code=2)
    user.run(*resize, HELM_MILVUS_CONFIG=str(policy))
    wanted = [sts(templates=[template(), template(name="log")])]
    space.plugin("upgrade", wanted, user=user, code=2)
    space.plugin("upgrade", [config_map()], "--config", policy, user=user, code=2)
    space.plugin("upgrade", wanted, "--config", policy, user=user)
    assert {"log-db-0": "1Gi", "data-db-0": "2Gi", "data-old-0": "1Gi"}.items() <= space.sizes().items()


def test_a_skipped_finding_does_not_hide_the_servers_refusal(space):
    space.install([sts(), sts("b")])
    wanted = [sts(serviceName="new"), sts("b")]
    (check,) = found(space.preflight(wanted))
    assert found(space.preflight(wanted, f"--skip={check}:StatefulSet/db")) - {check}


def test_require_all_checks(space):
    space.install([sts()])
    assert space.preflight([sts()], "--require-all-checks", "--skip=leftovers")["verdict"] == "safe"
    viewer, editor = space.user(4, "view"), space.user(4, "edit")
    loose = space.preflight([sts(image="app:2")], user=viewer)
    assert (loose["verdict"], bool(loose["notChecked"])) == ("safe", True)
    required = space.preflight([sts(image="app:2")], "--require-all-checks", user=viewer)
    assert (required["verdict"], required["notChecked"]) == ("blocked", loose["notChecked"])
    skips = [each["remedy"].split()[-1] for each in required["findings"] if each["severity"] == "blocker"]
    space.plugin(
        "preflight", [sts(image="app:2")], "--require-all-checks", "--skip", ",".join(skips), user=viewer
    )

    before, policy = space.state(), space.file({"require-all-checks": True})
    assert "All checks are required" in said(
        space.plugin("upgrade", [sts(size="2Gi", image="app:2")], "--config", policy, user=editor, code=2)
    )
    assert space.state() == before


def test_accepting_a_gap_keeps_what_the_check_finds(space):
    def preflight(replicas, *flags):
        manifests = space.file(sts(replicas=replicas, **retention()), ".json")
        command = [
            "helm",
            "milvus",
            "preflight",
            "--manifests",
            manifests,
            "--require-all-checks",
            "-o",
            "json",
        ]
        return report_of(space.helm4.run(*command, *flags, code=None))

    space.apply(sts(replicas=3, **retention()))
    space.settle()
    skips = ",".join(each["remedy"].split()[-1] for each in preflight(3)["findings"])
    assert "claim-deleted:unchecked" in skips
    assert preflight(3, "--skip", skips)["verdict"] == "safe"
    assert found(preflight(1, "--skip", skips)) == {"claim-deleted"}


def test_a_skip_of_the_largest_workload_shows_the_next_that_a_quota_stops(space):
    def hungry(name, replicas):
        each = deployment(name, replicas=replicas)
        each["spec"]["template"]["spec"]["containers"][0]["resources"] = {"requests": {"cpu": "900m"}}
        return each

    def blocked(*flags):
        report = space.preflight([hungry("a", 4), hungry("b", 3)], *flags)
        return [each["object"]["name"] for each in report["findings"] if each["check"] == "pod-quota"]

    space.apply(quota(**{"requests.cpu": "1"}))
    wait_for(lambda: space.get("resourcequotas", "quota")["status"].get("used"), "the quota")
    assert (blocked(), blocked("--skip=pod-quota:deploy/a")) == (["a"], ["b"])


def test_require_all_checks_fails_an_offline_report_in_ci(judge):
    junit = judge(TWO, TWO, "-o", "junit", HELM_MILVUS_REQUIRE_ALL_CHECKS="true", code=2).stdout
    (failure,) = ElementTree.fromstring(junit).iter("failure")
    assert "it needs a cluster" in failure.text


def test_the_hook_that_checks_follows_the_policy(space):
    space.install([*SMALL, sts("a"), sts("b")])
    space.wait_bound("disk")

    def hook(**policy):
        return [*HOOK, f"--post-renderer-args=--config={space.file({'plugin-image': PLUGIN_IMAGE} | policy)}"]

    strict, wanted = hook(strict=True), [*HUGE, sts("a"), sts("b")]
    before = space.state()
    assert found(space.preflight(wanted, *strict)) == {"storage-growth"}
    assert "[storage-growth]" in said(space.helm(wanted, *strict, code=1))
    space.plugin("upgrade", [*HUGE, sts("a", "2Gi"), sts("b")], *strict, code=2)
    assert space.state() == before
    assert not found(space.preflight(wanted, *hook(strict=True, skip=["storage-growth:pvc/disk"])))
    one = hook(skip=["data-detached:StatefulSet/a"])
    assert f"BLOCKED  StatefulSet {space.name}/b" in said(space.helm(SMALL, *one, code=1))
    space.helm([*SMALL, sts("b")], *one)
