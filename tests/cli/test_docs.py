"""The links of docs/troubleshooting.md lead to pages and headings that exist."""

import re

import pytest

from support.cluster.tools import ROOT

PAGE = (ROOT / "docs/troubleshooting.md").read_text()


@pytest.mark.parametrize("link", sorted(set(re.findall(r"\]\((.+?)\)", PAGE))))
def test_its_links_lead_somewhere(link):
    page, _, anchor = link.partition("#")
    headings = re.findall(r"^#+ (.*)", (ROOT / "docs" / page).read_text(), re.MULTILINE)
    assert anchor in ["", *(each.lower().replace(" ", "-") for each in headings)]
