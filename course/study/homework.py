"""An assignment as a student sees it: what is done, and what is left."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Literal

from course.content.course import Link
from course.errors import UserError
from course.i18n import t
from course.progress.records import Answer, Round
from course.study.destination import Destination
from course.study.enrolled import Enrolment
from course.study.enrolment import enrolments
from course.study.study import Study
from course.text.dates import time_text


@dataclass(frozen=True)
class Task:
    """Two are equal if the same work is done, whatever their language."""

    kind: Literal["lesson", "activity", "quiz"]
    title: str = field(compare=False)
    destination: Destination
    state: Literal["todo", "started", "done"]
    # How far along, how long it takes, or how it went.
    note: str = field(compare=False)
    # An activity whose solution was shown. Nothing more is owed, but it does not count as solved.
    solution_seen: bool = False
    # The page or the number of answers that a started task has got to.
    reached: int = 0
    # All that is left of it is set aside for a test.
    must_wait: bool = False


@dataclass(frozen=True)
class Homework:
    enrolment: Enrolment
    tasks: list[Task]
    # Whether it was handed in whole or, in a served class, its ending was seen.
    is_closed: bool
    # In words, or empty.
    due: str
    correction: str

    @property
    def id(self) -> str:
        return self.enrolment.assignment.id

    @property
    def title(self) -> str:
        assignment = self.enrolment.assignment
        says_so = t("gradebook.kind.test") in assignment.title.casefold().split()
        if assignment.kind == "test" and not says_so:
            return t("home.test", title=assignment.title)
        return assignment.title

    @property
    def done(self) -> int:
        return sum(task.state == "done" for task in self.tasks)

    @property
    def is_complete(self) -> bool:
        return self.done == len(self.tasks)

    @property
    def left_text(self) -> str:
        left, total = len(self.tasks) - self.done, len(self.tasks)
        return t("classroom.left", n=left, total=total) if left else t("classroom.all_done")

    @property
    def destination(self) -> Destination:
        return Destination("assignment", tag=self.id)

    @property
    def ending(self) -> Destination:
        return Destination("ending", f"assignment {self.id}")

    def next_task(self) -> Task | None:
        """The one that is started, or else the first that is left."""
        left = [task for task in self.tasks if task.state != "done" and not task.must_wait]
        return min(left, key=lambda task: task.state != "started", default=None)


def homework(study: Study) -> list[Homework]:
    """The assignments on the open course: a test that is being held, and then the soonest due."""
    never, found = datetime.max.replace(tzinfo=UTC), []
    by_deadline = sorted(enrolments(study), key=lambda each: each.assignment.due or never)
    for each in sorted(by_deadline, key=lambda each: not _is_held_test(study, each)):
        if each.is_on(study.course):
            with suppress(UserError):  # Its own screen says what the course has lost.
                found.append(homework_of(study, each))
    return found


def _is_held_test(study: Study, enrolment: Enrolment) -> bool:
    given = enrolment.assignment
    return given.kind == "test" and not study.tested.isdisjoint(given.every_question(study.course))


def correction_text(study: Study, enrolment: Enrolment) -> str:
    """Empty unless the teacher has corrected its mark, and the student may know their marks."""
    given, mark = enrolment.assignment, study.corrected_marks.get(enrolment.assignment.id)
    if mark is None or study.feedback_held or _is_held_test(study, enrolment):
        return ""
    total = len(given.every_question(study.course)) or len(given.lessons) + len(given.activities)
    return t("classroom.corrected", n=min(mark, total), total=total)


def enrolment_in(study: Study, assignment_id: str = "") -> Enrolment | None:
    """The profile's latest, unless an assignment is named."""
    return next((e for e in enrolments(study) if assignment_id in ("", e.assignment.id)), None)


def homework_of(study: Study, enrolment: Enrolment) -> Homework:
    due, correction = _due_text(study, enrolment), correction_text(study, enrolment)
    work = Homework(enrolment, tasks(study, enrolment), False, due, correction)
    closed_at = {mark.page for mark in study.store.marks() if mark.lesson == work.ending.name}
    return replace(work, is_closed=work.is_complete and str(len(work.tasks)) in closed_at)


def close(study: Study, work: Homework) -> None:
    """The mark holds the number of tasks, so that adding to the assignment opens it again."""
    if work.is_complete:
        study.mark(work.ending.name, str(len(work.tasks)), "finished")


def after_activity(study: Study, link: Link) -> Destination:
    """The next task that is left. One that was skipped waits until the others are done."""
    for work in homework(study):
        places = [Link(task.destination.name, task.destination.page) for task in work.tasks]
        if link in places:
            at = places.index(link)
            ahead = [*work.tasks[at + 1 :], *work.tasks[:at]]
            last = work.ending if work.is_complete else work.destination
            return next((task.destination for task in ahead if task.state != "done"), last)
    return Destination("menu")


def assigned_rounds(study: Study, enrolment: Enrolment, quiz_id: str) -> list[Round]:
    wanted = (enrolment.assignment.tag_for(quiz_id), enrolment.seed)
    return [past for past in study.store.rounds("quiz", quiz_id) if (past.tag, past.seed) == wanted]


def counted_answers(study: Study, enrolment: Enrolment, quiz_id: str) -> dict[str, Answer]:
    """The first answer to each question in its assigned variant. Later tries are practice."""
    keys, first = enrolment.assignment.question_keys(study.course, quiz_id), dict[str, Answer]()
    for past in assigned_rounds(study, enrolment, quiz_id):
        for answer in study.store.first_attempts(past.id):
            if answer.question in keys:
                first.setdefault(answer.question, answer)
    return first


def as_assigned(study: Study, destination: Destination) -> Destination:
    """A quiz that is still owed is the assigned one, whichever way the student came to it."""
    if destination.kind != "quiz" or destination.seed is not None or destination.fresh:
        return destination
    quizzes = [
        _quiz(study, enrolment, destination.name)
        for enrolment in enrolments(study)
        if destination.name in enrolment.assignment.quizzes and enrolment.is_on(study.course)
    ]
    owed = [task for task in quizzes if task.state != "done"]
    return min(owed, key=lambda task: task.must_wait).destination if owed else destination


def tasks(study: Study, enrolment: Enrolment) -> list[Task]:
    """In the course's order. Raises UserError if the course has lost something assigned."""
    course, assignment = study.course, enrolment.assignment
    assignment.verify(course)
    marks = {(mark.lesson, mark.page, mark.kind) for mark in study.store.marks()}
    found = []
    for topic in dict.fromkeys([*course.lesson_ids, *course.quiz_ids]):
        if topic in assignment.lessons:
            found.append(_lesson(study, topic, is_read=(topic, "", "finished") in marks))
        for link in (Link.parse(name, "") for name in assignment.activities):
            if link.lesson == topic:
                kinds = {kind for *place, kind in marks if place == [topic, link.page]}
                found.append(_activity(study, link, {*kinds}, assignment.id))
        if topic in assignment.quizzes:
            found.append(_quiz(study, enrolment, topic))
    return found


def _due_text(study: Study, enrolment: Enrolment) -> str:
    """Empty where there is no deadline."""
    if (due := enrolment.assignment.due) is None:
        return ""
    return t("classroom.overdue" if study.clock() > due else "classroom.due", when=time_text(due))


def whose_text(enrolment: Enrolment) -> str:
    when = time_text(enrolment.opened)
    name, title = enrolment.student.name, enrolment.assignment.title
    return t("classroom.whose", name=name, title=title, when=when)


def is_it_you_choices(known: list[Enrolment]) -> dict[int, str]:
    """By position in `known`, and last of all someone else."""
    choices = [t("classroom.that_is_me", who=whose_text(each)) for each in known]
    return dict(enumerate([*choices, t("classroom.not_me")]))


def _lesson(study: Study, lesson_id: str, *, is_read: bool) -> Task:
    heading = study.course.heading(lesson_id)
    minutes = t("study.minutes", n=heading.minutes)
    task = Task("lesson", heading.title, Destination("lesson", lesson_id), "todo", minutes)
    if is_read:
        return replace(task, state="done", note=t("classroom.note.read"))
    for place in study.store.places():
        if place.lesson == lesson_id:
            note = t("classroom.note.page", n=place.number, total=place.pages)
            return replace(task, state="started", note=note, reached=place.number)
    return task


def _activity(study: Study, link: Link, marks: set[str], tag: str) -> Task:
    lesson = study.course.lesson(link.lesson)
    title = next(page.title for page in lesson.pages if page.id == link.page) or lesson.title
    task = Task("activity", title, replace(Destination.of_link(link), tag=tag), "todo", "")
    outcome = next((kind for kind in ("solved", "shown") if kind in marks), None)
    if outcome is None:
        return task
    note = t(f"classroom.note.{outcome}")
    return replace(task, state="done", note=note, solution_seen=outcome == "shown")


def _quiz(study: Study, enrolment: Enrolment, quiz_id: str) -> Task:
    title = study.course.title(quiz_id)
    total = len(keys := enrolment.assignment.question_keys(study.course, quiz_id))
    answers = counted_answers(study, enrolment, quiz_id)
    if len(answers) == total:
        note = t("classroom.note.score", n=sum(a.correct for a in answers.values()), total=total)
        if any(map(study.holds, assigned_rounds(study, enrolment, quiz_id))):
            note = t("classroom.note.answered", n=total, total=total)
        marked = max(answers.values(), key=lambda answer: answer.at).round if answers else ""
        return Task("quiz", title, Destination("quiz", quiz_id, round=marked), "done", note)
    tag = enrolment.assignment.tag_for(quiz_id)
    assigned = Destination("quiz", quiz_id, seed=enrolment.seed, tag=tag)
    task = Task("quiz", title, assigned, "todo", t("classroom.note.questions", n=total))
    if answers:
        note = t("classroom.note.answered", n=len(answers), total=total)
        task = replace(task, state="started", note=note, reached=len(answers))
    if enrolment.assignment.kind != "test" and study.withheld >= (left := {*keys} - {*answers}):
        return replace(task, note=t("rounds.set_aside", n=len(left)), must_wait=True)
    return task
