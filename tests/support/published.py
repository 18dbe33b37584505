"""A small repository with the real install scripts, and its releases.

Its sources are a shell script that the real scripts/build installs, so that nothing is compiled. That and the
released program each say which of the two they are.
"""

import hashlib
import shutil
import subprocess

from support.cluster.tools import ROOT
from support.cluster.user import User
from support.installing import GIT, VERSION, stand_in

REAL_FILES = ["plugin.yaml", ".gitignore", "plugin/install.sh", "scripts/build"]
CMAKE = """cmake_minimum_required(VERSION 3.22)
project(stand-in NONE)
install(PROGRAMS program.sh DESTINATION bin RENAME helm-milvus COMPONENT program)
"""
PLATFORM = subprocess.check_output([ROOT / "plugin/install/platform.sh"], text=True).strip()


class Project:
    def __init__(self, folder, server_url):
        """`folder` is what the server serves."""
        self.author = User(folder / "author", {}, 3)
        self.sources = folder / "sources"
        self.url = f"{server_url}/owner/helm-milvus.git"
        self.bare = folder / "owner/helm-milvus.git"
        self.releases = folder / "owner/helm-milvus/releases/download"
        self.version = VERSION
        for name in ("plugin/install", "plugin/milvus-render"):
            shutil.copytree(ROOT / name, self.sources / name)
        (self.sources / "scripts").mkdir()
        # What the install hook of 0.1.0 looks through.
        for name in ("kube", "storage", "renderers", "checks"):
            stand_in(self.sources / name / "empty.sh", "")
        self.take_real_files()
        (self.sources / "CMakeLists.txt").write_text(CMAKE)
        self.git("init", "-qb", "main")
        self.git("init", "-qb", "main", "--bare", self.bare)

    def take_real_files(self):
        for name in REAL_FILES:
            shutil.copy(ROOT / name, self.sources / name)

    def git(self, *arguments):
        self.author.run(*GIT, "-C", self.sources, *arguments)

    def commit(self, text, version=None, tag=False):
        """Pushes sources whose program says "built TEXT"."""
        self.version = version or self.version
        manifest = (ROOT / "plugin.yaml").read_text()
        (self.sources / "plugin.yaml").write_text(manifest.replace(VERSION, self.version))
        stand_in(self.sources / "program.sh", f"echo built {text}")
        self.git("add", ".")
        self.git("commit", "-qm", text)
        if tag:
            self.git("tag", "-am", "release", f"v{self.version}")
        self.git("push", "-q", "--tags", self.bare, "main")
        self.git("-C", self.bare, "update-server-info")

    def archive(self, platform=PLATFORM):
        return self.releases / f"v{self.version}/helm-milvus-{self.version}-{platform}.tgz"

    def release(self, version, program=None, platform=PLATFORM):
        """Tags and publishes a program that says "released" and the names of its libraries."""
        self.commit(version, version, tag=True)
        stage = self.author.home / version
        libraries = '$(ls "$(dirname "$(realpath "$0")")/../lib")'
        usual = f'if [ "$1" = version ]; then echo {version}; else echo released {libraries}; fi'
        stand_in(stage / "bin/helm-milvus", program or usual)
        stand_in(stage / "lib" / version, "")
        (stage / "licenses").mkdir()
        self.author.run("tar", "-czf", "archive.tgz", "-C", stage, "bin", "lib", "licenses")
        self.publish((self.author.home / "archive.tgz").read_bytes(), platform)

    def publish(self, content, platform=PLATFORM):
        archive = self.archive(platform)
        archive.parent.mkdir(parents=True, exist_ok=True)
        archive.write_bytes(content)
        checksum_of(archive).write_text(f"{hashlib.sha256(content).hexdigest()}  {archive.name}\n")


def checksum_of(archive):
    return archive.with_suffix(".tgz.sha256")
