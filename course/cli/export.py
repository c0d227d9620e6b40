"""`export`: a quiz as a file that Moodle imports."""

import sys
from argparse import ArgumentParser, Namespace

from course.cli.inputs import output_path
from course.cli.output import notice
from course.errors import UserError
from course.i18n import t
from course.text.files import write_file
from course.text.numbers import parse_count


def configure_export(parser: ArgumentParser) -> None:
    parser.add_argument("quiz", metavar=t("export.quiz_name"), help=t("commands.id"))
    parser.add_argument(
        "--format", required=True, choices=("moodle", "gift"), help=t("export.format")
    )
    parser.add_argument("--variants", default="5", metavar="N", help=t("export.variants"))
    parser.add_argument("--seed", default="1", metavar="N", help=t("export.seed"))
    parser.add_argument("-o", "--output", metavar=t("cli.file_name"), help=t("export.output"))
    parser.set_defaults(handler=_export)


def _export(arguments: Namespace) -> None:
    from course.classroom.exports.bank import bank_of
    from course.classroom.exports.gift import gift
    from course.classroom.exports.moodle import moodle_xml
    from course.cli.launch import course_from
    from course.quiz.seeded_random import MAX_SEED
    from course.quiz.variants import MAX_VARIANTS

    variants = parse_count(arguments.variants, least=1, most=MAX_VARIANTS)
    seed = parse_count(arguments.seed, most=MAX_SEED)
    bank = bank_of(course_from(arguments), arguments.quiz, variants, seed)
    for message in bank.left_out:
        notice(message)
    items = [item for category in bank.categories for item in category.items]
    if not items:
        raise UserError("export.nothing")
    text = gift(bank) if arguments.format == "gift" else moodle_xml(bank)
    if arguments.output in (None, "-"):
        # Moodle reads UTF-8, whatever the terminal's code page is.
        sys.stdout.buffer.write(text.encode())
    else:
        write_file(path := output_path(arguments.output), text)
        notice(t("export.wrote", path=path))
    if arguments.format == "gift" and any(item.hint for item in items):
        notice(t("export.no_hints"))
    notice(t("export.done", items=len(items), questions=len(bank.categories)))
