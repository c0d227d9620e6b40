"""The Compare lab's rows: a bar each, with its chips under it where there is room."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from course.i18n import language, t
from course.labs.compare import Row, format_ratio
from course.text.numbers import format_number
from course.ui.widgets.bars import chart_bar
from course.ui.widgets.chips import chips

_GUTTER = 2
_TWO_COLUMNS = 60
_MAX_LABEL = 28
_LONGEST_BAR = 80
# With more rows, a line of chips under each would drown the bars.
_MOST_PREVIEWED = 8
_INDENT = "  "


@dataclass(frozen=True)
class Chart:
    rows: Sequence[Row] = ()
    current: str = ""
    picked: str = ""
    # The counts are not shown yet. Each row shows its entry of `previews`, if it has one.
    hidden: bool = False
    previews: Sequence[str] = ()


class Bars(Widget):
    """Takes the rows that `fit` allows.

    In order of preference: each bar with all its chips, with one line of them, alone, or in
    two columns.
    """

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
        # The lines under each bar. Every bar has as many, or there are none at all.
        self._details: list[list[Content]] = []
        self.shows_all_chips = False

    def show(self, chart: Chart) -> None:
        self._chart, self._details = chart, []

    def fit(self, width: int, room: int) -> None:
        """Lays out what `show` was given, in at most `room` lines."""
        self._room, self._is_wide = max(room, 1), width >= _TWO_COLUMNS
        self._lay_out_details(max(width - len(_INDENT), 1))
        self.styles.height = self.lines
        self.refresh()

    def _lay_out_details(self, width: int) -> None:
        chart = self._chart
        most = self._room // len(chart.rows) - 1 if len(chart.rows) > 1 else 0
        self._details, self.shows_all_chips = [], False
        if most < 1 or (chart.hidden and not chart.previews):
            return
        if chart.hidden:
            whole = [Content.styled(preview, "$text-muted") for preview in chart.previews]
        else:
            # A chip takes two cells or more, so this many of them would not fit.
            whole = [chips((row.pieces or ())[: width * most]) for row in chart.rows]
        wrapped = [text.wrap(width) if text.cell_length <= width * most else [] for text in whole]
        needed = max(map(len, wrapped))
        if all(wrapped) and needed <= most:
            self.shows_all_chips = not chart.hidden
            each = min(needed + 1, most)
            self._details = [[*lines, *[Content()] * (each - len(lines))] for lines in wrapped]
        elif len(whole) <= _MOST_PREVIEWED:
            self._details = [[text.truncate(width, ellipsis=True)] for text in whole]

    @property
    def lines(self) -> int:
        return self._per_column * self._lines_each

    @property
    def _lines_each(self) -> int:
        return 1 + len(self._details[0]) if self._details else 1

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
            if self._details:
                lines += (Content(_INDENT) + detail for detail in self._details[page[line]])
        return Content("\n").join(lines)

    def _bar_line(self, row: Row) -> Content:
        chart, width = self._chart, self._column_width
        current = row.key == chart.current
        longest = max(cell_len(one.label) for one in chart.rows)
        label_width = min(longest, _MAX_LABEL, width // 2 - 4)
        label = Content(row.label).truncate(label_width, ellipsis=True, pad=True)
        line = Content.assemble(
            ("▶" if current else " ", "$accent"),
            ("◆" if row.key == chart.picked else " ", "bold $accent"),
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
        room = max(min(width - len(count) - len(ratio) - 2, _LONGEST_BAR), 0)
        bar = chart_bar(row.tokens / (most or 1), room)
        if self._details:
            # A thick bar would be taken for one of the chips beside it.
            bar = "━" * len(bar)
        return Content.assemble(
            (count, "bold"),
            (f" {ratio} ", "" if current else "$text-muted"),
            (bar, "$accent" if current else "$primary"),
        )

    def on_click(self, event: events.Click) -> None:
        column = min(event.x // (self._column_width + _GUTTER), self._columns - 1)
        place, page = column * self._per_column + event.y // self._lines_each, self._page()
        if place < len(page):
            self.post_message(self.Clicked(self._chart.rows[page[place]].key))


def _number(count: int) -> str:
    return format_number(count, language())
