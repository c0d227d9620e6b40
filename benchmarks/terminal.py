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
from typing import NamedTuple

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


class Start(NamedTuple):
    """Seconds from launch until the expected text is drawn, and until nothing more is."""

    first: float
    settled: float


@contextmanager
def terminal(program: str, ready: bytes) -> Iterator[tuple[int, Start]]:
    """Runs Python code. Gives its terminal, and how long it took to show `ready`."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
    environment = {**os.environ, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
    start = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-c", program], stdin=theirs, stdout=theirs, stderr=theirs, env=environment
    )
    os.close(theirs)
    try:
        first, last = _drawn(ours, ready)
        yield ours, Start(first - start, last - start)
    finally:
        process.kill()
        process.wait()
        os.close(ours)


def seconds_until(screen: int, keys: str, expected: bytes = b"") -> float:
    """From sending `keys` to the last byte drawn, once `expected` has come and all is quiet."""
    while select.select([screen], [], [], 0)[0]:  # Whatever was drawn before them.
        os.read(screen, 1 << 16)
    start = time.perf_counter()
    os.write(screen, keys.encode())
    return _drawn(screen, expected)[1] - start


def _drawn(screen: int, expected: bytes) -> tuple[float, float]:
    """When `expected` came, and when the last byte did."""
    drawn, times = b"", []
    while select.select([screen], [], [], _QUIET if times else 30)[0]:
        drawn += os.read(screen, 1 << 16)
        if expected in drawn:
            times.append(time.perf_counter())
    if not times:
        raise TimeoutError(expected)
    return times[0], times[-1]


def command(*arguments: str) -> str:
    """Code that does what the `tokentutor` script does."""
    return f"import sys; sys.argv[1:] = {list(arguments)}; from course.cli import run; run()"
