"""`class worksheet`: exercises to print, and their answer key."""

import os
from argparse import ArgumentParser, Namespace
from itertools import count
from pathlib import Path

from course.i18n import t
from course.paths import typed_path
from course.text.files import write_file
from course.text.numbers import parse_count


def configure_worksheet(parser: ArgumentParser) -> None:
    parser.add_argument("--versions", default="4", metavar="N", help=t("worksheet.cli.versions"))
    parser.add_argument("--seed", metavar="N", help=t("worksheet.cli.seed"))
    parser.add_argument(
        "-o", "--output", metavar=t("cli.file_name"), help=t("worksheet.cli.output")
    )
    parser.set_defaults(handler=_worksheet)


def _worksheet(arguments: Namespace) -> None:
    from course.classroom.worksheet.sheets import MAX_VERSIONS, versions_of, worksheet_html
    from course.quiz.seeded_random import MAX_SEED
    from course.study.study import fresh_seed

    how_many = parse_count(arguments.versions, least=1, most=MAX_VERSIONS)
    seed = fresh_seed() if arguments.seed is None else parse_count(arguments.seed, most=MAX_SEED)
    sheet = _named(typed_path(arguments.output)) if arguments.output else _unused_in(Path())
    versions = versions_of(seed, how_many)
    write_file(sheet, worksheet_html(versions, seed))
    write_file(_key_of(sheet), worksheet_html(versions, seed, key=True))
    print(t("worksheet.cli.wrote", sheet=sheet, key=_key_of(sheet), n=how_many, seed=seed))


def _named(path: Path) -> Path:
    """A browser goes by the name's ending."""
    if os.path.isdir(path):  # noqa: PTH112 - Path's raises on a name that is too long
        return _unused_in(path)
    return path if path.suffix.lower() in (".html", ".htm") else Path(f"{path}.html")


def _unused_in(folder: Path) -> Path:
    """An earlier key may belong to sheets that are already printed."""
    stem = t("worksheet.cli.file")
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.html" for n in count(1))
    return next(p for p in paths if not (os.path.lexists(p) or os.path.lexists(_key_of(p))))


def _key_of(sheet: Path) -> Path:
    return sheet.with_stem(f"{sheet.stem}-{t('worksheet.cli.key_file')}")
