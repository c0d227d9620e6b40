"""A group that is served to browsers: its file, its people, its assignments and its switches."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from course.classroom.assignment import FORMAT, Assignment
from course.classroom.matching import Matching, RosterIndex, match_names
from course.classroom.members import Member, Members, typed_code
from course.classroom.roster import Person, Roster
from course.classroom.stored import parse_stored, stored_text
from course.errors import UserError
from course.progress.class_database import ClassDatabase
from course.progress.store import ClassStore

SUFFIX = ".sqlite"


@dataclass(frozen=True)
class _Assigned:
    assignment: Assignment


class ServedClass:
    """Raises UserError. A `snapshot` can be taken while another process serves the file."""

    def __init__(self, path: Path, *, create: bool = False, snapshot: bool = False) -> None:
        self.path = path
        self._last_matching: tuple[object, Matching | None] = None, None
        self.database = ClassDatabase(path, create=create, snapshot=snapshot)
        try:
            self.members = Members(self.database)
            self._notes = self.database.notes()
            self.roster = _roster_in(self.kept("roster"))
            # In the order in which they were first given. With none, the whole course is open.
            self.assignments = [
                parse_stored(text, FORMAT, _Assigned, path).assignment
                for text in self.kept("assignments", ())
            ]
        except UserError:
            self.close()
            raise

    def kept(self, name: str, default: Any = None) -> Any:
        return self._notes.get(name, default)

    def keep(self, **values: Any) -> None:
        """Saves JSON values that belong to the whole group."""
        self.database.note(values)
        self._notes.update(values)

    @property
    def id(self) -> str:
        return str(self.kept("id"))

    @property
    def name(self) -> str:
        """A file of format 1 has none, and one assignment at most."""
        titles = (assignment.title for assignment in self.assignments)
        return str(self.kept("name") or next(titles, self.path.stem))

    @property
    def is_placeholder(self) -> bool:
        """Made only so that a first start has a code to show, and not chosen or used since."""
        is_used = self.assignments or self.members.all() or self.kept("roster")
        return bool(self.kept("is_placeholder") and not is_used)

    @property
    def code(self) -> str:
        return str(self.kept("code"))

    @property
    def joining_closed(self) -> bool:
        return bool(self.kept("joining_closed"))

    @property
    def feedback_held(self) -> bool:
        return bool(self.kept("feedback_held"))

    @property
    def material(self) -> str:
        """The teacher's own files from all of its assignments: see `group_course.py`."""
        return str(self.kept("material", self.assignments[0].material if self.assignments else ""))

    def assignment(self, assignment_id: str) -> Assignment | None:
        return next((each for each in self.assignments if each.id == assignment_id), None)

    def keep_assignments(self, assignments: Sequence[Assignment], **also: Any) -> None:
        texts = [stored_text(FORMAT, _Assigned(each)) for each in assignments]
        self.keep(**{"assignments": texts, "name": self.name, "material": self.material, **also})
        self.assignments = list(assignments)

    def holds_keys(self, assignment: Assignment) -> bool:
        return assignment.kind == "test" and assignment.id not in self.kept("released", ())

    def release(self, assignment: Assignment, *, released: bool = True) -> None:
        others = [name for name in self.kept("released", ()) if name != assignment.id]
        self.keep(released=[*others, assignment.id] if released else others)

    @property
    def has_test(self) -> bool:
        """One whose keys are still held."""
        return any(map(self.holds_keys, self.assignments))

    def keep_roster(self, roster: Roster | None) -> None:
        people = list(map(asdict, roster.people)) if roster else []
        self.keep(roster=roster and {"people": people, "headings": roster.headings})
        self.roster = roster

    def accept_match(self, member: Member, person: Person) -> None:
        self.keep(matches={**self.kept("matches", {}), member.id: _identity(person)})

    def settled(self, student_ids: Sequence[str], roster: Roster) -> dict[int, Person]:
        """The matches that the teacher accepted, by position. They outlast a new roster."""
        accepted, index = self.kept("matches", {}), RosterIndex(roster)
        listed = {tuple(_identity(person)): person for person in roster.people}

        def person_for(name: str, its_id: str, email: str) -> Person | None:
            # Not by the id alone: another platform may give that number to someone else.
            found = (email and index.named(email)) or index.named(name)
            return listed.get((name, its_id, email), found[0] if len(found) == 1 else None)

        return {
            place: person
            for place, each in enumerate(student_ids)
            if each in accepted and (person := person_for(*accepted[each]))
        }

    def matching(
        self,
        members: list[Member],
        roster: Roster | None = None,
        settled: Mapping[int, Person] | None = None,
    ) -> Matching | None:
        """`roster` takes the place of the group's, and `settled` is by position in `members`."""
        if (roster := roster or self.roster) is None:
            return None
        # The last is kept: matching is slow, and names seldom change between two pages.
        key = members, roster, self.kept("matches"), settled
        if key != (last := self._last_matching)[0]:
            known = self.settled([member.id for member in members], roster) | {**(settled or {})}
            found = match_names([member.name for member in members], roster, known)
            last = self._last_matching = key, found
        return last[1]

    def is_code(self, typed: str) -> bool:
        return secrets.compare_digest(typed_code(typed).encode(), self.code.encode())

    def store_of(self, member: Member) -> ClassStore:
        return ClassStore(self.database, member.number)

    def close(self) -> None:
        self.database.close()


def _roster_in(saved: dict[str, Any] | None) -> Roster | None:
    if not saved:
        return None
    people = (Person(**{**each, "cells": tuple(each["cells"])}) for each in saved["people"])
    return Roster(tuple(people), tuple(saved["headings"]))


def _identity(person: Person) -> list[str]:
    return [person.name, person.id, person.email]
