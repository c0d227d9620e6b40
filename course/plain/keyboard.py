"""Reads the learner's lines, from a terminal or from a pipe in any usual encoding."""

import codecs
import io
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module

from course.text.display import visible
from course.text.files import MEGABYTE, repair

MAX_LINE_BYTES = MEGABYTE
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


class Keyboard:
    def __init__(self) -> None:
        self.is_terminal = sys.stdin is not None and sys.stdin.isatty()
        self.lines_read = 0
        self._piped = _piped_lines()
        if self.is_terminal and sys.stdout.isatty():
            with suppress(ImportError):  # Windows edits lines by itself.
                import_module("readline")

    def read(self, prompt: str) -> str:
        """The line just as it was typed. Raises EOFError."""
        typed: str | None
        if self.is_terminal:
            typed = input(prompt)
        else:
            print(prompt, end="", flush=True)
            typed = next(self._piped, None)
        if typed is None:
            raise EOFError
        if not (self.is_terminal and sys.stdout.isatty()):
            print(visible(typed[:200]))  # Nothing else echoes it into the transcript.
        self.lines_read += 1
        return repair(typed).text


def _piped_lines() -> Iterator[str]:
    if sys.stdin is None:
        return
    source = sys.stdin.buffer
    with suppress(OSError):  # Under nohup, standard input cannot be read at all.
        line = source.readline(MAX_LINE_BYTES).removeprefix(codecs.BOM_UTF8)
        if line.startswith(_UTF16_MARKS):  # As PowerShell writes files.
            text = (line + source.read(MAX_LINE_BYTES)).decode("utf-16", "replace")
            yield from (each.removesuffix("\n") for each in io.StringIO(text, newline=None))
            return
        while line:
            rest = line
            # What is left of an overlong line must not be taken for the next answer.
            while len(rest) >= MAX_LINE_BYTES - len(codecs.BOM_UTF8) and not rest.endswith(b"\n"):
                rest = source.readline(MAX_LINE_BYTES)
            yield _decoded(line.removesuffix(b"\n").removesuffix(b"\r"))
            line = source.readline(MAX_LINE_BYTES)


def _decoded(line: bytes) -> str:
    for encoding in ("utf-8", sys.stdin.encoding):
        with suppress(UnicodeDecodeError):
            return line.decode(encoding)
    return line.decode("cp1252", "replace")
