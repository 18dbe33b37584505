"""Runs commands of the plugin that many tests need, and reads their reports."""

import json
import re
import shlex

import yaml

from support.cluster.api import path_of, wait_for
from support.cluster.user import User
from support.space import report_of, said


def offline_user(home, major):
    """A user with the plugin and no cluster."""
    user = User(home, {}, major)
    user.link_plugin()
    return user


def resize(user, *arguments, code=0):
    return said(user.run("helm", "milvus", "resize", *arguments, "--yes", code=code))


def installations(user, *arguments):
    """What helm milvus status finds."""
    return json.loads(user.run("helm", "milvus", "status", "-o", "json", *arguments).stdout)["installations"]


def await_status(user, expected, *arguments):
    """Waits until the only installation has exactly these (check, severity) pairs as problems. Returns it."""
    seen = []

    def matches():
        seen[:] = installations(user, *arguments)
        return sorted((each["check"], each["severity"]) for each in seen[0]["problems"]) == sorted(expected)

    try:
        wait_for(matches, f"the problems {expected}")
    except TimeoutError as error:
        error.add_note(json.dumps(seen, indent=1))
        raise
    return seen[0]


def follow_advice(user, problem, *flags):
    """Runs each command that ends a line of a problem's remedy, as it is printed. Returns how many it has."""
    commands = re.findall(
        r"(?:^ +|: |run )((?:helm milvus|kubectl) .* -n .*)$", problem["remedy"], re.MULTILINE
    )
    for each in commands:
        user.run(*shlex.split(each), *flags)
    return len(commands)


def manifests_report(user, manifests, *flags, code=None):
    """The preflight of a file or folder of manifests, against the cluster."""
    return report_of(
        user.run("helm", "milvus", "preflight", "--manifests", manifests, "-o", "json", *flags, code=code)
    )


def offline_preflight(user, previous, manifests, *flags):
    """Compares two lists of objects, which it writes to old.yaml and new.yaml in the user's home folder."""
    for name, objects in {"old.yaml": previous, "new.yaml": manifests}.items():
        (user.home / name).write_text(yaml.safe_dump_all(objects))
    command = ["helm", "milvus", "preflight", "--offline", "--previous=old.yaml", "--manifests=new.yaml"]
    return user.run(*command, *flags, code=None)


def offline_report(user, previous, manifests, *flags):
    return report_of(offline_preflight(user, previous, manifests, "-o", "json", *flags))


def completions(user, line):
    """The candidates for the last word of the line, and whether the shell is to offer files."""
    result = user.run("helm", "__complete", "milvus", *line.split(" "))
    assert re.fullmatch(r"Completion ended with directive: \w+\n", result.stderr)
    *candidates, directive = result.stdout.splitlines()
    return candidates, {":0": True, ":4": False}[directive]


def only_reads(space):
    """Returns the name of a ClusterRole that may read everything, and write nothing."""
    rules = [{"apiGroups": ["*"], "resources": ["*"], "verbs": ["get", "list"]}]
    space.api.attempt("POST", path_of("clusterroles"), {"metadata": {"name": "only-reads"}, "rules": rules})
    return "only-reads"
