"""Runs commands on a terminal of a given width, and checks that their output fits."""

import contextlib
import os
import pty
import re
import subprocess
import termios


def on_terminal(user, width, *command, code=0, answer="", stream=None):
    """What the terminal shows. With `stream`, only that one of stdout and stderr goes to it."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, width))
    os.write(ours, answer.encode())
    streams = {
        name: theirs if stream in (None, name) else subprocess.DEVNULL for name in ("stdout", "stderr")
    }
    run = subprocess.Popen(command, env=user.env, cwd=user.home, stdin=theirs, **streams)
    os.close(theirs)
    shown = b""
    with contextlib.suppress(OSError):  # that is how Linux ends a terminal's output
        while part := os.read(ours, 65536):
            shown += part
    os.close(ours)
    text = shown.decode().replace("\r\n", "\n")
    assert run.wait() == code, text
    return text


def without_colour(text):
    return re.sub(r"\x1b\[[0-9;]*m", "", text)


def assert_fits(text, width):
    """A line may be too long only for a single word, or a flag with its value."""
    for line in without_colour(text).splitlines():
        assert len(line) <= width or re.fullmatch(r" *(--\S+ )?\S+( \\)?", line), f"{line}\n\n{text}"


def words_of(text):
    return without_colour(text).replace(" \\\n", " ").split()
