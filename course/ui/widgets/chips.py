"""Token chips: a few inline, or any number in a view that draws only its visible rows."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, compress, count, pairwise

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

from course.i18n import t
from course.text.chips import chip_gap, chip_runs, chip_style, cut_characters
from course.text.display import hex_bytes, is_whole, piece_label

_SELECTED = Style(bold=True, underline=True, reverse=True)
_DIM = Style(dim=True)
_HEX_COLUMN = 26


def chips(pieces: Sequence[bytes]) -> Content:
    return Content.assemble(*chip_runs(pieces))


@lru_cache(maxsize=8192)
def _label(piece: bytes) -> tuple[str, int, bool]:
    """A chip's text, its width with the gap after it, and whether it holds part of a character."""
    if piece.removeprefix(b" ").isalnum():  # Most tokens, and many times quicker.
        return piece.decode().replace(" ", "␣"), len(piece) + 1, False
    label = piece_label(piece)
    return label, cell_len(label) + 1, not is_whole(piece)


class ChipLine:
    """Chips laid on one endless line. It touches no widget, so a job can make a long one."""

    def __init__(self, pieces: Sequence[bytes]) -> None:
        self.pieces = pieces
        labels = {piece: _label(piece) for piece in set(pieces)}
        width_of = {piece: width for piece, (_, width, _) in labels.items()}
        widths = list(map(width_of.__getitem__, pieces))
        # One pass finds both the cut characters and the line breaks.
        notable = {piece for piece, (_, _, cut) in labels.items() if cut or b"\n" in piece}
        indexes = list(compress(count(), map(notable.__contains__, pieces))) if notable else []
        self.spelled = cut_characters(pieces, (i for i in indexes if labels[pieces[i]][2]))
        for index, text in self.spelled.items():
            widths[index] += cell_len(text)
        # The cell where each chip starts, and where the last one ends.
        self.edges = list(accumulate(widths, initial=0))
        self._line_ends = [self.edges[i + 1] for i in indexes if b"\n" in pieces[i]]

    def chip_at(self, cell: int) -> int:
        return bisect_right(self.edges, cell) - 1

    def wrapped(self, width: int) -> list[int]:
        """The cell where each row starts, and where the last one ends."""
        edges, rows, start = self.edges, [0], 0
        for end in (*self._line_ends, edges[-1]):
            while end - start > width:
                edge = edges[bisect_right(edges, start + width) - 1]
                # A chip wider than the view goes on in the next row.
                start = edge if edge > start else start + width
                rows.append(start)
            if end > start:
                rows.append(start := end)
        return rows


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

    def __init__(self, *, id: str | None = None, snug: bool = False) -> None:
        """A `snug` view takes no more rows than its chips, and one blank one."""
        super().__init__(id=id)
        self.snug = snug
        self.selected: int | None = None
        self._line = ChipLine(())
        self._listed: Sequence[int] | None = None
        self._rows: Sequence[int] = [0]
        self._width = 0
        self._most_rows: int | None = None

    @property
    def pieces(self) -> Sequence[bytes]:
        return self._line.pieces

    def show(
        self, pieces: Sequence[bytes] | ChipLine, *, listed: Sequence[int] | None = None
    ) -> None:
        """Given their ids as `listed`, puts each chip on a numbered row of its own.

        A terminal may reorder a row of Hebrew or Arabic chips, but it cannot reorder rows.
        """
        before = self._visible_rows()
        self._line = pieces if isinstance(pieces, ChipLine) else ChipLine(pieces)
        self._listed, self.selected = listed, None
        self._wrap()
        after = self._visible_rows()
        if before is None or after is None or len(before) != len(after):
            self.refresh()
            return
        # A key changes a row or two, and painting them all would cost more than the rest.
        for y, (old, new) in enumerate(zip(before, after, strict=True)):
            if old != new:
                self.refresh(Region(0, y, self.size.width, 1))

    def _visible_rows(self) -> list[object] | None:
        """All that decides how each row on screen looks, or None if that is not simple."""
        if self._listed is not None or self.selected is not None or not self.size:
            return None
        line, top = self._line, self.scroll_offset.y
        looks: list[object] = []
        for start, end in pairwise(self._rows[top : top + self.size.height + 1]):
            first, last = line.chip_at(start), line.chip_at(end - 1)
            shown = [(line.pieces[i], line.spelled.get(i)) for i in range(first, last + 1)]
            looks.append((first, start - line.edges[first], end - start, shown))
        return looks + [None] * (self.size.height - len(looks))

    def on_resize(self) -> None:
        if self.scrollable_content_region.width != self._width:
            top = self._rows[min(self.scroll_offset.y, len(self._rows) - 1)]
            self._wrap()
            self.refresh()
            self.scroll_to(y=bisect_right(self._rows, top) - 1, animate=False)

    def _wrap(self) -> None:
        self._width = self.scrollable_content_region.width
        line = self._line
        self._rows = line.wrapped(self._width or 80) if self._listed is None else line.edges
        self.virtual_size = Size(self._width, len(self._rows) - 1)
        most = max(len(self._rows), 2) if self.snug else None
        if most != self._most_rows:  # Even setting it to none again would lay out the screen.
            self.styles.max_height = self._most_rows = most

    def render_line(self, y: int) -> Strip:
        row, base = y + self.scroll_offset.y, self.rich_style
        if row >= len(self._rows) - 1:
            return Strip.blank(self.size.width, base)
        if self._listed is None:
            strip = self._flowing_row(row, base + _DIM)
        else:
            strip = self._listed_row(row, self._listed[row], base)
        return strip.adjust_cell_length(self.size.width, base)

    def _flowing_row(self, row: int, dim: Style) -> Strip:
        line, gap, segments = self._line, chip_gap(), []
        start, end = self._rows[row : row + 2]
        first, last = line.chip_at(start), line.chip_at(end - 1)
        for index in range(first, last + 1):
            segments += [self._chip(index), Segment(line.spelled.get(index, "") + gap, dim)]
        offset = line.edges[first]
        return Strip(segments, line.edges[last + 1] - offset).crop(start - offset, end - offset)

    def _listed_row(self, index: int, token: int, base: Style) -> Strip:
        data = hex_bytes(self.pieces[index])
        if len(data) > _HEX_COLUMN:
            data = data[: _HEX_COLUMN - 2] + "…"
        number = f"{index + 1:>{len(str(len(self.pieces)))}}. "
        # The chip comes last, where reordering it moves nothing else.
        return Strip(
            [
                Segment(number, base + _DIM),
                Segment(f"{t('playground.id', id=token):<11}", base),
                Segment(f"{data:<{_HEX_COLUMN}}  ", base + _DIM),
                self._chip(index),
                Segment(self._line.spelled.get(index, ""), base + _DIM),
            ]
        )

    def _chip(self, index: int) -> Segment:
        style = Style.parse(chip_style(index))
        label = _label(self.pieces[index])[0]
        return Segment(label, style + _SELECTED if index == self.selected else style)

    def reveal(self, index: int) -> None:
        """Scrolls to a chip without selecting it."""
        row, top = bisect_right(self._rows, self._line.edges[index]) - 1, self.scroll_offset.y
        height = self.scrollable_content_region.height
        if height and not top <= row < top + height:
            self.scroll_to(y=row if row < top else row - height + 1, animate=False)

    def action_select(self, index: int) -> None:
        if not self.pieces:
            return
        self.selected = index % len(self.pieces)
        self.reveal(self.selected)
        self.refresh()
        self.post_message(self.Selected(self.selected))

    def action_move(self, step: int) -> None:
        target = 0 if self.selected is None else self.selected + step
        self.action_select(max(0, min(target, len(self.pieces) - 1)))

    def action_move_rows(self, step: int) -> None:
        if self.selected is None:
            self.action_select(0)
            return
        cell = self._line.edges[self.selected]
        row = bisect_right(self._rows, cell) - 1
        while 0 <= row + step < len(self._rows) - 1:
            index = self._chip_in(row + step, cell - self._rows[row])
            if index != self.selected:
                self.action_select(index)
                return
            step += 1 if step > 0 else -1

    def _chip_in(self, row: int, column: int) -> int:
        return self._line.chip_at(min(self._rows[row] + column, self._rows[row + 1] - 1))

    def on_focus(self) -> None:
        if self.selected is None and self.pieces:
            top = min(self.scroll_offset.y, len(self._rows) - 2)
            self.action_select(self._line.chip_at(self._rows[top]))

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and (row := offset.y + self.scroll_offset.y) < len(self._rows) - 1:
            self.action_select(self._chip_in(row, offset.x))
