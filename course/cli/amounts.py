"""Numbers given as flags. They are read in the handler, so that a bad one is one clear message."""

import re
from argparse import ArgumentParser, Namespace
from decimal import Decimal
from typing import TYPE_CHECKING

from course.budget.tariff import MAX_TOKENS
from course.cli.inputs import input_path
from course.errors import UserError
from course.i18n import language, t
from course.text.numbers import parse_amount, parse_number

if TYPE_CHECKING:
    from course.budget.prices import PriceTable


def allow_negatives(parser: ArgumentParser) -> None:
    """Lets `-5k` or `-0,5` reach the handler. argparse would take it for an unknown flag."""
    vars(parser)["_negative_number_matcher"] = re.compile(r"-[$.,]?\d")


def count_from(
    arguments: Namespace,
    name: str,
    default: int = 0,
    *,
    least: int = 0,
    most: int = MAX_TOKENS,
    of: int | None = None,
) -> int:
    """`of` is what a percentage is a share of. Without it, only a flag up to 100 takes one."""
    typed = getattr(arguments, name)
    if typed is None:
        return default
    try:
        return parse_amount(typed, least=least, most=most, of=of, language=language())
    except UserError as error:
        raise _about(name, error) from error


def decimal_from(arguments: Namespace, name: str, default: Decimal, *, most: int) -> Decimal:
    typed = getattr(arguments, name)
    try:
        number = default if typed is None else parse_number(typed, language=language(), near=1)
        if not 0 <= number <= most:
            raise UserError("numbers.out_of_range", typed=typed, least=0, most=most)
    except UserError as error:
        raise _about(name, error) from error
    return abs(number)  # -0 would show its sign.


def add_prices(parser: ArgumentParser) -> None:
    parser.add_argument("--prices", metavar=t("cli.file_name"), help=t("cost.cli.prices"))


def prices_from(arguments: Namespace) -> "PriceTable":
    from course.budget.prices import load_prices

    return load_prices(None if arguments.prices is None else input_path(arguments.prices))


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _about(name: str, error: UserError) -> UserError:
    return UserError("cost.cli.flag", flag=flag(name), problem=error.message)
