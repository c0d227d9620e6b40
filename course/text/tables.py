"""Rows of cells from a CSV or a workbook, and the row that heads them."""

import csv
import io
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, time, timedelta
from decimal import Decimal
from functools import reduce
from itertools import chain, islice
from typing import Literal

from course.errors import Message, UserError
from course.text.files import OLD_OFFICE_START, ZIP_START, open_zip

SEPARATORS = ",;\t|"
ROWS_ABOVE_HEADINGS = 30
MAX_CELLS = 5_000_000
# Formats are six times slower to read than values.
MAX_SHOWN_CELLS = 500_000
# An xlsx cell that holds something: its column and its row.
_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3})(\d{1,7})"[^<>]*(?<!/)>')
_LINES_SEARCHED = 200

# How much a row looks like the headings that the caller wants. 0 is not at all.
Score = Callable[[list[str]], int]


class NumberCell(str):
    """A workbook's number. Its `value` tells whether `1.250` is one or a thousand and more."""

    value: float


class DateCell(str):
    """A workbook's date or time."""

    value: date | time | timedelta


@dataclass(slots=True)
class TableRow:
    line: int
    cells: list[str]
    # With either fault, `cells` is only a guess at that one line.
    quotes: Literal["", "stray", "unclosed"] = ""


@dataclass(frozen=True)
class Table:
    above: list[TableRow]
    headings: TableRow
    # Read as they are asked for. Empty rows are passed over.
    rows: Iterator[TableRow]
    notices: tuple[Message, ...] = ()


@dataclass(frozen=True)
class Workbook:
    path: str
    # The visible sheets that hold something, by name.
    sheets: dict[str, list[TableRow]]
    lacks_formats: bool

    def table(self, score: Score) -> Table | None:
        """Of the first sheet that has such headings."""
        for name, rows in self.sheets.items():
            if (at := _best(rows, score)[1]) is not None:
                return Table(rows[:at], rows[at], iter(rows[at + 1 :]), self.notices(name))
        return None

    def notices(self, chosen: str) -> tuple[Message, ...]:
        found = [Message("tables.values_only", path=self.path)] if self.lacks_formats else []
        if others := ", ".join(name for name in self.sheets if name != chosen)[:200]:
            found.append(Message("tables.one_sheet", path=self.path, sheet=chosen, others=others))
        return tuple(found)


def is_workbook(start: bytes) -> bool:
    """Whether a file that starts so is for `read_workbook`, which refuses any other ZIP."""
    return start.startswith((ZIP_START, OLD_OFFICE_START))


def read_workbook(data: bytes, name: str, *, exact: bool = False) -> Workbook:
    """xlsx, xls or ods, as its cells are shown; or if `exact`, their values. Raises UserError."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    most = MAX_CELLS if exact else MAX_SHOWN_CELLS
    too_many = UserError("tables.too_many_cells", path=name, limit=most)
    try:
        # calamine takes memory for every cell up to the farthest.
        if any(_cells_spanned(xml) > most for xml in _xml_parts(data, name)):
            raise too_many
        book, ends = CalamineWorkbook.from_filelike(io.BytesIO(data)), {}
        values: dict[str, tuple[tuple[int, int], Sequence[Sequence[object]]]] = {}
        for about in book.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
                if sheet.start and sheet.end:
                    ends[about.name] = sheet.end
                    if sum((row + 1) * (column + 1) for row, column in ends.values()) > most:
                        raise too_many
                    values[about.name] = sheet.start, sheet.to_python(preserve_errors=True)
    except UserError:
        raise
    except Exception as error:  # zipfile, zlib and each of calamine's readers have their own.
        broken = UserError("tables.broken", path=name)
        raise (too_many if "Cell limit" in str(error) else broken) from error
    shown, lacks_formats = {}, False
    if not exact:
        from course.text.cell_formats import shown_cells

        try:
            shown = shown_cells(data, name, ends)
        except Exception:  # Those readers refuse files that Excel opens, such as its "strict" xlsx.
            lacks_formats = True
    sheets: dict[str, list[TableRow]] = {}
    for title, ((top, left), rows) in values.items():
        for row, line in enumerate(rows, top):
            cells = [_cell(each, shown.get((title, row, n))) for n, each in enumerate(line, left)]
            if any(cells):
                sheets.setdefault(title, []).append(TableRow(row + 1, cells))
    return Workbook(name, sheets, lacks_formats)


def _xml_parts(data: bytes, name: str) -> Iterator[bytes]:
    if data.startswith(ZIP_START):
        with open_zip(data, name) as archive:
            yield from (archive.read(part) for part in archive.namelist() if part.endswith(".xml"))


def _cells_spanned(sheet: bytes) -> int:
    """From A1 to the last column and row that hold something."""
    columns, row = set(), b"0"
    for cell in _CELL.finditer(sheet):
        column, row = cell.groups()
        columns.add(column)
    widths = (reduce(lambda n, letter: 26 * n + letter - ord("A") + 1, each, 0) for each in columns)
    return max(widths, default=0) * int(row)


def _cell(value: object, shown: str | None) -> str:
    shown = (shown or "").strip()
    if isinstance(value, int | float) and not isinstance(value, bool):
        # A spreadsheet keeps 15 digits, which hides the error in 0.1 + 0.2.
        number = NumberCell(shown or format(Decimal(f"{value:.15g}"), "f"))
        number.value = value
        return number
    if isinstance(value, date | time | timedelta):
        moment = DateCell(shown or value)
        moment.value = value
        return moment
    return shown or str(getattr(value, "value", value)).strip()  # An error, as #N/A, has a `value`.


def csv_table(lines: Iterable[str], score: Score) -> Table | None:
    """`lines` keep their ends, as an open file's do. Only the first few are read at once."""
    rest = iter(lines)
    start = list(islice(rest, _LINES_SEARCHED))
    found = {each: _best(list(csv_rows(start, each)), score) for each in SEPARATORS}
    separator = max(found, key=lambda each: found[each][0])
    if (at := found[separator][1]) is None:
        return None
    rows = csv_rows(chain(start, rest), separator)
    return Table(list(islice(rows, at)), next(rows), rows)


def _best(rows: Sequence[TableRow], score: Score) -> tuple[int, int | None]:
    """The highest score, and the place of the first row that has it."""
    scores = [score(row.cells) for row in rows[:ROWS_ABOVE_HEADINGS]]
    most = max(scores, default=0)
    return most, scores.index(most) if most else None


def csv_rows(lines: Iterable[str], separator: str) -> Iterator[TableRow]:
    """A quotation mark that is never closed spoils its own line, and not those after it."""
    rest, again, taken, line = iter(lines), deque[str](), list[str](), 1

    def source() -> Iterator[str]:
        while (text := again.popleft() if again else next(rest, None)) is not None:
            taken.append(text)
            yield text

    while True:
        try:
            for cells in csv.reader(
                source(), delimiter=separator, skipinitialspace=True, strict=True
            ):
                if any(tidy := [cell.strip() for cell in cells]):
                    yield TableRow(line, tidy)
                line += len(taken)
                taken.clear()
            return
        except csv.Error:
            first = taken[0].replace("\r", " ")[: csv.field_size_limit()]
            cells = next(csv.reader([first], delimiter=separator, skipinitialspace=True))
            is_paired = first.count('"') % 2 == 0 and len(first) == len(taken[0])
            yield TableRow(line, [c.strip() for c in cells], "stray" if is_paired else "unclosed")
            again.extendleft(reversed(taken[1:]))
            line += 1
            taken.clear()
