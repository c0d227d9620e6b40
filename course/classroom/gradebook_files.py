"""A gradebook as a file to open in Excel, or to upload to Moodle or Canvas."""

from dataclasses import dataclass

from course.classroom.gradebook import Column, Gradebook, Line
from course.classroom.results import Result
from course.classroom.roster import Person, Roster
from course.classroom.spreadsheet import (
    Cell,
    as_listed,
    as_text,
    identity_of,
    listed_rows,
    table_bytes,
)
from course.errors import Message, UserError
from course.i18n import t

TARGETS = ("excel", "moodle", "canvas")


@dataclass(frozen=True)
class MarksFile:
    data: bytes
    # What a file for upload does not have.
    left_out: list[Message]


def marks_file(book: Gradebook, target: str, separator: str | None = None) -> MarksFile:
    """Raises UserError if the roster cannot tell that platform who is who."""
    if target == "excel":
        return MarksFile(table_bytes(_for_excel(book), separator or "tab"), [])
    table, taken = (_for_canvas if target == "canvas" else _for_moodle)(book)
    left_out = [Message("gradebook.only_marks")]
    if names := [line.name for line in book.lines if line.person not in taken]:
        left_out.append(Message("gradebook.unmatched", n=len(names), names=", ".join(names)))
    return MarksFile(table_bytes(table, separator or "comma"), left_out)


def _mark(result: Result, *, in_percent: bool) -> Cell:
    """Empty and not 0 for work that was never begun, so that a platform's own rule applies."""
    return "" if not result.has_mark else result.percent if in_percent else result.right


def _listed(book: Gradebook, roster: Roster) -> list[tuple[Person, Line | None]]:
    lines = {line.person: line for line in book.lines}
    return [(person, lines.get(person)) for person in roster.people]


def _for_canvas(book: Gradebook) -> tuple[list[list[Cell]], set[Person]]:
    if not (book.roster and book.roster.is_canvas):
        raise UserError("gradebook.needs_canvas")
    headings, cells = identity_of(book.roster)
    # Its importer knows the second row by these very words.
    most = ["Points Possible", *[""] * (len(headings) - 1)]
    table: list[list[Cell]] = [
        [*headings, *(as_listed(column.title) for column in book.columns)],
        [*most, *(100 if column.total is None else column.total for column in book.columns)],
    ]
    known = [(person, x) for person, x in _listed(book, book.roster) if x and person.id]
    for person, line in known:
        marks = (_mark(line.results[c.id], in_percent=c.total is None) for c in book.columns)
        table.append([*cells(person), *marks])
    return table, {person for person, _ in known}


def _for_moodle(book: Gradebook) -> tuple[list[list[Cell]], set[Person]]:
    """In per cent, since a new grade item is out of 100.

    Every row has the one field that it is matched by: an older Moodle gives a row that lacks it
    to the student above.
    """
    people = book.roster.people if book.roster else ()
    key = max(("email", "id"), key=lambda name: sum(bool(getattr(p, name)) for p in people))
    if not (book.roster and any(getattr(person, key) for person in people)):
        raise UserError("gradebook.needs_ids")
    titles = (as_listed(f"{column.title} (%)") for column in book.columns)
    table: list[list[Cell]] = [[t("report.student"), t(f"roster.column.{key}"), *titles]]
    known = [(person, x) for person, x in _listed(book, book.roster) if x and getattr(person, key)]
    for person, line in known:
        marks = (_mark(line.results[column.id], in_percent=True) for column in book.columns)
        table.append([as_text(person.name), as_listed(getattr(person, key)), *marks])
    return table, {person for person, _ in known}


def _for_excel(book: Gradebook) -> list[list[Cell]]:
    totals = [t("report.total"), "%", t("gradebook.group"), t("gradebook.remarks")]
    headings: list[Cell] = [*identity_of(book.roster)[0], *map(_heading, book.columns), *totals]
    work = [(line.name, line.match, _figures(book, line)) for line in book.lines]
    blank: list[Cell] = [*[""] * (len(book.columns) + 2), as_text(book.group)]
    return [headings, *listed_rows(book.roster, set(book.missing), work, blank)]


def _heading(column: Column) -> str:
    values = {"title": column.title, "kind": t(f"gradebook.kind.{column.kind}"), "n": column.total}
    return as_text(
        t("gradebook.in_percent" if column.total is None else "gradebook.out_of", **values)
    )


def _figures(book: Gradebook, line: Line) -> list[Cell]:
    results = [(column, line.results[column.id]) for column in book.columns]
    marks = (_mark(result, in_percent=column.total is None) for column, result in results)
    remarks = []
    if line.match and line.match.is_doubtful:
        remarks.append(t(f"roster.status.{line.match.kind}", name=line.name))
    remarks += [f"{column.title}: {said}" for column, r in results if (said := remark_on(r))]
    return [*marks, line.right, line.percent, as_text(book.group), as_text("; ".join(remarks))]


def remark_on(result: Result) -> str:
    remarks = [t("report.late")] if result.is_late else []
    if result.correction:
        remarks.append(t("gradebook.corrected", n=result.earned, note=result.correction.note))
    return ", ".join(remarks)
