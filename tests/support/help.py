"""Reads the text of --help."""

import re

from support.cluster.tools import PROGRAM

FLAG_LINE = re.compile(r"^  (?:(-\w), )?(--[a-z-]+)(?: (\S+))?(?:  |$)", re.MULTILINE)


def help_of(user, *command):
    return user.run(PROGRAM, *command, "--help").stdout


def flags_in(text):
    """Returns the long flags that the help lists, each with its placeholder, which is "" for a switch."""
    return {flag: placeholder for _, flag, placeholder in FLAG_LINE.findall(text)}


def short_flags_in(text):
    return {short for short, _, _ in FLAG_LINE.findall(text) if short}


def settings_in(text):
    """Returns the flags that may also come from the environment and the config file, as the help says."""
    note = re.search(r"from the config file\. Exceptions: (.*?)\.", " ".join(text.split()))
    return set(flags_in(text)) - {"--help", *note[1].split(", ")} if note else set()


def variable_of(flag):
    return "HELM_MILVUS_" + flag.removeprefix("--").upper().replace("-", "_")
