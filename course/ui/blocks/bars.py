"""Bars, and the bar of a window."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, groupby

from textual.content import Content

from course.budget.gauge import EDGE, GLYPHS, gauge
from course.i18n import language
from course.labs.blocks import Bar, Bars, Part, Window
from course.text.display import visible
from course.text.numbers import format_number
from course.ui.blocks.drawing import COLOURS, Drawing, ListDrawing, content, fitted, flowed, wrapped
from course.ui.widgets.bars import chart_bar

PART_COLOURS = {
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
    "cached": "$success",
    "free": "$text-muted",
}
_SHORTEST, _LONGEST = 4, 70
_MOST_LINES_UNDER = 3
# From this width, a screen is large enough for a thicker window.
_WIDE = 110
_NARROW = 60


def swatch(kind: str, cells: int = 1) -> Content:
    return Content.styled(GLYPHS[kind] * cells, PART_COLOURS[kind])


def _stacked(parts: Sequence[Part], size: int, width: int) -> Content:
    """The parts in a bar that ends at `size`. What is past the end is drawn as an error."""
    kinds = {str(n): part.kind for n, part in enumerate(parts)} | {"free": "free"}
    inside, outside = gauge({str(n): p.amount for n, p in enumerate(parts)}, size, width - 1)
    return Content.assemble(
        *(swatch(kinds[name], len(list(run))) for name, run in groupby(inside)),
        (EDGE, "bold"),
        ("".join(GLYPHS[kinds[name]] for name in outside), "$error"),
    )


class WindowDrawing(Drawing[Window]):
    stretches = True
    least_rows = 1

    def __init__(self, block: Window, width: int) -> None:
        super().__init__(block, width)
        self.lines = [_stacked(block.parts, block.size, width)] * (2 if width >= _WIDE else 1)
        free = Part("free", block.free_label, block.size - sum(p.amount for p in block.parts))
        entries = [
            swatch(part.kind) + f" {visible(part.label)} {format_number(part.amount, language())}"
            for part in (*block.parts, free)
            if part.amount > 0 and block.free_label
        ]
        self.foot = [*flowed(entries, width), *self.foot]


class BarsDrawing(ListDrawing[Bars]):
    """Label, bar, figure and aside. Where width is short, the bar goes first."""

    least_rows = 3

    def __init__(self, block: Bars, width: int) -> None:
        super().__init__(block, width)
        self.take(bars := block.bars)
        self._labels = [content(bar.label) for bar in bars]
        self._figures = [content(bar.figure, "bold") for bar in bars]
        self._asides = [content(bar.aside, "$text-muted") for bar in bars]
        self._figure_width, self._aside_width = (
            max((cell.cell_length + 1 for cell in column if cell), default=0)
            for column in (self._figures, self._asides)
        )
        room = max(width - self.margin - self._figure_width - self._aside_width, 1)
        longest = max((label.cell_length for label in self._labels), default=0)
        self._label_width = min(longest, room)
        self._length = min(room - self._label_width - 1, _LONGEST)
        self._whole = block.whole or max([block.edge, *(bar.amount for bar in bars)]) or 1
        self._under = [self._lines_under(bar) for bar in bars]
        self._starts = list(accumulate((1 + len(lines) for lines in self._under), initial=0))
        self.full = self._starts[-1]

    def _lines_under(self, bar: Bar) -> list[Content]:
        room = self.width - self.margin
        lines = wrapped(content(bar.under), room) if bar.under else []
        if len(lines) > _MOST_LINES_UNDER:
            lines[_MOST_LINES_UNDER - 1 :] = [
                lines[_MOST_LINES_UNDER - 1].truncate(room - 2) + " …"
            ]
        return [line.pad_left(self.margin) for line in lines]

    def lines_of(self, number: int) -> range:
        return range(*self._starts[number : number + 2])

    def line(self, row: int, pointer: int | None) -> Content:
        number = bisect_right(self._starts, row) - 1
        if under := row - self._starts[number]:
            return self._under[number][under - 1]
        aside = self._asides[number]
        bar = self._bar(self.block.bars[number]).pad_left(1) if self._length >= _SHORTEST else ""
        figures = (
            fitted(self._figures[number], self._figure_width, right=True),
            # A short aside, such as a share, lines up as a number does.
            fitted(aside.pad_left(1), self._aside_width, right=self._aside_width <= 6),
        )
        # On a fixed scale most bars are short, and a figure after them is far from its label.
        is_first = self.block.whole or self.block.picks or any(self._under)
        rest = (*figures, bar) if is_first and self._aside_width <= 8 else (bar, *figures)
        line = Content.assemble(fitted(self._labels[number], self._label_width), *rest)
        return self.marked(number, line, pointer)

    def _bar(self, bar: Bar) -> Content:
        length, edge = self._length, self.block.edge
        share = min(float(bar.amount) / float(self._whole), 1)
        if edge:
            parts = bar.parts or [Part("history", "", int(bar.amount))]
            cells = round(length * float(max(bar.amount, edge)) / float(self._whole))
            drawn = _stacked(parts, int(edge), cells)
        elif len(bar.parts) > 1:
            drawn = _stacked(bar.parts, int(bar.amount), round(length * share) + 1)[:-1]
        else:
            colour = PART_COLOURS[bar.parts[0].kind] if bar.parts else COLOURS[bar.tone]
            cells_drawn = chart_bar(max(share, 0), length)
            # A thick bar would be taken for one of the chips under it.
            drawn = Content.styled("━" * len(cells_drawn) if bar.under else cells_drawn, colour)
        return drawn.truncate(length, pad=True)


class TwoColumnBars(BarsDrawing):
    """For bars with nothing under them."""

    def __init__(self, block: Bars, width: int) -> None:
        super().__init__(block, width // 2 - 1)
        self.full = self.least_rows = self.column_rows = -(-len(block.bars) // 2)

    def lines_of(self, number: int) -> range:
        return range(number % self.column_rows, number % self.column_rows + 1)

    def line(self, row: int, pointer: int | None) -> Content:
        numbers = range(row, len(self.block.bars), self.column_rows)
        cells = (fitted(BarsDrawing.line(self, number, pointer), self.width) for number in numbers)
        return Content("  ").join(cells)

    def place_at(self, x: int, row: int) -> int | None:
        number = row + (self.column_rows if x > self.width else 0)
        return self._row_numbers.index(number) if number in self._row_numbers else None


def bars_drawing(block: Bars, width: int) -> BarsDrawing:
    has_under = any(bar.under for bar in block.bars)
    is_halved = block.is_compact and _NARROW <= width < _WIDE and not has_under
    return (TwoColumnBars if is_halved else BarsDrawing)(block, width)
