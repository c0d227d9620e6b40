"""What every block's drawing has: fixed lines over and under a body that can scroll."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from textual.content import Content

from course.labs.blocks import Block, Chip, Span, Tone, Words, runs
from course.text.chipline import chip_label
from course.text.chips import HEAT_STYLES, chip_gap, chip_style, cut_characters
from course.text.display import visible

B = TypeVar("B", bound=Block)
COLOURS: dict[Tone, str] = {
    "": "",
    "muted": "$text-muted",
    "primary": "$primary",
    "secondary": "$secondary",
    "accent": "$accent",
    "good": "$success",
    "warning": "$warning",
    "bad": "$error",
}
_MOST_NUMBERED = 9


def content(words: Words, style: str = "", *, lines: bool = False) -> Content:
    """`style` is for the spans that have no tone. `lines` keeps line breaks."""
    listed = runs(words)
    chips = [run.piece if isinstance(run, Chip) else b"" for run in listed]
    spelled = cut_characters(chips) if any(chips) else {}
    parts: list[tuple[str, str]] = []
    for n, run in enumerate(listed):
        if isinstance(run, Span):
            parts.append((visible(run.text, lines=lines), _span_style(run, style)))
            continue
        if n and isinstance(listed[n - 1], Chip):
            parts.append((chip_gap(), "dim"))
        look = chip_style(run.index) if run.heat is None else HEAT_STYLES[run.heat]
        parts += [(chip_label(run.piece), look), (spelled.get(n, ""), "dim")]
    return Content.assemble(*(part for part in parts if part[0]))


def _span_style(span: Span, otherwise: str) -> str:
    flags = {
        "bold": span.bold,
        "strike": span.struck,
        "underline": span.underlined,
        "reverse": span.marked,
    }
    return " ".join([COLOURS[span.tone] or otherwise, *filter(flags.get, flags)]).strip()


def wrapped(line: Content, width: int) -> list[Content]:
    if not line:
        return []
    return (
        [line] if line.cell_length <= width and "\n" not in line.plain else line.wrap(max(width, 2))
    )


def flowed(entries: Sequence[Content], width: int, gap: int = 2) -> list[Content]:
    """Wrapped between entries, never inside one."""
    rows: list[Content] = []
    for entry in entries:
        if rows and rows[-1].cell_length + gap + entry.cell_length <= width:
            rows[-1] = Content.assemble(rows[-1], " " * gap, entry)
        else:
            rows.append(entry)
    return rows


def fitted(line: Content, width: int, *, right: bool = False) -> Content:
    if right and line.cell_length < width:
        return line.pad_left(width - line.cell_length)
    return line.truncate(width, ellipsis=True, pad=True)


class Drawing(Generic[B]):
    """A block at one width. `pointer` is a place in `values`, or None while it has no keys."""

    # Whether ← and → move the pointer, and not ↑ and ↓.
    is_across: ClassVar[bool] = False
    # Whether the body is drawn for the rows that it gets, and so never scrolls.
    stretches: ClassVar[bool] = False
    # With little room, the body still gets so many rows.
    least_rows = 2

    def __init__(self, block: B, width: int) -> None:
        self.block, self.width = block, width
        self.head = wrapped(content(block.title, "bold"), width)
        notes = (content(note, "$text-muted") for note in block.notes)
        self.foot = [line for note in notes for line in wrapped(note, width)]
        # What can be pointed at, and the place among those that the block marks as current.
        self.values: Sequence[Any] = list(block.choices()) if block.picks else ()
        self.current: int | None = None
        self.lines: Sequence[Content] = ()
        # In a list of two columns, the rows of one. ← and → then go from column to column.
        self.column_rows = 0
        # False while a text box has the keys, and a digit would be typed into it.
        self.takes_digits = True

    @property
    def picks_as_it_moves(self) -> bool:
        block = self.block
        return bool(block.picks) and not block.is_question and self.current is not None

    @cached_property
    def full(self) -> int:
        """The rows that the whole body takes."""
        return len(self.lines)

    @property
    def least(self) -> int:
        return min(self.full, self.least_rows)

    def body(self, top: int, rows: int, pointer: int | None) -> Sequence[Content]:
        return [self.line(row, pointer) for row in range(top, min(top + rows, self.full))]

    def line(self, row: int, pointer: int | None) -> Content:
        return self.lines[row]

    def footer(self, pointer: int | None) -> Sequence[Content]:
        return self.foot

    def rows_of(self, place: int) -> range:
        return range(place, place + 1)

    def place_at(self, x: int, row: int) -> int | None:
        return next((n for n in range(len(self.values)) if row in self.rows_of(n)), None)

    def resting_row(self) -> int | None:
        """The row to bring into view when the block has changed."""
        return None if self.current is None else self.rows_of(self.current)[0]


class ListDrawing(Drawing[B]):
    """Rows with a margin for the pointer, and for the digits that pick them."""

    def take(self, rows: Sequence[Any]) -> None:
        """`rows` have `value` and `is_current`."""
        self._row_numbers = [n for n, row in enumerate(rows) if row.value is not None]
        self._current_row = next((n for n, row in enumerate(rows) if row.is_current), None)
        if self.values and self._current_row in self._row_numbers:
            self.current = self._row_numbers.index(self._current_row)
        self._is_numbered = bool(self.values) and self.block.is_question
        has_marks = bool(self.values) or self._current_row is not None
        self.margin = 4 if self._is_numbered else 2 if has_marks else 0

    def rows_of(self, place: int) -> range:
        return self.lines_of(self._row_numbers[place])

    def lines_of(self, number: int) -> range:
        return range(number, number + 1)

    def resting_row(self) -> int | None:
        return None if self._current_row is None else self.lines_of(self._current_row)[-1]

    def marked(self, number: int, line: Content, pointer: int | None) -> Content:
        is_pointed = pointer is not None and self._row_numbers[pointer] == number
        mark = "▶" if is_pointed else "●" if number == self._current_row else " "
        first = self._row_numbers[:_MOST_NUMBERED]
        if self._is_numbered and self.takes_digits and number in first:
            mark += f" {first.index(number) + 1}"
        line = Content.assemble((mark.ljust(self.margin)[: self.margin], "$accent"), line)
        return fitted(line, self.width).stylize_before("on $panel") if is_pointed else line
