"""`export`: quizzes or an assignment, as a file that Moodle or Canvas imports."""

import sys
from argparse import ArgumentParser, Namespace

from course.classroom.exports.bank import banks_of
from course.classroom.exports.files import exported_file
from course.cli.launch import course_from
from course.cli.output import notice
from course.cli.saving import add_force, confirm_replacing, output_path
from course.errors import UserError
from course.i18n import t
from course.quiz.seeded_random import MAX_SEED
from course.quiz.variants import MAX_VARIANTS
from course.text.files import write_file
from course.text.numbers import parse_count

# How our own exports start. A teacher's bank in the same format does not.
_CATEGORY = rb"[^\s/]+-[a-z]{2}/[^\s/]+/[^\s/]+"
_MARKS = {
    "gift": rb"\A\$CATEGORY: %s\n\n::" % _CATEGORY,
    "moodle": rb'<quiz>\n  <question type="category">\s+<category>\s*<text>%s<' % _CATEGORY,
    "qti": rb"(?s)\APK.{8}\0\0!\0.{16}imsmanifest\.xml",  # Dated 1 January 1980.
}


def configure_export(parser: ArgumentParser) -> None:
    parser.add_argument("quiz", nargs="+", metavar=t("export.quiz_name"), help=t("export.what"))
    parser.add_argument(
        "--format", required=True, choices=("moodle", "gift", "qti"), help=t("export.format")
    )
    parser.add_argument("--variants", default="5", metavar="N", help=t("export.variants"))
    parser.add_argument("--seed", default="1", metavar="N", help=t("export.seed"))
    parser.add_argument("-o", "--output", metavar=t("cli.file_name"), help=t("export.output"))
    add_force(parser)
    parser.set_defaults(handler=_export)


def _export(arguments: Namespace) -> None:
    variants = parse_count(arguments.variants, least=1, most=MAX_VARIANTS)
    seed = parse_count(arguments.seed, most=MAX_SEED)
    path = None if arguments.output in (None, "-") else output_path(arguments.output)
    if arguments.format == "qti" and not path and sys.stdout.isatty():
        raise UserError("export.needs_file")
    banks = banks_of(course_from(arguments), arguments.quiz, variants, seed)
    exported = exported_file(banks, arguments.format)
    if path:
        confirm_replacing(path, _MARKS[arguments.format], arguments)
        write_file(path, exported.data)
        notice(t("export.wrote", path=path))
    else:
        sys.stdout.buffer.write(exported.data)
    for message in exported.notices:
        notice(message)
