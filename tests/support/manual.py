"""Follows a page of the manual as a reader would: saves its files, runs its commands and reads the output."""

import re
from dataclasses import dataclass

from support.cluster.tools import ROOT
from support.terminal import on_terminal, without_colour

GUIDES = ROOT / "docs/guides"
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?", re.DOTALL | re.MULTILINE)


@dataclass
class Block:
    language: str
    text: str
    output: str | None  # the text block that follows at once


def sections_of(page):
    """Returns the text under each heading, by that heading."""
    fenced = re.compile(r"^```.*?^```$|^#+ (.*?)$", re.DOTALL | re.MULTILINE)
    headings = [each for each in fenced.finditer(page) if each[1]]
    ends = [each.start() for each in headings[1:]] + [len(page)]
    return {each[1]: page[each.end() : end] for each, end in zip(headings, ends, strict=True)}


def assert_shows(output, excerpt):
    """The excerpt's lines must come in order, each within a line of the output. "..." is any text."""
    lines = (" ".join(line.split()) for line in output.splitlines())
    for wanted in excerpt.splitlines():
        pattern = ".*".join(re.escape(part.strip()) for part in " ".join(wanted.split()).split("..."))
        if wanted.strip(". "):
            assert any(re.search(pattern, line) for line in lines), f"no {wanted!r} in order, in:\n{output}"


class Reader:
    """Goes through the blocks of a guide, or of one of its sections, in order.

    `instead` maps the page's placeholders, such as its namespace, to what the test has in their place.
    At the end of a `with` statement, every block must have been handled.
    """

    def __init__(self, user, page, section=None, instead=None):
        self.user = user
        text = (GUIDES / page).read_text()
        self.text = sections_of(text)[section] if section else text
        for placeholder, real in (instead or {}).items():
            pattern = rf"(?<![\w-]){re.escape(placeholder)}(?![\w-])"
            self.text, count = re.subn(pattern, lambda _, real=real: str(real), self.text)
            assert count, f"{page} has no {placeholder}"
        self.blocks = [Block(*each.groups()) for each in BLOCK.finditer(self.text)]

    def __enter__(self):
        return self

    def __exit__(self, error, *_):
        assert error or not self.blocks, f"the test has not followed {self.blocks}"

    def take(self, language):
        """Returns the next block, after saving the files that come before it."""
        while self.blocks[0].language == "yaml":
            file = self.blocks.pop(0).text
            (self.user.home / re.match(r"# (\S+)\n", file)[1]).write_text(file)
        assert self.blocks[0].language == language, self.blocks[0]
        return self.blocks.pop(0)

    def sees(self, output):
        """The next block is a symptom, which this output must show."""
        assert_shows(output, self.take("text").text)

    def runs(self, failures=(), folder="."):
        """Runs the next block on a terminal, answers yes to each question, and returns what it has shown.

        `failures` are the exit codes of the commands that must fail.
        """
        block = self.take("sh")
        codes = self.user.home / "exit-codes"
        codes.write_text("")
        script = f"cd \"$1\"; set -o pipefail; trap 'echo $? >>~/{codes.name}' ERR\n{block.text}\n:"
        shown = on_terminal(self.user, 1000, "bash", "-c", script, "bash", folder, answer="y\n" * 9)
        # A printed command names the test's kubeconfig, which a reader with the default one does not see.
        shown = re.sub(r" --kubeconfig \S+", "", without_colour(shown))
        assert tuple(map(int, codes.read_text().split())) == tuple(failures), shown
        assert_shows(shown, block.output or "")
        return shown

    def cannot_run(self, program):
        """Passes over the next block, which needs this program. Its syntax is still checked."""
        block = self.take("sh")
        assert program in block.text and not block.output, block
        self.user.run("bash", "-n", stdin=block.text)
