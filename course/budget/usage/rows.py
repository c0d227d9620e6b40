"""One row of a log, whatever its format: its numbers by name, and none of its text."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from course.budget.usage.fields import LABELS, bare, count_kind, role
from course.errors import Message, UserError
from course.i18n import language
from course.text.dates import parse_deadline
from course.text.numbers import parse_count, parse_number
from course.text.tables import NumberCell

_MOST = 10**15
_EXPONENT = re.compile(r"\d+([.,]\d+)?[eE][+-]?\d{1,2}")
_DIGITS = re.compile(r"\d[\d., ]{0,20}([eE][+-]?\d\d?)?")
_ZERO = re.compile(r"\$?(0([.,]0{1,20})?)")
_NEEDED = ("input_tokens", "output_tokens")
_COSTS = ("cost", "cost_ticks")
_BLANK = ("", "-", "—", "null", "none", "nan", "n/a")
# The item of a list of details is named by one of these.
_TAGS = ("modality", "ttl", "type")
_NOON = 12 * 3600
_YEARS = (946_684_800, 7_258_118_400)  # 2000 to 2200, in seconds.

Labels = tuple[tuple[str, str], ...]


class UsageRow(NamedTuple):
    """`values` has a number for each of `names`, and then a zero. No other is zero."""

    line: int
    model: str = ""
    names: tuple[str, ...] = ()
    values: list[Any] = []
    # What else decides its price, such as a service tier, and the marks below.
    labels: Labels = ()
    time: float | None = None
    # Rows with the same id are records of one reply.
    id: str = ""
    problem: Message | None = None


# It sums an unknown number of requests.
SUM = ("sum", "")
# Nothing says that it is a single request.
MAYBE_SUM = ("maybe_sum", "")
# It ends a table with no labels, and equals the sum of the rows above it.
MAYBE_TOTAL = ("maybe_total", "")
# A later step of one request.
STEP = ("step", "")
# The first event of a stream.
STARTED = ("started", "")
# Its id is the provider's, so no other reply has it.
OWN_ID = ("own_id", "")
# Its input or its output is null, which is not the same as zero.
BLANK = ("blank", "")
# It has a date that cannot be read for sure.
ODD_DATE = ("odd_date", "")
# The label of a row that says that it cost nothing. Its value is the zero, as it was written.
ZERO_COST = "zero_cost"

NO_USAGE = Message("usage.no_usage")
TOTAL_ROW = Message("usage.total_rows", n=1)
GATEWAY_HIT = Message("usage.gateway_hits", n=1)


def usage_row(
    line: int, usage: Mapping[str, Any], model: str, id: str, time: Any, labels: Labels
) -> UsageRow | None:
    """None if it is all zeros: a day with no use, or a message that an agent wrote itself."""
    names: list[str] = []
    values: list[Any] = []
    marks = [*labels]
    try:
        _flatten(usage, "", names, values, marks)
    except UserError as error:
        return UsageRow(line, model, problem=error.message)
    if not names:
        return UsageRow(line, model, problem=NO_USAGE) if BLANK in marks else None
    values.append(0)
    moment = _seconds(time) if time else None
    if moment is None and time and isinstance(time, str):
        marks.append(ODD_DATE)
    return UsageRow._make((line, model, tuple(names), values, tuple(marks), moment, id, None))


def is_number(value: object) -> bool:
    return bool(_DIGITS.fullmatch(value)) if isinstance(value, str) else type(value) in (int, float)


def _flatten(
    fields: Mapping[str, Any], prefix: str, names: list[str], values: list[Any], labels: list[Any]
) -> None:
    """Adds each number that is not zero, under its dotted name, and each label."""
    for key, item in fields.items():
        if not item:
            if item != 0:
                if _kind(prefix + key) in _NEEDED:
                    labels.append(BLANK)
            elif _kind(prefix + key) in _COSTS:
                labels.append((ZERO_COST, "0"))
            continue
        kind = type(item)
        if kind is int and 0 < item < _MOST:
            names.append(prefix + key)
            values.append(item)
        elif kind is dict:
            _flatten(item, f"{prefix}{key}.", names, values, labels)
        elif kind is list:
            for part in item:
                if isinstance(part, dict):
                    tag = next((part[name] for name in _TAGS if name in part), "")
                    _flatten(part, f"{prefix}{key}.{tag}.", names, values, labels)
        elif (meaning := role(prefix + key)) in LABELS:
            labels.append((meaning, str(item)[:60]))
        elif kind is str and item.strip().lower() in _BLANK:
            _flatten({key: None}, prefix, names, values, labels)
        elif isinstance(item, str) and (zero := _ZERO.fullmatch(item)):
            if _kind(prefix + key) in _COSTS:
                labels.append((ZERO_COST, zero[1].replace(",", ".")))
        elif kind is not bool and (number := _number(prefix + key, item, meaning)):
            names.append(prefix + key)
            values.append(number)


def _number(name: str, item: str | float, meaning: str) -> int | float | Decimal:
    """A count must be readable. Text under any other name is no count at all."""
    is_money = _kind(name) == "cost"
    if isinstance(item, NumberCell):
        item = item.value
    if isinstance(item, str):
        try:
            return _typed_number(item, is_money) if meaning == "count" or is_number(item) else 0
        except UserError:
            if meaning == "count" and not is_money:
                raise
            return 0
    if 0 <= item < _MOST and item == int(item):
        return int(item)
    if meaning == "count" and not is_money:
        raise UserError("usage.not_a_count", name=name[:60], value=str(item)[:30])
    return item if 0 < item < _MOST else 0


@lru_cache(maxsize=1024)
def _kind(name: str) -> str:
    return count_kind(name)[0] if role(name) == "count" else ""


def _typed_number(typed: str, is_money: bool) -> int | Decimal:
    if typed.isascii() and typed.isdigit() and len(typed) < 16:
        return int(typed)
    if _EXPONENT.fullmatch(typed):  # As a spreadsheet writes a long number.
        number = Decimal(typed.replace(",", "."))
        if is_money:
            return number
        typed = f"{number:.0f}" if number == int(number) else f"{number:.5f}"
    if is_money:
        return parse_number(typed, language=language(), near=1)
    return parse_count(typed, most=_MOST, language=language())


def _seconds(moment: object) -> float | None:
    """A time since 1970. One with no zone is in UTC, and a day alone stands for its noon."""
    if isinstance(moment, str):
        try:
            parsed = datetime.fromisoformat(moment)
        except ValueError:
            return _typed_time(moment[:60])
        found = (parsed if parsed.tzinfo else parsed.replace(tzinfo=UTC)).timestamp()
        moment = found if ":" in moment else found + _NOON
    if isinstance(moment, int | float):
        for scale in (1, 1000):
            if _YEARS[0] * scale <= moment < _YEARS[1] * scale:
                return moment / scale
    return None


@lru_cache(maxsize=1024)
def _typed_time(typed: str) -> float | None:
    with suppress(ValueError):
        return _seconds(float(typed))
    with suppress(UserError):
        moment = parse_deadline(typed)
        return moment.timestamp() if ":" in typed else _seconds(moment.date().isoformat())
    return None


def is_gateway_hit(labels: Labels) -> bool:
    """A gateway logs a reply from its own cache with the first one's counts, and no cost."""
    stated = dict(labels)
    return ZERO_COST in stated and is_yes(stated.get("cache_hit", ""))


def is_yes(label: str) -> bool:
    return bare(label) in ("true", "yes", "1", "verdadero", "si", "batch")
