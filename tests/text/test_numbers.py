from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from course.errors import UserError
from course.i18n import say
from course.text.numbers import (
    AmbiguousNumber,
    format_money,
    format_number,
    parse_count,
    parse_number,
)

READINGS = {
    **dict.fromkeys(["0,5", "0.5", ".5", "0,500"], "0.5"),
    **dict.fromkeys(["1 250", "1\u00a0250", "1'250", "１２５０", "1,25k"], "1250"),
    **dict.fromkeys(["1.250,50", "1,250.50", "1 250,5"], "1250.5"),
    **dict.fromkeys(["$135", "135 dólares", "US$ 135", "$135 USD"], "135"),
    **{"-$2": "-2", "2 millones de dólares": "2e6"},
    **{"128k": "128000", "30 %": "30", "−2": "-2", "1.250.000": "1250000", "2 millones": "2e6"},
}
PARTS = [*"0123456789.,' -+%$kKm_e٣²\0", "000", "mil", "usd", "\u00a0"]


@pytest.mark.parametrize(("typed", "meant"), READINGS.items())
def test_a_number_is_read_as_meant(typed, meant):
    assert parse_number(typed) == Decimal(meant)


@pytest.mark.parametrize(
    "typed", ["", "abc", "1,2,3", "1..2", "nan", "inf", "1e9", "--1", "12 34", "9" * 99, "1$2"]
)
def test_anything_else_is_unreadable(typed):
    with pytest.raises(UserError, match="unreadable"):
        parse_number(typed)


def test_a_doubtful_mark_is_asked_about_unless_only_a_whole_number_will_do():
    with pytest.raises(AmbiguousNumber) as caught:
        parse_number("1.250")
    assert caught.value.readings == (1250, Decimal("1.25"))
    assert parse_count("1.250") == parse_count("1,250") == 1250


@pytest.mark.parametrize(("typed", "key"), [("1.5", "not_whole"), ("-1", "out_of_range")])
def test_a_count_is_whole_and_in_range(typed, key):
    with pytest.raises(UserError, match=key):
        parse_count(typed)


@settings(max_examples=600)
@given(st.lists(st.sampled_from(PARTS), max_size=30).map("".join) | st.text(), st.booleans())
def test_any_typing_gives_a_number_that_can_be_shown_or_a_message(typed, whole):
    try:
        number = parse_number(typed, whole=whole)
    except UserError as error:
        shown = say(error)
    else:
        shown = format_number(number, "es")
    assert shown.replace("\u00a0", " ").isprintable() or not typed.isprintable()


@given(st.decimals(-(10**12), 10**12, places=2), st.sampled_from(["en", "es"]))
def test_what_is_shown_can_be_typed_back(number, language):
    assert parse_number(format_number(number, language, places=2)) == number


def test_a_tiny_cost_is_never_zero():
    assert format_money(Decimal("0.0000042"), "en") == "$0.0000042"


@pytest.mark.parametrize(
    ("typed", "language", "near", "meant"),
    [
        ("15,600", "en", 0, "15600"),
        ("15,600", "en", 12_000, "15600"),
        ("3.125", "en", 1, "3.125"),
        ("3,5", "en", 1, "3.5"),
        ("15.600", "es", 12_000, "15600"),
        ("3,125", "es", 1, "3.125"),
        ("3.125", "es", 1, None),
        ("15,600", "es", 12_000, None),
    ],
)
def test_a_number_is_read_as_the_language_writes_it_unless_not_meant(typed, language, near, meant):
    if meant:
        assert parse_number(typed, language=language, near=near) == Decimal(meant)
    else:
        with pytest.raises(AmbiguousNumber):
            parse_number(typed, language=language, near=near)
