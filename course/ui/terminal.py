"""Fits what the app draws to a terminal with few colours, with none, or without UTF-8."""

import codecs
import math
import os
import sys
from functools import cache, lru_cache

from rich.cells import cell_len
from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from course.text.narrow import can_show, narrow
from course.ui.themes import THEMES

# By hue: red, yellow, green, cyan, blue, magenta; and then for grey. Each can be read on its
# ground in the usual palettes, which rules out yellow or green on white and blue on black.
_INKS = {
    "dark": (9, 11, 10, 14, 14, 13, 7),
    "light": (1, 5, 4, 4, 4, 5, 0),
}
_PALE_FILLS = (3, 3, 2, 6, 6, 7, 7)
_DEEP_FILLS = (1, 1, 4, 4, 4, 4, 4)
_BLACK, _BRIGHT_WHITE = 0, 15
_GROUNDS = {"dark": _BLACK, "light": _BRIGHT_WHITE}
# Ink this near to its ground is meant to recede, as behind a dialog.
_FAINT = 150


def draw_on_the_terminal() -> None:
    """Textual draws on standard error, so after `2>file` it is given standard output instead."""
    output, error = sys.__stdout__, sys.__stderr__
    if output and output.isatty() and not (error and error.isatty()):
        vars(sys)["__stderr__"] = output


def terminal_filters(color_system: str | None, dark: bool) -> list[LineFilter]:
    """Textual writes to standard error, and to a Windows console always in Unicode."""
    filters: list[LineFilter] = []
    if os.environ.get("NO_COLOR") or color_system in ("standard", "windows"):
        filters.append(_few_colours("dark" if dark else "light", not os.environ.get("NO_COLOR")))
    if (encoding := terminal_encoding()) != "utf-8":
        filters.append(_stand_ins(encoding))
    return filters


@cache
def terminal_encoding() -> str:
    return codecs.lookup(getattr(sys.__stderr__, "encoding", None) or "utf-8").name


class StandIns(LineFilter):
    """Each is as wide as its character, so that nothing moves."""

    def __init__(self, encoding: str) -> None:
        super().__init__()
        self._encoding = encoding

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            each if each.text.isascii() else each._replace(text="".join(map(self._char, each.text)))
            for each in segments
        ]

    def _char(self, char: str) -> str:
        return char if can_show(char, self._encoding) else (narrow(char) or "?") * cell_len(char)


class FewColours(LineFilter):
    """The nearest of 16 colours would make most inks white and lose the cursor, so this goes by
    what a colour is for: a quiet ground, a fill such as a chip or the cursor, or an ink.
    Without `coloured`, a fill is reverse video and all else is the terminal's own.
    """

    def __init__(self, theme: str, coloured: bool) -> None:
        super().__init__()
        self._theme, self._coloured = theme, coloured
        self._ground = Color.parse(THEMES[theme].background or "")
        self._ink = Color.parse(THEMES[theme].foreground or "")
        self._quiet = 1.2 * _distance(self._ground, Color.parse(THEMES[theme].panel or ""))
        self._style = lru_cache(maxsize=1024)(self._restyled)

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, self._style(style or Style.null())) for text, style, _ in segments]

    def _restyled(self, style: Style) -> Style:
        ink, ground = _rgb(style.color, self._ink), _rgb(style.bgcolor, self._ground)
        if style.reverse:
            ink, ground = ground, ink
        is_fill = _distance(ground, self._ground) > self._quiet
        faint = not is_fill and _distance(ink, ground) < _FAINT
        plain = style + Style(reverse=is_fill and not self._coloured, dim=faint)
        if not self._coloured:
            return plain + Style(color="default", bgcolor="default")
        if not is_fill:
            numbers = _INKS[self._theme][_hue(ink)], _GROUNDS[self._theme]
        elif ink.brightness < ground.brightness:
            numbers = _BLACK, _PALE_FILLS[_hue(ground)]
        else:
            numbers = _BRIGHT_WHITE, _DEEP_FILLS[_hue(ground)]
        return plain + Style.from_color(*map(RichColor.from_ansi, numbers))


# Textual keeps each filtered line under its filter, so the same one must come back each time.
_few_colours = cache(FewColours)
_stand_ins = cache(StandIns)


def _rgb(colour: RichColor | None, default: Color) -> Color:
    return default if colour is None or colour.is_default else Color(*colour.get_truecolor())


def _distance(one: Color, other: Color) -> float:
    return math.dist(one.rgb, other.rgb)


def _hue(colour: Color) -> int:
    is_grey = max(colour.rgb) - min(colour.rgb) < 40
    return 6 if is_grey else round(colour.hsl.h * 6) % 6
