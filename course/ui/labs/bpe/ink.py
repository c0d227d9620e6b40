"""The studio's colours: the theme's, and the chip colours that tokens have everywhere."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self

from rich.style import Style
from textual.app import App
from textual.color import Color

from course.text.chips import CHIP_STYLES

_CHIP_TEXT = Color.parse(CHIP_STYLES[0].split()[0])
_CHIP_FILLS = [Color.parse(style.split()[-1]) for style in CHIP_STYLES]
# Amber is kept for the pair that is about to merge.
LIT = _CHIP_FILLS.pop(1)


@dataclass(frozen=True)
class Ink:
    background: Color
    foreground: Color
    muted: Color
    panel: Color
    primary: Color
    accent: Color
    success: Color
    error: Color

    @classmethod
    def of(cls, app: App[Any]) -> Self:
        names = ("background", "foreground", "text-muted", "panel", "primary", "accent")
        return cls(*(Color.parse(app.theme_variables[n]) for n in (*names, "success", "error")))

    def pen(self, colour: Color, *, bold: bool = False) -> Style:
        return style(colour, self.background, bold)

    @property
    def faint(self) -> Color:
        return self.panel.blend(self.muted, 0.35)

    def fill(self, step: int) -> Color:
        """A token keeps the colour of the step that made it. First pieces are grey."""
        if step:
            return _CHIP_FILLS[(step - 1) % len(_CHIP_FILLS)]
        return self.panel.blend(self.muted, 0.12)

    def chip(self, fill: Color, *, dim: float = 0, underline: bool = False) -> Style:
        return _chip(self.background, self.foreground, fill, dim, underline)


@lru_cache(maxsize=2048)
def _chip(background: Color, foreground: Color, fill: Color, dim: float, underline: bool) -> Style:
    text = _CHIP_TEXT if fill.brightness > 0.5 else foreground
    return style(text.blend(background, dim), fill.blend(background, dim), fill == LIT, underline)


@lru_cache(maxsize=2048)
def style(text: Color, fill: Color, bold: bool = False, underline: bool = False) -> Style:
    return Style(color=text.rich_color, bgcolor=fill.rich_color, bold=bold, underline=underline)
