import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from course.text.chips import chip_runs, cut_characters, plain_chips
from course.text.display import piece_label, visible

HIDDEN = {"Cc", "Cf", "Cs", "Zl", "Zp"}


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("\x1b]0;title\x07", "‹ESC›]0;title‹U+0007›"),
        ("a\0b\x9b", "a‹NUL›b‹U+009B›"),
        ("\u202eabc\u2028", "‹U+202E›abc‹U+2028›"),
        ("\ud800", "‹U+D800›"),
        ("❤\ufe0f👍\U0001f3fd👩\u200d🔬", "❤‹VS16›👍‹U+1F3FD›👩‹ZWJ›🔬"),
        ("[/INST] lista[i] <s> __init__", "[/INST] lista[i] <s> __init__"),
        ("cancio\u0301n", "cancio\u0301n"),
    ],
)
def test_only_what_hides_or_acts_gets_a_label(text, shown):
    assert visible(text) == shown


def test_line_feeds_stay_only_on_request():
    assert (visible("a\r\nb"), visible("a\r\nb", lines=True)) == ("a‹CR›‹LF›b", "a‹CR›\nb")


@given(st.text(st.characters()))
def test_nothing_hidden_is_left_in_any_text(text):
    assert not HIDDEN & set(map(unicodedata.category, visible(text)))


@given(st.binary(min_size=1))
def test_any_bytes_make_a_chip_that_can_be_seen(piece):
    label = piece_label(piece)
    assert label
    assert not (HIDDEN | {"Zs"}) & set(map(unicodedata.category, label.replace(" ", "")))
    assert "\ufffd" not in label or "\ufffd".encode() in piece


def test_part_of_a_character_is_hex_and_its_run_is_spelled():
    llama = [b"\xf0\x9f", b"\xa6", b"\x99"]
    assert plain_chips(llama) == "[‹F0 9F›][‹A6›][‹99›]"
    assert cut_characters([b"a", *llama, b"\xc2", b"\xbf"]) == {3: "=🦙", 5: "=¿"}


def test_a_lone_accent_gets_a_base():
    assert piece_label("\u0301n".encode()) == "◌\u0301n"


def test_without_colour_a_bar_parts_the_chips(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    assert "".join(text for text, _ in chip_runs([b"a", b" b\n"])) == "a│␣b↵"
