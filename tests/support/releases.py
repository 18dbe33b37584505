"""Earlier releases of the plugin, built from git."""

import fcntl
import subprocess

import pytest

from support.cluster.tools import ROOT


def build_release(commit):
    """Returns its checkout, which is built once for all workers."""
    if subprocess.run(["git", "-C", ROOT, "cat-file", "-e", commit], capture_output=True).returncode != 0:
        pytest.skip(f"needs a clone that has commit {commit}")
    folder = ROOT / f"build/released-{commit}"
    folder.mkdir(parents=True, exist_ok=True)
    with (ROOT / f"build/released-{commit}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "bin/helm-milvus").exists():
            archive = subprocess.check_output(["git", "-C", ROOT, "archive", commit])
            subprocess.run(["tar", "x", "-C", folder], input=archive, check=True)
            subprocess.run([folder / "scripts/build", "-DCMAKE_BUILD_TYPE=None"], check=True)
    return folder


def user_of_release(space, checkout, version, **options):
    user = space.user(**options)
    for link in (user.home / "plugins").iterdir():
        link.unlink()
        link.symlink_to(checkout if link.name == "milvus" else checkout / "plugin/milvus-render")
    assert user.run("helm", "milvus", "version").stdout == version + "\n"
    return user
