"""Builds the release archive, takes the compiler from a user, and checks that an installed plugin works."""

import re
import subprocess

import yaml

from support.cluster.tools import ROOT
from support.cluster.user import User
from support.objects import sts
from support.space import HOOK

GIT = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com"]
VERSION = yaml.safe_load((ROOT / "plugin.yaml").read_text())["version"]


def release_archive(folder):
    command = [ROOT / "scripts/package", "--no-build", folder]
    subprocess.run(command, check=True, capture_output=True)
    (path,) = folder.glob("*.tgz")
    subprocess.run(["sha256sum", "-c", f"{path}.sha256"], cwd=path.parent, check=True, capture_output=True)
    return path


def stand_in(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


def put_on_path(user, **scripts):
    for name, script in scripts.items():
        stand_in(user.home / "stand-ins" / name, script)
    user.env["PATH"] = f"{user.home / 'stand-ins'}:{user.env['PATH']}"


def take_the_compiler_from(user):
    tools = ("cmake", "make", "c++", "g++", "clang++", "cc", "gcc")
    put_on_path(user, **dict.fromkeys(tools, 'echo "there is no compiler" >&2; exit 127'))


def assert_it_renders(user):
    """Needs no cluster."""
    assert plugins(user) == ({"milvus", "milvus-render"} if user.major == 4 else {"milvus"})
    assert user.run("helm", "milvus", "version").stdout == f"{VERSION}\n"
    rendered = user.run("helm", "template", "my", ROOT / "examples/chart", *(HOOK if user.major == 4 else ()))
    if user.major == 3:
        rendered = user.run("helm", "milvus", "render", "--target=argocd", stdin=rendered.stdout)
    assert "helm-milvus/hook" in rendered.stdout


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


def user_without_compiler(major, tmp_path, kubeconfig=None):
    user = User(tmp_path / "new user", kubeconfig or {}, major)
    take_the_compiler_from(user)
    return user


def unpack(user, archive):
    (user.home / "helm-milvus").mkdir()
    user.run("tar", "-xzf", archive, "-C", "helm-milvus")
    return user.home / "helm-milvus"
