"""Someone at a shell, with a kubeconfig and Helm folders of their own."""

import json
import os
import subprocess
from pathlib import Path

from .api import Json
from .tools import CHECKOUT, GO_SETTINGS, KUBERNETES, helm_program

type Result = subprocess.CompletedProcess[str]


class User:
    def __init__(self, home: Path, kubeconfig: Json, major: int, go_settings: bool = True) -> None:
        home.mkdir(parents=True, exist_ok=True)
        self.home = home
        self.major = major
        self.kubeconfig = home / "kubeconfig"
        self.kubeconfig.touch(0o600)
        self.kubeconfig.write_text(json.dumps(kubeconfig))
        # Nothing else is inherited, so the real user's clusters and plugins are out of reach.
        self.env = {
            "HOME": str(home),
            "KUBECONFIG": str(self.kubeconfig),
            "PATH": f"{helm_program(major).parent}:{KUBERNETES}:{os.environ['PATH']}",
            "HELM_DATA_HOME": str(home),
            "HELM_CACHE_HOME": str(home / "cache"),
            "HELM_MILVUS_STAGE_MIN_READY": "0s",  # saves each stage its default of 10 seconds
        } | (GO_SETTINGS if go_settings else {})

    def link_plugin(self) -> None:
        """The links that `helm plugin install` makes, without its time."""
        plugins = self.home / "plugins"
        plugins.mkdir()
        (plugins / "milvus").symlink_to(CHECKOUT)
        if self.major == 4:
            (plugins / "milvus-render").symlink_to(CHECKOUT / "plugin/milvus-render")

    def run(self, *command: str | Path, code: int | None = 0, stdin: str = "", **env: str) -> Result:
        """Runs a command, and fails unless it exits with `code`. None takes any."""
        result = subprocess.run(
            command,
            env={**self.env, **env},
            cwd=self.home,
            input=stdin,
            capture_output=True,
            text=True,
            timeout=600,
        )
        if code not in (None, result.returncode):
            words = " ".join(map(str, command))
            raise AssertionError(f"{words}: exit {result.returncode}\n{result.stdout}\n{result.stderr}")
        return result

    def start(self, *command: str | Path) -> subprocess.Popen[str]:
        """Starts a command as the leader of its own process group."""
        return subprocess.Popen(
            command,
            env=self.env,
            cwd=self.home,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )
