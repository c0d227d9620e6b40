"""The Compare lab's rows: a bar each, with a line of chips under it where there is room."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from course.content.activities.compare import Row, format_ratio
from course.i18n import language, t
from course.text.numbers import format_number
from course.ui.widgets.chips import chips

_GUTTER = 2
_TWO_COLUMNS = 60
_MAX_LABEL = 28


@dataclass(frozen=True)
class Chart:
    rows: Sequence[Row] = ()
    current: str = ""
    picked: str = ""
    # The counts are not shown yet. Each row shows its entry of `previews`, if it has one.
    hidden: bool = False
    previews: Sequence[str] = ()


class Bars(Widget):
    """Takes the rows that `fit` allows: two lines a bar, one, or two bars a line."""

    ALLOW_SELECT = False
    DEFAULT_CSS = "Bars { height: 1; text-wrap: nowrap; }"

    class Clicked(Message):
        def __init__(self, key: str) -> None:
            super().__init__()
            self.key = key

    def __init__(self) -> None:
        super().__init__()
        self._chart = Chart()
        self._room = 1
        self._is_wide = True

    def show(self, chart: Chart) -> None:
        self._chart = chart

    def fit(self, width: int, room: int) -> None:
        """Lays out what `show` was given, in at most `room` lines."""
        self._room, self._is_wide = max(room, 1), width >= _TWO_COLUMNS
        self.styles.height = self.lines
        self.refresh()

    @property
    def lines(self) -> int:
        return self._per_column * self._lines_each

    @property
    def _lines_each(self) -> int:
        chart = self._chart
        has_detail = bool(chart.previews) or not chart.hidden
        return 2 if has_detail and 2 <= len(chart.rows) <= self._room // 2 else 1

    @property
    def _columns(self) -> int:
        return 2 if len(self._chart.rows) > self._room and self._is_wide else 1

    @property
    def _per_column(self) -> int:
        return max(min(ceil(len(self._chart.rows) / self._columns), self._room), 1)

    @property
    def _column_width(self) -> int:
        return (self.size.width - _GUTTER * (self._columns - 1)) // self._columns

    def _page(self) -> range:
        """The rows in view, which include the current one."""
        keys, size = [row.key for row in self._chart.rows], self._per_column * self._columns
        current = keys.index(self._chart.current) if self._chart.current in keys else 0
        first = current // size * size
        return range(first, min(first + size, len(keys)))

    def render(self) -> Content:
        page, lines = self._page(), []
        for line in range(min(self._per_column, len(page))):
            rows = (self._chart.rows[index] for index in page[line :: self._per_column])
            lines.append(Content(" " * _GUTTER).join(map(self._bar_line, rows)))
            if self._lines_each == 2:
                lines.append(self._detail(page[line]))
        return Content("\n").join(lines)

    def _bar_line(self, row: Row) -> Content:
        chart, width = self._chart, self._column_width
        current = row.key == chart.current
        longest = max(cell_len(one.label) for one in chart.rows)
        label_width = min(longest, _MAX_LABEL, width // 2 - 4)
        label = Content(row.label).truncate(label_width, ellipsis=True, pad=True)
        line = Content.assemble(
            ("▶" if current else " ", "$accent"),
            ("✓" if row.key == chart.picked else " ", "bold $success"),
            label.stylize("bold") if current else label,
            " ",
            self._figures(row, width - label_width - 3, current),
        )
        return line.truncate(width, ellipsis=True, pad=True)

    def _figures(self, row: Row, width: int, current: bool) -> Content:
        if row.pieces is None:
            return Content.styled(t("compare.missing"), "italic $text-muted")
        if self._chart.hidden:
            return Content.styled("?", "$accent" if current else "$text-muted")
        most = max(one.tokens for one in self._chart.rows)
        count = _number(row.tokens).rjust(len(_number(most)))
        widest = format_ratio(max(one.ratio for one in self._chart.rows))
        ratio = f"×{format_ratio(row.ratio)}".rjust(len(widest) + 1)
        room = max(width - len(count) - len(ratio) - 2, 0)
        length = max(round(room * row.tokens / (most or 1)), min(row.tokens, 1))
        # A thick bar would be taken for one of the chips beside it.
        block = "━" if self._lines_each == 2 else "▇"
        return Content.assemble(
            (count, "bold"),
            (f" {ratio} ", "" if current else "$text-muted"),
            (block * length, "$accent" if current else "$primary"),
        )

    def _detail(self, index: int) -> Content:
        chart, width = self._chart, max(self.size.width - 2, 1)
        if chart.hidden:
            detail = Content.styled(chart.previews[index], "$text-muted")
        else:
            detail = chips((chart.rows[index].pieces or ())[:width])
        return Content.assemble("  ", detail.truncate(width, ellipsis=True))

    def on_click(self, event: events.Click) -> None:
        column = min(event.x // (self._column_width + _GUTTER), self._columns - 1)
        place, page = column * self._per_column + event.y // self._lines_each, self._page()
        if place < len(page):
            self.post_message(self.Clicked(self._chart.rows[page[place]].key))


def _number(count: int) -> str:
    return format_number(count, language())
