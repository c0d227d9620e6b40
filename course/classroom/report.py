"""How a class did: by student, by question and by misconception."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from course.classroom.assignment import Assignment
from course.classroom.collecting import Collected, Correction, Note, Work
from course.classroom.marking import Marked, Marker
from course.classroom.matching import Match, match_names
from course.classroom.roster import Person, Roster
from course.content.course import Course
from course.content.prose import Prose
from course.errors import Message
from course.i18n import t
from course.progress.records import percent
from course.quiz.beliefs import Belief, beliefs_of
from course.quiz.drawn import Drawn
from course.quiz.variants import draw
from course.text.accents import folded
from course.text.display import visible

# First what loses somebody's work, and last what changes nothing.
_NOTE_ORDER = (
    *("disputed", "damaged", "newer", "unreadable", "other_assignment", "other_variant", "changed"),
    *("copied", "other_material", "course_differs", "same_name", "edited", "corrected"),
    *("duplicate", "foreign", "renamed", "assumed"),
)


@dataclass(frozen=True)
class Tally:
    right: int
    # Answers that could be graded, "I don't know" among them.
    answered: int
    total: int

    @property
    def percent(self) -> int:
        return percent(self.right, self.total)


@dataclass(frozen=True)
class StudentMarks:
    id: str
    name: str
    # Safe to show, spelt as in the roster, and different for two students of one name.
    label: str
    files: tuple[str, ...]
    first_at: datetime
    at: datetime
    read: int
    solved: int
    marks: dict[str, Marked]
    quizzes: dict[str, Tally]
    overall: Tally
    # Activities whose solution was shown, and that the student did not solve.
    seen: tuple[str, ...]
    # Whether any of the work that counts came after the deadline.
    is_late: bool
    # What was in by the deadline, if there is one, and when the last of it came.
    on_time: Tally
    on_time_at: datetime | None
    late_answers: frozenset[str]
    # In a served class nothing is handed in, and the times are those of the work itself.
    is_served: bool
    # Its mark is the one in `overall`.
    correction: Correction | None
    # Only with a roster.
    match: Match | None = None

    @property
    def earned(self) -> int:
        return sum(tally.right for tally in self.quizzes.values())

    @property
    def misconceptions(self) -> Counter[str]:
        return Counter(name for mark in self.marks.values() for name in mark.misconceptions)

    @property
    def correction_text(self) -> str:
        note = self.correction and self.correction.note
        return t("gradebook.corrected", n=self.earned, note=note) if note else ""

    @property
    def person(self) -> Person | None:
        return self.match.person if self.match else None


@dataclass(frozen=True)
class QuestionSummary:
    # One variant of it.
    example: Drawn
    right: int
    answered: int
    place: str

    @property
    def key(self) -> str:
        return self.example.key

    @property
    def ask(self) -> str:
        return one_line(self.example.ask)

    @property
    def percent(self) -> int:
        return percent(self.right, self.answered)


@dataclass(frozen=True)
class QuizSummary:
    id: str
    title: str
    questions: int
    pass_mark: int
    # Of the students who began it.
    percents: list[int]

    @property
    def mean(self) -> int:
        return sum(self.percents) // len(self.percents) if self.percents else 0

    @property
    def passed(self) -> int:
        return sum(score >= self.pass_mark for score in self.percents)


@dataclass(frozen=True)
class Report:
    assignment: Assignment
    rows: list[StudentMarks]
    quizzes: list[QuizSummary]
    # By key, in the assignment's order.
    questions: dict[str, QuestionSummary]
    # The commonest first.
    beliefs: list[Belief]
    notes: list[Note]
    roster: Roster | None
    missing: list[Person]
    # The served groups that the work is from.
    group: str

    @property
    def heading(self) -> str:
        title = f"{self.assignment.title} ({t(f'gradebook.kind.{self.assignment.kind}')})"
        return f"{self.group} · {title}" if self.group else title

    @property
    def delivery(self) -> str:
        """The locale table with the words for how the work arrived."""
        return "report.served" if any(row.is_served for row in self.rows) else "report.files"

    @property
    def doubtful(self) -> list[StudentMarks]:
        return [row for row in self.rows if row.match and row.match.is_doubtful]

    @property
    def has_variants(self) -> bool:
        """Whether students saw other numbers than those of the examples."""
        varying = any(each.example.varies for each in self.questions.values())
        return varying and self.assignment.variants == "each"

    def questions_of(self, quiz_id: str) -> list[QuestionSummary]:
        return [each for each in self.questions.values() if each.example.topic == quiz_id]

    @property
    def by_hardness(self) -> list[QuestionSummary]:
        answered = (each for each in self.questions.values() if each.answered)
        return sorted(answered, key=lambda each: (each.right / each.answered, -each.answered))

    @property
    def missed(self) -> list[QuestionSummary]:
        return [each for each in self.by_hardness if each.right < each.answered]


def one_line(prose: Prose) -> str:
    return re.sub(r"\n+", " ", prose.text)


def report_of(
    collected: Collected,
    course: Course,
    roster: Roster | None = None,
    settled: Mapping[int, Person] | None = None,
) -> Report:
    """The work may come from files or from anywhere else. `settled` is as in `match_names`."""
    assignment = collected.assignment
    course = assignment.course_from(course)
    marker = Marker(course)
    in_order = (quiz for quiz in course.quiz_ids if quiz in assignment.quizzes)
    keys = {quiz: assignment.question_keys(course, quiz) for quiz in in_order}
    names = Counter(folded(work.name) for work in collected.works)
    rows, begun = [], dict[str, list[str]]()
    for work in collected.works:
        own = keys
        if (theirs := assignment.as_begun(work.assignment)) is not assignment:
            own = {quiz: theirs.question_keys(course, quiz) for quiz in keys}
            begun |= own
        rows.append(_row(work, assignment, own, marker, is_namesake=names[folded(work.name)] > 1))
    missing: list[Person] = []
    if roster:
        matching = match_names([row.name for row in rows], roster, settled)
        rows = _as_listed(rows, matching.matches)
        missing = matching.missing
    quizzes = [
        QuizSummary(
            quiz,
            course.title(quiz),
            len(asked),
            course.pass_mark(quiz),
            [row.quizzes[quiz].percent for row in rows if row.quizzes[quiz].answered],
        )
        for quiz, asked in keys.items()
    ]
    keys = {quiz: list(dict.fromkeys([*keys[quiz], *begun.get(quiz, ())])) for quiz in keys}
    if drew := [work.asked for work in collected.works if work.asked is not None]:
        keys = {quiz: sorted({key for own in drew for key in own.get(quiz, ())}) for quiz in keys}
    examples = (draw(course, key, assignment.seed) for asked in keys.values() for key in asked)
    questions = {drawn.key: _summary(course, drawn, rows) for drawn in examples}
    notes = sorted([*collected.notes, *_doubts(rows)], key=lambda n: _NOTE_ORDER.index(n.kind))
    asked_in = {
        name: questions[key].example.link
        for row in reversed(rows)
        for key, mark in row.marks.items()
        for name in mark.misconceptions
    }
    beliefs = beliefs_of(course, [row.misconceptions for row in rows], asked_in)
    return Report(
        assignment, rows, quizzes, questions, beliefs, notes, roster, missing, collected.group
    )


def _row(
    work: Work,
    assignment: Assignment,
    keys: dict[str, list[str]],
    marker: Marker,
    *,
    is_namesake: bool,
) -> StudentMarks:
    student, due = work.student, assignment.due
    seed = assignment.seed_for(student.name)
    if work.asked is not None:  # A quiz that only their classmates began is not in their total.
        keys = {quiz: work.asked.get(quiz, []) for quiz in keys}
    marks: dict[str, Marked] = {}
    answers = work.first_answers(seed)
    for key, given in answers.items():
        if (asked := keys.get(key.partition("/")[0])) is not None:
            # A server chose the variant itself, and may have merged two students since.
            variant = given.seed if work.served_name else seed
            marks[key] = marker.mark(given, variant) if key in asked else Marked("changed")

    def tally(asked: list[str]) -> Tally:
        graded = [marks[key] for key in asked if key in marks and marks[key].is_graded]
        return Tally(sum(mark.right for mark in graded), len(graded), len(asked))

    every = [key for asked in keys.values() for key in asked]
    read = work.times_of("finished", assignment.lessons)
    solved = work.times_of("solved", assignment.activities)
    shown = work.times_of("shown", assignment.activities)
    in_time = [at for at in work.times if not due or at <= due]
    late = frozenset(key for key in every if due and key in answers and answers[key].at > due)
    has_late_task = any(due and at > due for at in (*read.values(), *solved.values()))
    overall = tally(every)
    if work.correction:
        overall = replace(overall, right=min(work.correction.right, overall.total))
    return StudentMarks(
        id=student.id,
        name=work.name,
        label=visible(work.name) + (f" ({student.id[:4]})" if is_namesake else ""),
        files=tuple(work.files),
        first_at=work.times[0],
        at=work.times[-1],
        read=len(read),
        solved=len(solved),
        marks=marks,
        quizzes={quiz: tally(asked) for quiz, asked in keys.items()},
        overall=overall,
        seen=tuple(name for name in shown if name not in solved),
        is_late=not in_time or bool(late) or has_late_task,
        on_time=tally([key for key in every if key not in late]),
        on_time_at=max(in_time, default=None),
        late_answers=late,
        is_served=bool(work.served_name),
        correction=work.correction,
    )


def _as_listed(rows: list[StudentMarks], matches: list[Match]) -> list[StudentMarks]:
    """Whoever is surely in the roster goes by its spelling, unless it has that name twice."""
    names = Counter(match.person.name for match in matches if match.person)
    listed = []
    for row, match in zip(rows, matches, strict=True):
        name = match.person.name if match.person and not match.is_doubtful else ""
        label = visible(name) if names[name] == 1 else row.label
        listed.append(replace(row, match=match, label=label))
    return sorted(listed, key=lambda row: folded(row.label))


def _summary(course: Course, drawn: Drawn, rows: list[StudentMarks]) -> QuestionSummary:
    marks = [mark for row in rows if (mark := row.marks.get(drawn.key)) and mark.is_graded]
    right = sum(mark.right for mark in marks)
    return QuestionSummary(drawn, right, len(marks), course.place_name(drawn.link))


def _doubts(rows: list[StudentMarks]) -> Iterator[Note]:
    """One note for all who answered the same edited questions, since that is often everyone."""
    groups: dict[tuple[str, tuple[str, ...]], list[StudentMarks]] = defaultdict(list)
    for row in rows:
        for doubt in ("other_variant", "changed", "edited"):
            if keys := sorted(key for key, mark in row.marks.items() if mark.doubt == doubt):
                groups[doubt, tuple(keys)].append(row)
    for row in rows:
        if row.correction:
            said = {"name": row.label, "what": row.correction_text}
            yield Note("corrected", (), Message("gradebook.corrected_for", **said))
    for (doubt, asked), group in groups.items():
        files = tuple(row.files[-1] for row in group)
        listed = ", ".join(key[:130] for key in asked[:8]) + (", …" if len(asked) > 8 else "")
        values = {"files": ", ".join(files), "questions": listed, "n": len(asked)}
        yield Note(doubt, files, Message(f"report.note.{doubt}", **values))
