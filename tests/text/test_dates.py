from datetime import date, datetime

import pytest

from course.errors import UserError
from course.text.dates import parse_deadline

WEDNESDAY = date(2027, 3, 10)


@pytest.mark.parametrize(
    "typed",
    [
        *("2027-03-15", "2027/3/15", "20270315", "15/03/2027", "3/15/27", "15.3.2027", "15/3"),
        *("15 March 2027", "March 15th, 2027", "Mon, 15-Mar-27", "15 de marzo de 2027", "LUNES"),
        *("el lunes 15 de marzo", "15 mar", "2027-03-15 24:00", "2027-03-15T23:59", "2027-Mar-15"),
    ],
)
def test_a_day_lasts_to_its_end_however_it_is_written(typed):
    assert parse_deadline(typed, WEDNESDAY) == datetime(2027, 3, 15, 23, 59, 59).astimezone()


@pytest.mark.parametrize(
    "typed", ["2027-03-11 18:00", "tomorrow at 6pm", "mañana a las 18 h", "11 mar 6:00 p. m."]
)
def test_a_time_includes_its_minute(typed):
    assert parse_deadline(typed, WEDNESDAY) == datetime(2027, 3, 11, 18, 0, 59).astimezone()


@pytest.mark.parametrize(
    "typed", ["2027-03-15T18:00:00Z", "2027-03-15 12:00:00-06:00", "15/3/2027 19:00:00 +0100"]
)
def test_a_zone_is_kept(typed):
    assert parse_deadline(typed) == datetime.fromisoformat("2027-03-15T18:00+00:00")


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        *((typed, "ambiguous") for typed in ("01/02/2027", "1/2", "wednesday")),
        *(
            (typed, "unreadable")
            for typed in ("", "soon", "2027-02-30", "2027-03-15 25:00", "46461")
        ),
        *((typed, "unreadable") for typed in ("friday 15 march 2027", "9999-01-01", "march 2027")),
        ("2027-03-15 18:00 CET", "unreadable"),
    ],
)
def test_a_date_is_never_guessed(typed, key):
    with pytest.raises(UserError) as raised:
        parse_deadline(typed, WEDNESDAY)
    assert raised.value.message.key == f"dates.{key}"


def test_a_file_needs_the_year():
    with pytest.raises(UserError):
        parse_deadline("15 March")


@pytest.mark.parametrize(
    ("typed", "day"), [("friday", "2027-03-05"), ("20 dic", "2026-12-20"), ("ayer", "2027-03-09")]
)
def test_a_report_looks_back(typed, day):
    assert parse_deadline(typed, WEDNESDAY, past=True).date().isoformat() == day
