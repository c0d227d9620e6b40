"""How far each student of a group is with an assignment, and their mark, read from its file."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from sqlite3 import Row
from typing import Literal

from course.classroom.assignment import MAX_TITLE, Assignment
from course.classroom.collecting import Correction
from course.classroom.group_course import on_course
from course.classroom.members import Member
from course.classroom.regrading import WITH_WORDING
from course.classroom.served import ServedClass
from course.content.course import Course
from course.errors import UserError
from course.progress.records import PART_OF_QUIZ, percent
from course.progress.rows import time_text
from course.text.files import repair

MAX_NOTE = MAX_TITLE * 2
# `seen` is an activity whose solution was shown: nothing more is owed, but it is not solved.
TaskState = Literal["todo", "started", "done", "seen"]
# By student, and then by question.
Counted = dict[int, dict[str, Row]]
# By student, and then by the lesson or `lesson/page` and the kind of mark: when it was made.
Marks = dict[int, dict[tuple[str, str], str]]


@dataclass(frozen=True)
class Result:
    """An assignment with no question is marked by its lessons read and activities solved."""

    earned: int
    total: int
    has_begun: bool
    # For each lesson, activity and quiz of the assignment, in that order.
    tasks: tuple[TaskState, ...] = ()
    is_late: bool = False
    # Questions that they answered, and that have since been replaced or taken out.
    ungraded: tuple[str, ...] = ()
    correction: Correction | None = None

    @property
    def right(self) -> int:
        return min(self.correction.right, self.total) if self.correction else self.earned

    @property
    def has_mark(self) -> bool:
        return self.has_begun or self.correction is not None

    @property
    def percent(self) -> int:
        return percent(self.right, self.total)

    @property
    def is_finished(self) -> bool:
        return bool(self.tasks) and all(state in ("done", "seen") for state in self.tasks)


def _first_answers(served: ServedClass, columns: str, where: str, *values: object) -> list[Row]:
    """In the order in which they were written, whatever the clock said."""
    query = f"""
        SELECT {columns} FROM rounds CROSS JOIN {WITH_WORDING}
        WHERE answers.round = rounds.id AND kind = 'quiz' AND attempt = 0 AND {where}
        ORDER BY answers.rowid
    """
    return served.database.rows(query, *values)


_WHOLE = "answers.*, wordings.*, tag, topic, questions"
_BRIEF = "answers.student, question, correct, at, is_graded, tag"


def counted_answers(
    served: ServedClass, assignment_ids: Sequence[str], columns: str = _WHOLE
) -> dict[str, Counted]:
    """By assignment: each student's first answer to each question. Later tries are practice."""
    tags = {name + end: name for name in assignment_ids for end in ("", PART_OF_QUIZ)}
    found: dict[str, Counted] = {name: defaultdict(dict) for name in assignment_ids}
    among = "tag IN (SELECT value FROM json_each(?))"
    for row in _first_answers(served, columns, among, json.dumps([*tags])):
        found[tags[row["tag"]]][row["student"]].setdefault(row["question"], row)
    return found


def free_answers(served: ServedClass) -> Counted:
    """Of each student's first sitting of each quiz, from when the group had no assignment."""
    before = "(? OR rounds.id IN (SELECT value FROM json_each(?)))"
    values = not served.assignments, json.dumps(served.kept("free_rounds", []))
    first: dict[tuple[int, str], str] = {}
    found: Counted = defaultdict(dict)
    for row in _first_answers(served, _WHOLE, f"tag = '' AND {before}", *values):
        if first.setdefault((row["student"], row["topic"]), row["round"]) == row["round"]:
            found[row["student"]][row["question"]] = row
    return found


def drawn_for(answers: Iterable[Row], course: Course) -> dict[str, list[str]]:
    """By quiz, the questions of the sittings that these answers are from."""
    sittings = {row["topic"]: json.loads(row["questions"]) for row in answers}
    return {quiz: list(filter(course.question, keys)) for quiz, keys in sittings.items()}


def marks_of(served: ServedClass) -> Marks:
    """With one of the kind "opened" for each lesson that a student has a place in."""
    query = """
        SELECT student, lesson, page, kind, at FROM marks WHERE kind != 'read'
        UNION ALL SELECT student, lesson, '', 'opened', at FROM places
    """
    found: Marks = defaultdict(dict)
    for student, lesson, page, kind, at in served.database.rows(query):
        found[student][f"{lesson}/{page}" if page else lesson, kind] = at
    return found


def corrections_of(served: ServedClass) -> dict[int, dict[str, Correction]]:
    """By student, and then by assignment."""
    query = "SELECT student, name, value FROM notes WHERE name LIKE 'correction %'"
    found: dict[int, dict[str, Correction]] = defaultdict(dict)
    for student, name, value in served.database.rows(query):
        if saved := json.loads(value):
            found[student][name.partition(" ")[2]] = Correction(**saved)
    return found


def correct(served: ServedClass, member: Member, name: str, right: int | None, note: str) -> None:
    """`name` is the assignment's id. With no mark, the one that they earned stands again."""
    note = " ".join(repair(note).text.split())
    if right is not None and not 0 < len(note) <= MAX_NOTE:
        raise UserError("gradebook.needs_note", limit=MAX_NOTE)
    saved = None if right is None else vars(Correction(right, note))
    served.database.note({f"correction {name}": saved}, member.number)


def results_of(
    served: ServedClass, course: Course, assignments: Sequence[Assignment]
) -> dict[str, dict[int, Result]]:
    """By assignment, and then by student."""
    answers = counted_answers(served, [each.id for each in assignments], _BRIEF)
    marks, corrections = marks_of(served), corrections_of(served)
    numbers, results = [member.number for member in served.members.all()], {}
    for assignment in (on_course(each, course) for each in assignments):
        quizzes = [set(assignment.question_keys(course, quiz)) for quiz in assignment.quizzes]
        own = answers[assignment.id]
        results[assignment.id] = {
            n: _result(assignment, quizzes, own[n], marks[n], corrections[n].get(assignment.id))
            for n in numbers
        }
    return results


def _result(
    assignment: Assignment,
    quizzes: list[set[str]],
    answers: dict[str, Row],
    marks: dict[tuple[str, str], str],
    correction: Correction | None,
) -> Result:
    tasks: list[TaskState] = []
    for name in assignment.lessons:
        is_read = (name, "finished") in marks
        tasks.append("done" if is_read else "started" if (name, "opened") in marks else "todo")
    for name in assignment.activities:
        is_solved = (name, "solved") in marks
        tasks.append("done" if is_solved else "seen" if (name, "shown") in marks else "todo")
    earned, total, has_begun = tasks.count("done"), len(tasks), bool({"done", "seen"} & {*tasks})
    for keys in quizzes:
        given = keys & answers.keys()
        tasks.append("done" if given == keys else "started" if given else "todo")
    asked = set[str]().union(*quizzes)
    graded = [row for key, row in answers.items() if key in asked and row["is_graded"] != 0]
    if asked:
        # A lesson read for an earlier assignment must not turn a blank into a 0.
        earned, total, has_begun = sum(row["correct"] for row in graded), len(asked), bool(answers)
    done = [(name, "finished") for name in assignment.lessons]
    done += [(name, "solved") for name in assignment.activities]
    times = [*(row["at"] for row in graded), *(marks[each] for each in done if each in marks)]
    return Result(
        earned,
        total,
        has_begun,
        tasks=tuple(tasks),
        is_late=bool(assignment.due and max(times, default="") > time_text(assignment.due)),
        ungraded=tuple(answers.keys() - {row["question"] for row in graded}),
        correction=correction,
    )


def free_results(served: ServedClass, course: Course) -> dict[int, Result]:
    """Each is marked on the quizzes that they began, and on no other."""
    answers, corrections, results = free_answers(served), corrections_of(served), {}
    for member in served.members.all():
        own = answers[member.number]
        asked = {key for keys in drawn_for(own.values(), course).values() for key in keys}
        graded = {key for key, row in own.items() if key in asked and row["is_graded"] != 0}
        results[member.number] = Result(
            sum(own[key]["correct"] for key in graded),
            len(asked),
            has_begun=bool(own),
            ungraded=tuple(own.keys() - graded),
            correction=corrections[member.number].get(str(served.kept("course"))),
        )
    return results
