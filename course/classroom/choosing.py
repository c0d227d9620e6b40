"""The questions that a teacher names, to present, print or export them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from course.classroom.assignment import Assignment
from course.classroom.assignment_file import assignment_path, read_assignment
from course.content.course import Course
from course.errors import UserError
from course.quiz.selection import selected
from course.text.display import as_written
from course.yamlfile.problems import suggestion


@dataclass(frozen=True)
class Chosen:
    # An assignment may bring a course of its own.
    course: Course
    # Each question's key, and the seed of its assignment or else the one given.
    seeds: dict[str, int]
    title: str


def choose(course: Course, wanted: Sequence[str], seed: int, *, banks: bool = True) -> Chosen:
    """`wanted` names quizzes, questions (`quiz/id`) and assignments, in any mix.

    A quiz stands for its whole bank, or without `banks` for as many as one round of it asks.
    """
    files = {name: found for name in wanted if (found := named_assignment(name, course))}
    course = course_carried_by(files.values(), course)
    seeds: dict[str, int] = {}
    titles = []
    for name in wanted:
        if name in files:
            seeds |= dict.fromkeys(files[name].every_question(course), files[name].seed)
            titles.append(files[name].title)
            continue
        seeds |= dict.fromkeys(_keys(name, course, seed, banks=banks), seed)
        titles.append(course.title(name.partition("/")[0]))
    if not seeds:
        raise UserError("study.no_questions")
    return Chosen(course, seeds, as_written(" · ".join(dict.fromkeys(titles))))


def course_carried_by(assignments: Collection[Assignment], course: Course) -> Course:
    if len({assignment.material for assignment in assignments}) > 1 and not course.is_editable:
        raise UserError("classroom.several_materials")
    for assignment in assignments:
        course = assignment.course_from(course)
    return course


def named_assignment(name: str, course: Course) -> Assignment | None:
    quiz, path = name.partition("/")[0], assignment_path(name)
    if name in course.quiz_ids or course.question(name):
        return None
    is_file = path.suffix or (quiz not in course.quiz_ids and "/" in name)
    return read_assignment(path, course) if is_file else None


def _keys(name: str, course: Course, seed: int, *, banks: bool) -> list[str]:
    if name in course.quiz_ids:
        return course.question_keys(name) if banks else selected(course, name, seed)
    if course.question(name):
        return [name]
    quiz = name.partition("/")[0]
    known = course.question_keys(quiz) if quiz in course.quiz_ids else course.quiz_ids
    raise UserError("present.unknown", name=name[:130], hint=suggestion(name, known))
