"""Mistyped words, completion, the width of text, and the explanations of checks."""

import json
import re
import shlex
import sys
import time

import pytest

from support.cluster.tools import PROGRAM
from support.cluster.user import User
from support.milvus_release import STANDALONE, install, route_of
from support.objects import claim, config_map, sts
from support.space import said
from support.terminal import assert_fits, on_terminal, words_of


@pytest.fixture
def user(tmp_path, major):
    """With the plugin and no cluster."""
    each = User(tmp_path / "home", {}, major)
    each.link_plugin()
    return each


def error_of(user, *arguments):
    return user.run("helm", "milvus", *arguments, code=1).stderr


def test_a_mistyped_command_check_or_flag_gets_a_suggestion(user):
    for line, meant in {
        "upgarde": "upgrade",
        "upgarde my ./chart --set a=b": "upgrade",
        "checks data-detatched": "data-detached",
        "upgrade my ./chart --skip leftovers,storage-shrnk": "storage-shrink",
        "resize db --sise 2Gi": "--size",
        "status --stirct": "--strict",
        "preflight my ./chart --skpi leftovers": "--skip",
    }.items():
        assert f'Did you mean "{meant}"?' in error_of(user, *line.split()), line
    assert 'there is no command "upgarde"' in error_of(user, "upgarde")
    for line in ("frobnicate", "checks frobnicate", "status --frobnicate", "hoook"):
        assert "Did you mean" not in error_of(user, *line.split()), line


def test_help_is_a_command_too(offline):
    for words in ([], ["resize"]):
        helped = offline.run(PROGRAM, "help", *words).stdout
        assert "Usage" in helped and helped == offline.run(PROGRAM, *words, "--help").stdout


def test_unexpected_arguments_are_listed_in_the_order_given(offline):
    for command in (
        "version",
        "render",
        "checks leftovers",
        "status my",
        "upgrade my ./chart",
        "rollback my 1",
    ):
        assert "not expected: one two three\n" in error_of(offline, *command.split(), "one", "two", "three")
    error = error_of(offline, "status", "my", "one", "--set", "password=s3cr3t,a=b", "two")
    assert "not expected: one --set=... two\n" in error


def test_a_flag_that_helm_does_not_know_either_gets_a_suggestion(space, major):
    result = space.plugin("preflight", [sts()], "--stirct", user=space.user(major), code=1)
    assert 'unknown flag: --stirct. Did you mean "--strict"?' in result.stderr


def completions(user, line):
    """The candidates for the last word of the line, and whether the shell is to offer files."""
    result = user.run("helm", "__complete", "milvus", *line.split(" "))
    assert re.fullmatch(r"Completion ended with directive: \w+\n", result.stderr)
    *candidates, directive = result.stdout.splitlines()
    return candidates, {":0": True, ":4": False}[directive]


def test_check_ids_choices_and_files_complete(user):
    ids = [each["id"] for each in json.loads(user.run(PROGRAM, "checks", "-o", "json").stdout)]
    assert completions(user, "checks ") == (sorted(ids), False)
    for line in ("checks data-", "upgrade my --skip data-", "resize --skip=data-", "render --skip data-"):
        assert completions(user, line) == (["data-detached", "data-path"], False), line
    assert completions(user, "preflight --skip=leftovers,data-p") == (["leftovers,data-path"], False)
    assert completions(user, "status -o ") == (["json", "markdown", "text"], False)
    for line in ("upgrade my ", "upgrade --set a=b -i my ./", "upgrade -f ", "preflight --manifests="):
        assert completions(user, line) == ([], True), line
    for line in ("upgrade my ./chart ", "resize db --size ", "version ", "checks leftovers "):
        assert completions(user, line) == ([], False), line
    assert completions(user, "resize --cl") == (["--claim"], False)


def test_names_complete_from_the_cluster(space, major):
    user = space.user(major)
    space.helm([sts(replicas=0), claim("logs")], user=user, release="one")
    for _ in range(2):
        space.helm([config_map()], user=user, release="other")
    for command in ("preflight", "upgrade --timeout 1m -y", "route", "rollback", "status", "recover"):
        assert completions(user, f"{command} ") == (["one", "other"], False), command
    assert completions(user, "upgrade ot") == (["other"], False)
    assert completions(user, "rollback other ") == (["1", "2"], False)
    assert completions(user, "resize ") == (["db", "pvc/logs"], False)
    assert completions(user, "move --size 1Gi pvc/") == (["pvc/logs"], False)
    assert completions(user, "move db --storage-class fix") == (["fixed"], False)

    config = json.loads(user.kubeconfig.read_text())
    here = config["contexts"][0]
    config["contexts"].append({"name": "away", "context": here["context"] | {"namespace": "kube-public"}})
    user.kubeconfig.write_text(json.dumps(config | {"current-context": "away"}))
    assert completions(user, "status ") == ([], False)
    for flag in (f"-n {space.name}", f"--namespace={space.name}", f"--kube-context {here['name']}"):
        assert completions(user, f"status {flag} ") == (["one", "other"], False), flag
    assert "other" in completions(user, "status -A ")[0]
    assert completions(space.user(major, "view"), "status ") == ([], False)


def test_completion_is_quick_and_silent_without_a_cluster(user):
    assert completions(user, "status ") == ([], False)
    login = {
        "apiVersion": "client.authentication.k8s.io/v1",
        "command": sys.executable,
        "args": ["-c", "import sys, time; print('Log in first', file=sys.stderr); time.sleep(15)"],
    }
    config = {
        "clusters": [{"name": "c", "cluster": {"server": "https://127.0.0.1:1"}}],
        "users": [{"name": "u", "user": {"exec": login}}],
        "contexts": [{"name": "c", "context": {"cluster": "c", "user": "u"}}],
        "current-context": "c",
    }
    user.kubeconfig.write_text(json.dumps(config))
    start = time.monotonic()
    assert completions(user, "status ") == ([], False)
    assert time.monotonic() - start < 10


def test_help_checks_and_errors_wrap_at_words(user):
    for line, code in {
        "": 0,
        "preflight --help": 0,
        "checks claim-missing": 0,
        "checks data-detatched": 1,
    }.items():
        command = ["helm", "milvus", *line.split()]
        wide = on_terminal(user, 1000, *command, code=code)
        for width in (44, 80):
            narrow = on_terminal(user, width, *command, code=code)
            assert_fits(narrow, width)
            assert sorted(words_of(narrow)) == sorted(words_of(wide))


def test_the_list_of_checks_has_short_lines(offline):
    checks = json.loads(offline.run(PROGRAM, "checks", "-o", "json").stdout)
    expected = [word for each in checks for word in f"{each['id']} {each['severity']} {each['rule']}".split()]
    command = ["helm", "milvus", "checks"]
    for width, text in ((100, offline.run(*command).stdout), (70, on_terminal(offline, 70, *command))):
        assert max(map(len, text.splitlines())) <= width
        assert text.split()[3:] == expected
        assert re.findall(r"^\S+", text, re.MULTILINE)[1:] == [each["id"] for each in checks]


def test_reports_wrap_on_a_terminal_and_nowhere_else(space, major):
    user = space.user(major)
    space.install([sts(), sts("fixed", cls="fixed")], user=user)
    blocked = space.chart([sts(size="2Gi", image="app:2"), sts("fixed", "2Gi", "fixed")])
    for command, code, stream in (
        (["preflight", *blocked], 2, "stdout"),
        (["upgrade", *blocked], 2, "stderr"),
        (["status", "r"], 0, "stdout"),
    ):
        piped = getattr(user.run("helm", "milvus", *command, code=code), stream)
        narrow = on_terminal(user, 50, "helm", "milvus", *command, code=code, stream=stream)
        assert max(map(len, piped.splitlines())) > 50
        assert_fits(narrow, 50)
        assert set(words_of(narrow)) == set(words_of(piped))
        assert ("\x1b[1;31mBLOCKED" in narrow) == (code == 2)
    for output in ("json", "markdown"):
        command = ["helm", "milvus", "preflight", *blocked, "-o", output]
        assert on_terminal(user, 50, *command, code=2, stream="stdout") == user.run(*command, code=2).stdout
    progress = on_terminal(user, 30, "helm", "milvus", "resize", "db", "--size=2Gi", "--yes")
    assert_fits(progress, 30)
    assert space.template_sizes() == ["2Gi"]


def test_wrapped_commands_can_be_pasted(space, charts):
    user = space.helm4
    install(space, user, charts["4.2.58"], "minio.bucketName=mine", "pulsarv3.enabled=false", *STANDALONE)
    arguments = ["r", charts["5.0.19"], "--to=2.6", "--description", "it's the step to 2.6, at last"]
    text = on_terminal(user, 60, "helm", "milvus", "route", *arguments)
    (command,) = re.findall(r"^helm (?:.*\\\n)+.*", text, re.MULTILINE)
    assert_fits(text, 60)
    pasted = user.run("sh", "-c", 'helm() { printf "%s\\n" "$@"; }\n' + command).stdout.splitlines()
    assert [pasted] == [each["arguments"] for each in route_of(user, *arguments)["steps"]]

    preflight = ["helm", "milvus", "preflight", "r", charts["4.2.58"], "--reuse-values"]
    preflight.append("--set=minio.bucketName=other,etcd.persistence.enabled=false")
    line = on_terminal(user, 30, *preflight, code=2, stream="stdout").splitlines()[-1]
    assert line.startswith("--set ") and len(line) > 30
    user.run(*preflight, *shlex.split(line))


def explanations(user):
    ids = [each["id"] for each in json.loads(user.run(PROGRAM, "checks", "-o", "json").stdout)]
    return {each: json.loads(user.run(PROGRAM, "checks", each, "-o", "json").stdout)[0] for each in ids}


def test_a_check_is_explained_in_every_format(offline):
    (check,) = json.loads(offline.run(PROGRAM, "checks", "storage-shrink", "-o", "json").stdout)
    explanation = check.pop("explanation")
    assert check in json.loads(offline.run(PROGRAM, "checks", "-o", "json").stdout)
    for output in ("text", "markdown"):
        text = " ".join(
            words_of(said(offline.run("helm", "milvus", "checks", "storage-shrink", "-o", output)))
        )
        for part in (
            check["rule"],
            *map(explanation.get, ("fault", "wayOut", "example")),
            *explanation["commands"],
        ):
            assert part in text


def test_the_explanations_name_only_commands_flags_and_checks_that_exist(offline):
    def flags_of(*command):
        return set(re.findall(r"--[a-z-]+", offline.run(*command, "--help").stdout))

    commands = ("preflight", "upgrade", "route", "rollback", "resize", "move", "status", "recover", "render")
    known = {each: flags_of(PROGRAM, each) for each in commands}
    for each in ("preflight", "upgrade", "route"):
        known[each] |= flags_of("helm", "upgrade")
    known["rollback"] |= flags_of("helm", "rollback")
    anywhere = set().union(*known.values(), {"--atomic", "--force", "--recreate-pods"})  # those of Helm 3
    checks = explanations(offline)
    for name, check in checks.items():
        explanation = check["explanation"]
        prose = " ".join(explanation[key] for key in ("fault", "wayOut", "example"))
        assert set(re.findall(r"--[a-z-]+", prose)) <= anywhere, name
        assert set(re.findall(r"--skip ([a-z-]+)", prose)) <= set(checks), name
        for words in map(shlex.split, explanation["commands"]):
            if words[:2] == ["helm", "milvus"]:
                assert {each.split("=")[0] for each in words if each.startswith("--")} <= known[words[2]], (
                    name
                )
