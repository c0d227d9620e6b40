"""The one answer to "what next?", which every home, result and ending shows."""

from dataclasses import dataclass
from datetime import date, datetime
from itertools import islice
from typing import TYPE_CHECKING, Literal

from course.content.identifiers import topic_of
from course.i18n import t
from course.progress.profiles import has_assignments
from course.progress.records import Round
from course.study import milestones
from course.study.destination import Destination
from course.study.study import COURSE, PATH, Standing, Study

if TYPE_CHECKING:
    from course.study.homework import Homework

# A round's worth. Counting all that is due would read every quiz before the first frame.
_MOST_COUNTED = 8

StepKind = Literal["exam", "lesson", "quiz", "assignment", "practice", "placement", "path", "done"]


@dataclass(frozen=True)
class Step:
    kind: StepKind
    # The lesson, quiz, practice topic or assignment. Empty for the other kinds.
    id: str
    label: str
    destination: Destination


def next_step(
    study: Study, standings: list[Standing] | None = None, assigned: list["Homework"] | None = None
) -> Step:
    """`standings` and `assigned` spare reading them again, which is slow in a long history."""
    rounds, standings = study.store.latest_rounds(), standings or study.standings()
    left = [past for past in rounds if not past.finished]
    return (
        _running_exam(study, left)
        or _owed(assigned or assigned_work(study))
        or _left_today(study, left)
        or _due_practice(study, rounds)
        or _next_reading(study, standings, rounds)
        or _exam(study, standings, left)
        or Step("done", "", t("next_step.done"), Destination("ending", COURSE))
    )


def assigned_work(study: Study) -> list["Homework"]:
    """Most learners have none, and start-up is spared the classroom's imports."""
    if not (has_assignments(study.profile) if study.enrolments is None else study.enrolments):
        return []
    from course.study.homework import homework

    return homework(study)


def _resume(study: Study, past: Round) -> Step:
    name = t(f"study.round.{past.kind}")
    if past.kind == "quiz":
        name = f"{name} · {study.course.title(past.topic)}"
    answered = len(study.store.first_attempts(past.id))
    label = t("next_step.resume", name=name, n=answered, total=len(past.questions))
    return Step(past.kind, past.topic, label, Destination(past.kind, past.topic, round=past.id))


def _can_resume(study: Study, past: Round) -> bool:
    """Not if a question was removed since, or is set aside: it could not be completed."""
    return all(map(study.course.question, past.questions)) and not study.set_aside(past)


def _running_exam(study: Study, left: list[Round]) -> Step | None:
    running = (past for past in left if past.time_limit and _can_resume(study, past))
    return next((_resume(study, past) for past in running), None)


def _owed(assigned: list["Homework"]) -> Step | None:
    for work in assigned:
        if work.is_complete and not work.is_closed:
            label = t("next_step.assignment_done", title=work.title)
            return Step("assignment", work.id, label, work.ending)
    for work in assigned:
        if task := work.next_task():
            kind: StepKind = "quiz" if task.kind == "quiz" else "lesson"
            words = "continue" if task.state == "started" and kind == "lesson" else task.kind
            label = t(f"next_step.{words}", title=task.title)
            return Step(kind, task.destination.name, label, task.destination)
    return None


def _day(moment: datetime) -> date:
    return moment.astimezone().date()


def _worked_on_today(study: Study, past: Round) -> bool:
    times = [past.finished] if past.finished else [a.at for a in study.store.answers(past.id)]
    return any(_day(at) >= _day(study.clock()) for at in times)


def _left_today(study: Study, left: list[Round]) -> Step | None:
    for past in left:
        # An assigned quiz is resumed as a task.
        if not past.is_assigned and _worked_on_today(study, past) and _can_resume(study, past):
            return _resume(study, past)
    return None


def _due_practice(study: Study, rounds: list[Round]) -> Step | None:
    """Only as the day's first step, so that it never comes between a lesson and its quiz."""
    has_read = any(_day(place.at) >= _day(study.clock()) for place in study.store.places())
    if has_read or not rounds or any(_worked_on_today(study, past) for past in rounds):
        return None
    from course.study.practice import due_questions

    if not (due := len(list(islice(due_questions(study), _MOST_COUNTED + 1)))):
        return None
    words = "practice" if due <= _MOST_COUNTED else "much_practice"
    label = t(f"next_step.{words}", n=min(due, _MOST_COUNTED))
    return Step("practice", "", label, Destination("practice"))


def _next_reading(study: Study, standings: list[Standing], rounds: list[Round]) -> Step | None:
    """On from whatever was last in hand, and then round to what was passed over."""
    path = study.path_standing()
    known, placed_at = milestones.placed_out(study)
    touched = [(s.place.at, s.id) for s in (*standings, path) if s.place and s.place.at > placed_at]
    touched += [(r.started, r.topic) for r in rounds if r.kind == "quiz" and r.started > placed_at]
    in_hand = [name for _, name in sorted(touched, reverse=True)]
    if (short := study.course.outline.short_path) and in_hand[:1] == [PATH] and not path.finished:
        return Step("path", "", t("next_step.continue", title=short.title), Destination("path"))
    order = [standing.id for standing in standings]
    start = next((order.index(name) for name in in_hand if name in order), 0)
    in_tests = set(map(topic_of, study.withheld))
    for standing in standings[start:] + standings[:start]:
        if standing.finished and standing.id in in_tests:
            continue  # Only its quiz is left, which may be too short to pass just now.
        if not standing.done and (standing.id not in known or standing.id in in_hand[:1]):
            return _step_in(study, standing, standings, rounds)
    return None


def _step_in(
    study: Study, standing: Standing, standings: list[Standing], rounds: list[Round]
) -> Step:
    name, title = standing.id, study.course.title(standing.id)
    if standing.finished:
        left = [r for r in rounds if (r.kind, r.topic, r.finished) == ("quiz", name, None)]
        if left and not left[0].tag and _can_resume(study, left[0]):
            return _resume(study, left[0])
        label = t("next_step.quiz" if standing.best is None else "next_step.retake", title=title)
        return Step(
            "quiz", name, label, Destination("quiz", name, retake=standing.best is not None)
        )
    if standing.place:
        words = "continue"
    elif milestones.has_finished_course(study, standings):
        words = "new_lesson"
    elif study.store.places()[-1:] == [study.place(PATH)]:
        words = "deeper"
    else:
        words = "lesson"
    return Step("lesson", name, t(f"next_step.{words}", title=title), Destination("lesson", name))


def _exam(study: Study, standings: list[Standing], left: list[Round]) -> Step | None:
    if milestones.has_finished_course(study, standings):
        return None
    if waiting := [past for past in left if past.kind == "exam" and _can_resume(study, past)]:
        return _resume(study, waiting[0])
    return Step("exam", "", t("next_step.exam"), Destination("exam"))
