"""A table. Only the rows on screen are drawn, so it may have any number."""

from textual.content import Content

from course.labs.blocks import Table
from course.text.display import visible
from course.ui.blocks.drawing import ListDrawing, content, fitted

_GAP = 2
_MEASURED_ROWS = 300
_LEAST_FIRST_COLUMN = 24
_NARROWEST = 6


class TableDrawing(ListDrawing[Table]):
    least_rows = 3

    def __init__(self, block: Table, width: int) -> None:
        super().__init__(block, width)
        self.take(block.rows)
        self.full = len(block.rows)
        measured = [list(map(content, row.cells)) for row in block.rows[:_MEASURED_ROWS]]
        headings = [Content.styled(visible(h, lines=True), "$text-muted") for h in block.headings]
        self._count = max(map(len, (*measured, headings)))
        measured = [row if len(row) == self._count else row[:-1] for row in measured]
        room = width - self.margin
        self._widths = _widths([*measured, [_longest(one, "\n") for one in headings]])
        if sum(self._widths) + _GAP * (len(self._widths) - 1) > room:
            # The headings are the first thing to give way, by taking a second line.
            words = [_longest(_longest(one, "\n"), " ") for one in headings]
            self._widths = _fitting(_widths([*measured, words]), room)
        lines = [one.wrap(cells) for one, cells in zip(headings, self._widths, strict=False)]
        depth = max(map(len, lines), default=0)
        padded = [[*[Content()] * (depth - len(cell)), *cell] for cell in lines]
        for row in zip(*padded, strict=True):
            self.head.append(self._joined(list(row)).pad_left(self.margin))

    def line(self, row: int, pointer: int | None) -> Content:
        cells = list(map(content, self.block.rows[row].cells))
        return self.marked(row, self._joined(cells), pointer)

    def _joined(self, cells: list[Content]) -> Content:
        align = self.block.align
        spanning = cells.pop() if 0 < len(cells) < self._count else None
        drawn = [
            fitted(cell.rstrip(), width, right=align[min(n, len(align) - 1)] == ">")
            for n, (cell, width) in enumerate(zip(cells, self._widths, strict=False))
        ]
        line = Content(" " * _GAP).join(drawn if spanning is None else [*drawn, spanning])
        return line.truncate(self.width - self.margin, ellipsis=True)


def _longest(text: Content, separator: str) -> Content:
    return max(text.split(separator), key=len, default=text)


def _widths(rows: list[list[Content]]) -> list[int]:
    count = max(map(len, rows))
    return [max([1, *(row[n].cell_length for row in rows if n < len(row))]) for n in range(count)]


def _fitting(widths: list[int], room: int) -> list[int]:
    """Narrows a long first column, and then cuts or leaves out the last ones."""
    excess = sum(widths) + _GAP * (len(widths) - 1) - room
    first = max(widths[0] - max(excess, 0), min(widths[0], _LEAST_FIRST_COLUMN))
    kept = []
    for width in (first, *widths[1:]):
        if room >= min(width, _NARROWEST):
            kept.append(min(width, room))
        room -= width + _GAP
    return kept
