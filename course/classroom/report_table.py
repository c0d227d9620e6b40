"""One assignment's report as a file for a spreadsheet."""

from collections.abc import Callable
from dataclasses import dataclass

from course.classroom.report import Report, StudentMarks
from course.classroom.spreadsheet import Cell, as_text, identity_of, listed_rows, table_bytes
from course.i18n import t
from course.text.dates import time_text


@dataclass(frozen=True)
class _Column:
    heading: str
    cell: Callable[[StudentMarks], Cell]
    out_of: Cell = ""


def report_table(report: Report, separator: str | None = None) -> bytes:
    """Whole numbers only: decimal marks differ by region, and 3/5 would become a date."""
    columns, roster = _columns(report), report.roster
    headings = identity_of(roster)[0]
    table: list[list[Cell]] = [[*headings, *(as_text(column.heading) for column in columns)]]
    if is_canvas := roster and roster.is_canvas:  # It knows this row by these very words.
        padding = [""] * (len(headings) - 1)
        table.append(["Points Possible", *padding, *(column.out_of for column in columns)])
    work = [(row.label, row.match, [column.cell(row) for column in columns]) for row in report.rows]
    table += listed_rows(roster, set(report.missing), work, [""] * (len(columns) - 1))
    return table_bytes(table, separator or ("comma" if is_canvas else "tab"))  # It reads no tabs.


def _columns(report: Report) -> list[_Column]:
    def marks(title: str, most: int, cell: Callable[[StudentMarks], Cell]) -> _Column:
        return _Column(t("report.csv.out_of", title=title, n=most), cell, most)

    def score_in(quiz_id: str) -> Callable[[StudentMarks], Cell]:
        return lambda row: row.quizzes[quiz_id].right if row.quizzes[quiz_id].answered else ""

    def status(row: StudentMarks) -> str:
        kind = row.match.kind if row.match else "sure"
        return "" if kind == "sure" else t(f"roster.status.{kind}", name=row.label)

    assignment, total = report.assignment, sum(quiz.questions for quiz in report.quizzes)
    columns = [
        *(marks(quiz.title, quiz.questions, score_in(quiz.id)) for quiz in report.quizzes),
        marks(t("report.total"), total, lambda row: row.overall.right),
        _Column("%", lambda row: row.overall.percent, 100),
        _Column(t("report.csv.answered"), lambda row: row.overall.answered, total),
        marks(t("report.lessons"), len(assignment.lessons), lambda row: row.read),
        marks(t("report.activities"), len(assignment.activities), lambda row: row.solved),
        _Column(t("report.file"), lambda row: as_text(", ".join(row.files))),
        _Column(t("report.csv.seen"), lambda row: len(row.seen)),
        _Column(t(f"{report.delivery}.last"), lambda row: time_text(row.at)),
    ]
    if assignment.due:
        columns += [
            _Column(t(f"{report.delivery}.first"), lambda row: time_text(row.first_at)),
            _Column(
                t("report.csv.late"), lambda row: t(f"report.csv.{'yes' if row.is_late else 'no'}")
            ),
            marks(t("report.csv.on_time"), total, lambda row: row.on_time.right),
            marks(t("report.csv.after"), total, lambda row: row.earned - row.on_time.right),
        ]
    if assignment.kind == "test":
        columns.append(_Column(t("gradebook.kind.heading"), lambda _: t("gradebook.kind.test")))
    if any(row.correction for row in report.rows):
        columns.append(_Column(t("gradebook.remarks"), lambda row: as_text(row.correction_text)))
    return [*columns, _Column(t("roster.column.status"), status)] if report.roster else columns
