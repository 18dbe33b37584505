"""What scripts could rely on in earlier releases is still there. More may be added, and nothing may go.

The JSON that needs a cluster is in tests/cluster/test_released_json.py.
"""

import json

import pytest

from support.cluster.tools import PROGRAM
from support.help import flags_in, help_of, settings_in, short_flags_in, variable_of
from support.objects import sts
from support.releases import assert_released_fields, interface_of

each_release = pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])


def options_of(user, command):
    """Returns the flags that the help of a command lists, and the environment variables that it implies."""
    text = help_of(user, command)
    return {*flags_in(text), *short_flags_in(text), *map(variable_of, settings_in(text))}


def assert_hidden_switch_is_read(user, command, option):
    """A value that is neither true nor false is refused only if the command reads the flag or variable."""
    flags, variables = ([f"{option}=maybe"], {}) if option.startswith("-") else ([], {option: "maybe"})
    assert " = maybe" in user.run(PROGRAM, command, "my", *flags, code=1, **variables).stderr, option


def preflight(user, *flags, size="1Gi", code=0):
    (user.home / "old.json").write_text(json.dumps(sts()))
    (user.home / "new.json").write_text(json.dumps(sts(size=size)))
    files = ["--offline", "--previous=old.json", "--manifests=new.json"]
    return user.run(PROGRAM, "preflight", *files, *flags, code=code)


@each_release
def test_commands_flags_and_environment_variables(offline, release):
    for command, options in interface_of(release)["options"].items():
        for option in set(options) - options_of(offline, command):
            assert_hidden_switch_is_read(offline, command, option)


@each_release
def test_check_ids(offline, release):
    checks = interface_of(release)["checks"]
    for check in checks:
        assert check in offline.run(PROGRAM, "checks", check).stdout
    preflight(offline, "--skip", ",".join(checks))


def test_config_keys(offline):
    config, file = interface_of("0.2.0")["config"], offline.home / "config.yaml"
    file.write_text(json.dumps(config))
    preflight(offline, f"--config={file}")
    rendered = offline.run(PROGRAM, "render", f"--config={file}", stdin=json.dumps(sts())).stdout
    assert config["plugin-image"] in rendered

    file.write_text(json.dumps(config | {"never-released": True}))
    assert "never-released" in preflight(offline, f"--config={file}", code=1).stderr


@pytest.mark.parametrize("command", ["checks", "checks storage-shrink"])
def test_the_json_of_checks(offline, command):
    assert_released_fields(json.loads(offline.run(PROGRAM, *command.split(), "-o", "json").stdout), command)


def test_the_json_of_a_skipped_finding(offline):
    result = preflight(offline, "--skip=storage-growth:StatefulSet/db", "-o", "json", size="20Gi", code=3)
    assert_released_fields(json.loads(result.stdout), "preflight with a skip")
