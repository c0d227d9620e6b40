"""A context window as a bar, drawn the same in every lab that has one."""

from collections.abc import Mapping
from itertools import groupby

from textual.content import Content

from course.budget.gauge import EDGE, GLYPHS, gauge

COLOURS = {
    "system": "$secondary",
    "tools": "$secondary",
    "images": "$success",
    "summary": "$warning",
    "documents": "$success",
    "history": "$primary",
    "message": "$accent",
    "overhead": "$foreground",
    "reasoning": "$secondary",
    "reply": "$accent",
    "free": "$text-muted",
}


def window_bar(parts: Mapping[str, int], window: int, width: int) -> Content:
    inside, outside = gauge(parts, window, width - len(EDGE))
    return Content.assemble(
        *(swatch(part, len(list(run))) for part, run in groupby(inside)),
        (EDGE, "bold"),
        ("".join(GLYPHS[part] for part in outside), "$error"),
    )


def swatch(part: str, cells: int = 1) -> Content:
    return Content.styled(GLYPHS[part] * cells, COLOURS[part])
