"""What a workbook's cells show where that is not their value: `25%`, `00123`, `$6.00`, a power.

calamine reads values alone, so each kind of file has a second reader here.
"""

import io
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import timedelta
from itertools import pairwise, product
from typing import Any

from xlfmt import format_value  # type: ignore[import-untyped]

from course.text.files import OLD_OFFICE_START, open_zip

# A sheet's name, and a row and a column that count from 0.
Place = tuple[str, int, int]
# The last row and column that hold something, in each sheet that is wanted.
Ends = Mapping[str, tuple[int, int]]

# These depend on the computer: a column's width, or whether it writes the day before the month.
_NO_FIXED_LOOK = ("general", "@", "mm-dd-yy", "m/d/yy", "m/d/yy h:mm")
# Such as `[$-409]`. It names a language and no currency, but xlfmt would show a dollar sign.
_LANGUAGE = re.compile(r"\[\$-[^]]*\]")
_MARKS = {"superscript": "^", "subscript": "_"}
_ODS = {
    name: f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
}


def shown_cells(data: bytes, name: str, ends: Ends) -> dict[Place, str]:
    if data.startswith(OLD_OFFICE_START):
        return dict(_of_xls(data, ends))
    with open_zip(data, name) as archive:
        is_ods = "content.xml" in archive.namelist()
        return dict(_of_ods(archive.read("content.xml"), ends) if is_ods else _of_xlsx(data, ends))


def _marked(runs: Iterable[tuple[str, str | None]]) -> str:
    """Each run is a text and its vertical position. Joined bare, 2 to the 16th would be 216."""
    parts = []
    for (text, position), (after, _) in pairwise([*(run for run in runs if run[0]), ("", None)]):
        if (mark := _MARKS.get(position or "")) and text.strip():
            is_clear = re.fullmatch(r"(\d+|\w)\s*", text) and not after[:1].isalnum()
            text = mark + (text if is_clear else f"({text})")
        parts.append(text)
    return "".join(parts)


def _of_xlsx(data: bytes, ends: Ends) -> Iterator[tuple[Place, str]]:
    from openpyxl import load_workbook
    from openpyxl.cell.rich_text import CellRichText

    def position(run: Any) -> str | None:
        return None if isinstance(run, str) else run.font.vertAlign

    with warnings.catch_warnings(action="ignore"):  # Of features that it would not write back.
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, rich_text=True)
        for title, (last_row, last_column) in ends.items():
            rows = book[title].iter_rows(max_row=last_row + 1, max_col=last_column + 1)
            for row, cells in enumerate(rows):
                for column, cell in enumerate(cells):
                    place, value = (title, row, column), cell.value
                    if isinstance(value, CellRichText):
                        yield place, _marked((str(run), position(run)) for run in value)
                    elif value is not None and cell.data_type in ("n", "d"):
                        yield from _formatted(place, value, cell.number_format)


def _of_xls(data: bytes, ends: Ends) -> Iterator[tuple[Place, str]]:
    import xlrd  # type: ignore[import-untyped]

    book = xlrd.open_workbook(file_contents=data, formatting_info=True, logfile=io.StringIO())
    positions = [{1: "superscript", 2: "subscript"}.get(font.escapement) for font in book.font_list]
    for title, (last_row, last_column) in ends.items():
        sheet = book.sheet_by_name(title)
        for row, column in product(range(last_row + 1), range(last_column + 1)):
            place, cell = (title, row, column), sheet.cell(row, column)
            if fonts := sheet.rich_text_runlist_map.get((row, column)):
                runs = pairwise([(0, 0), *fonts, (None, 0)])
                yield place, _marked((cell.value[a:b], positions[n]) for (a, n), (b, _) in runs)
            elif cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
                code = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
                yield from _formatted(place, cell.value, code, from_1904=bool(book.datemode))


def _formatted(
    place: Place, value: object, code: str | None, *, from_1904: bool = False
) -> Iterator[tuple[Place, str]]:
    if isinstance(value, timedelta):
        value /= timedelta(days=1)
    if (code := _LANGUAGE.sub("", code or "")) and code.lower() not in _NO_FIXED_LOOK:
        with suppress(ArithmeticError):  # It takes up to 28 digits.
            yield place, str(format_value(value, code, date1904=from_1904))


def _of_ods(content: bytes, ends: Ends) -> Iterator[tuple[Place, str]]:
    """An ods keeps the text that each cell showed when it was saved."""
    from defusedxml.ElementTree import fromstring

    office, style, table, text = _ODS.values()
    root, positions = fromstring(content), {}
    for each in root.iter(f"{style}style"):
        for look in each.findall(f"{style}text-properties[@{style}text-position]"):
            # Such as `super 58%`, or `-33% 58%`.
            height = look.attrib[f"{style}text-position"]
            if not height.startswith("0"):
                is_low = height.startswith(("sub", "-"))
                positions[each.get(f"{style}name")] = "subscript" if is_low else "superscript"

    def runs(element: Any, position: str | None = None) -> Iterator[tuple[str, str | None]]:
        position = positions.get(element.get(f"{text}style-name"), position)
        yield " " if element.tag == f"{text}s" else element.text or "", position
        for child in element:
            yield from runs(child, position)
            yield child.tail or "", position

    def numbered(elements: Iterable[Any], kind: str, last: int) -> Iterator[tuple[range, Any]]:
        """One element stands for all the equal rows or cells that follow it."""
        start = 0
        for element in elements:
            end = start + int(element.get(f"{table}number-{kind}-repeated", 1))
            yield range(start, min(end, last + 1)), element
            start = end

    sheets = {each.get(f"{table}name"): each for each in root.iter(f"{table}table")}
    for title, (last_row, last_column) in ends.items():
        for rows, cells in numbered(sheets[title].iter(f"{table}table-row"), "rows", last_row):
            for columns, cell in numbered(cells, "columns", last_column):
                lines = [list(runs(line)) for line in cell.findall(f"{text}p")]
                is_marked = any(position for line in lines for _, position in line)
                if is_marked or (lines and cell.get(f"{office}value-type") != "string"):
                    shown = "\n".join(map(_marked, lines))
                    yield from (((title, row, n), shown) for n in columns for row in rows)
