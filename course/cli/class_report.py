"""`class report`: a folder of hand-ins and served classes, graded."""

import os
from argparse import Namespace
from dataclasses import replace
from datetime import date
from pathlib import Path

from course.check.assigning import asks_more, difference
from course.classroom.assignment_file import assignment_path, read_assignment
from course.classroom.attendance import one_student, settled_by
from course.classroom.collecting import Note, collect
from course.classroom.gradebook import Gradebook, column_ids, gradebook_of, gradebook_of_report
from course.classroom.gradebook_files import marks_file
from course.classroom.group_course import course_of
from course.classroom.groups import named
from course.classroom.matching import RosterIndex
from course.classroom.regrading import regrade
from course.classroom.report import Report, StudentMarks, report_of
from course.classroom.report_table import report_table
from course.classroom.roster import Roster, read_roster
from course.classroom.served import SUFFIX, ServedClass
from course.classroom.served_work import snapshots_in, work_on
from course.cli.inputs import input_path
from course.cli.launch import course_from
from course.cli.output import notice, print_json
from course.cli.report_gradebook import gradebook_json, print_gradebook
from course.cli.report_json import report_json
from course.cli.report_text import print_report
from course.cli.saving import PAGE_MARK, confirm_replacing, output_path, write_table
from course.content.course import Course
from course.errors import Message, UserError
from course.i18n import t
from course.paths import typed_path
from course.text.dates import parse_deadline
from course.text.files import write_file


def class_report(arguments: Namespace) -> None:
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


def _roster(arguments: Namespace, outputs: dict[str, Path]) -> Roster | None:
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
    groups: list[ServedClass],
    opened: Course,
    roster: Roster | None,
    outputs: dict[str, Path],
) -> None:
    if any(vars(arguments)[flag] for flag in ("html", "grid", "questions", "student", "due")):
        ids = dict.fromkeys(name for each in groups for name in column_ids(each))
        raise UserError("report.name_assignment", lines=[f"  {name}" for name in ids])
    if len(groups) > 1 and (outputs or roster or arguments.match):
        raise UserError("groups.which", lines=[f"  {each.name}" for each in groups])
    books = []
    for served in groups:
        regrade(served.database, course := course_of(served, opened))
        settled = settled_by(arguments.match, served.members.all(), roster or served.roster)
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


def _write_marks(arguments: Namespace, book: Gradebook, path: Path) -> None:
    file = marks_file(book, arguments.target or "excel", arguments.separator)
    write_table(path, file.data, arguments)
    notice(t("report.wrote_csv", path=path.absolute()))
    for message in file.left_out:
        notice(message)


def _report_one(arguments: Namespace, report: Report, outputs: dict[str, Path]) -> None:
    student = None if arguments.student is None else _row_of(arguments.student, report)
    if arguments.json:
        print_json(report_json(report, student))
    else:
        print_report(report, student, grid=arguments.grid, questions=arguments.questions)
    if arguments.target:
        _write_marks(arguments, gradebook_of_report(report), outputs["csv"])
    elif "csv" in outputs:
        write_table(outputs["csv"], report_table(report, arguments.separator), arguments)
        notice(t("report.wrote_csv", path=outputs["csv"].absolute()))
        if report.roster:
            notice(t("report.to_upload"))
    if "html" in outputs:
        from course.classroom.reportpage import report_page  # Jinja is slow to import.

        confirm_replacing(outputs["html"], PAGE_MARK % b"report", arguments)
        write_file(outputs["html"], report_page(report))
        notice(t("report.wrote_html", path=outputs["html"].absolute()))


def _graded(
    arguments: Namespace,
    groups: list[ServedClass],
    course: Course,
    roster: Roster | None,
    notes: list[Note],
    ignored: list[Path],
) -> Report:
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
    settled = settled_by(arguments.match, collected.works, roster)
    if roster and len(groups) == 1:
        settled = groups[0].settled([work.id for work in collected.works], roster) | settled
    return report_of(collected, course, roster, settled)


def _row_of(typed: str, report: Report) -> StudentMarks:
    """By the name in the roster, or else the one that the student gave."""
    people = RosterIndex(report.roster).named(typed) if report.roster else []
    if len(people) == 1 and (rows := [row for row in report.rows if row.person is people[0]]):
        return rows[0]
    return report.rows[one_student(typed, report.rows)]
