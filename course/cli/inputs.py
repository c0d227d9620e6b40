"""The arguments that many commands share: a text, a tokenizer, numbers and `--json`."""

import atexit
import os
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from course.cli.output import notice
from course.errors import Message, UserError
from course.i18n import say, t
from course.paths import typed_path
from course.text.documents import document_text
from course.text.files import (
    MAX_FILE_BYTES,
    MEGABYTE,
    Decoded,
    check_size,
    failing_as,
    read_bytes,
    read_stream,
    repair,
    surprises,
)
from course.tokens.sources import DEFAULTS

if TYPE_CHECKING:
    from course.budget.counting import FileCount
    from course.tokens.protocol import Tokenizer

STDIN = "-"


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=t("cli.json"))


def command_adder(
    parser: ArgumentParser, words: str
) -> Callable[[str, Callable[[Namespace], int | None]], ArgumentParser]:
    """Gives a function that adds a command under `parser`, with `words.NAME` as its help."""
    commands = parser.add_subparsers(title=t("cli.commands"), metavar=t("cli.command"))
    add_json(parser)

    def add(name: str, handler: Callable[[Namespace], int | None]) -> ArgumentParser:
        summary = t(f"{words}.{name}")
        command: ArgumentParser = commands.add_parser(name, help=summary, description=summary)
        # With a default, it would undo a `--json` given before the command.
        command.add_argument("--json", action="store_true", default=SUPPRESS, help=t("cli.json"))
        command.set_defaults(handler=handler)
        return command

    return add


def add_encoding(parser: ArgumentParser) -> None:
    parser.add_argument("--encoding", metavar=t("cli.name"), help=t("cli.encoding"))


def add_reading(parser: ArgumentParser) -> None:
    """How files become text."""
    add_encoding(parser)
    parser.add_argument("--text-only", action="store_true", help=t("inputs.text_only"))


def add_text(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("text", nargs="?", metavar=t("cli.text_name"), help=t("cli.text"))
    source.add_argument(
        "-f", "--file", action="append", metavar=t("cli.file_name"), help=t("cli.file")
    )
    add_reading(parser)


def add_tokenizer(parser: ArgumentParser) -> None:
    parser.add_argument("-t", "--tokenizer", metavar=t("cli.name"), help=t("cli.tokenizer"))


@dataclass(frozen=True)
class Source:
    """One input. `name` is its path as typed, `-` for standard input, or empty for an argument."""

    name: str
    text: str
    notices: tuple[Message, ...] = ()
    # The kind of file that `text` was extracted from, if it is not the file's own content.
    extracted: str = ""

    @property
    def label(self) -> str:
        return _label(self.name)


def text_from(arguments: Namespace) -> str:
    return text_and_caveats(arguments)[0]


def text_and_caveats(
    arguments: Namespace, *, limit: int = MAX_FILE_BYTES
) -> tuple[str, dict[str, object]]:
    """The text of `add_text`, with its notices given, and what a JSON result should say of it."""
    sources = read_sources(arguments.text, arguments.file, arguments, limit)
    text = joined(sources, limit)
    notice(*surprises(text))
    return text, caveats(sources)


def caveats(inputs: Sequence["Source | FileCount"]) -> dict[str, object]:
    """JSON keys for what was extracted, repaired or left out. Sound text has none."""
    found = {
        "extracted": ", ".join(dict.fromkeys(one.extracted for one in inputs if one.extracted)),
        "notices": [
            {"what": message.key.partition(".")[2], "message": say(message)}
            for one in inputs
            for message in one.notices
            if message.key != "files.guessed"  # The same text gives the same JSON.
        ],
    }
    return {key: value for key, value in found.items() if value}


def read_sources(
    text: str | None, names: Sequence[str] | None, arguments: Namespace, limit: int = MAX_FILE_BYTES
) -> list[Source]:
    """A typed text, or else the named files, or else standard input. Their notices are given."""
    if text is not None and text != STDIN:
        if os.path.isfile(text) or is_pipe(text):  # noqa: PTH113 - never raises
            notice(t("inputs.is_a_file", name=text))
        inputs = [("", repair(text))]
    elif not names and text is None and (sys.stdin is None or sys.stdin.isatty()):
        raise UserError("cli.no_text")
    else:
        check_stdin_once(names := names or [STDIN])
        inputs = [(name, decoded_input(name, arguments, limit)) for name in names]
    notice(*(message for _, each in inputs for message in each.notices))
    return [Source(name, each.text, each.notices, each.extracted_from) for name, each in inputs]


def joined(sources: Sequence[Source], limit: int = MAX_FILE_BYTES) -> str:
    """One text, in which each source starts on a line of its own."""
    *before, last = (source.text for source in sources)
    if not before:
        return last
    if sum(len(source.text.encode()) for source in sources) > limit:
        raise UserError("inputs.too_big_together", limit=limit / MEGABYTE)
    notice(t("inputs.joined", n=len(sources)))
    return "".join(text if text[-1:] in ("", "\n") else f"{text}\n" for text in before) + last


def decoded_input(typed: str, arguments: Namespace, limit: int = MAX_FILE_BYTES) -> Decoded:
    """A file, a pipe or `-`, read as the flags of `add_reading` ask."""
    data, name = read_input(typed, limit), _label(typed)
    return document_text(
        data, name=name, encoding=arguments.encoding, limit=limit, text_only=arguments.text_only
    )


def read_input(typed: str, limit: int = MAX_FILE_BYTES) -> bytes:
    if typed == STDIN:
        return read_stream(standard_input(), name=_label(typed), limit=limit)
    return read_bytes(named_path(typed), limit=limit, pipes=True)


def input_path(typed: str, *, limit: int = MAX_FILE_BYTES) -> Path:
    """For code that reads a path: `-` or a pipe is kept in a file until the command ends."""
    if typed != STDIN and not is_pipe(typed):
        return named_path(typed)
    from shutil import rmtree
    from tempfile import mkdtemp

    atexit.register(rmtree, folder := mkdtemp(prefix="tokentutor-"), ignore_errors=True)
    path = Path(folder, "stdin" if typed == STDIN else Path(typed).name)
    with (
        failing_as("unwritable", path),
        nullcontext(standard_input()) if typed == STDIN else Path(typed).open("rb") as pipe,
        path.open("wb") as copy,
    ):
        while block := pipe.read(MEGABYTE):  # A model's pack is hundreds of megabytes.
            copy.write(block)
            check_size(copy.tell(), limit, _label(typed))
    return path


def standard_input() -> BinaryIO:
    if sys.stdin is None:
        raise UserError("cli.no_text")
    return sys.stdin.buffer


def _label(typed: str) -> str:
    return t("cli.stdin") if typed == STDIN else typed


def named_path(typed: str) -> Path:
    """The shell has already dealt with quotes and spaces, so a name that exists is left alone."""
    return Path(typed) if os.path.lexists(typed) else typed_path(typed)


def is_pipe(typed: str) -> bool:
    try:
        return Path(typed).is_fifo()
    except OSError:
        return False


def check_stdin_once(names: Sequence[str]) -> None:
    if names.count(STDIN) > 1:
        raise UserError("inputs.stdin_twice")


def tokenizer_from(
    arguments: Namespace, own: str | None = None, *, labelled: bool = True
) -> "Tokenizer":
    """The one that `-t` names, or else as `choose_tokenizer` decides."""
    from course.cli.fetching import choose_tokenizer
    from course.tokens.installed import InstalledTokenizers

    installed = InstalledTokenizers(offline=arguments.offline)
    return choose_tokenizer(installed, arguments.tokenizer, own, labelled=labelled)


def stand_in_mark(arguments: Namespace, tokenizer: str) -> dict[str, bool]:
    """The JSON key for when `tokenizer` was used only because the default could not be had."""
    return {"estimate": True} if not arguments.tokenizer and tokenizer != DEFAULTS[0] else {}
