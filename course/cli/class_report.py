"""`class report`: a folder of hand-ins and served classes, graded."""

import os
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from course.classroom.assignment_file import assignment_path, read_assignment
from course.cli.inputs import add_json, input_path
from course.cli.launch import course_from
from course.cli.output import notice, print_json
from course.cli.saving import PAGE_MARK, add_force, confirm_replacing, output_path, write_table
from course.errors import Message, UserError
from course.i18n import t
from course.paths import typed_path
from course.text.dates import parse_deadline
from course.text.files import write_file

if TYPE_CHECKING:
    from course.classroom.collecting import Note
    from course.classroom.gradebook import Gradebook
    from course.classroom.report import Report, StudentMarks
    from course.classroom.roster import Person, Roster
    from course.classroom.served import ServedClass
    from course.classroom.students import Student
    from course.content.course import Course


def configure_report(parser: ArgumentParser) -> None:
    file, name = t("cli.file_name"), t("cli.name")
    parser.add_argument("folder", metavar="DIR", help=t("report.cli.folder"))
    parser.add_argument("--assignment", metavar=file, help=t("report.cli.assignment"))
    parser.add_argument("--group", metavar=name, help=t("report.cli.group"))
    parser.add_argument("--roster", metavar=file, help=t("roster.cli.roster"))
    pair, about = f"{name}={name}", t("roster.cli.match")
    parser.add_argument("--match", action="append", default=[], metavar=pair, help=about)
    parser.add_argument("--due", metavar=t("dates.name"), help=t("report.cli.due"))
    parser.add_argument("--grid", action="store_true", help=t("report.cli.grid"))
    parser.add_argument("--questions", action="store_true", help=t("report.cli.questions"))
    parser.add_argument("--student", metavar=name, help=t("report.cli.student"))
    parser.add_argument("--csv", metavar=file, help=t("report.cli.csv"))
    targets = ("excel", "moodle", "canvas")
    parser.add_argument("--for", dest="target", choices=targets, help=t("report.cli.target"))
    separators = ("tab", "comma", "semicolon")
    parser.add_argument("--separator", choices=separators, help=t("report.cli.separator"))
    parser.add_argument("--html", metavar=file, help=t("report.cli.html"))
    add_force(parser)
    add_json(parser)
    parser.set_defaults(handler=_report)


def _report(arguments: Namespace) -> None:
    from course.classroom.gradebook import column_ids
    from course.classroom.groups import named
    from course.classroom.served_work import snapshots_in

    outputs = {k: output_path(path) for k in ("csv", "html") if (path := vars(arguments)[k])}
    if arguments.target and "csv" not in outputs:
        raise UserError("report.target_needs_csv")
    course, roster = course_from(arguments), _roster(arguments, outputs)
    everyone, notes, files = snapshots_in(typed_path(arguments.folder))
    try:
        groups = [each for each in everyone if each.members.all()]
        if arguments.group is not None:
            if (chosen := named(groups, arguments.group)) is None:
                raise UserError("groups.which", lines=[f"  {each.name}" for each in groups])
            groups = [chosen]
        ids = {name for each in groups for name in column_ids(each)}
        if arguments.assignment is None and len(ids) > 1:
            for note in notes:
                notice(note.message)
            _report_gradebooks(arguments, groups, course, roster, outputs)
        else:
            ignored = [*files, *outputs.values(), *filter(None, [arguments.roster])]
            report = _graded(arguments, groups, course, roster, notes, ignored)
            _report_one(arguments, report, outputs)
    finally:
        for each in everyone:
            each.close()


def _roster(arguments: Namespace, outputs: dict[str, Path]) -> "Roster | None":
    from course.classroom.roster import read_roster

    if arguments.roster is None:
        return None
    arguments.roster = path = input_path(arguments.roster)
    if os.path.realpath(path) in map(os.path.realpath, outputs.values()):
        raise UserError("roster.would_replace", path=path)
    roster = read_roster(path)
    for message in roster.notices:
        notice(message)
    return roster


def _report_gradebooks(
    arguments: Namespace,
    groups: list["ServedClass"],
    opened: "Course",
    roster: "Roster | None",
    outputs: dict[str, Path],
) -> None:
    from course.classroom.gradebook import column_ids, gradebook_of
    from course.classroom.group_course import course_of
    from course.classroom.regrading import regrade
    from course.classroom.students import Student
    from course.cli.report_gradebook import gradebook_json, print_gradebook

    if any(vars(arguments)[flag] for flag in ("html", "grid", "questions", "student", "due")):
        ids = dict.fromkeys(name for each in groups for name in column_ids(each))
        raise UserError("report.name_assignment", lines=[f"  {name}" for name in ids])
    if len(groups) > 1 and (outputs or roster or arguments.match):
        raise UserError("groups.which", lines=[f"  {each.name}" for each in groups])
    books = []
    for served in groups:
        regrade(served.database, course := course_of(served, opened))
        students = [Student(member.id, member.name) for member in served.members.all()]
        settled = _settled(arguments, students, roster or served.roster)
        books.append(gradebook_of(served, course, roster, settled))
    if arguments.json:
        print_json({"groups": list(map(gradebook_json, books))})
    else:
        for book in books:
            print_gradebook(book)
    if any(typed_path(arguments.folder).glob("[!.]*.json")):
        notice(t("report.handins_left_out"))
    if outputs:
        _write_marks(arguments, books[0], outputs["csv"])


def _write_marks(arguments: Namespace, book: "Gradebook", path: Path) -> None:
    from course.classroom.gradebook_files import marks_file

    file = marks_file(book, arguments.target or "excel", arguments.separator)
    write_table(path, file.data, arguments)
    notice(t("report.wrote_csv", path=path.absolute()))
    for message in file.left_out:
        notice(message)


def _report_one(arguments: Namespace, report: "Report", outputs: dict[str, Path]) -> None:
    student = None if arguments.student is None else _row_of(arguments.student, report)
    if arguments.json:
        from course.cli.report_json import report_json

        print_json(report_json(report, student))
    else:
        from course.cli.report_text import print_report

        print_report(report, student, grid=arguments.grid, questions=arguments.questions)
    if arguments.target:
        from course.classroom.gradebook import gradebook_of_report

        _write_marks(arguments, gradebook_of_report(report), outputs["csv"])
    elif "csv" in outputs:
        from course.classroom.report_table import report_table, usual_separator

        separator = arguments.separator or usual_separator(report)
        write_table(outputs["csv"], report_table(report, separator), arguments)
        notice(t("report.wrote_csv", path=outputs["csv"].absolute()))
        if report.roster:
            notice(t("report.to_upload"))
    if "html" in outputs:
        from course.classroom.reportpage import report_page

        confirm_replacing(outputs["html"], PAGE_MARK % b"report", arguments)
        write_file(outputs["html"], report_page(report))
        notice(t("report.wrote_html", path=outputs["html"].absolute()))


def _graded(
    arguments: Namespace,
    groups: list["ServedClass"],
    course: "Course",
    roster: "Roster | None",
    notes: list["Note"],
    ignored: list[Path],
) -> "Report":
    from course.check.assigning import asks_more, difference
    from course.classroom.collecting import Note, collect
    from course.classroom.gradebook import column_ids
    from course.classroom.report import report_of
    from course.classroom.served import SUFFIX
    from course.classroom.served_work import work_on
    from course.classroom.students import Student

    typed, where, assignment = arguments.assignment, typed_path(arguments.folder), None
    due = None if arguments.due is None else parse_deadline(arguments.due, date.today(), past=True)
    if typed is not None and not any(typed in column_ids(each) for each in groups):
        assignment = read_assignment(assignment_path(typed), course)
    if typed is not None:
        typed = assignment.id if assignment else typed
        for other in (each.path for each in groups if typed not in column_ids(each)):
            message = Message("board.report.other_class", path=other)
            notes.append(Note("other_assignment", (other.name,), message))
        groups = [each for each in groups if typed in column_ids(each)]
    served = None
    if groups:
        served = work_on(groups, course, typed or column_ids(groups[0])[0], assignment, due)
    if not (where.suffix == SUFFIX and where in ignored):
        collected = collect(where, course, assignment, ignored, served, notes)
    elif served is None:
        raise UserError("board.report.nobody", path=where, lines=[n.message for n in notes])
    else:
        collected = replace(served, notes=notes)
    # An edited question gets a note of its own. An added one would only look unanswered.
    given = collected.assignment
    if asks_more(given, course) and (differs := difference(given, course)):
        collected.notes.append(Note("course_differs", (), differs))
    if due:
        collected = replace(collected, assignment=replace(given, due=due))
    roster = roster or (groups[0].roster if len(groups) == 1 else None)
    students = [Student(work.student.id, work.name) for work in collected.works]
    settled = _settled(arguments, students, roster)
    if roster and len(groups) == 1:
        settled = groups[0].settled([student.id for student in students], roster) | settled
    return report_of(collected, course, roster, settled)


def _settled(
    arguments: Namespace, students: list["Student"], roster: "Roster | None"
) -> dict[int, "Person"]:
    from course.classroom.attendance import settled_by

    if arguments.match and not roster:
        raise UserError("roster.match_needs_roster")
    return settled_by(arguments.match, students, roster) if roster else {}


def _row_of(typed: str, report: "Report") -> "StudentMarks":
    """By the name in the roster, or else the one that the student gave."""
    from course.classroom.attendance import one_student
    from course.classroom.matching import RosterIndex
    from course.classroom.students import Student

    people = RosterIndex(report.roster).named(typed) if report.roster else []
    if len(people) == 1 and (rows := [row for row in report.rows if row.person is people[0]]):
        return rows[0]
    return report.rows[one_student(typed, [Student(row.id, row.name) for row in report.rows])]
