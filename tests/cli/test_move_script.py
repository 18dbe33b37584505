"""The script that copies a PVC's data never overwrites another's files. It runs here on real folders."""

import os
import subprocess

import pytest

from support.cluster.tools import CHECKOUT

MARKER = ".helm-milvus-unfinished"


def copy(folder, source="old", target="new", mode="copy"):
    command = [
        "bash",
        CHECKOUT / "lib/operations/move/copy.sh",
        mode,
        *(folder / each for each in (source, target, "result")),
    ]
    variables = {"PATH": os.environ["PATH"], "TMPDIR": str(folder), "ATTEMPT": "mine"}
    code = subprocess.run(command, env=variables, stdout=subprocess.DEVNULL).returncode
    return code, (folder / "result").read_text()


def fill(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)


def names_in(folder):
    return sorted(str(each.relative_to(folder)) for each in folder.rglob("*") if each.is_file())


@pytest.mark.parametrize("mode", ["check", "copy"])
@pytest.mark.parametrize(
    "theirs", [["file", MARKER], ["file", f"{MARKER}-other"], ["lost+found/#12"], ["lost+found"]], ids=str
)
def test_a_volume_with_anyone_elses_files_is_left_alone(tmp_path, mode, theirs):
    fill(tmp_path, "old/data", *(f"new/{each}" for each in theirs))
    assert copy(tmp_path, mode=mode) == (4, "the new volume is not empty.\n")
    assert names_in(tmp_path / "new") == sorted(theirs)


def test_what_its_own_attempt_has_left_is_replaced(tmp_path):
    fill(tmp_path, "old/data", f"new/{MARKER}-mine", "new/half/file", "new/lost+found/half")
    assert copy(tmp_path)[0] == 0
    assert names_in(tmp_path / "new") == ["data"]


@pytest.mark.parametrize("marker", [None, MARKER, f"{MARKER}-mine"])
@pytest.mark.parametrize("target", ["top", "top/old", "top/old/empty"])
def test_a_volume_that_overlaps_with_the_old_one_is_refused_whatever_marker_it_has(tmp_path, target, marker):
    fill(tmp_path, "top/old/data", *([f"{target}/{marker}"] if marker else []))
    (tmp_path / "top/old/empty").mkdir(exist_ok=True)
    code, message = copy(tmp_path, "top/old", target)
    assert (tmp_path / "top/old/data").read_text() == "top/old/data"
    is_only_occupied = (target, marker) == ("top/old/empty", MARKER)
    assert code == (4 if is_only_occupied else 5), message


def test_an_old_volume_without_files_is_not_taken_for_a_new_one(tmp_path):
    (tmp_path / "old").mkdir()
    assert copy(tmp_path, "old", "old")[0] == 5
    assert names_in(tmp_path / "old") == []
