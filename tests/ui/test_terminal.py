"""The app on poor terminals. The journeys run it in a real pseudo-terminal."""

import os
import pty
import re
import select
import subprocess
import termios
from contextlib import contextmanager

import pytest
from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.color import Color

from course.text.chips import CHIP_STYLES
from course.ui.terminal import FewColours, StandIns
from course.ui.themes import THEMES
from tests.support import processes

COLOURS_OF_16 = {*range(30, 38), *range(40, 48), *range(90, 98), *range(100, 108)}


@contextmanager
def terminal(*arguments, **variables):
    """Gives a function that types keys, and reads on until some bytes have been written."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    inherited = {name: value for name, value in os.environ.items() if name != "COLORTERM"}
    environment = {**inherited, "TERM": "xterm-256color", **variables}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    command = processes.command(*arguments)
    process = subprocess.Popen(command, cwd=processes.ROOT, env=environment, **streams)
    os.close(theirs)

    def until(keys, wanted):
        os.write(ours, keys)
        written = b""
        while wanted not in written:
            assert select.select([ours], [], [], 60)[0], written
            written += os.read(ours, 65536)
        return written

    try:
        yield until
    finally:
        process.kill()
        process.wait()
        os.close(ours)


def style_codes(written):
    sequences = re.findall(rb"\x1b\[([0-9;]+)m", written)
    return {int(code) for sequence in sequences for code in sequence.split(b";")}


def test_no_color_draws_no_colour_and_a_cursor_in_reverse():
    with terminal(NO_COLOR="1") as until:
        codes = style_codes(until(b"", b"quit"))
    assert not codes & {38, 48, *COLOURS_OF_16}
    assert 7 in codes


def test_sixteen_colours_are_all_that_a_poor_terminal_gets():
    with terminal(TERM="xterm") as until:
        codes = style_codes(until(b"", b"quit"))
    assert not codes & {38, 48}
    assert {40, 44} <= codes


def test_a_latin_1_terminal_shows_and_takes_its_own_letters():
    with terminal("lab", "playground", "--lang=es", PYTHONIOENCODING="latin-1") as until:
        assert b"<U+" not in until(b"", b"caracteres")
        assert b"<U+" not in until("ñÿñ".encode("latin-1"), "ñÿñ".encode("latin-1"))


def test_a_dumb_terminal_gets_plain_mode_with_words_kept_whole():
    with terminal("lesson", "what-is-a-token", TERM="dumb") as until:
        written = until(b"", b"more: ") + until(b"\x04", b"Goodbye.")
    assert b"\x1b" not in written
    assert max(map(len, written.decode().splitlines())) < 80


def test_stand_ins_are_as_wide_as_what_they_replace():
    text = "╭─ ␣año 你好 🦙 e\u0301 ½ ≤"
    [shown] = StandIns("latin-1").apply([Segment(text)], Color(0, 0, 0))
    assert shown.text == "+- _año ???? ?? e ½ <"
    assert cell_len(shown.text) == cell_len(text)


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize("coloured", [True, False])
def test_with_few_colours_chips_and_the_cursor_stand_out_and_inks_show(name, coloured):
    theme, few = THEMES[name], FewColours(name, coloured)

    def drawn(style):
        return few.apply([Segment("x", Style.parse(style))], Color(0, 0, 0))[0].style

    page = drawn(f"{theme.foreground} on {theme.background}")
    cursor = Color.parse(theme.background).blend(Color.parse(theme.primary), 0.3).hex
    for fill in map(drawn, (*CHIP_STYLES, f"{theme.foreground} on {cursor}")):
        assert (fill.bgcolor, fill.reverse) != (page.bgcolor, page.reverse)
        assert fill.color != fill.bgcolor or not coloured
    for ink in (theme.primary, theme.accent, theme.success, theme.error, theme.secondary):
        style = drawn(f"{ink} on {theme.panel}")
        assert (style.bgcolor, style.reverse, style.dim) == (page.bgcolor, False, False)
        assert style.color != style.bgcolor or not coloured
