"""Shell completion of names from the cluster, and how reports wrap on a terminal."""

import json
import re
import shlex

from support.commands import completions
from support.milvus_release import STANDALONE, install, route_of
from support.objects import claim, config_map, sts
from support.terminal import assert_fits, on_terminal, words_of


def test_a_flag_that_helm_does_not_know_either_gets_a_suggestion(space, major):
    result = space.plugin("preflight", [sts()], "--stirct", user=space.user(major), code=1)
    assert 'unknown flag: --stirct. Did you mean "--strict"?' in result.stderr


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
