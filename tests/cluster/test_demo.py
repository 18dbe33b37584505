"""scripts/demo: what it shows, and that it leaves no process or file behind."""

import os
import re
import signal
import subprocess
import sys

from support.cluster.api import wait_for
from support.cluster.tools import ROOT
from support.space import said

DEMO = [sys.executable, ROOT / "examples/demo/demo.py"]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT / "tests")}


def test_the_demo(tmp_path):
    result = subprocess.run(
        DEMO,
        capture_output=True,
        text=True,
        env=ENVIRONMENT | {"TMPDIR": str(tmp_path)},
    )
    assert result.returncode == 0, said(result)
    scenes = result.stdout.split("\n# ")

    def shown_by(command):
        (scene,) = (each for each in scenes if re.search(rf"^\$ helm {command}", each, re.MULTILINE))
        return scene

    assert "every pod is the one from before" in shown_by("upgrade my .*size=20Gi.*milvus-render")
    assert "[milvus-data-location]" in shown_by("milvus upgrade search")
    assert "STATUS: deployed" in shown_by("upgrade search")
    assert 'from the bucket "milvus-bucket". Its data is in "prod".' in shown_by("upgrade search")
    assert "[pod-admission]" in shown_by("milvus upgrade my .*priorityClassName")
    assert "STATUS: deployed" in shown_by("upgrade my .*priorityClassName")
    assert "no PriorityClass with name" in shown_by("upgrade my .*priorityClassName")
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
        DEMO,
        env=ENVIRONMENT | {"TMPDIR": str(tmp_path)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_for(lambda: len(processes()) >= 2, "the control plane")
    demo.send_signal(signal.SIGINT)
    assert demo.wait() == 130
    assert not processes() and not list(tmp_path.iterdir())
