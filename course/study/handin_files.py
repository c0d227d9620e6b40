"""Writes a student's hand-in, and takes one back to go on with it on another computer."""

import os
import uuid
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import chain
from pathlib import Path

from course.classroom import handin as handins
from course.classroom.assignment import Assignment
from course.classroom.assignment_file import assignment_path, read_assignment
from course.classroom.handin import HandIn, handin_name, handin_text, read_handin
from course.classroom.marking import Marker
from course.classroom.stored import text_of
from course.content.course import Course
from course.errors import UserError
from course.paths import typed_path
from course.progress.records import Answer, Mark, MarkKind, Round
from course.progress.rows import time_text
from course.study.enrolled import Enrolment
from course.study.enrolment import enrol_new, enrolments, reopen
from course.study.homework import assigned_rounds, close, counted_answers, homework_of
from course.study.study import Study
from course.text.files import unused_path, write_file

# With an assignment's id, the name that the time of each hand-in is stored under.
_HANDED_IN = "handin "


def read_joinable(typed: str, course: Course) -> Assignment | HandIn:
    if not typed.strip():
        raise UserError("classroom.no_file")
    path = assignment_path(typed)
    if handins.FORMAT not in text_of(path):
        if (assignment := read_assignment(path, course)).kind == "test":
            raise UserError("classroom.served_test", title=assignment.title)
        return assignment
    handin = read_handin(path)
    handin.assignment.verify(course)
    return handin


def hand_in(study: Study, enrolment: Enrolment, where: str = "") -> Path:
    """`where` is a folder, or a file if it ends in .json. Only one's own hand-in is replaced."""
    assignment, student = enrolment.assignment, enrolment.student
    assignment.verify(study.course)
    path = typed_path(where or ".")
    if path.suffix.lower() != ".json" or os.path.isdir(path):  # noqa: PTH112 - never raises
        path /= handin_name(assignment, student)
    if old := _own_handin(path, enrolment):
        _keep_times(study, enrolment, old)
    else:
        path = unused_path(path)
    handin = _handin(study, enrolment, path.name)
    write_file(path, handin_text(handin))
    _keep_times(study, enrolment, handin)
    close(study, homework_of(study, enrolment))
    return path.absolute()


def _handin(study: Study, enrolment: Enrolment, file_name: str) -> HandIn:
    assignment, marks = enrolment.assignment, study.store.marks()
    counted = (counted_answers(study, enrolment, quiz).values() for quiz in assignment.quizzes)
    made = {(mark.name, mark.kind): mark.at for mark in marks}

    def marked(kind: MarkKind, assigned: tuple[str, ...]) -> dict[str, datetime]:
        return {name: made[name, kind] for name in assigned if (name, kind) in made}

    read, solved = marked("finished", assignment.lessons), marked("solved", assignment.activities)
    return HandIn(
        student=enrolment.student,
        file=file_name,
        at=study.clock(),
        assignment=assignment,
        read=tuple(read),
        solved=tuple(solved),
        shown=tuple(marked("shown", assignment.activities)),
        answers=tuple(map(Marker(study.course).given, chain.from_iterable(counted))),
        done_at=read | solved,
        earlier=tuple(mark.at for mark in marks if mark.lesson == _HANDED_IN + assignment.id),
    )


def _keep_times(study: Study, enrolment: Enrolment, handin: HandIn) -> None:
    """The next file has them too, so that work that was in on time never becomes late."""
    name = _HANDED_IN + enrolment.assignment.id
    study.store.save(
        *(Mark(lesson=name, page=time_text(at), kind="finished", at=at) for at in handin.times)
    )


def _own_handin(path: Path, enrolment: Enrolment) -> HandIn | None:
    with suppress(UserError):
        old = read_handin(path)
        if (old.student, old.assignment.id) == (enrolment.student, enrolment.assignment.id):
            return old
    return None


def take_back(study: Study, handin: HandIn, profile: str = "") -> Enrolment:
    """Joins as the student of `handin`, and adds the work in it to any that is here."""
    assignment = handin.assignment
    known = [e for e in enrolments(study, everyone=True) if e.student == handin.student]
    if known and profile in ("", known[0].profile):
        # The teacher may have added to it since this was handed in.
        here = {each.assignment.id: each.assignment for each in known}
        assignment = here.get(assignment.id, assignment)
        enrolment = reopen(study, known[0], assignment)
    else:
        enrolment = enrol_new(study, assignment, handin.student, profile)
    _keep_times(study, enrolment, handin)
    for (name, kind), at in handin.marks().items():
        if name in (assignment.lessons if kind == "finished" else assignment.activities):
            lesson, _, page = name.partition("/")
            study.store.save(Mark(lesson=lesson, page=page, kind=kind, at=at))
    for quiz_id in assignment.quizzes:
        _take_answers(study, enrolment, handin, quiz_id)
    return enrolment


def _take_answers(study: Study, enrolment: Enrolment, handin: HandIn, quiz_id: str) -> None:
    seed, marker = enrolment.seed, Marker(study.course)
    keys = enrolment.assignment.questions_for(study.course, quiz_id, enrolment.student.name)
    new_round = Round(
        id=uuid.uuid4().hex,
        kind="quiz",
        topic=quiz_id,
        tag=enrolment.assignment.tag_for(quiz_id),
        seed=seed,
        questions=tuple(keys),
        started=study.clock(),
    )
    its_round = [new_round, *assigned_rounds(study, enrolment, quiz_id)][-1]
    waiting, added = set(keys) - counted_answers(study, enrolment, quiz_id).keys(), []
    for given in handin.answers:
        if given.question in waiting and (marked := marker.mark(given, seed)).is_graded:
            waiting.remove(given.question)
            answer = Answer(
                id=uuid.uuid4().hex,
                round=its_round.id,
                question=given.question,
                attempt=0,
                seed=seed,
                language=given.language,
                drawn=dict(marked.drawn.values if marked.drawn else given.values),
                response=marked.response,
                correct=marked.right,
                misconceptions=marked.misconceptions,
                at=given.at,
            )
            added.append(answer)
    if added:
        study.store.save(replace(its_round, finished=None if waiting else study.clock()), *added)
