"""The help of each command is short to read, and agrees with what the command accepts."""

import json
import re
import shlex

import pytest
import yaml

from support.cluster.tools import PROGRAM, ROOT
from support.commands import completions
from support.help import flags_in, help_of, settings_in, short_flags_in, variable_of
from support.objects import sts
from support.terminal import assert_fits, on_terminal

BLOCKS, MAY_DO = "What blocks", "What the plugin may do"
EARLY_PVCS = "PVCs that are created early, for a Job that mounts them"
STAGES = "Rolling in stages"
HEADINGS = {
    "preflight": [
        "Arguments",
        "Checking without a cluster",
        "Checking manifests instead of a chart",
        BLOCKS,
        MAY_DO,
        STAGES,
        EARLY_PVCS,
    ],
    "upgrade": ["Arguments", BLOCKS, MAY_DO, STAGES, EARLY_PVCS],
    "route": ["Arguments", "Where the route ends", BLOCKS, MAY_DO, STAGES, EARLY_PVCS],
    "rollback": ["Arguments", BLOCKS, MAY_DO, STAGES, EARLY_PVCS],
    "resize": ["Arguments", "What to change", BLOCKS, MAY_DO],
    "move": ["Arguments", "What to change", BLOCKS, MAY_DO],
    "status": ["Arguments"],
    "recover": ["Arguments", BLOCKS, MAY_DO],
    "render": ["Input and output", BLOCKS, MAY_DO, EARLY_PVCS, "The hook's pod"],
    "checks": ["Arguments"],
    "version": [],
}
HIDDEN = [("rollback", "--keep-larger-volumes")]
OPERANDS = {
    "preflight": ["my", "chart"],
    "upgrade": ["my", "chart"],
    "resize": ["db", "--size=2Gi"],
    "render": [],
}
NO_CLUSTER = "no cluster is configured"

each_command = pytest.mark.parametrize("command", HEADINGS)


def prose_of(user, *command):
    return " ".join(help_of(user, *command).split())


@pytest.mark.parametrize("command", ["", "hook", *HEADINGS])
def test_the_help_has_no_noise_and_fits(offline, command):
    text = help_of(offline, *command.split())
    assert not re.findall(r"TEXT|INT|Env:|Needs:|Excludes:|REQUIRED|OPTIONS|Hidden|\.\.\.|[{}]", text)
    assert max(map(len, text.splitlines())) <= 80
    assert_fits(on_terminal(offline, 50, PROGRAM, *command.split(), "--help"), 50)
    assert text.count("Example:") == 1


def test_the_top_level_describes_the_plugin_and_lists_its_commands(offline):
    description = yaml.safe_load((ROOT / "plugin.yaml").read_text())["description"]
    assert prose_of(offline).startswith(description)
    assert re.findall(r"^  ([a-z]+)  ", help_of(offline), re.MULTILINE) == list(HEADINGS)


@each_command
def test_the_flags_are_under_headings(offline, command):
    headings = re.findall(r"^\n(\S.*):$", help_of(offline, command), re.MULTILINE)
    assert headings == [*HEADINGS[command], "General", "Example"]


@each_command
def test_the_example_is_a_valid_command_line(offline, command):
    example = help_of(offline, command).partition("Example:")[2].replace("\\\n", "")
    words = shlex.split(example.rpartition("|")[2])
    assert words[:3] == ["helm", "milvus", command]
    result = offline.run(*words, stdin=json.dumps(sts()), code=None)
    assert result.returncode == 0 or NO_CLUSTER in result.stderr


@each_command
def test_each_listed_flag_is_accepted_and_has_a_placeholder_if_it_takes_a_value(offline, command):
    # Some commands pass any unknown flag on to Helm, so only a complaint about a value shows that it is ours.
    for flag, placeholder in flags_in(help_of(offline, command)).items():
        if placeholder:
            error = offline.run(PROGRAM, command, flag, code=1).stderr
            assert re.search(f"{flag}( needs a value|: .*required)", error), error
        elif flag == "--dry-run":  # This flag takes any value, as Helm's does.
            words = [command, *OPERANDS.get(command, ["my"]), *(["--undo"] if command == "move" else [])]
            assert NO_CLUSTER in offline.run(PROGRAM, *words, flag, code=1).stderr
        elif flag != "--help":
            assert f"{flag} = maybe" in offline.run(PROGRAM, command, f"{flag}=maybe", code=1).stderr


@pytest.mark.parametrize(("command", "flag"), HIDDEN)
def test_a_hidden_flag_is_accepted_and_never_offered(offline, command, flag):
    assert flag not in help_of(offline, command)
    assert completions(offline, f"{command} {flag[:-1]}")[0] == []
    assert NO_CLUSTER in offline.run(PROGRAM, command, "my", flag, code=1).stderr
    assert f"{flag} = maybe" in offline.run(PROGRAM, command, "my", f"{flag}=maybe", code=1).stderr


@each_command
def test_completion_offers_the_listed_flags(offline, command):
    text = help_of(offline, command)
    listed = {each.lstrip("-") for each in {*flags_in(text), *short_flags_in(text)}} - {"h", "help"}
    entries = yaml.safe_load((ROOT / "completion.yaml").read_text())["commands"]
    (offered,) = (set(each.get("flags", [])) for each in entries if each["name"] == command)
    of_helm = ""
    if passed_on := re.search(r"flags? of helm (\w+)", " ".join(text.split()), re.IGNORECASE):
        of_helm = offline.run("helm", passed_on[1], "--help").stdout
    assert listed <= offered <= listed | set(re.findall(r" --?([a-z-]+)", of_helm))


@each_command
def test_the_note_on_settings_is_true(offline, command):
    text = help_of(offline, command)
    flags, settings = flags_in(text), settings_in(text)
    assert bool(settings) == ("--config" in flags) == ("HELM_MILVUS_" in text)
    if not settings:
        return
    words = [PROGRAM, command, *OPERANDS.get(command, ["my"])]
    for flag in flags.keys() - {"--config", "--help"}:
        (offline.home / "config.yaml").write_text(json.dumps({flag[2:]: None}))
        error = offline.run(*words, "--config=config.yaml", code=None).stderr
        assert ("cannot be set in the config file" not in error) == (flag in settings), flag
        if not flags[flag]:
            error = offline.run(*words, code=None, **{variable_of(flag): "maybe"}).stderr
            assert ("maybe" in error) == (flag in settings), flag


def test_the_help_mentions_helms_flags_and_the_timeout(offline):
    for command in ("preflight", "upgrade", "route"):
        assert "of helm upgrade" in prose_of(offline, command)
    assert "of helm rollback" in prose_of(offline, "rollback")
    for command in ("upgrade", "route", "rollback", "resize", "move", "recover"):
        assert "--timeout" in prose_of(offline, command)
    assert "pvc/NAME" in prose_of(offline, "recover")


@pytest.mark.parametrize("output", ["text", "markdown"])
def test_an_id_that_only_status_reports_says_so_and_states_its_fault_once(offline, output):
    text = " ".join(offline.run(PROGRAM, "checks", "pod-crashing", "-o", output).stdout.split())
    assert text.count("keeps stopping") == 1
    assert "Only helm milvus status reports this" in text


def test_checks_that_could_not_run_are_listed_with_and(offline):
    for name, size in {"old.json": "1Gi", "new.json": "2Gi"}.items():
        (offline.home / name).write_text(json.dumps(sts(size=size)))
    words = [PROGRAM, "preflight", "--offline", "--previous=old.json", "--manifests=new.json"]
    assert re.search(r"since [a-z, -]+ and [a-z-]+ could not be checked", offline.run(*words, code=3).stdout)
