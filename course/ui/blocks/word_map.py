"""Tokens as chips on a flat map, where those with like rows stand near each other."""

from collections.abc import Sequence
from itertools import product

from textual.content import Content
from textual.geometry import Size

from course.labs.blocks import Custom, MapPoint
from course.ui.blocks.drawing import Drawing, content

# A cell is about twice as high as it is wide.
_ASPECT = 2
_DOTS_ACROSS, _DOTS_DOWN = 6, 3


class WordMapDrawing(Drawing[Custom]):
    stretches = True
    least_rows, full = 6, 24

    def body(self, top: int, rows: int, pointer: int | None) -> Sequence[Content]:
        return _word_map(self.block.data, Size(self.width, rows)) if self.block.data else ()


def _word_map(points: Sequence[MapPoint], room: Size) -> list[Content]:
    """Each axis is stretched to the room. A chip whose place is taken gets the nearest free one."""
    labels = [content(point.chip) for point in points]
    widest = max(label.cell_length for label in labels)
    xs = [round(point.x * max(room.width - widest - 2, 0)) for point in points]
    ys = [round((1 - point.y) * (room.height - 1)) for point in points]
    rows: list[dict[int, Content]] = [{} for _ in range(room.height)]

    def is_free(x: int, y: int, width: int) -> bool:
        return all(x + width < at or at + other.cell_length < x for at, other in rows[y].items())

    for label, x, y in zip(labels, xs, ys, strict=True):
        width, x = label.cell_length, x + 1 + (widest - label.cell_length) // 2
        places = product(range(max(room.width - width, 1)), range(room.height))
        nearest = sorted((abs(a - x) + _ASPECT * abs(b - y), a, b) for a, b in places)
        left, top = next(((a, b) for _, a, b in nearest if is_free(a, b, width)), (x, y))
        rows[top][left] = label
    return [_line(row, y, room.width) for y, row in enumerate(rows)]


def _line(labels: dict[int, Content], y: int, width: int) -> Content:
    paper = ("·" if y % _DOTS_DOWN == 1 else " ").center(_DOTS_ACROSS) * (width // _DOTS_ACROSS + 1)
    for x, label in labels.items():  # A dot beside a chip would read as part of it.
        start, end = max(x - 1, 0), x + label.cell_length + 1
        paper = paper[:start].ljust(end) + paper[end:]
    line = Content()
    for x, label in sorted(labels.items()):
        line += Content.styled(paper[line.cell_length : x], "$text-muted 40%") + label
    return line + Content.styled(paper[line.cell_length : width], "$text-muted 40%")
