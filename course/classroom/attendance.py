"""A class's work set against its roster: whose each piece is, and who is missing."""

from collections.abc import Sequence
from typing import Protocol

from course.classroom.matching import Match, RosterIndex, name_words
from course.classroom.roster import Person, Roster
from course.errors import Message, UserError
from course.i18n import t
from course.text.display import visible


class Student(Protocol):
    """A group's member, a piece of work or a row of a report."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


def _students_called(typed: str, students: Sequence[Student]) -> list[int]:
    """By their whole name, by the code that tells namesakes apart, or else by part of the name."""
    wanted = sorted(name_words(typed))

    def whole(student: Student) -> bool:
        return wanted in (sorted(name_words(student.name)), [student.id])

    def part(student: Student) -> bool:
        return bool(wanted) and {*wanted} <= {*name_words(student.name), student.id[:4]}

    found = [place for place, student in enumerate(students) if whole(student)]
    return found or [place for place, student in enumerate(students) if part(student)]


def one_student(typed: str, students: Sequence[Student]) -> int:
    found = _students_called(typed, students)
    if len(found) == 1:
        return found[0]
    if not found:
        raise UserError("roster.no_such_student", name=typed[:100])
    lines = [f"  {students[place].name} ({students[place].id[:4]})" for place in found[:20]]
    raise UserError("roster.which_student", name=typed[:100], lines=lines)


def settled_by(
    pairs: Sequence[str], students: Sequence[Student], roster: Roster | None
) -> dict[int, Person]:
    """Each pair is `name on the hand-in=name, id or email in the roster`."""
    if not pairs:
        return {}
    if roster is None:
        raise UserError("roster.match_needs_roster")
    settled, index = {}, RosterIndex(roster)
    for pair in pairs:
        typed, equals, listed = pair.rpartition("=")
        if not equals:
            raise UserError("roster.bad_match", typed=pair[:100])
        match = index.match(listed)
        if match.person is None:
            lines = [f"  {person_text(person)}" for person in match.candidates]
            raise UserError("roster.which_person", name=listed[:100], lines=lines)
        settled[one_student(typed, students)] = match.person
    return settled


def person_text(person: Person) -> str:
    """With what tells two people of one name apart."""
    code = person.email or person.id
    return visible(f"{person.name} ({code})" if code and code != person.name else person.name)


def doubt_about(label: str, match: Match) -> Message:
    people = [match.person] if match.person else match.candidates
    listed = t("roster.or").join(map(person_text, people))
    return Message(f"roster.doubt.{match.kind}", name=label, people=listed)
