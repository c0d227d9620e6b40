"""Drives a program through an 80x24 pseudo-terminal, which needs a POSIX system."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager

_QUIET = 0.15
BARE_TEXT_AREA = """
from textual.app import App
from textual.widgets import TextArea

class Bare(App):
    def compose(self):
        area = TextArea(" ready")
        area.cursor_blink = False
        yield area

Bare().run()
"""


@contextmanager
def terminal(program: str, ready: bytes) -> Iterator[tuple[int, float]]:
    """Runs Python code. Gives its terminal, and the seconds that it took to show `ready`."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
    environment = {**os.environ, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
    start = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-c", program], stdin=theirs, stdout=theirs, stderr=theirs, env=environment
    )
    os.close(theirs)
    try:
        launching = time.perf_counter() - start
        yield ours, launching + seconds_until(ours, "", ready)
    finally:
        process.kill()
        process.wait()
        os.close(ours)


def seconds_until(screen: int, keys: str, expected: bytes = b"") -> float:
    """From sending `keys` to the last byte drawn, once `expected` has come and all is quiet."""
    while keys and select.select([screen], [], [], 0)[0]:  # Whatever was drawn before them.
        os.read(screen, 1 << 16)
    start = last = time.perf_counter()
    os.write(screen, keys.encode())
    drawn = b""
    while select.select([screen], [], [], _QUIET if drawn and expected in drawn else 30)[0]:
        drawn += os.read(screen, 1 << 16)
        last = time.perf_counter()
    if expected not in drawn:
        raise TimeoutError(expected)
    return last - start


def command(*arguments: str) -> str:
    """Code that does what the `tokentutor` script does."""
    return f"import sys; sys.argv[1:] = {list(arguments)}; from course.cli import run; run()"
