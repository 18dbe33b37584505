"""helm plugin install of the release archive: unpacked, as a file, from its URL, and signed."""

import os
import re
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

import pytest

from support.cluster.tools import ROOT
from support.installing import (
    VERSION,
    assert_it_renders,
    assert_it_uninstalls,
    plugins,
    stand_in,
    unpack,
    unverified,
    user_without_compiler,
)
from support.release_server import serving
from support.space import said

pytestmark = pytest.mark.extended


def test_the_archives_inner_folder_is_refused_and_left_whole(major, archive, tmp_path):
    user = user_without_compiler(major, tmp_path)
    inner = unpack(user, archive) / "helm-milvus"
    assert "install the folder above it" in said(user.run("helm", "plugin", "install", inner, code=1))
    assert (inner / "plugin/install.sh").exists() and not plugins(user)


def test_helm_4_installs_the_archive_as_a_file(archive, tmp_path):
    user = user_without_compiler(4, tmp_path)
    user.run("helm", "plugin", "install", archive, "--verify=false")
    assert_it_renders(user)
    assert os.access(user.home / "plugins/helm-milvus/plugin.complete", os.X_OK)
    assert_it_uninstalls(user)
    assert not list((user.home / "plugins").iterdir())


def test_helm_3_takes_no_file(archive, tmp_path):
    assert (
        "to be a folder"
        in user_without_compiler(3, tmp_path).run("helm", "plugin", "install", archive, code=1).stderr
    )


def test_the_archive_installs_from_its_url(archive, major, tmp_path):
    user = user_without_compiler(major, tmp_path)
    with serving(archive.parent) as server:
        user.run("helm", "plugin", "install", f"{server.url}/{archive.name}", *unverified(user))
    assert_it_renders(user)
    assert_it_uninstalls(user)


def test_an_archive_that_does_not_run_here_is_not_installed(archive, major, tmp_path):
    user = user_without_compiler(major, tmp_path)
    folder = unpack(user, archive)
    stand_in(folder / "bin/helm-milvus", "echo GLIBC_2.99 not found >&2; exit 1")
    output = said(user.run("helm", "plugin", "install", folder, code=1))
    assert "GLIBC_2.99" in output and "does not run here" in output
    assert not plugins(user) and (folder / "plugin.yaml").exists()


@pytest.fixture(scope="module")
def keys():
    """A GNUPGHOME with a throwaway key, and its exports. The path is short, for the agent's socket."""
    with tempfile.TemporaryDirectory() as home:

        def gpg(*arguments):
            command = ["gpg", "--homedir", home, "--batch", "--pinentry-mode=loopback", "--passphrase="]
            return subprocess.run([*command, *arguments], check=True, capture_output=True).stdout

        try:
            for name in ("packager", "stranger"):
                gpg("--quick-generate-key", f"{name} <{name}@example.com>", "rsa2048", "sign")
                Path(home, f"{name}.gpg").write_bytes(gpg("--export", name))
            Path(home, "secret.gpg").write_bytes(gpg("--export-secret-keys", "packager"))
            yield Path(home)
        finally:
            subprocess.run(["gpgconf", "--homedir", home, "--kill", "gpg-agent"], check=True)


def assert_it_installs_as_signed(user, source, keys):
    install = ["helm", "plugin", "install", source, "--keyring"]
    assert "verification failed" in user.run(*install, keys / "stranger.gpg", code=1).stderr
    assert "Signed by: packager" in user.run(*install, keys / "packager.gpg").stdout
    listed = user.run("helm", "plugin", "list").stdout
    assert re.search(rf"^milvus\s+{VERSION}\s.*\tsigned\s", listed, re.MULTILINE), listed
    assert_it_renders(user)
    assert_it_uninstalls(user)
    assert not list((user.home / "plugins").iterdir())


def test_packaged_and_signed_by_helm_it_is_listed_as_signed(archive, keys, tmp_path):
    user = user_without_compiler(4, tmp_path)
    signing = ["--key=packager", "--keyring", keys / "secret.gpg"]
    user.run("helm", "plugin", "package", unpack(user, archive), *signing)
    assert_it_installs_as_signed(user, f"milvus-{VERSION}.tgz", keys)


def test_signed_for_a_release_it_is_listed_as_signed(archive, keys, tmp_path):
    user = user_without_compiler(4, tmp_path)
    command = [ROOT / "scripts/sign", shutil.copy(archive, user.home), "--local-user", "packager"]
    signed = Path(user.run(*command, GNUPGHOME=str(keys)).stdout.strip())
    assert signed.name == archive.name.removeprefix("helm-")
    assert_it_installs_as_signed(user, signed, keys)
    with serving(user.home) as server:
        assert_it_installs_as_signed(user, f"{server.url}/{signed.name}", keys)

    with tarfile.open(signed, "w:gz") as altered:
        altered.add(ROOT / "plugin.yaml", "milvus/plugin.yaml")
    refused = user.run("helm", "plugin", "install", signed, "--keyring", keys / "packager.gpg", code=1)
    assert "sha256 sum does not match" in refused.stderr
