"""Results go to standard output, and notices to standard error."""

import codecs
import errno
import io
import json
import os
import sys
from collections.abc import Container, Iterable, Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import starmap, zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from course.errors import Message, UserError, os_cause
from course.i18n import language, say
from course.text.numbers import format_number

if TYPE_CHECKING:
    from rich.console import Console


def prepare_streams() -> None:
    """Redirected output is UTF-8. A terminal that is not shows stand-ins, and does not crash."""
    from course.text.narrow import stand_in

    codecs.register_error("tokentutor", stand_in)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # Closed by the shell, or never opened by pythonw.
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="tokentutor")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="surrogateescape")


def output_failed(error: OSError) -> int:
    """The exit status once standard output takes no more. Any other error is raised again."""
    # Windows reports a closed pipe as an invalid argument. EIO is a terminal that has gone.
    closed = (errno.EPIPE, errno.EINVAL if sys.platform == "win32" else errno.EIO)
    if error.filename or error.errno not in (*closed, errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        raise error
    _silence(sys.stdout)
    if error.errno in closed:
        return 0  # The reader has what it wanted.
    notice(Message("files.unwritable", path=Message("cli.stdout"), cause=os_cause(error)))
    return 1


def _silence(stream: TextIO) -> None:
    """Or Python would try again as it exits, and complain."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def notice(*notices: str | Message | UserError) -> None:
    try:
        for each in notices:
            print(each if isinstance(each, str) else say(each), file=sys.stderr, flush=True)
    except OSError:  # That nobody reads the notices is no reason to lose the result.
        _silence(sys.stderr)


def print_json(result: object) -> None:
    # ASCII only, so that no terminal acts on it and no code page spoils it.
    print(json.dumps(result))


def is_terminal(*, stderr: bool = False) -> bool:
    return (sys.stderr if stderr else sys.stdout).isatty() and os.environ.get("TERM") != "dumb"


def console(*, stderr: bool = False) -> "Console":
    """A console that reads nothing in a string as markup."""
    from rich.console import Console

    class Piped(Console):
        def on_broken_pipe(self) -> None:
            # rich would exit with a failure of its own.
            raise BrokenPipeError(errno.EPIPE, "")

    return Piped(markup=False, highlight=False, emoji=False, stderr=stderr)


def print_table(
    header: Sequence[str], rows: Iterable[Sequence[str]], *, numeric: Sequence[int] = ()
) -> None:
    """Aligned columns; those in `numeric` to the right. Cells must be safe to show."""
    if not is_terminal():
        print("\n".join(aligned([header, *rows], numeric)))
        return
    from rich.table import Table

    table = Table(box=None, pad_edge=False, header_style="bold")
    for index, title in enumerate(header):
        table.add_column(title, justify="right" if index in numeric else "left", overflow="fold")
    for row in rows:
        table.add_row(*row)
    console().print(table)


def aligned(rows: Sequence[Sequence[str]], numeric: Container[int]) -> list[str]:
    """A line a row. A folded row would defeat grep, and rich is slow on thousands of rows."""
    from rich.cells import cell_len

    widths = [max(map(cell_len, column)) for column in zip_longest(*rows, fillvalue="")]

    def padded(column: int, cell: str) -> str:
        gap = " " * (widths[column] - cell_len(cell))
        return gap + cell if column in numeric else cell + gap

    return ["  ".join(starmap(padded, enumerate(row))).rstrip() for row in rows]


def number(value: int) -> str:
    return format_number(value, language())


def exact(amount: Decimal) -> str:
    """Money in JSON: never rounded, and with two decimals at the least."""
    whole, _, cents = format(amount, "f").partition(".")
    return f"{whole}.{cents.rstrip('0'):0<2}"
