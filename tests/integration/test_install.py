"""helm plugin install, update and uninstall: from a checkout, a git URL and the release archive."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from cluster.api import wait_for
from cluster.tools import ROOT, helm_program
from cluster.user import User
from objects import sts
from space import HOOK, said

GIT = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com"]


@pytest.fixture
def user(space, major, tmp_path):
    return User(tmp_path / "new user", space.cluster.kubeconfig(space.cluster.admin_token, space.name), major)


def plugins(user):
    return set(re.findall(r"^(milvus\S*)", user.run("helm", "plugin", "list").stdout, re.MULTILINE))


def assert_it_works(space, user):
    assert plugins(user) == ({"milvus", "milvus-render"} if user.major == 4 else {"milvus"})
    space.install([sts()], user=user)
    space.plugin("preflight", [sts(size="2Gi")], user=user, code=3)
    user.run("helm", "milvus", "resize", "db", "--size=2Gi", "--yes")
    if user.major == 4:
        space.helm([sts(size="3Gi")], *HOOK, user=user)
    assert set(space.sizes().values()) == {"3Gi" if user.major == 4 else "2Gi"}


def assert_it_uninstalls(user):
    user.run("helm", "plugin", "uninstall", "milvus")
    assert not [each for each in (user.home / "plugins").iterdir() if each.is_dir() or each.is_symlink()]


def unverified(user):
    return ["--verify=false"] if user.major == 4 else []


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


@pytest.fixture(scope="session")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([ROOT / "scripts/package", "--no-build", folder], check=True, capture_output=True)
    (path,) = folder.glob("*.tgz")
    subprocess.run(["sha256sum", "-c", f"{path.name}.sha256"], cwd=folder, check=True, capture_output=True)
    return path


def test_from_the_archive_with_no_compiler(space, user, archive):
    (user.home / "helm-milvus").mkdir()
    user.run("tar", "-xzf", archive, "-C", "helm-milvus")
    user.run("helm", "plugin", "install", "./helm-milvus", CXX="no-such-compiler")
    assert_it_works(space, user)
    (program,) = (user.home / "plugins").glob("*/bin/helm-milvus")
    loaded = re.findall(r"calling init: (.+)", user.run(program, "status", LD_DEBUG="libs").stderr)
    from_system = {Path(each).name.split(".")[0] for each in loaded if not each.startswith(str(user.home))}
    assert any("libcurl" in each for each in loaded) and "libc" in from_system
    assert {each for each in from_system if not each.startswith("ld-")} <= {"libc", "libm", "libresolv"}
    assert_it_uninstalls(user)


def test_the_demo(tmp_path):
    result = subprocess.run(
        [sys.executable, ROOT / "tests/demo.py"],
        capture_output=True,
        text=True,
        env=os.environ | {"TMPDIR": str(tmp_path)},
    )
    assert "every pod is the one from before" in result.stdout, said(result)
    assert not list(tmp_path.iterdir())


def test_an_interrupted_demo_leaves_nothing_behind(tmp_path):
    def processes():
        listed = subprocess.run(
            ["find", "/proc", "-maxdepth", "2", "-name", "cwd", "-lname", f"{tmp_path}/*"],
            capture_output=True,
        )
        return listed.stdout.split()

    # A shell starts background jobs with SIGINT ignored, which the demo would inherit from such a test run.
    demo = subprocess.Popen(
        [sys.executable, ROOT / "tests/demo.py"],
        env=os.environ | {"TMPDIR": str(tmp_path)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_for(lambda: len(processes()) >= 2, "the control plane")
    demo.send_signal(signal.SIGINT)
    assert demo.wait() == 130
    assert not processes() and not list(tmp_path.iterdir())
