"""helm plugin install and uninstall of a folder with the sources, and the version that it installs."""

import re

import pytest
import yaml

from support.cluster.tools import PROGRAM, ROOT, helm_program
from support.cluster.user import User
from support.installing import VERSION, assert_it_uninstalls, plugins
from support.manual import Reader
from support.space import said


@pytest.fixture
def user(major, tmp_path):
    return User(tmp_path / "new user", {}, major)


def test_from_a_checkout_with_the_other_helm_first_on_path(user, checkout):
    other = helm_program(7 - user.major).parent
    user.run(helm_program(user.major), "plugin", "install", checkout, PATH=f"{other}:{user.env['PATH']}")
    assert plugins(user) == ({"milvus", "milvus-render"} if user.major == 4 else {"milvus"})
    user.run("helm", "milvus", "version")
    assert_it_uninstalls(user)
    assert (ROOT / "plugin/milvus-render/plugin.yaml").exists()


def test_a_missing_dependency_names_the_setup_script(user, sources):
    assert "scripts/setup" in said(
        user.run("helm", "plugin", "install", sources, CXX="no-such-compiler", code=1)
    )
    assert not plugins(user) and (sources / "scripts/setup").exists()


def test_the_version_is_the_same_everywhere(offline):
    assert offline.run(PROGRAM, "version").stdout == f"{VERSION}\n"
    assert yaml.safe_load((ROOT / "plugin/milvus-render/plugin.yaml").read_text())["version"] == VERSION
    for example in ("plugin.yaml", "repo-server-patch.yaml"):
        text = (ROOT / "examples/argocd" / example).read_text()
        assert set(re.findall(r"/helm-milvus:([\w.-]+)", text)) == {VERSION}


def test_the_guide(user, checkout):
    with Reader(user, "install.md") as reader:
        reader.runs(folder=checkout)
    assert "milvus" in plugins(user)
