"""The plugin reads each of Helm's flags as Helm does: with the next word as its value, or without."""

import re

import pytest

from support.cluster.tools import PROGRAM, ROOT

# A flag whose value is optional has it in brackets, and takes it only after "=".
FLAG = re.compile(r"^ +(?:(-\w), )?(--[a-z-]+)(?: (\w+)(\[=)?)?", re.MULTILINE)


def flags_of(user, helm):
    """Says for each flag whether it takes the next word. Where Helm's commands differ, upgrade decides."""
    flags = {}
    for command in ("template", "install", "rollback", "upgrade"):
        text = user.run(ROOT / ".tools" / helm / "bin/helm", command, "--help").stdout
        for short, long, placeholder, optional in FLAG.findall(text.partition("\nFlags:\n")[2]):
            flags |= dict.fromkeys(filter(None, (short, long)), (long, bool(placeholder and not optional)))
    return {flag: meaning for flag, meaning in flags.items() if meaning[0] != "--help"}


@pytest.mark.parametrize("helm", ["helm3-old", "helm3", "helm4"])
def test_a_flag_takes_a_value_if_it_does_in_helm(offline, helm):
    flags = flags_of(offline, helm)
    assert {"-a", "--kube-version", "--wait", "--kube-context"} <= flags.keys()
    for flag, (long, takes_value) in flags.items():
        error = offline.run(PROGRAM, "preflight", flag, code=1).stderr
        assert (f"{long} needs a value" if takes_value else "give either RELEASE and CHART") in error, flag


def test_a_short_flag_that_a_command_lacks_is_reported_as_typed(offline):
    assert "not expected: -s" in offline.run(PROGRAM, "resize", "db", "-s", "2Gi", code=1).stderr
