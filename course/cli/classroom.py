"""`tokentutor class`: what a teacher does before, during and after a class."""

import os
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from dataclasses import asdict
from datetime import UTC, date, datetime

from course.classroom.assignment import LISTS, Assignment, activities_of
from course.classroom.assignment_file import assignment_text, preset_names
from course.cli.inputs import add_json
from course.cli.launch import course_from, wants_plain
from course.cli.output import notice, print_json
from course.cli.saving import add_force
from course.cli.worksheet import configure_worksheet
from course.content.course import Course
from course.content.material import unpacked
from course.errors import UserError
from course.i18n import t
from course.paths import typed_path
from course.quiz.seeded_random import MAX_SEED
from course.study.study import Study, fresh_seed
from course.text.dates import parse_deadline, time_text
from course.text.files import repair, unused_path, write_file
from course.text.numbers import parse_count

_SEEDS = 10**6
_STUDIO = "bpe"


def configure_class(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(
        title=t("cli.commands"), metavar=t("cli.command"), required=True
    )
    for name, configure in {
        "assign": _configure_assign,
        "worksheet": configure_worksheet,
        "present": _configure_present,
        "report": _configure_report,
    }.items():
        summary = t(f"classroom.cli.{name}")
        configure(actions.add_parser(name, help=summary, description=summary))


def _configure_assign(parser: ArgumentParser) -> None:
    parser.add_argument("topics", nargs="*", metavar="ID", help=t("classroom.cli.topics"))
    for flag, kind in zip(("--lesson", "--activity", "--quiz", "--question"), LISTS, strict=True):
        about = t(f"classroom.cli.{kind}")
        parser.add_argument(
            flag, dest=kind, action="extend", nargs="+", default=[], metavar="ID", help=about
        )
    parser.add_argument("--preset", choices=preset_names(), help=t("classroom.cli.preset"))
    parser.add_argument("--title", metavar=t("cli.text_name"), help=t("classroom.cli.title"))
    parser.add_argument("--due", metavar=t("dates.name"), help=t("classroom.cli.due"))
    parser.add_argument("--test", action="store_true", help=t("classroom.cli.test"))
    parser.add_argument("--variants", choices=("each", "same"), help=t("classroom.cli.variants"))
    parser.add_argument("--seed", metavar="N", help=t("classroom.cli.seed"))
    parser.add_argument(
        "-o", "--output", metavar=t("cli.file_name"), help=t("classroom.cli.output")
    )
    add_force(parser)
    add_json(parser)
    parser.set_defaults(handler=_assign)


def _seed(arguments: Namespace) -> int:
    typed = arguments.seed
    return fresh_seed() % _SEEDS if typed is None else parse_count(typed, most=MAX_SEED)


def _assign(arguments: Namespace) -> None:
    assignment = _assignment(arguments, course_from(arguments))
    path = typed_path(arguments.output or ".")
    if os.path.isdir(path):  # noqa: PTH112 - never raises
        path = unused_path(path / f"{assignment.id}.yaml")
    elif os.path.isfile(path) and not arguments.force:  # noqa: PTH113
        raise UserError("classroom.exists", path=path)
    write_file(path, assignment_text(assignment))
    if (due := assignment.due) and due < datetime.now(UTC):
        notice(t("classroom.due_is_past", when=time_text(due)))
    if arguments.json:
        entries = asdict(assignment) | {"due": due and due.isoformat()}
        del entries["titles"]
        entries["material"] = sorted(unpacked(assignment.material)) if assignment.material else []
        print_json({"path": str(path.absolute()), "title": assignment.title, **entries})
        return
    counts = {kind: len(getattr(assignment, kind)) for kind in ("lessons", "activities")}
    counts["quizzes"] = len(assignment.whole_quizzes)
    print(t("classroom.assigned", title=assignment.title, path=path.absolute(), **counts))
    if assignment.questions:
        print(t("classroom.assigned_questions", n=len(assignment.questions)))
    print(t(f"classroom.variants.{assignment.variants}"))
    if due:
        print(t("classroom.due", when=time_text(due)))
    if assignment.material:
        print(t("classroom.carries"))
    name = f'"{path.name}"' if " " in path.name else path.name
    if assignment.kind == "test":
        print(t("classroom.teacher_runs", command=f"tokentutor serve {name} --lan"))
    else:
        print(t("classroom.students_run", command=f"tokentutor join {name}"))


def _assignment(arguments: Namespace, course: Course) -> Assignment:
    from course.check.assigning import new_assignment

    wanted: dict[str, list[str]] = {kind: [] for kind in LISTS}
    for topic in _ids(arguments.topics):
        if "/" in topic:
            wanted["questions" if _is_question(course, topic) else "activities"].append(topic)
            continue
        if topic in course.quiz_ids:
            wanted["quizzes"].append(topic)
        if topic in course.lesson_ids or topic not in course.quiz_ids:
            wanted["lessons"].append(topic)
    for kind in LISTS:
        wanted[kind] += _ids(getattr(arguments, kind))
    return new_assignment(
        course,
        lessons=wanted["lessons"],
        activities=wanted["activities"],
        quizzes=wanted["quizzes"],
        questions=wanted["questions"],
        preset=arguments.preset or "",
        title=arguments.title or "",
        due=None if arguments.due is None else parse_deadline(arguments.due, date.today()),
        variants=arguments.variants or "each",
        kind="test" if arguments.test else "exercise",
        seed=_seed(arguments),
    )


def _is_question(course: Course, name: str) -> bool:
    """`a/b` is a question unless it is only an activity."""
    topic = name.partition("/")[0]
    is_activity = topic in course.lesson_ids and name in activities_of(course, topic)
    return bool(course.question(name)) or not is_activity


def _ids(typed: list[str]) -> list[str]:
    return [name.strip() for each in typed for name in each.split(",") if name.strip()]


def _configure_present(parser: ArgumentParser) -> None:
    parser.add_argument("what", nargs="*", metavar="ID", help=t("present.cli.what"))
    parser.add_argument("--seed", metavar="N", help=t("commands.seed"))
    parser.add_argument("--pages", action=BooleanOptionalAction, help=t("present.cli.pages"))
    parser.add_argument("--text", metavar=t("cli.text_name"), help=t("present.cli.text"))
    parser.add_argument("--encode", action="store_true", help=t("present.cli.encode"))
    parser.set_defaults(handler=_present)


def _present(arguments: Namespace) -> int:
    from course.labs.bpe import BpeLab
    from course.study.presentation import Presentation
    from course.study.slide_deck import slides_for

    course, wanted = course_from(arguments), _ids(arguments.what)
    text = repair(arguments.text).text if arguments.text else BpeLab.sample().text
    # Letters, since the two bytes of an ñ would be a puzzle on a class's first sight of BPE.
    studio = BpeLab(text=text, unit="chars", predict=True)
    if arguments.encode:
        studio = BpeLab(text=text, mode="encode", predict=True, clues=True)
    questions = [name for name in wanted if name != _STUDIO or name in course.quiz_ids]
    is_studio = not questions and bool(wanted or arguments.text or arguments.encode)
    show = None
    if not is_studio:
        show = Presentation(slides_for(course, questions, _seed(arguments), pages=arguments.pages))
    if wants_plain(arguments):
        from course.plain.console import Console
        from course.plain.projector import present
        from course.progress.store import Store

        present(Console(Study(course, store=Store(None))), show, studio)
        return 0
    from course.ui.screens.projector import ProjectorApp

    app = ProjectorApp(course.installed, show, studio)
    app.run()
    return app.return_code or 0


def _configure_report(parser: ArgumentParser) -> None:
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
    from course.cli.class_report import class_report

    class_report(arguments)
