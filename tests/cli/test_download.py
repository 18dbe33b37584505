"""helm plugin install and update of a git URL: when they download the release, build, or stop."""

import os
import shutil
import signal
import threading

import pytest

from support.cluster.api import wait_for
from support.cluster.tools import ROOT
from support.cluster.user import User
from support.installing import (
    GIT,
    VERSION,
    assert_it_renders,
    assert_it_uninstalls,
    plugins,
    put_on_path,
    take_the_compiler_from,
    unverified,
)
from support.published import PLATFORM, Project, checksum_of
from support.release_server import serving
from support.space import said

helm4_only = pytest.mark.parametrize("major", [4], ids=["helm4"])


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path / "served") as each:
        yield each


@pytest.fixture
def project(server, tmp_path):
    return Project(tmp_path / "served", server.url)


@pytest.fixture
def user(major, tmp_path):
    return User(tmp_path / "new user", {}, major)


def install(user, url, *flags, **options):
    return said(user.run("helm", "plugin", "install", url, *unverified(user), *flags, **options))


def update(user, **options):
    return said(user.run("helm", "plugin", "update", "milvus", **options))


def running(user):
    return user.run("helm", "milvus", "which").stdout.strip()


def downloads(user):
    return list(user.home.glob("plugins/*/bin/release.*"))


def asked_for_a_release(server):
    return any("/releases/" in path for path in server.requests)


@pytest.mark.extended
def test_a_git_url_installs_the_real_release_with_no_compiler(user, project, archive):
    project.commit("release", tag=True)
    shutil.copytree(archive.parent, project.releases / f"v{VERSION}")
    take_the_compiler_from(user)
    install(user, project.url)
    assert_it_renders(user)
    (download,) = downloads(user)
    loaded = user.run(download.parent / "helm-milvus", "version", LD_DEBUG="libs").stderr
    assert f"calling init: {download}/bin/../lib/libcurl" in loaded
    assert_it_uninstalls(user)


@pytest.mark.parametrize(
    ("origin", "repository"),
    [
        ("https://git.example.com/o/r", "https://git.example.com/o/r"),
        ("https://git.example.com/o/r.git", "https://git.example.com/o/r"),
        ("https://git.example.com/o/r.git/", "https://git.example.com/o/r"),
        ("https://git.example.com:8443/o/r//", "https://git.example.com:8443/o/r"),
        ("https://me:pw@git.example.com/o/r", "https://me:pw@git.example.com/o/r"),
        ("git@git.example.com:o/r.git", "https://git.example.com/o/r"),
        ("git.example.com:/o/r", "https://git.example.com/o/r"),
        ("ssh://git@git.example.com:2222/o/r.git", "https://git.example.com/o/r"),
        ("git://git.example.com/o/r", "https://git.example.com/o/r"),
        ("file:///srv/a b/r.git", "file:///srv/a b/r"),
        ("/srv/a:b/r", None),
        ("../r", None),
    ],
)
def test_where_the_releases_of_an_origin_are(offline, origin, repository):
    offline.run("git", "init", "-q")
    offline.run("git", "remote", "add", "origin", origin)
    printed = offline.run(ROOT / "plugin/install/releases-url.sh").stdout
    assert printed == (f"{repository}/releases/download\n" if repository else "")


@pytest.mark.parametrize("ending", ["", "/"])
def test_a_url_without_dot_git(user, project, ending):
    project.release("1.0.0")
    shutil.copytree(project.bare, project.bare.with_suffix(""), dirs_exist_ok=True)
    install(user, project.url.removesuffix(".git") + ending)
    assert running(user) == "released 1.0.0"


def test_credentials_are_used_and_never_shown(user, project, server):
    server.login = "someone:s3cr@t"
    url = project.url.replace("://", "://someone:s3cr%40t@")
    put_on_path(user, curl=f'echo "$@" >>"$HOME/curl"; exec {shutil.which("curl")} "$@"')
    project.release("1.0.0")
    output = install(user, url)
    assert running(user) == "released 1.0.0"
    project.release("1.1.0")
    server.faults[".tgz"] = lambda request: request.answer(403)
    output += update(user, code=1)
    assert f"could not download {server.url}/owner" in output
    assert "s3cr" not in output + (user.home / "curl").read_text() and "someone" not in output


@pytest.mark.parametrize("scheme", ["http", "file"])
def test_a_mirror_takes_the_place_of_the_repository(user, project, server, tmp_path, scheme):
    project.release("1.0.0")
    name = 'a "b" {c,d} $(e)'
    mirror = project.releases.rename(tmp_path / "served" / name)
    url = f"{server.url}/{name}/" if scheme == "http" else f"file://{mirror}"
    install(user, project.url, HELM_MILVUS_MIRROR=url)
    assert running(user) == "released 1.0.0"
    project.release("1.1.0")
    assert "has no archive" in update(user, HELM_MILVUS_MIRROR=url)
    assert running(user) == "built 1.1.0" and not asked_for_a_release(server)


@helm4_only
@pytest.mark.parametrize("mirror", ["/srv/s3cret", "http://127.0.0.1/?s3cret", "file:///s3cret\noutput=x"])
def test_a_mirror_that_is_no_such_url(user, project, mirror):
    project.release("1.0.0")
    output = install(user, project.url, HELM_MILVUS_MIRROR=mirror, code=1)
    assert "HELM_MILVUS_MIRROR must be" in output and "s3cret" not in output and not plugins(user)


@helm4_only
def test_https_is_verified_and_follows_redirects_only_to_https(user, project, server, tmp_path):
    project.release("1.0.0")
    request = "openssl req -x509 -nodes -newkey rsa:2048 -subj /CN=test -keyout tls.pem -out tls.pem"
    user.run(*request.split(), "-addext", "subjectAltName=IP:127.0.0.1")
    with serving(tmp_path / "served", user.home / "tls.pem") as secure:

        def redirect_to(target):
            for file in project.archive().parent.iterdir():
                place = {"Location": f"{target.url}/{file.relative_to(tmp_path / 'served')}"}
                secure.faults[f"/m/v1.0.0/{file.name}"] = lambda each, place=place: each.answer(302, place)

        user.env["HELM_MILVUS_MIRROR"] = f"{secure.url}/m"
        assert "certificate" in install(user, project.url, code=1)
        user.env["CURL_CA_BUNDLE"] = str(user.home / "tls.pem")
        redirect_to(server)
        assert 'Protocol "http"' in install(user, project.url, code=1) and not asked_for_a_release(server)
        redirect_to(secure)
        install(user, project.url)
    assert running(user) == "released 1.0.0"


# id: (what spoils the release, given its archive and the server's faults; a part of the message)
SPOILED = {
    "altered": (lambda archive, _: archive.write_bytes(archive.read_bytes() + b"\0"), "wrong checksum"),
    "no-checksum": (lambda archive, _: checksum_of(archive).unlink(), ".sha256 is missing"),
    "empty-checksum": (lambda archive, _: checksum_of(archive).write_text(""), "does not begin with"),
    "login-page": (lambda archive, _: checksum_of(archive).write_text("<html>"), "does not begin with"),
    "503": (lambda _, faults: faults.update({".tgz": lambda each: each.answer(503)}), "503"),
    "checksum-403": (lambda _, faults: faults.update({".sha256": lambda each: each.answer(403)}), "403"),
    "no-answer": (lambda _, faults: faults.update({".tgz": lambda each: None}), "Empty reply"),
    "truncated": (
        lambda _, faults: faults.update({".tgz": lambda each: each.answer(200, {"Content-Length": 9}, b"x")}),
        "curl: (18)",
    ),
}


@pytest.mark.parametrize("case", SPOILED)
def test_what_cannot_be_verified_stops_the_install_and_the_update(user, project, server, case):
    spoil, message = SPOILED[case]

    def stopped(version, command):
        project.release(version)
        content = project.archive().read_bytes()
        spoil(project.archive(), server.faults)
        output = command()
        server.faults.clear()
        project.publish(content)
        assert message in output and "Building" not in output
        return output

    assert "run the same helm plugin install" in stopped("1.0.0", lambda: install(user, project.url, code=1))
    assert not list((user.home / "plugins").iterdir())
    install(user, project.url)

    output = stopped("1.1.0", lambda: update(user, code=1))
    assert "has no program for now" in output and "run helm plugin update milvus" in output
    assert not list(user.home.glob("plugins/*/bin/*"))
    update(user)
    assert running(user) == "released 1.1.0" and len(downloads(user)) == 1


@helm4_only
def test_a_right_checksum_of_the_wrong_file(user, project):
    project.release("1.0.0", program="echo 0.9.0")
    assert "holds version 0.9.0, not 1.0.0" in install(user, project.url, code=1)
    project.publish(b"no archive")
    assert "is not an archive of this plugin" in install(user, project.url, code=1)
    assert not plugins(user)


def test_an_interrupted_download_installs_nothing(user, project, server):
    project.release("1.0.0")
    is_over = threading.Event()
    server.faults[".tgz"] = lambda _: is_over.wait(60)
    helm = user.start("helm", "plugin", "install", project.url, *unverified(user))
    wait_for(lambda: asked_for_a_release(server), "the download")
    os.killpg(helm.pid, signal.SIGTERM)
    assert "nothing was installed" in helm.communicate()[0]
    is_over.set()
    assert not list((user.home / "plugins").iterdir())


@pytest.mark.parametrize(
    ("release", "message"),
    [
        ({"platform": "plan9-mips"}, f"has no archive for {PLATFORM}"),
        ({"program": "exit 127"}, "does not run here"),
    ],
    ids=["other-platform", "other-libc"],
)
def test_it_builds_if_the_release_has_no_program_for_this_machine(user, project, release, message):
    project.release("1.0.0", **release)
    assert message in install(user, project.url)
    assert running(user) == "built 1.0.0" and not downloads(user)


def test_it_builds_what_is_no_release_and_downloads_the_version_asked_for(user, project, server):
    project.commit("untagged", "0.9.0")
    assert "There is no release v0.9.0" in install(user, project.url)
    assert running(user) == "built untagged"
    assert_it_uninstalls(user)

    project.release("1.0.0")
    project.commit("later")
    assert "--version v1.0.0" in install(user, project.url)
    assert running(user) == "built later" and not asked_for_a_release(server)
    assert_it_uninstalls(user)

    install(user, project.url, "--version", "v1.0.0")
    project.release("1.1.0")
    update(user)
    assert running(user) == "released 1.0.0"


def test_a_failed_download_keeps_the_program_of_a_pinned_release(user, project):
    """Helm cleans the folder before an update, except after --version."""
    project.release("1.0.0")
    install(user, project.url, "--version", "v1.0.0")
    update(user)
    project.archive().write_bytes(b"altered")
    assert "no program" not in update(user, code=1)
    assert running(user) == "released 1.0.0" and len(downloads(user)) == 1


@pytest.mark.parametrize("edited", ["program.sh", "new.cpp"])
def test_it_builds_a_release_that_was_edited(user, project, edited):
    project.release("1.0.0")
    install(user, project.url, "--version", "v1.0.0")
    (folder,) = user.home.glob("plugins/helm-milvus*")
    with (folder / edited).open("a") as file:
        file.write("# edited\n")
    if edited == "program.sh":  # Helm itself refuses to update over an edit that is not staged
        user.run(*GIT, "-C", folder, "add", edited)
    assert "have been edited" in update(user)
    assert running(user) == "built 1.0.0" and not downloads(user)


def test_a_failed_build_keeps_the_clone_for_another_try(user, project):
    project.commit("unreleased")
    output = install(user, project.url, CMAKE_GENERATOR="no such generator", code=1)
    assert "scripts/setup" in output and "run helm plugin update milvus" in output
    update(user)
    assert running(user) == "built unreleased"


def test_a_folder_is_built_even_if_it_is_a_release(user, project, server):
    project.release("1.0.0")
    user.run("git", "clone", "-q", project.url, "clone")
    install(user, "./clone")
    assert running(user) == "built 1.0.0" and not asked_for_a_release(server)


def test_updates_between_releases_and_source(user, project):
    project.release("1.0.0")
    install(user, project.url)
    project.commit("unreleased")
    update(user)
    assert running(user) == "built unreleased" and not downloads(user)
    project.release("1.1.0")
    assert "Building" not in update(user)
    assert running(user) == "released 1.1.0"


@pytest.mark.extended
def test_an_update_of_what_release_0_1_0_built(user, project, archive):
    shutil.copy(ROOT / "tests/data/released/install-0.1.0.sh", project.sources / "plugin/install.sh")
    project.commit("0.1.0", "0.1.0", tag=True)
    install(user, project.url)
    assert running(user) == "built 0.1.0"

    project.take_real_files()
    project.commit("release", VERSION, tag=True)
    project.publish(archive.read_bytes())
    take_the_compiler_from(user)
    update(user)
    assert_it_renders(user)
    assert_it_uninstalls(user)


@helm4_only
def test_macos_gets_its_own_archive_and_verifies_it_with_shasum(user, project):
    put_on_path(user, uname='if [ "$1" = -s ]; then echo Darwin; else echo arm64; fi', sha256sum="exit 127")
    project.release("1.0.0", platform="darwin-arm64")
    install(user, project.url)
    assert running(user) == "released 1.0.0"
    project.archive("darwin-arm64").write_bytes(b"altered")
    assert "wrong checksum" in update(user, code=1)
