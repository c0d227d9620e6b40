"""A class assignment, line by line: joining it, what is left of it, and handing it in."""

from collections.abc import Callable
from functools import partial

from course.classroom.assignment import Assignment
from course.classroom.assignment_file import preset_names
from course.classroom.handin import HandIn
from course.classroom.students import student_name
from course.errors import UserError
from course.i18n import say, t
from course.plain.console import Console, numbered
from course.study.destination import Destination
from course.study.enrolled import Enrolment
from course.study.enrolment import enrol_new, enrolments, namesakes, new_student, reopen
from course.study.handin_files import hand_in, read_joinable, take_back
from course.study.homework import Task, enrolment_in, homework_of, is_it_you_choices, whose_text
from course.study.next_step import next_step

Visit = Callable[[Console, Destination], Destination | None]


def open_assignment(console: Console, where: Destination, visit: Visit) -> Destination | None:
    """Joins the file that `where` names, or else goes on. `visit` opens each task."""
    study = console.study
    if where.name:
        enrolment = _join(console, read_joinable(where.name, study.course))
    else:
        enrolment = enrolment_in(study, where.tag) or _choose_or_join(console)
    if enrolment and where.hands_in:
        _hand_in(console, enrolment)
    while enrolment:
        work = homework_of(study, enrolment)
        todo, step = work.tasks, next_step(study) if work.is_closed else None
        heading = t("classroom.for", title=enrolment.assignment.title, name=enrolment.student.name)
        actions = [t(f"classroom.do.{name}") for name in ("hand_in", "other_student", "join")]
        standing = f"{work.left_text}\n{work.due}".strip()
        console.say("", heading, standing, *numbered([*map(_task_line, todo), *actions]))
        console.say(*([t("plain.home.next", step=step.label)] if step else []))
        chosen = console.pick(len(todo) + len(actions), ["go_on", "leave"])
        if chosen == "go_on" and step:
            return step.destination
        if chosen == "go_on":
            chosen = next((i for i, task in enumerate(todo) if task.state != "done"), len(todo))
        if chosen == "leave":
            break
        try:
            if isinstance(chosen, int) and chosen < len(todo):
                stopped_at = visit(console, todo[chosen].destination)
                if stopped_at and stopped_at.hands_in:
                    return stopped_at
            elif chosen == len(todo):
                _hand_in(console, enrolment)
            elif chosen == len(todo) + 1:
                enrolment = _join(console, enrolment.assignment) or enrolment
            elif chosen != "repeat":
                enrolment = _choose_or_join(console) or enrolment
        except UserError as error:
            console.say(say(error))
    return None


def _hand_in(console: Console, enrolment: Enrolment) -> None:
    try:
        path = hand_in(console.study, enrolment, console.line(t("classroom.ask.folder")))
        console.say(t("classroom.handed", path=path))
    except UserError as error:
        console.say(say(error))


def choose_enrolment(console: Console, found: list[Enrolment]) -> Enrolment | None:
    index = console.choose(lambda: dict(enumerate(map(whose_text, found))), "classroom.ask.who")
    return None if index is None else found[index]


def _task_line(task: Task) -> str:
    kind, state = t(f"classroom.kind.{task.kind}"), t(f"classroom.state.{task.state}")
    words = [task.note] if task.solution_seen else filter(None, (state, task.note))
    return f"{kind}: {task.title} ({', '.join(words)})"


def _choose_or_join(console: Console) -> Enrolment | None:
    study = console.study
    if known := enrolments(study, everyone=True):
        index = console.choose(
            lambda: dict(enumerate([*map(whose_text, known), t("classroom.do.join")])),
            "classroom.joined_here",
        )
        if index != len(known):
            return None if index is None else reopen(study, known[index])
    prompt = t("classroom.ask.file", presets=", ".join(preset_names()))
    joining = console.value(prompt, partial(read_joinable, course=study.course))
    return _join(console, joining) if joining else None


def _join(console: Console, joining: Assignment | HandIn) -> Enrolment | None:
    study, question = console.study, "classroom.ask.name"
    if isinstance(joining, HandIn):
        return take_back(study, joining)
    console.say(joining.title)
    while name := console.value(t(question), student_name):
        if not (known := namesakes(study, name)):
            return enrol_new(study, joining, new_student(name))
        index = console.choose(partial(is_it_you_choices, known), "classroom.ask.is_it_you")
        if index != len(known):
            return None if index is None else reopen(study, known[index], joining)
        question = "classroom.ask.longer_name"
    return None
