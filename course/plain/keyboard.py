"""Reads the learner's lines, from a terminal or from a pipe in any usual encoding."""

import codecs
import io
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module

from course.i18n import t
from course.text.display import visible
from course.text.files import MAX_TEXT_BYTES, MEGABYTE, read_stream, repair

MAX_LINE_BYTES = MAX_TEXT_BYTES
# Room for a byte-order mark and a line end, and then some, to tell a line that is too long.
_READ_BYTES = MAX_LINE_BYTES + 8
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
        typed = input(prompt) if self.is_terminal else self._read_piped(prompt)
        if not (self.is_terminal and sys.stdout.isatty()):
            print(visible(typed[:200]))  # Nothing else echoes it into the transcript.
        self.lines_read += 1
        return repair(typed).text

    def _read_piped(self, prompt: str) -> str:
        print(prompt, end="", flush=True)
        for typed in self._piped:
            if typed is not None:
                return typed
            print(f"\n{t('inputs.long_line', limit=MAX_LINE_BYTES / MEGABYTE)}")
            print(prompt, end="", flush=True)
        raise EOFError


def _piped_lines() -> Iterator[str | None]:
    """None stands for a line over the limit, of which no part may be taken for an answer."""
    if sys.stdin is None:
        return
    source = sys.stdin.buffer
    with suppress(OSError):  # Under nohup, standard input cannot be read at all.
        line = source.readline(_READ_BYTES)
        if line.startswith(_UTF16_MARKS):  # As PowerShell writes files.
            data = line + read_stream(source, name=t("cli.stdin"))
            for each in io.StringIO(data.decode("utf-16", "replace"), newline=None):
                typed = each.removesuffix("\n")
                yield typed if len(typed) <= MAX_LINE_BYTES else None
            return
        while line:
            whole = line.removeprefix(codecs.BOM_UTF8).removesuffix(b"\n").removesuffix(b"\r")
            while len(line) == _READ_BYTES and not line.endswith(b"\n"):
                line = source.readline(_READ_BYTES)
            yield _decoded(whole) if len(whole) <= MAX_LINE_BYTES else None
            line = source.readline(_READ_BYTES)


def _decoded(line: bytes) -> str:
    for encoding in ("utf-8", sys.stdin.encoding):
        with suppress(UnicodeDecodeError):
            return line.decode(encoding)
    return line.decode("cp1252", "replace")
