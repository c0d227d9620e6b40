"""Token chips: a few inline, or any number in a view that draws only its visible rows."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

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
from course.text.chipline import ChipLine, chip_label
from course.text.chips import chip_gap, chip_runs, chip_style
from course.text.display import hex_bytes

_SELECTED = Style(bold=True, underline=True, reverse=True)
_DIM = Style(dim=True)
_HEX_COLUMN = 26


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
            looks.append((first, line.cells_into_chip(start), end - start, shown))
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
        flows = self._listed is None
        self._rows = line.wrapped(self._width or 80) if flows else range(len(line.pieces) + 1)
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
        skipped = line.cells_into_chip(start)
        return Strip(segments).crop(skipped, skipped + end - start)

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
        label = chip_label(self.pieces[index])
        return Segment(label, style + _SELECTED if index == self.selected else style)

    def reveal(self, index: int) -> None:
        """Scrolls to a chip without selecting it."""
        row, top = self._place_of(index)[0], self.scroll_offset.y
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
        row, column = self._place_of(self.selected)
        while 0 <= row + step < len(self._rows) - 1:
            index = self._chip_in(row + step, column)
            if index != self.selected:
                self.action_select(index)
                return
            step += 1 if step > 0 else -1

    def _place_of(self, index: int) -> tuple[int, int]:
        """The row and the column where a chip starts."""
        if self._listed is not None:
            return index, 0
        cell = self._line.start_of(index)
        row = bisect_right(self._rows, cell) - 1
        return row, cell - self._rows[row]

    def _chip_in(self, row: int, column: int) -> int:
        if self._listed is not None:
            return row
        return self._line.chip_at(min(self._rows[row] + column, self._rows[row + 1] - 1))

    def on_focus(self) -> None:
        if self.selected is None and self.pieces:
            top = min(self.scroll_offset.y, len(self._rows) - 2)
            self.action_select(self._chip_in(top, 0))

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and (row := offset.y + self.scroll_offset.y) < len(self._rows) - 1:
            self.action_select(self._chip_in(row, offset.x))
