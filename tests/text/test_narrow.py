import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from course import i18n
from course.paths import PACKAGE
from course.text.narrow import narrow, stand_in

codecs.register_error("stand-in", stand_in)


@pytest.mark.parametrize(
    ("text", "encoding", "shown"),
    [
        ("¿Año? «sí»…", "ascii", '?Ano? "si"...'),
        ("¿Año? [␣a↵]", "latin-1", "¿Año? [_a$]"),
        ("¾ ≤ 1\u00a0000 → ‹F0›", "ascii", "3/4 <= 1 000 -> <F0>"),
        ("🦙 e\u0301", "cp437", "<U+1F999> e<U+0301>"),
    ],
)
def test_stand_ins_keep_the_meaning(text, encoding, shown):
    assert text.encode(encoding, "stand-in").decode(encoding) == shown


@given(st.characters())
def test_a_stand_in_for_a_column_is_one_ascii_character_at_most(char):
    assert narrow(char).isascii()
    assert len(narrow(char)) <= 1


def test_marks_that_mean_different_things_stay_different():
    for marks in ("○◐✓", "✓✗·●", "␣↵⇥", "█░"):
        assert len(set(map(narrow, marks))) == len(marks)


def test_every_mark_that_the_app_draws_has_a_stand_in():
    sources = "".join(path.read_text(encoding="utf-8") for path in (PACKAGE / "ui").rglob("*.py"))
    words = "".join(i18n.catalog("es", "plain").values())
    assert [char for char in set(sources + words) if not narrow(char)] == []
