"""The report's table as a file for a spreadsheet."""

import csv
import io

from course.classroom.report import Report
from course.i18n import t
from course.text.display import visible

# Excel splits a UTF-8 file at the regional list separator: a comma in Mexico, a semicolon in
# Spain. Only UTF-16 with tabs is split the same way everywhere, so that comes first.
SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";"}


def gradebook(report: Report, separator: str = "tab") -> bytes:
    """Whole numbers only: decimal marks differ by region, and 3/5 would become a date."""
    assignment, out = report.assignment, io.StringIO()
    header = [t("report.student")]
    for quiz in report.quizzes:
        header.append(t("report.csv.out_of", title=quiz.title, n=quiz.questions))
    total = sum(quiz.questions for quiz in report.quizzes)
    header += [t("report.csv.out_of", title=t("report.total"), n=total), "%"]
    header.append(t("report.csv.answered"))
    header.append(t("report.csv.out_of", title=t("report.lessons"), n=len(assignment.lessons)))
    solved = t("report.activities")
    header += [t("report.csv.out_of", title=solved, n=len(assignment.activities)), t("report.file")]
    table: list[list[str | int]] = [[*header]]
    for row in report.rows:
        scores = [tally.right if tally.answered else "" for tally in row.quizzes.values()]
        overall = [row.overall.right, row.overall.percent, row.overall.answered]
        files = visible(", ".join(row.files))
        table.append([row.label, *scores, *overall, row.read, row.solved, files])
    writer = csv.writer(out, delimiter=SEPARATORS[separator])
    writer.writerows([_as_text(c) if isinstance(c, str) else c for c in cells] for cells in table)
    return f"\ufeff{out.getvalue()}".encode("utf-16-le" if separator == "tab" else "utf-8")


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a name as a formula, a number or a date."""
    return cell if not cell or cell[0].isalpha() or cell[0] in "%¿¡" else f"'{cell}"
