"""Reads the command line, and words its help and errors in the user's language."""

import argparse
from importlib import import_module
from itertools import pairwise
from typing import Any, NoReturn

from course import __version__, i18n
from course.i18n import t
from course.settings import load_settings
from course.text.display import visible

# Each command's module has a `configure_<command>(parser)` that sets a `handler`.
COMMANDS = {
    "list": "study",
    "lesson": "study",
    "quiz": "study",
    "practice": "study",
    "exam": "study",
    "placement": "study",
    "glossary": "study",
    "lab": "study",
    "progress": "progress",
    "summary": "progress",
    "split": "split",
    "bpe": "bpe",
    "compare": "compare",
    "count": "count",
    "chunk": "chunk",
    "context": "context",
    "cost": "cost",
    "workshop": "workshop",
    "vocab": "vocab",
    "model": "model",
    "check": "authoring",
    "new": "authoring",
    "serve": "serve",
    "class": "classroom",
    "join": "joining",
    "handin": "joining",
    "import": "importing",
    "export": "export",
}


class Parser(argparse.ArgumentParser):
    """Takes the common flags, so that they work before and after any command."""

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_abbrev=False, **options)
        common = self.add_argument_group(t("cli.common"))
        # With a default, a command's parser would undo a flag given before the command.
        unset = argparse.SUPPRESS
        common.add_argument("--lang", choices=i18n.LANGUAGES, default=unset, help=t("cli.lang"))
        common.add_argument(
            "--profile", metavar=t("cli.name"), default=unset, help=t("cli.profile")
        )
        common.add_argument("--course", metavar="DIR", default=unset, help=t("cli.course"))
        common.add_argument("--offline", action="store_true", default=unset, help=t("cli.offline"))
        common.add_argument("--plain", action="store_true", default=unset, help=t("cli.plain"))

    def error(self, message: str) -> NoReturn:
        super().error(visible(message))


def parse(argv: list[str]) -> argparse.Namespace:
    i18n.set_language(_language(argv))
    defaults = argparse.Namespace(
        lang=None, profile=None, course=None, offline=False, plain=False, handler=_open_course
    )
    return _parser(argv).parse_args(argv, defaults) if argv else defaults


def _parser(argv: list[str]) -> Parser:
    _translate_argparse()
    parser = Parser(prog="tokentutor", description=t("cli.about"))
    parser.add_argument(
        "--version", action="version", version=f"tokentutor {__version__}", help=t("cli.version")
    )
    commands = parser.add_subparsers(title=t("cli.commands"), metavar=t("cli.command"))
    asked = _command(argv)
    # Only help and a mistyped command list the others, which are most of the work.
    is_known = asked in COMMANDS and {"-h", "--help"}.isdisjoint(argv)
    for name in [asked] if asked and is_known else COMMANDS:
        summary = t(f"cli.summary.{name}")
        command = commands.add_parser(name, help=summary, description=summary)
        if name == asked:
            getattr(import_module(f"course.cli.{COMMANDS[name]}"), f"configure_{name}")(command)
    return parser


def _open_course(arguments: argparse.Namespace) -> int:
    from course.cli.launch import launch

    return launch(arguments)


def _command(argv: list[str]) -> str | None:
    takes_value = ("--lang", "--profile", "--course")
    for before, word in zip(["", *argv], argv, strict=False):
        if not word.startswith("-") and before not in takes_value:
            return word
    return None


def _language(argv: list[str]) -> str:
    """Needed before parsing, since the parser's own help is translated."""
    words = [part for word in argv for part in word.split("=", 1)]
    flagged = [word for flag, word in pairwise(words) if flag == "--lang"]
    for code in (*reversed(flagged), load_settings().language):
        if code in i18n.LANGUAGES:
            return code
    return i18n.system_language()


def _translate_argparse() -> None:
    # argparse words everything through these two gettext hooks, and ships no translations.
    phrases = i18n.catalog(i18n.language(), "argparse")
    vars(argparse)["_"] = lambda phrase: phrases.get(phrase, phrase)
    vars(argparse)["ngettext"] = lambda one, many, n: phrases.get(many, one if n == 1 else many)
