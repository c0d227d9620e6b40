"""`class report`: a folder of hand-ins and served classes, graded."""

import os
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from course.classroom.assignment import assignment_path, read_assignment
from course.cli.inputs import add_json, input_path, output_path
from course.cli.launch import course_from
from course.cli.output import notice, print_json
from course.errors import UserError
from course.i18n import t
from course.paths import typed_path
from course.text.dates import parse_deadline
from course.text.files import write_file

if TYPE_CHECKING:
    from course.classroom.report import Report, Row


def configure_report(parser: ArgumentParser) -> None:
    file, name = t("cli.file_name"), t("cli.name")
    parser.add_argument("folder", metavar="DIR", help=t("report.cli.folder"))
    parser.add_argument("--assignment", metavar=file, help=t("report.cli.assignment"))
    parser.add_argument("--roster", metavar=file, help=t("roster.cli.roster"))
    pair, about = f"{name}={name}", t("roster.cli.match")
    parser.add_argument("--match", action="append", default=[], metavar=pair, help=about)
    parser.add_argument("--due", metavar=t("dates.name"), help=t("report.cli.due"))
    parser.add_argument("--grid", action="store_true", help=t("report.cli.grid"))
    parser.add_argument("--questions", action="store_true", help=t("report.cli.questions"))
    parser.add_argument("--student", metavar=name, help=t("report.cli.student"))
    parser.add_argument("--csv", metavar=file, help=t("report.cli.csv"))
    separators = ("tab", "comma", "semicolon")
    parser.add_argument("--separator", choices=separators, help=t("report.cli.separator"))
    parser.add_argument("--html", metavar=file, help=t("report.cli.html"))
    add_json(parser)
    parser.set_defaults(handler=_report)


def _report(arguments: Namespace) -> None:
    outputs = {k: output_path(path) for k in ("csv", "html") if (path := vars(arguments)[k])}
    report = _graded(arguments, list(outputs.values()))
    student = None if arguments.student is None else _row_of(arguments.student, report)
    if arguments.json:
        from course.cli.report_json import report_json

        print_json(report_json(report, student))
    else:
        from course.cli.report_text import print_report

        print_report(report, student, grid=arguments.grid, questions=arguments.questions)
    if "csv" in outputs:
        from course.classroom.gradebook import gradebook, usual_separator

        separator = arguments.separator or usual_separator(report)
        write_file(outputs["csv"], gradebook(report, separator))
        notice(t("report.wrote_csv", path=outputs["csv"].absolute()))
    if "html" in outputs:
        from course.classroom.reportpage import report_page

        write_file(outputs["html"], report_page(report))
        notice(t("report.wrote_html", path=outputs["html"].absolute()))


def _graded(arguments: Namespace, outputs: list[Path]) -> "Report":
    from course.check.assigning import asks_more, difference
    from course.classroom.attendance import settled_by
    from course.classroom.collecting import Note
    from course.classroom.report import report_of
    from course.classroom.roster import read_roster
    from course.classroom.students import Student
    from course.study.served_work import collect_all

    course, typed = course_from(arguments), arguments.assignment
    assignment = None if typed is None else read_assignment(assignment_path(typed), course)
    due = None if arguments.due is None else parse_deadline(arguments.due, date.today(), past=True)
    roster, not_handins = None, outputs
    if arguments.roster is not None:
        path = input_path(arguments.roster)
        if os.path.realpath(path) in map(os.path.realpath, outputs):
            raise UserError("roster.would_replace", path=path)
        roster, not_handins = read_roster(path), [path, *outputs]
        for message in roster.notices:
            notice(message)
    folder = typed_path(arguments.folder)
    collected, served_roster = collect_all(folder, course, assignment, not_handins, due)
    if not (roster := roster or served_roster) and arguments.match:
        raise UserError("roster.match_needs_roster")
    # An edited question gets a note of its own. An added one would only look unanswered.
    given = collected.assignment
    if asks_more(given, course) and (differs := difference(given, course)):
        collected.notes.append(Note("course_differs", (), differs))
    if due:
        collected = replace(collected, assignment=replace(given, due=due))
    students = [Student(work.student.id, work.name) for work in collected.works]
    settled = settled_by(arguments.match, students, roster) if roster else None
    return report_of(collected, course, roster, settled)


def _row_of(typed: str, report: "Report") -> "Row":
    """By the name in the roster, or else the one that the student gave."""
    from course.classroom.attendance import one_student
    from course.classroom.matching import RosterIndex
    from course.classroom.students import Student

    people = RosterIndex(report.roster).named(typed) if report.roster else []
    if len(people) == 1 and (rows := [row for row in report.rows if row.person is people[0]]):
        return rows[0]
    return report.rows[one_student(typed, [Student(row.id, row.name) for row in report.rows])]
