"""`join` and `handin`: the student's side of a class."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress

from course.check.assigning import difference
from course.classroom.assignment_file import preset_names
from course.classroom.handin import HandIn
from course.classroom.students import student_name
from course.cli.inputs import STDIN, add_json, input_path, is_pipe
from course.cli.launch import open_study, study_from
from course.cli.output import notice, print_json
from course.errors import UserError
from course.i18n import t
from course.study.destination import Destination
from course.study.enrolled import Enrolment
from course.study.enrolment import enrolments, enter, join_as, namesakes
from course.study.handin_files import hand_in, read_joinable, take_back
from course.study.homework import homework_of, tasks, whose_text
from course.study.study import Study


def configure_join(parser: ArgumentParser) -> None:
    about_file = t("classroom.cli.join_file", presets=", ".join(preset_names()))
    parser.add_argument("file", nargs="?", metavar=t("cli.file_name"), help=about_file)
    parser.add_argument("--name", metavar=t("cli.name"), help=t("classroom.cli.name"))
    parser.add_argument("--json", action="store_true", help=t("classroom.cli.join_json"))
    parser.set_defaults(handler=_join)


def _join(arguments: Namespace) -> int:
    piped = arguments.file == STDIN  # Then there is no keyboard to ask a name with.
    if piped or is_pipe(arguments.file or ""):
        arguments.file = str(input_path(arguments.file))
    with study_from(arguments) as study:
        enrolment = _without_asking(study, arguments)
        if enrolment is None and (arguments.json or piped):
            raise UserError("classroom.needs_name")
        if enrolment and arguments.json:
            print_json(_as_json(study, enrolment))
            return 0
        file = "" if enrolment else arguments.file or ""
        return open_study(arguments, study, Destination("assignment", file))


def _without_asking(study: Study, arguments: Namespace) -> Enrolment | None:
    profile = "" if arguments.profile is None else study.profile
    if arguments.file is None:
        if arguments.name is None:
            return None
        joining = _chosen(study, arguments)[0].assignment
        return join_as(study, joining, student_name(arguments.name), profile)
    given = read_joinable(arguments.file, study.course)
    if differs := difference(
        given.assignment if isinstance(given, HandIn) else given, study.course
    ):
        notice(differs)
    if isinstance(given, HandIn):
        return take_back(study, given, profile)
    if arguments.name is None:
        return None
    return join_as(study, given, student_name(arguments.name), profile)


def _as_json(study: Study, enrolment: Enrolment) -> dict[str, object]:
    return {
        "assignment": enrolment.assignment.id,
        "name": enrolment.student.name,
        "profile": enrolment.profile,
        "seed": enrolment.seed,
        "due": enrolment.assignment.due and enrolment.assignment.due.isoformat(),
        "tasks": [
            {
                "kind": task.kind,
                "id": "/".join(filter(None, (task.destination.name, task.destination.page))),
                "state": task.state,
                "solution_seen": task.solution_seen,
            }
            for task in tasks(study, enrolment)
        ],
    }


def configure_handin(parser: ArgumentParser) -> None:
    who = parser.add_mutually_exclusive_group()
    who.add_argument("--name", metavar=t("cli.name"), help=t("classroom.cli.whose"))
    who.add_argument("--all", action="store_true", help=t("classroom.cli.all"))
    parser.add_argument("--assignment", metavar="ID", help=t("classroom.cli.which"))
    parser.add_argument("-o", "--output", default="", metavar="DIR", help=t("classroom.cli.folder"))
    add_json(parser)
    parser.set_defaults(handler=_handin)


def _handin(arguments: Namespace) -> None:
    written = []
    with study_from(arguments) as study:
        found = _chosen(study, arguments)
        for enrolment in found if arguments.all else [_only_one(study, found)]:
            enter(study, enrolment.assignment, enrolment.profile)
            path = hand_in(study, enrolment, arguments.output)
            work = homework_of(study, enrolment)
            written.append(
                {
                    "path": str(path),
                    "name": enrolment.student.name,
                    "assignment": enrolment.assignment.id,
                    "left": len(work.tasks) - work.done,
                }
            )
            for message in study.store.take_notices():
                notice(message)
            if not arguments.json:
                title, name = enrolment.assignment.title, enrolment.student.name
                print(t("classroom.for", title=title, name=name), work.left_text)
                if work.due:
                    print(work.due)
                print(t("classroom.handed", path=path))
    if arguments.json:
        print_json({"handins": written})


def _chosen(study: Study, arguments: Namespace) -> list[Enrolment]:
    """The enrolments that the flags allow, the latest first."""
    found = enrolments(study, everyone=arguments.profile is None)
    if not found:
        raise UserError("classroom.not_joined")
    allowed, wanted = found, getattr(arguments, "assignment", None)
    if arguments.name is not None:
        name = student_name(arguments.name)
        alike = {each.profile for each in namesakes(study, name)}
        allowed = [each for each in found if each.student.name.casefold() == name.casefold()]
        allowed = allowed or [each for each in found if each.profile in alike]
    if allowed := [each for each in allowed if wanted in (None, each.assignment.id)]:
        return allowed
    raise UserError("classroom.no_such_student", lines=list(map(_line, found)))


def _only_one(study: Study, found: list[Enrolment]) -> Enrolment:
    """On a shared computer, never a guess at who is handing in."""
    if len({enrolment.profile for enrolment in found}) == 1:
        return found[0]
    if sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty():
        from course.plain.assignment import choose_enrolment
        from course.plain.console import Console

        with suppress(EOFError):
            if chosen := choose_enrolment(Console(study), found):
                return chosen
    raise UserError("classroom.which_student", lines=list(map(_line, found)))


def _line(enrolment: Enrolment) -> str:
    flags = f'--profile "{enrolment.profile}" --assignment {enrolment.assignment.id}'
    return f"  {whose_text(enrolment)}: {flags}"
