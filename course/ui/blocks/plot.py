"""Columns, in eighths of a row."""

from collections.abc import Sequence
from itertools import accumulate

from textual.content import Content

from course.budget.gauge import GLYPHS
from course.labs.blocks import Column, Plot
from course.text.display import visible
from course.ui.blocks.bars import PART_COLOURS, swatch
from course.ui.blocks.drawing import COLOURS, Drawing, flowed

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_WIDEST_COLUMN = 10


class PlotDrawing(Drawing[Plot]):
    stretches = is_across = True
    least_rows, full = 4, 16

    def __init__(self, block: Plot, width: int) -> None:
        super().__init__(block, width)
        tallest = max(block.columns, key=lambda column: column.amount, default=Column("", 0, ""))
        top, figure = block.top or (tallest.amount, tallest.figure)
        self._top, self._figure = float(top) or 1, visible(figure)
        self._margin = max(len(self._figure), len(block.axis)) + 2
        room = max(width - self._margin, 1)
        self._columns = _at_most(block.columns, room)
        if block.picks:
            self.values = [column.value for column in self._columns]
            self.current = next((n for n, c in enumerate(self._columns) if c.is_current), None)
        # Gaps that are too narrow to draw evenly would look like data.
        self._pitch = min(room // max(len(self._columns), 1), _WIDEST_COLUMN)
        self._gap = self._pitch // 3
        labels = {part.kind: part.label for one in block.columns for part in one.parts}
        legend = [swatch(kind) + f" {visible(label)}" for kind, label in labels.items() if label]
        self.foot = [self._axis(), *flowed(legend, width), *self.foot]

    def body(self, top: int, rows: int, pointer: int | None) -> Sequence[Content]:
        lines = []
        for row in reversed(range(rows)):
            label = self._figure if row == rows - 1 else "" if row else "0"
            parts = [(f"{label} │".rjust(self._margin), "$text-muted")]
            for column in self._columns:
                glyph, style = self._cell(column, row, rows)
                parts.append(((glyph * (self._pitch - self._gap)).ljust(self._pitch), style))
            lines.append(Content.assemble(*parts))
        return lines

    def rows_of(self, place: int) -> range:
        return range(1)

    def place_at(self, x: int, row: int) -> int | None:
        place = (x - self._margin) // self._pitch
        return place if 0 <= place < len(self.values) else None

    def _cell(self, column: Column, row: int, rows: int) -> tuple[str, str]:
        height = float(column.amount) / self._top * rows
        eighths = min(max(round((height - row) * 8), int(row == 0 and height > 0)), 8)
        if not column.parts or not eighths:
            return _EIGHTHS[eighths], COLOURS["accent" if column.is_current else column.tone]
        whole = sum(part.amount for part in column.parts)
        middle = (row + eighths / 16) / height * whole
        ends = accumulate(part.amount for part in column.parts)
        reached = (part for part, end in zip(column.parts, ends, strict=True) if end >= middle)
        kind = next(reached, column.parts[-1]).kind
        return GLYPHS[kind] if eighths == 8 else _EIGHTHS[eighths], PART_COLOURS[kind]

    def _axis(self) -> Content:
        """The labels that there is room for. The current column's comes first, with a mark."""
        count = len(self._columns)
        length = max(self.width - self._margin, 0)
        longest = max((len(column.label) for column in self._columns), default=0)
        every = next(n for n in (1, 2, 5, 10, 20, 50, 10**6) if n * self._pitch >= longest + 2)
        current = [n for n, column in enumerate(self._columns) if column.is_current]
        line, marks = " " * length, []
        for n in (*current, 0, count - 1, *range(every - 1, count, every)) if count else ():
            column = self._columns[n]
            label = f"▲{column.label}" if column.is_current else column.label
            at = n * self._pitch + max((self._pitch - self._gap - len(label)) // 2, 0)
            at = max(min(at, length - len(label)), 0)
            if line[max(at - 1, 0) : at + len(label) + 1].isspace():
                line = line[:at] + label + line[at + len(label) :]
                marks += [(at, at + len(label))] if column.is_current else []
        drawn = Content.styled(visible(line), "$text-muted")
        for start, end in marks:
            drawn = drawn.stylize("bold $accent", start, end)
        return Content.assemble((f"{self.block.axis}  ".rjust(self._margin), "$text-muted"), drawn)


def _at_most(columns: Sequence[Column], room: int) -> Sequence[Column]:
    """One column for each cell: the current one of its share, or else the last of the tallest."""
    if (count := len(columns)) <= room:
        return columns
    shares = (columns[n * count // room : (n + 1) * count // room] for n in range(room))
    return [max(share[::-1], key=lambda one: (one.is_current, one.amount)) for share in shares]
