"""Token chips: a few inline, or any number in a view that draws only its visible rows."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, compress

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from course.text.chips import chip_gap, chip_runs, chip_style, cut_characters
from course.text.display import is_whole, piece_label

_SELECTED = Style(bold=True, underline=True, reverse=True)
_DIM = Style(dim=True)


def chips(pieces: Sequence[bytes]) -> Content:
    return Content.assemble(*chip_runs(pieces))


class ChipView(ScrollView, can_focus=True):
    DEFAULT_CSS = "ChipView { height: 1fr; overflow-x: hidden; scrollbar-gutter: stable; }"
    BINDINGS = [
        Binding("right", "move(1)", "ui.key.select", key_display="←→"),
        Binding("left", "move(-1)", show=False),
        Binding("down", "move_rows(1)", show=False),
        Binding("up", "move_rows(-1)", show=False),
        Binding("home", "select(0)", show=False),
        Binding("end", "select(-1)", show=False),
    ]

    class Selected(Message):
        def __init__(self, index: int) -> None:
            super().__init__()
            self.index = index

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.pieces: Sequence[bytes] = ()
        self.selected: int | None = None
        self._labels: dict[bytes, str] = {}
        self._spelled: dict[int, str] = {}
        # Chips lie on one endless line: `_edges` has where each starts, `_rows` where it is cut.
        self._edges = [0]
        self._line_ends: list[int] = []
        self._rows = [0]
        self._width = 0

    def show(self, pieces: Sequence[bytes]) -> None:
        self.pieces, self.selected = pieces, None
        distinct = set(pieces)
        known = self._labels
        self._labels = {piece: known.get(piece) or piece_label(piece) for piece in distinct}
        width_of = {piece: cell_len(label) + 1 for piece, label in self._labels.items()}
        widths = list(map(width_of.__getitem__, pieces))
        cut = self._indexes_of({piece for piece in distinct if not is_whole(piece)})
        self._spelled = cut_characters(pieces, cut)
        for index, text in self._spelled.items():
            widths[index] += cell_len(text)
        self._edges = list(accumulate(widths, initial=0))
        breaks = self._indexes_of({piece for piece in distinct if b"\n" in piece})
        self._line_ends = [self._edges[index + 1] for index in breaks]
        self._wrap()

    def _indexes_of(self, wanted: set[bytes]) -> list[int]:
        if not wanted:
            return []
        return list(compress(range(len(self.pieces)), map(wanted.__contains__, self.pieces)))

    def on_resize(self) -> None:
        if self.scrollable_content_region.width != self._width:
            top = self._rows[min(self.scroll_offset.y, len(self._rows) - 1)]
            self._wrap()
            self.scroll_to(y=bisect_right(self._rows, top) - 1, animate=False)

    def _wrap(self) -> None:
        self._width = self.scrollable_content_region.width
        width, edges, rows = self._width or 80, self._edges, [0]
        for end in (*self._line_ends, edges[-1]):
            while end - rows[-1] > width:
                edge = edges[bisect_right(edges, rows[-1] + width) - 1]
                # A chip wider than the view goes on in the next row.
                rows.append(edge if edge > rows[-1] else rows[-1] + width)
            if end > rows[-1]:
                rows.append(end)
        self._rows = rows
        self.virtual_size = Size(self._width, len(rows) - 1)
        self.refresh()

    def _chip_at(self, cell: int) -> int:
        return bisect_right(self._edges, cell) - 1

    def render_line(self, y: int) -> Strip:
        row, base = y + self.scroll_offset.y, self.rich_style
        if row >= len(self._rows) - 1:
            return Strip.blank(self.size.width, base)
        start, end = self._rows[row : row + 2]
        first, gap, segments = self._chip_at(start), chip_gap(), []
        for index in range(first, self._chip_at(end - 1) + 1):
            style = Style.parse(chip_style(index))
            if index == self.selected:
                style += _SELECTED
            segments.append(Segment(self._labels[self.pieces[index]], style))
            segments.append(Segment(self._spelled.get(index, "") + gap, base + _DIM))
        offset = self._edges[first]
        strip = Strip(segments).crop(start - offset, end - offset)
        return strip.adjust_cell_length(self.size.width, base)

    def action_select(self, index: int) -> None:
        if not self.pieces:
            return
        self.selected = index % len(self.pieces)
        row = bisect_right(self._rows, self._edges[self.selected]) - 1
        self.scroll_to_region(Region(0, row, 1, 1), animate=False)
        self.refresh()
        self.post_message(self.Selected(self.selected))

    def action_move(self, step: int) -> None:
        target = 0 if self.selected is None else self.selected + step
        self.action_select(max(0, min(target, len(self.pieces) - 1)))

    def action_move_rows(self, step: int) -> None:
        if self.selected is None:
            self.action_select(0)
            return
        cell = self._edges[self.selected]
        row = bisect_right(self._rows, cell) - 1
        while 0 <= row + step < len(self._rows) - 1:
            index = self._chip_in(row + step, cell - self._rows[row])
            if index != self.selected:
                self.action_select(index)
                return
            step += 1 if step > 0 else -1

    def _chip_in(self, row: int, column: int) -> int:
        return self._chip_at(min(self._rows[row] + column, self._rows[row + 1] - 1))

    def on_focus(self) -> None:
        if self.selected is None and self.pieces:
            self.action_select(self._chip_at(self._rows[self.scroll_offset.y]))

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and (row := offset.y + self.scroll_offset.y) < len(self._rows) - 1:
            self.action_select(self._chip_in(row, offset.x))
