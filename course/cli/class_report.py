"""`class report`: a folder of hand-ins, graded."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from course.classroom.assignment import assignment_path, read_assignment
from course.cli.inputs import add_json, output_path
from course.cli.launch import course_from
from course.cli.output import notice, print_json, print_table
from course.i18n import say, t
from course.paths import typed_path
from course.text.files import write_file

if TYPE_CHECKING:
    from course.classroom.report import Report, Tally
    from course.content.course import Link

_SHOWN = 5
_ASK_LENGTH = 150


def configure_report(parser: ArgumentParser) -> None:
    file = t("cli.file_name")
    parser.add_argument("folder", metavar="DIR", help=t("report.cli.folder"))
    parser.add_argument("--assignment", metavar=file, help=t("report.cli.assignment"))
    parser.add_argument("--csv", metavar=file, help=t("report.cli.csv"))
    separators = ("tab", "comma", "semicolon")
    about = t("report.cli.separator")
    parser.add_argument("--separator", choices=separators, default="tab", help=about)
    parser.add_argument("--html", metavar=file, help=t("report.cli.html"))
    add_json(parser)
    parser.set_defaults(handler=_report)


def _report(arguments: Namespace) -> None:
    from course.check.assigning import asks_more, difference
    from course.classroom.collecting import Note, collect
    from course.classroom.gradebook import gradebook
    from course.classroom.report import report_of

    course, typed = course_from(arguments), arguments.assignment
    assignment = None if typed is None else read_assignment(assignment_path(typed), course)
    outputs = {k: output_path(path) for k in ("csv", "html") if (path := vars(arguments)[k])}
    collected = collect(typed_path(arguments.folder), course, assignment, outputs.values())
    # An edited question gets a note of its own. An added one would only look unanswered.
    given = collected.assignment
    if asks_more(given, course) and (differs := difference(given, course)):
        collected.notes.append(Note("course_differs", (), differs))
    report = report_of(collected, course)
    if arguments.json:
        print_json(_as_json(report))
    else:
        _print(report)
    if "csv" in outputs:
        write_file(outputs["csv"], gradebook(report, arguments.separator))
        notice(t("report.wrote_csv", path=outputs["csv"].absolute()))
    if "html" in outputs:
        from course.classroom.reportpage import report_page

        write_file(outputs["html"], report_page(report))
        notice(t("report.wrote_html", path=outputs["html"].absolute()))


def _print(report: "Report") -> None:
    assignment, rows = report.assignment, report.rows
    print(t("report.heading", title=assignment.title, n=len(rows)), end="\n\n")
    header = [
        t("report.student"),
        *(t("report.quiz_n", n=n + 1) for n in range(len(report.quizzes))),
    ]
    table = [[row.label, *map(_cell, row.quizzes.values())] for row in rows]
    columns = {
        "total": (report.quizzes, [t("progress.percent", n=row.overall.percent) for row in rows]),
        "lessons": (assignment.lessons, [f"{r.read}/{len(assignment.lessons)}" for r in rows]),
        "activities": (
            assignment.activities,
            [f"{row.solved}/{len(assignment.activities)}" for row in rows],
        ),
    }
    for name, (assigned, cells) in columns.items():
        if assigned:
            header.append(t(f"report.{name}"))
            table = [[*line, cell] for line, cell in zip(table, cells, strict=True)]
    print_table(header, table, numeric=range(1, len(header)))
    print()
    for number, quiz in enumerate(report.quizzes, start=1):
        figures = t("report.quiz_figures", mean=quiz.mean, passed=quiz.passed, n=len(quiz.percents))
        print(f"{t('report.quiz_n', n=number)}  {quiz.title}: {figures}")
    if any(0 < tally.answered < tally.total for row in rows for tally in row.quizzes.values()):
        print(t("report.partial"))
    _print_findings(report)


def _print_findings(report: "Report") -> None:
    if report.missed:
        print(f"\n{t('report.hardest')}")
    for question in report.missed[:_SHOWN]:
        ask = question.ask[:_ASK_LENGTH] + ("…" if len(question.ask) > _ASK_LENGTH else "")
        print(f"  {t('report.got_it', right=question.right, n=question.answered)}: {ask}")
        print(f"    tokentutor class present {question.key}")
    if report.beliefs:
        print(f"\n{t('report.beliefs')}")
    for belief in report.beliefs[:_SHOWN]:
        print(f"  {t('report.students', n=belief.students)}: {belief.says}")
        if belief.place:
            print(f"    {t('report.teach_again')}: {belief.place}")
    if report.notes:
        print(f"\n{t('report.notes')}")
    for note in report.notes:
        print(f"  - {say(note.message)}")


def _cell(tally: "Tally") -> str:
    if not tally.answered:
        return "- "
    return f"{tally.right}/{tally.total}{'*' if tally.answered < tally.total else ' '}"


def _as_json(report: "Report") -> dict[str, object]:
    def page(link: "Link") -> str:
        return f"{link.lesson}/{link.page}"

    return {
        "assignment": report.assignment.id,
        "students": [
            {
                "id": row.id,
                "name": row.name,
                "files": row.files,
                "handed_in": row.at.isoformat(),
                "quizzes": {quiz: vars(tally) for quiz, tally in row.quizzes.items()},
                **vars(row.overall),
                "percent": row.overall.percent,
                "lessons": row.read,
                "activities": row.solved,
                "misconceptions": sorted({m for k in row.marks.values() for m in k.misconceptions}),
            }
            for row in report.rows
        ],
        "quizzes": [
            {"id": q.id, "students": len(q.percents), "mean": q.mean, "passed": q.passed}
            for q in report.quizzes
        ],
        "questions": [
            {"id": q.key, "right": q.right, "answered": q.answered, "page": page(q.link)}
            for q in report.questions
        ],
        "misconceptions": [
            {"id": b.id, "students": b.students, "times": b.times, "page": page(b.link)}
            for b in report.beliefs
        ],
        "notes": [
            {"kind": note.kind, "files": note.files, "message": say(note.message)}
            for note in report.notes
        ],
    }
