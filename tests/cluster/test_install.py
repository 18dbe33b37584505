"""A plugin that was installed from a git URL or from the release archive works on a real cluster."""

import os
import re
from pathlib import Path

from support.cluster.user import User
from support.installing import (
    GIT,
    assert_it_uninstalls,
    assert_it_works,
    unpack,
    unverified,
    user_without_compiler,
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


def test_from_the_archive_with_no_compiler(space, major, archive, tmp_path):
    user = user_without_compiler(
        major, tmp_path, space.cluster.kubeconfig(space.cluster.admin_token, space.name)
    )
    unpack(user, archive)
    user.run("helm", "plugin", "install", "./helm-milvus", CXX="no-such-compiler")
    assert_it_works(space, user)
    (program,) = (user.home / "plugins").glob("*/bin/helm-milvus")
    loaded = re.findall(r"calling init: (.+)", user.run(program, "status", LD_DEBUG="libs").stderr)
    from_system = {Path(each).name.split(".")[0] for each in loaded if not each.startswith(str(user.home))}
    assert any("libcurl" in each for each in loaded) and "libc" in from_system
    assert {each for each in from_system if not each.startswith("ld-")} <= {"libc", "libm", "libresolv"}
    assert_it_uninstalls(user)
