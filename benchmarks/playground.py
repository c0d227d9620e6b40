"""A key with 10 KB of text, and opening 1 MB as chips: `python -m benchmarks.playground`.

Keys go through a pseudo-terminal, so this needs a POSIX system.
"""

import fcntl
import os
import pty
import select
import statistics
import struct
import subprocess
import sys
import termios
import time
import tracemalloc
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.measure import best_time, corpus, report, scratch_home

_QUIET = 0.15
_BARE = """
from textual.app import App
from textual.widgets import TextArea

class Bare(App):
    def compose(self):
        area = TextArea(" ready")
        area.cursor_blink = False
        yield area

Bare().run()
"""
_OURS = """
from benchmarks.measure import corpus
from course.content.activities.playground import PlaygroundLab
from tests.support.pilots import LabHost

LabHost(PlaygroundLab(text=corpus(10_000))).run()
"""


@contextmanager
def terminal(program: str, ready: bytes) -> Iterator[int]:
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
    environment = {**os.environ, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
    process = subprocess.Popen(
        [sys.executable, "-c", program], stdin=theirs, stdout=theirs, stderr=theirs, env=environment
    )
    os.close(theirs)
    try:
        seconds_until(ours, "", ready)
        yield ours
    finally:
        process.kill()
        process.wait()
        os.close(ours)


def seconds_until(screen: int, keys: str, expected: bytes = b"") -> float:
    """From sending `keys` to the last byte drawn, once `expected` has come and all is quiet."""
    start = last = time.perf_counter()
    os.write(screen, keys.encode())
    drawn = b""
    while select.select([screen], [], [], _QUIET if drawn and expected in drawn else 30)[0]:
        drawn += os.read(screen, 1 << 16)
        last = time.perf_counter()
    if expected not in drawn:
        raise TimeoutError(expected)
    return last - start


def main() -> None:
    from course.content.activities.playground import PlaygroundLab
    from course.tokens.bench import Bench
    from course.tokens.shelf import Shelf
    from course.ui.widgets.chips import ChipLine

    with scratch_home() as home:
        bench = Bench(Shelf())
        tokenizer = bench.tokenizer()
        with terminal(_BARE, b"ready") as bare, terminal(_OURS, b"characters/token") as ours:
            keys = "the quick brown fox jumps over the lazy dog"
            times = [(seconds_until(bare, key), seconds_until(ours, key)) for key in keys]
            base, key = (statistics.median(column) for column in zip(*times, strict=True))
            detail = f"{key * 1000:.1f} ms, a bare TextArea {base * 1000:.1f} ms"
            report("A key with 10 KB", key / base, detail, at_most=3)
            openings = []
            seconds_until(ours, "\t")
            for extra in range(5):  # Each text is new, so nothing comes from a cache.
                path, text = home / f"{extra}.txt", corpus(1_000_000 + 100 * extra)
                path.write_text(text, encoding="utf-8")
                count = f"{len(tokenizer.encode(text)):,} tokens"
                seconds_until(ours, "o")
                seconds_until(ours, str(path))
                openings.append(seconds_until(ours, "\r", count.encode()))

        encode = best_time(lambda: tokenizer.encode(text))
        detail = f"{min(openings) * 1000:.0f} ms, encode {encode * 1000:.0f} ms"
        report("Opening 1 MB", min(openings) / encode, detail, at_most=3)

        tracemalloc.start()
        ChipLine(PlaygroundLab(text=text).split(bench).pieces).wrapped(78)
        peak = tracemalloc.get_traced_memory()[1] / 1e6
        report("MB for 1 MB of chips", peak, "peak of Python's allocations", at_most=60)


if __name__ == "__main__":
    main()
