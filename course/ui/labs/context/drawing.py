"""The legend of the window's bar, and the request as a list."""

from textual.content import Content
from textual.geometry import Size

from course.budget.context import Fit
from course.i18n import language, t
from course.labs.context_request import Desk
from course.text.numbers import format_number
from course.ui.labs.windowbar import COLOURS, swatch
from course.ui.widgets.bars import chart_bar

_WIDEST_LIST = 40
_SHORTEST_BAR, _LONGEST_BAR = 8, 60


def legend(result: Fit, width: int) -> Content:
    """Wrapped between entries, never inside one."""
    rows = [Content()]
    for part, tokens in (*result.parts.items(), ("free", result.free)):
        if not tokens:
            continue
        name = t("context.free" if part == "free" else f"context.part.{part}")
        entry = Content.assemble(swatch(part), f" {name} {_number(tokens)}")
        if rows[-1].cell_length + entry.cell_length > width:
            rows.append(Content())
        rows[-1] += entry + "  "
    return Content("\n").join(row.rstrip() for row in rows)


def contents(desk: Desk, room: Size) -> list[Content]:
    rows = desk.rows(room.height)
    digits = max(len(_number(row.tokens)) for row in rows)
    name_width = max(min(room.width, _WIDEST_LIST) - digits - 3, 1)
    length = min(room.width - _WIDEST_LIST - 1, _LONGEST_BAR)
    most = max(row.tokens for row in rows) or 1
    lines = []
    for row in rows:
        mark, colour = ("✗", "$error") if row.lost else ("✓", "$success")
        name = Content(row.label).truncate(name_width, ellipsis=True)
        line = Content.assemble(
            (mark if desk.accepted else "·", colour if desk.accepted else ""),
            " ",
            name.stylize("strike") if row.lost else name,
            _number(row.tokens).rjust(name_width - name.cell_length + digits + 1),
        )
        dimmed = "$error" if row.lost else "" if desk.accepted else "$text-muted"
        if length >= _SHORTEST_BAR:
            bar = chart_bar(row.tokens / most, length)
            line += Content.styled(f" {bar}", dimmed or COLOURS[row.part])
        lines.append(line.stylize_before(dimmed))
    return lines


def _number(tokens: int) -> str:
    return format_number(tokens, language())
