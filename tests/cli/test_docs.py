"""The manual's links lead somewhere, each of its pages can be found, and each guide has a test."""

import re
import subprocess

import pytest

from support.cluster.tools import ROOT
from support.manual import BLOCK, GUIDES, sections_of

FILES = subprocess.check_output(["git", "ls-files", "-coz", "--exclude-standard"], cwd=ROOT, text=True)
TEXTS = {
    name: (ROOT / name).read_text(errors="replace") for name in FILES.split("\0") if (ROOT / name).is_file()
}
PAGES = [name for name in TEXTS if name.endswith(".md")]


def links_of(page):
    """Returns the file and the anchor of each link within the project."""
    targets = re.findall(r"\]\((?!https://)(.+?)\)", TEXTS[page])
    parts = (target.partition("#") for target in targets)
    return [
        (((ROOT / page).parent / path).resolve() if path else ROOT / page, anchor)
        for path, _, anchor in parts
    ]


def anchors_of(file):
    """GitHub makes an anchor of a heading in this way."""
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in sections_of(file.read_text())}


@pytest.mark.parametrize("page", PAGES)
def test_its_links_lead_somewhere(page):
    broken = [
        f"{file}#{anchor}"
        for file, anchor in links_of(page)
        if not file.exists() or (anchor and anchor not in anchors_of(file))
    ]
    assert not broken


def test_the_pages_that_other_files_name_exist():
    ours = {name: text for name, text in TEXTS.items() if not name.startswith("tests/data/")}
    named = {(name, page) for name in ours for page in re.findall(r"(?<![\w/])docs/[\w/-]+\.md", ours[name])}
    assert named and not [each for each in named if each[1] not in PAGES]


def test_every_page_is_at_most_two_links_from_the_readme():
    first = {str(file.relative_to(ROOT)) for file, _ in links_of("README.md")} & set(PAGES)
    second = {str(file.relative_to(ROOT)) for page in first for file, _ in links_of(page)}
    assert not set(PAGES) - first - second - {"README.md"}
    assert {f"docs/guides/{each.name}" for each in GUIDES.iterdir()} <= first


@pytest.mark.parametrize("guide", sorted(each.name for each in GUIDES.iterdir()))
def test_a_test_follows_each_section_that_has_commands(guide):
    tests = "".join(text for name, text in TEXTS.items() if re.fullmatch(r"tests/\w+/test_\w+\.py", name))
    followed = set(re.findall(rf'"{re.escape(guide)}"(?:,\s+"([^"]+)")?', tests))
    sections = sections_of((GUIDES / guide).read_text())
    with_commands = {
        heading for heading, text in sections.items() if any(each[1] == "sh" for each in BLOCK.finditer(text))
    }
    assert with_commands and ("" in followed or with_commands <= followed)
