"""The arguments that many commands share: a text, a tokenizer, numbers and `--json`."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from course.cli.output import notice
from course.errors import UserError
from course.i18n import t
from course.paths import typed_path
from course.text.files import MAX_FILE_BYTES, MEGABYTE, decode, read_text, repair, surprises

if TYPE_CHECKING:
    from course.tokens.protocol import Tokenizer


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=t("cli.json"))


def add_encoding(parser: ArgumentParser) -> None:
    parser.add_argument("--encoding", metavar=t("cli.name"), help=t("cli.encoding"))


def add_text(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("text", nargs="?", metavar=t("cli.text_name"), help=t("cli.text"))
    source.add_argument("-f", "--file", metavar=t("cli.file_name"), help=t("cli.file"))
    add_encoding(parser)


def add_tokenizer(parser: ArgumentParser) -> None:
    parser.add_argument("-t", "--tokenizer", metavar=t("cli.name"), help=t("cli.tokenizer"))


def text_from(arguments: Namespace, *, limit: int = MAX_FILE_BYTES) -> str:
    """The text of the argument, the file or standard input, with any notice about it given."""
    text = source_from(arguments, limit=limit)
    for message in surprises(text):
        notice(message)
    return text


def source_from(arguments: Namespace, *, limit: int = MAX_FILE_BYTES) -> str:
    """The same, for input that is parsed before any of it is counted."""
    if arguments.text is not None:
        decoded = repair(arguments.text)
    elif arguments.file not in (None, "-"):
        decoded = read_text(typed_path(arguments.file), encoding=arguments.encoding, limit=limit)
    elif sys.stdin is None or (arguments.file is None and sys.stdin.isatty()):
        raise UserError("cli.no_text")
    else:
        data = sys.stdin.buffer.read(limit + 1)
        if len(data) > limit:
            raise UserError("files.too_big", path=t("cli.stdin"), limit=limit / MEGABYTE)
        decoded = decode(data, name=t("cli.stdin"), encoding=arguments.encoding)
    for message in decoded.notices:
        notice(message)
    return decoded.text


def tokenizer_from(arguments: Namespace, name: str | None = None) -> "Tokenizer":
    """The one named by `name` or `-t`, or else the best that can be had."""
    from course.cli.fetching import default_tokenizer, named_tokenizer
    from course.tokens.installed import Shelf

    shelf = Shelf(offline=arguments.offline)
    name = name or getattr(arguments, "tokenizer", None)
    return named_tokenizer(shelf, name) if name else default_tokenizer(shelf)


def output_path(typed: str) -> Path:
    """A slip such as `--csv *` must not cost a student's work, the assignment or a quiz."""
    path = typed_path(typed)
    if os.path.isfile(path) and path.suffix.lower() in (".json", ".yaml", ".yml"):  # noqa: PTH113
        raise UserError("report.would_replace", path=path)
    return path
