"""Results go to standard output, and notices to standard error."""

import codecs
import io
import json
import os
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from course.errors import Message, UserError
from course.i18n import say

if TYPE_CHECKING:
    from rich.console import Console


def prepare_streams() -> None:
    """Lets a terminal or pipe that is not UTF-8 show stand-ins, where Python would crash."""
    from course.text.narrow import stand_in

    codecs.register_error("tokentutor", stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="tokentutor")


def notice(what: str | Message | UserError) -> None:
    print(what if isinstance(what, str) else say(what), file=sys.stderr)


def print_json(result: object) -> None:
    # ASCII only, so that no terminal acts on it and no code page spoils it.
    print(json.dumps(result))


def is_terminal() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def console(*, stderr: bool = False) -> "Console":
    """A console that reads nothing in a string as markup."""
    from rich.console import Console

    return Console(markup=False, highlight=False, emoji=False, stderr=stderr)


def print_table(
    header: Sequence[str], rows: Iterable[Sequence[str]], *, numeric: Sequence[int] = ()
) -> None:
    """Aligned columns; those in `numeric` to the right. Cells must be safe to show."""
    from rich.table import Table

    table = Table(box=None, pad_edge=False, header_style="bold")
    for index, title in enumerate(header):
        table.add_column(title, justify="right" if index in numeric else "left", overflow="fold")
    for row in rows:
        table.add_row(*row)
    output = console()
    if not is_terminal():
        output.width = 10_000  # A pipe has no width, and a folded row would defeat grep.
    output.print(table)
