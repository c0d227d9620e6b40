"""Sorts a folder of whatever students sent into each one's work, and notes what is amiss."""

import os
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from course.classroom import assignment as assignments
from course.classroom import handin as handins
from course.classroom.assignment import Assignment
from course.classroom.assignment_file import read_assignment
from course.classroom.handin import Given, HandIn, parse_handin
from course.classroom.stored import text_of
from course.classroom.students import Student
from course.content.course import Course
from course.errors import Message, UserError, os_cause
from course.text.accents import folded

MAX_FILES = 5_000
# What systems leave in folders, and nobody handed in.
_LITTER = ("thumbs.db", "desktop.ini", "__macosx")
_REFUSALS = {f"classroom.{kind}": kind for kind in ("damaged", "foreign", "newer")}


@dataclass(frozen=True)
class Note:
    kind: str
    files: tuple[str, ...]
    message: Message


@dataclass(frozen=True)
class Correction:
    """The mark that the teacher gave a served student in place of the one they earned, and why."""

    right: int
    note: str


@dataclass
class Work:
    """All that one student did for an assignment. Each piece has the time when it came in."""

    student: Student
    # Their own copy, which may be from before it listed its questions.
    assignment: Assignment
    # These three are oldest first.
    files: list[str] = field(default_factory=list)
    times: list[datetime] = field(default_factory=list)
    answers: list[Given] = field(default_factory=list)
    # By the lesson or `lesson/page`, and the kind of mark.
    marks: dict[tuple[str, str], datetime] = field(default_factory=dict)
    # Only in a served class, where the teacher may change it. Questions follow from `student.name`.
    served_name: str = ""
    # Only where nothing was assigned: the questions that they drew in each quiz that they began.
    asked: Mapping[str, list[str]] | None = None
    correction: Correction | None = None

    @property
    def id(self) -> str:
        return self.student.id

    @property
    def name(self) -> str:
        return self.served_name or self.student.name

    def add(self, file: str, handin: HandIn) -> None:
        self.files.append(file)
        self.times = sorted({*self.times, *handin.times})
        self.answers += [replace(each, at=handin.arrival(each.at)) for each in handin.answers]
        for mark, at in handin.marks().items():
            self.marks.setdefault(mark, handin.arrival(at))

    def first_answers(self, seed: int) -> dict[str, Given]:
        """Handing in again can add answers, but never replaces one to the assigned variant."""
        first: dict[str, Given] = {}
        for answer in sorted(self.answers, key=lambda answer: answer.seed != seed):
            first.setdefault(answer.question, answer)
        return first

    def times_of(self, kind: str, names: Sequence[str]) -> dict[str, datetime]:
        """Of those lessons or activities that have such a mark."""
        return {name: self.marks[name, kind] for name in names if (name, kind) in self.marks}


@dataclass(frozen=True)
class Collected:
    assignment: Assignment
    works: list[Work]
    notes: list[Note]
    group: str = ""


def collect(
    folder: Path,
    course: Course,
    assignment: Assignment | None,
    ignored: Collection[Path] = (),
    served: Collected | None = None,
    noted: Sequence[Note] = (),
) -> Collected:
    """`served` is work that needed no handing in, and `noted` what was amiss in reading it."""
    notes = list(noted)
    found: dict[str, HandIn] = {}
    sheets: dict[str, Assignment] = {}
    for path in _files(folder, notes, {os.path.realpath(path) for path in ignored}):
        name = path.relative_to(folder).as_posix()
        try:
            text = text_of(path)
            if assignments.FORMAT in text and handins.FORMAT not in text:
                sheets[name] = read_assignment(path, course)
            elif not text and path.stat().st_size:
                raise UserError("classroom.foreign", path=name)
            else:
                found[name] = parse_handin(text, Path(name))
        except UserError as error:
            notes.append(
                Note(_REFUSALS.get(error.message.key, "unreadable"), (name,), error.message)
            )
    if not (found or served):
        raise UserError("report.no_handins", folder=folder, lines=[n.message for n in notes[:20]])
    assignment = served.assignment if served else assignment
    assignment = assignment or _assigned(found, sheets, course, notes)
    works = [*_by_student(found, assignment, notes), *(served.works if served else ())]
    if len({repr(assignment.as_begun(work.assignment)) for work in works}) == 1:
        assignment = assignment.as_begun(works[0].assignment)
    works.sort(key=lambda work: (folded(work.name), work.student.id))
    notes += _likenesses(works)
    return Collected(assignment, works, notes, served.group if served else "")


def _files(folder: Path, notes: list[Note], ignored: set[str]) -> list[Path]:
    def unreadable(error: OSError) -> None:
        message = Message("files.unreadable", path=error.filename, cause=os_cause(error))
        if Path(error.filename) == folder:
            raise UserError.of(message)
        notes.append(Note("unreadable", (str(error.filename),), message))

    def wanted(name: str) -> bool:
        return not name.startswith(".") and name.lower() not in _LITTER

    if "\0" in str(folder) or os.path.isfile(folder):  # noqa: PTH113 - never raises
        raise UserError("report.not_a_folder", path=folder)
    files: list[Path] = []
    for parent, folders, names in os.walk(folder, onerror=unreadable):
        folders[:] = filter(wanted, folders)
        files += [Path(parent, name) for name in filter(wanted, names)]
        if len(files) > MAX_FILES:
            raise UserError("report.too_many", folder=folder, limit=MAX_FILES)
    return sorted(path for path in files if os.path.realpath(path) not in ignored)


def _assigned(
    found: dict[str, HandIn], sheets: dict[str, Assignment], course: Course, notes: list[Note]
) -> Assignment:
    """The teacher's file if it is in the folder. If not, no one student can outvote the class."""
    carried = [handin.assignment for handin in found.values()]
    ours = [each for each in carried if _is_gradable(each, course)] or carried
    # Copies from before and after it listed its questions are one assignment.
    listed = list({repr(each): each for each in ours if each.asked}.values())
    ours = [next((new for new in listed if new.as_begun(each) == each), each) for each in ours]
    ids = Counter(each.id for each in ours)
    most = max((ids[sheet.id] for sheet in sheets.values()), default=0)
    files = {name: sheet for name, sheet in sheets.items() if 0 < ids[sheet.id] == most}
    candidates = list(files.values()) or ours
    votes = Counter(map(repr, candidates)).most_common(2)
    if len(votes) > 1 and votes[0][1] == votes[1][1]:
        raise UserError("report.which_assignment", ids=", ".join(list(ids)[:10]))
    chosen = next(each for each in candidates if repr(each) == votes[0][0])
    chosen.verify(course)
    if not files:
        notes.append(Note("assumed", (), Message("report.note.assumed", id=chosen.id)))
        return chosen
    # The file may have come from a student. A teacher who only moves the deadline is believed.
    agreeing = sum(replace(each, due=chosen.due) == chosen.as_begun(each) for each in ours)
    if 2 * agreeing <= len(ours):
        path = next(name for name, sheet in files.items() if sheet == chosen)
        notes.append(Note("disputed", (path,), Message("report.note.disputed", path=path)))
    return chosen


def _is_gradable(assignment: Assignment, course: Course) -> bool:
    brings_course = bool(assignment.material) and not course.is_editable
    return brings_course or assignment.course == course.outline.id


def _by_student(found: dict[str, HandIn], assignment: Assignment, notes: list[Note]) -> list[Work]:
    works: dict[Student, Work] = {}

    def note(kind: str, path: str, **values: object) -> None:
        notes.append(Note(kind, (path,), Message(f"report.note.{kind}", path=path, **values)))

    # Of two copies, the one that kept its name is the original.
    order = sorted(found, key=lambda name: (found[name].at, Path(name).name != found[name].file))
    for path in order:
        handin = found[path]
        theirs, name = handin.assignment, handin.student.name
        if (theirs.id, theirs.course) != (assignment.id, assignment.course):
            note("other_assignment", path, name=name, id=theirs.id, course=theirs.course)
            continue
        if theirs.material != assignment.material:
            note("other_material", path, name=name)
        work = works.setdefault(handin.student, Work(handin.student, theirs))
        if work.files:
            note("duplicate", path, name=name, first=work.files[0])
        elif Path(path).name != handin.file:
            note("renamed", path, name=name)
        work.add(path, handin)
    return list(works.values())


def _likenesses(works: list[Work]) -> Iterator[Note]:
    groups: dict[tuple[str, str], list[Work]] = defaultdict(list)
    for work in works:
        groups["same_name", folded(work.name)].append(work)
        groups["copied", work.student.id].append(work)
    for (kind, _), alike in groups.items():
        if len(alike) > 1:
            files = tuple(work.files[0] for work in alike)
            names = ", ".join(dict.fromkeys(work.name for work in alike))
            message = Message(f"report.note.{kind}", names=names, files=", ".join(files))
            yield Note(kind, files, message)
