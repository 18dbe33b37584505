"""The commands and the binary hook follow a team's policy: the config file, --skip, --require-all-checks."""

import json

from support.cluster.api import wait_for
from support.cluster.tools import PROGRAM
from support.commands import manifests_report
from support.help import help_of, settings_in
from support.objects import claim, config_map, deployment, quota, retention, sts, template
from support.space import HOOK, PLUGIN_IMAGE, found, said

COMMANDS = ["preflight", "upgrade", "route", "rollback", "resize", "move", "status", "recover", "render"]
# Growth by more than ten times is a warning.
SMALL, HUGE = [claim("disk")], [claim("disk", "50Gi")]


def test_one_file_with_every_setting_serves_every_command(space):
    keys = {flag[2:] for command in COMMANDS for flag in settings_in(help_of(space.helm4, command))}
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
        return manifests_report(space.helm4, manifests, "--require-all-checks", *flags)

    space.apply(sts(replicas=3, **retention()))
    space.settle()
    skips = ",".join(each["remedy"].split()[-1] for each in preflight(3)["findings"])
    assert "claim-deleted:unchecked" in skips
    assert preflight(3, "--skip", skips)["verdict"] == "safe"
    assert found(preflight(1, "--skip", skips)) == {"claim-deleted"}


def test_a_skip_of_the_largest_workload_leaves_the_others_that_a_quota_stops(space):
    def hungry(name, replicas):
        each = deployment(name, replicas=replicas)
        each["spec"]["template"]["spec"]["containers"][0]["resources"] = {"requests": {"cpu": "900m"}}
        return each

    def blocked(*flags):
        report = space.preflight([hungry("a", 4), hungry("b", 3)], *flags)
        return [each["object"]["name"] for each in report["findings"] if each["check"] == "pod-quota"]

    space.apply(quota(**{"requests.cpu": "1"}))
    wait_for(lambda: space.get("resourcequotas", "quota")["status"].get("used"), "the quota")
    assert (blocked(), blocked("--skip=pod-quota:deploy/a")) == (["quota"], ["quota"])
    assert blocked("--skip=pod-quota:deploy/a,pod-quota:deploy/b") == []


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
