import io
import zipfile
from datetime import timedelta
from itertools import chain, repeat
from pathlib import Path

import pytest

from course.errors import UserError
from course.text.tables import NumberCell, csv_table, read_workbook
from tests.support.workbooks import ods, xlsx


def score(cells):
    return cells.count("Name") + cells.count("Id")


def rows_of(table):
    return [(row.line, row.cells, row.quotes) for row in table.rows]


@pytest.mark.parametrize("separator", ",;\t|")
def test_headings_are_found_under_a_title_with_any_separator(separator):
    text = 'Class 7\n\nName,Id\n"Ana\nNúñez",1\n,\nBob,2'.replace(",", separator)
    table = csv_table(io.StringIO(text), score)
    assert ([row.cells for row in table.above], table.headings.line) == ([["Class 7"]], 3)
    assert rows_of(table) == [(4, ["Ana\nNúñez", "1"], ""), (7, ["Bob", "2"], "")]


def test_a_bad_quotation_mark_spoils_one_line():
    table = csv_table(io.StringIO('Name,Id\n"Al" Day,1\n"Ana,2\nBob,3\n'), score)
    assert [(row.line, row.quotes) for row in table.rows] == [
        (2, "stray"),
        (3, "unclosed"),
        (4, ""),
    ]


def test_rows_are_read_as_they_are_asked_for():
    table = csv_table(chain(["Name,Id\n"], repeat("Ana,1\n")), score)
    assert next(table.rows).cells == ["Ana", "1"]


@pytest.mark.parametrize("write", [xlsx, ods])
def test_a_workbook_gives_the_sheet_with_the_headings_and_names_the_others(write):
    rows = [[], ["Name", "Id"], ["Ana", "0042"], ["Bob", 43], ["Cai", 0.1 + 0.2], ["Di", 2.5e-6]]
    table = read_workbook(write(Notes=[["Hello"]], Empty=[], People=rows), "a").table(score)
    cells = [row.cells[1] for row in table.rows]
    assert (table.headings.line, cells) == (2, ["0042", "43", "0.3", "0.0000025"])
    assert [isinstance(cell, NumberCell) for cell in cells] == [False, True, True, True]
    assert [notice.values["others"] for notice in table.notices] == ["Notes"]


@pytest.mark.parametrize("data", [xlsx(A=[["a"]])[:-30], b"\xd0\xcf\x11\xe0" + bytes(600)])
def test_a_damaged_workbook_is_refused(data):
    with pytest.raises(UserError) as refusal:
        read_workbook(data, "a.xlsx")
    assert refusal.value.message.key == "tables.broken"


def with_part(workbook, name, xml):
    with zipfile.ZipFile(data := io.BytesIO(workbook), "a") as archive:
        archive.writestr(name, xml)
    return data.getvalue()


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_cells_are_read_as_they_are_shown_or_as_their_values(kind):
    """LibreOffice saved these from one sheet."""
    data = Path(__file__).with_name(f"shown.{kind}").read_bytes()
    shown, exact = (
        {row.cells[0]: row.cells[1] for row in read_workbook(data, "a", exact=exact).sheets["Bank"]}
        for exact in (False, True)
    )
    wanted = {
        "percent": ("25%", "0.25"),
        "zeros": ("00123", "123"),
        "money": ("$6.00", "6"),
        "euro": ("6.00 €", "6"),
        "accounting": ("$6.00", "6"),
        "grouped": ("128,000", "128000"),
        "rounded": ("0.67", "0.666666666666667"),
        "fraction": ("1/2", "0.5"),
        "long": ("123456789012", "123456789012"),
        "date": ("2-Jan", "2027-01-02"),
        "power": ("2^16 H_(2)O", "216 H2O"),
    }
    assert {name: (shown[name], exact[name]) for name in wanted} == wanted


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (timedelta(hours=30), "[h]:mm", "30:00"),
        (123, "[$-10409]00000", "00123"),
        (123, "[$-1010409]General", "123"),
        (6, "[$$-409]0.00", "$6.00"),
        (1e30, "0.00", "1" + "0" * 30),
    ],
)
def test_a_rare_format_spoils_neither_its_cell_nor_the_workbook(value, code, shown):
    table = read_workbook(xlsx(A=[["Id"], [(value, code)]]), "a").table(score)
    assert (rows_of(table), table.notices) == ([(2, [shown], "")], ())


def test_a_workbook_whose_formats_cannot_be_read_gives_its_values_and_says_so():
    """Some programs write an empty fill, which Excel opens and openpyxl does not."""
    with zipfile.ZipFile(io.BytesIO(xlsx(A=[["Id"], [(123, "00000")]]))) as book:
        data = b""
        for name in book.namelist():
            data = with_part(data, name, book.read(name).replace(b"</fills>", b"<fill/></fills>"))
    table = read_workbook(data, "a").table(score)
    assert rows_of(table) == [(2, ["123"], "")]
    assert [notice.key for notice in table.notices] == ["tables.values_only"]


def test_a_distant_cell_is_refused_before_any_sheet_is_loaded(monkeypatch):
    def with_cell(cell):
        return with_part(xlsx(A=[["Name"]]), "xl/worksheets/B.xml", f"<row>{cell}</row>")

    assert read_workbook(with_cell('<c r="CR1000000" s="1"/>'), "a").sheets.keys() == {"A"}
    monkeypatch.setattr("python_calamine.CalamineWorkbook", None)
    with pytest.raises(UserError, match="too_many_cells"):
        read_workbook(with_cell('<c r="CR1000000"><v>1</v></c>'), "a")
