"""helm plugin install, update and uninstall from source, and the version that they install."""

import os
import re

import pytest
import yaml

from support.cluster.tools import PROGRAM, ROOT, helm_program
from support.cluster.user import User
from support.installing import GIT, VERSION, assert_it_uninstalls, assert_it_works, plugins, unverified
from support.space import said


@pytest.fixture
def user(space, major, tmp_path):
    return User(tmp_path / "new user", space.cluster.kubeconfig(space.cluster.admin_token, space.name), major)


def test_from_a_checkout_with_the_other_helm_first_on_path(user):
    other = helm_program(7 - user.major).parent
    user.run(helm_program(user.major), "plugin", "install", ROOT, PATH=f"{other}:{user.env['PATH']}")
    assert plugins(user) == ({"milvus", "milvus-render"} if user.major == 4 else {"milvus"})
    user.run("helm", "milvus", "version")
    assert_it_uninstalls(user)
    assert (ROOT / "plugin/milvus-render/plugin.yaml").exists()


def test_a_missing_dependency_names_the_setup_script(user, sources):
    assert "scripts/setup" in said(
        user.run("helm", "plugin", "install", sources, CXX="no-such-compiler", code=1)
    )
    assert not plugins(user) and (sources / "scripts/setup").exists()


def test_from_a_git_url_and_then_updated(space, major, sources, tmp_path):
    user = User(tmp_path / "user", space.cluster.kubeconfig(space.cluster.admin_token, space.name), major)
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "first"]):
        user.run(*GIT, "-C", sources, *command)
    user.env |= {key: value for key, value in os.environ.items() if key.startswith(("CCACHE_", "CMAKE_"))}
    user.env["CCACHE_BASEDIR"] = str(user.home / "plugins/helm-milvus")
    user.run("helm", "plugin", "install", f"file://{sources}", *unverified(user))
    assert_it_works(space, user)

    main = sources / "plugin/main.cpp"
    main.write_text(main.read_text().replace('"helm-milvus: "', '"updated: "'))
    user.run(*GIT, "-C", sources, "commit", "-qam", "second")
    user.run("helm", "plugin", "update", "milvus")
    assert "updated: " in user.run("helm", "milvus", "checks", "nothing", code=1).stderr
    assert_it_uninstalls(user)


def test_the_version_is_the_same_everywhere(offline):
    assert offline.run(PROGRAM, "version").stdout == f"{VERSION}\n"
    assert yaml.safe_load((ROOT / "plugin/milvus-render/plugin.yaml").read_text())["version"] == VERSION
    for example in ("plugin.yaml", "repo-server-patch.yaml"):
        text = (ROOT / "examples/argocd" / example).read_text()
        assert set(re.findall(r"/helm-milvus:([\w.-]+)", text)) == {VERSION}
