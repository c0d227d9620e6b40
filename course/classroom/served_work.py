"""The work in groups' files, ready for a report on one assignment."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from course.classroom.assignment import MAX_TITLE, Assignment, activities_of
from course.classroom.collecting import Collected, Note, Work
from course.classroom.group_course import course_of, on_course
from course.classroom.marking import Marker
from course.classroom.regrading import given_in, regrade
from course.classroom.results import (
    corrections_of,
    counted_answers,
    drawn_for,
    free_answers,
    marks_of,
)
from course.classroom.served import SUFFIX, ServedClass
from course.content.course import Course
from course.errors import UserError
from course.i18n import LANGUAGES, speaking
from course.text.accents import folded
from course.text.dates import time_text


def snapshots_in(where: Path) -> tuple[list[ServedClass], list[Note], list[Path]]:
    """Of a group's file, or those in a folder and in the folders just inside it.

    Also what was amiss in reading them, and every file that belongs to one.
    """
    is_one = where.suffix == SUFFIX and os.path.isfile(where)  # noqa: PTH113 - never raises
    paths, groups, notes = [where] if is_one else _class_files(where), [], []
    for path in paths:
        name = (path.name if is_one else path.relative_to(where).as_posix(),)
        try:
            groups.append(ServedClass(path, snapshot=True))
            notes += [Note("unreadable", name, each) for each in groups[-1].database.notices]
        except UserError as error:
            if is_one:
                raise
            kind = "foreign" if error.message.key == "serve.not_a_class" else "unreadable"
            notes.append(Note(kind, name, error.message))
    files = [path.with_name(path.name + end) for path in paths for end in ("", "-wal", "-shm")]
    return groups, notes, files


def _class_files(folder: Path) -> list[Path]:
    try:
        return sorted([*folder.glob(f"[!.]*{SUFFIX}"), *folder.glob(f"[!.]*/[!.]*{SUFFIX}")])
    except (OSError, ValueError):  # `collect` says what is wrong with the folder.
        return []


def work_on(
    groups: Sequence[ServedClass],
    opened: Course,
    column_id: str,
    own_copy: Assignment | None = None,
    due: datetime | None = None,
) -> Collected:
    """On one column of their gradebook. `own_copy` is a file of it that the teacher has named."""
    stored = groups[0].assignment(column_id)
    assignment = own_copy.as_begun(stored) if own_copy else stored
    if own_copy and assignment:
        for served in groups:
            with suppress(UserError):  # What they saw is that of the copy that they were given.
                regrade(served.database, course_of(served, opened))
        assignment.verify(opened)
        course = assignment.course_from(opened)
    else:
        course = course_of(groups[0], opened)
    counted = [
        counted_answers(served, [assignment.id])[assignment.id]
        if assignment
        else free_answers(served)
        for served in groups
    ]
    taken = {row["topic"] for own in counted for rows in own.values() for row in rows.values()}
    graded = assignment or _all_begun(groups, course, taken)
    if not course.is_editable:
        graded = on_course(graded, course)
    graded = replace(graded, course=str(course.outline.id), due=due or graded.due)
    marker, works, tasks = Marker(course), [], {*graded.lessons, *graded.activities}
    for served, answers in zip(groups, counted, strict=True):
        marks, corrections = marks_of(served), corrections_of(served)
        for member in served.members.all():
            rows = answers[member.number].values()
            made = {key: datetime.fromisoformat(at) for key, at in marks[member.number].items()}
            work = Work(
                member.student,
                graded,
                answers=[given_in(row, marker) for row in rows],
                marks={
                    key: at for key, at in made.items() if key[0] in tasks and key[1] != "opened"
                },
                served_name=member.name,
                asked=None if assignment else drawn_for(rows, course),
                correction=corrections[member.number].get(graded.id),
            )
            # Each piece of work counts as handed in when it was done.
            times = [*(answer.at for answer in work.answers), *work.marks.values()]
            work.times = sorted(times) or [member.joined]
            # Never the name that they joined with: the teacher may have changed it for a reason.
            work.files = [f"{member.name} ({time_text(work.times[-1])})"]
            works.append(work)
    works.sort(key=lambda work: folded(work.name))
    names = (each.name for each in groups if each.name != graded.title)
    return Collected(graded, works, [], ", ".join(dict.fromkeys(names)))


def _all_begun(groups: Sequence[ServedClass], course: Course, taken: set[str]) -> Assignment:
    """Stands in for an assignment where the whole course is served."""
    marks = (own for g in groups for number, own in marks_of(g).items() if g.members.get(number))
    opened = {name for own in marks for name, kind in own if kind == "opened"}
    lessons = [name for name in course.lesson_ids if name in opened]
    quizzes = [name for name in course.quiz_ids if name in taken]
    if not (lessons or quizzes):
        lessons, quizzes = course.lesson_ids[:1], course.quiz_ids[:1]
    titles = {}
    for code in LANGUAGES:
        with speaking(code):
            titles[code] = course.outline.title[:MAX_TITLE]
    return Assignment(
        id=groups[0].kept("course"),
        titles=titles,
        course=course.outline.id,
        seed=0,
        lessons=tuple(lessons),
        activities=tuple(name for lesson in lessons for name in activities_of(course, lesson)),
        quizzes=tuple(quizzes),
        edition=course.outline.edition,
    )
