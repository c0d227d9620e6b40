"""A report in detail: students by questions, what each question drew, and one student's answers."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from course.classroom.marking import Marked
from course.classroom.report import QuestionSummary, Report, StudentMarks, one_line
from course.i18n import t
from course.quiz.drawn import Drawn, Option
from course.quiz.grading import grade, shown_response
from course.text.dates import time_text

Outcome = Literal["right", "wrong", "unsure", "unanswered", "ungraded"]
SIGNS: dict[Outcome, str] = {
    "right": "✓",
    "wrong": "✗",
    "unsure": "?",
    "unanswered": "·",
    "ungraded": "!",
}


@dataclass(frozen=True)
class OptionCount:
    # An option's id, or `right`, `other` or `unsure` for answers that no option stands for.
    id: str
    text: str
    right: bool
    students: int
    misconception: str = ""


@dataclass(frozen=True)
class AnswerLine:
    """The words of the question are in the language that the student answered in."""

    key: str
    outcome: Outcome
    is_late: bool
    ask: str = ""
    given: str = ""
    # These two only after a miss.
    expected: str = ""
    why: str = ""
    misconceptions: tuple[str, ...] = ()


def outcome_of(mark: Marked | None) -> Outcome:
    if mark is None:
        return "unanswered"
    if not mark.is_graded:
        return "ungraded"
    return "right" if mark.right else "unsure" if mark.response is None else "wrong"


def grid_row(row: StudentMarks, asked: list[QuestionSummary]) -> list[tuple[Outcome, str]]:
    """Each question's outcome and its sign, which is in brackets if the answer came late."""
    outcomes = ((each.key, outcome_of(row.marks.get(each.key))) for each in asked)
    return [(o, f"({SIGNS[o]})" if key in row.late_answers else SIGNS[o]) for key, o in outcomes]


def grid_legend(report: Report) -> str:
    """Explains only the signs that appear in the grid."""
    used = {outcome_of(row.marks.get(key)) for row in report.rows for key in report.questions}
    parts = [
        f"{sign} {t(f'report.outcome.{name}')}" for name, sign in SIGNS.items() if name in used
    ]
    late = [f"( ) {t('report.late')}"] if any(row.late_answers for row in report.rows) else []
    return "   ".join(parts + late)


def option_counts(report: Report, key: str) -> list[OptionCount]:
    """In the words and order of its example. In every variant, an id is the same mistake."""
    example, counts = report.questions[key].example, Counter[str]()
    listed = _listed(example)
    ids = {option.id for option in listed}
    for row in report.rows:
        mark = row.marks.get(key)
        if mark is None or mark.drawn is None:
            continue
        chosen = mark.drawn.rules.chosen(mark.drawn, mark.response) if mark.response else []
        fallback = "unsure" if mark.response is None else "right" if mark.right else "other"
        counts.update([option.id for option in chosen if option.id in ids] or [fallback])
    found = [
        OptionCount(o.id, one_line(o.text), o.right, counts[o.id], o.misconception) for o in listed
    ]
    for name in ("right", "other", "unsure"):
        if counts[name] or (name == "right" and not listed):
            text = _right_answer(example) if name == "right" else t(f"report.answer.{name}")
            found.append(OptionCount(name, text, name == "right", counts[name]))
    return found


def _listed(drawn: Drawn) -> list[Option]:
    if drawn.rules.picks == "ordered":  # Everyone picks them all.
        return []
    if drawn.rules.picks:
        return list(drawn.options)
    return sorted(drawn.options, key=lambda option: option.id)


def _right_answer(drawn: Drawn) -> str:
    return one_line(shown_response(drawn, drawn.right_response))


def answer_line(row: StudentMarks, key: str) -> AnswerLine:
    mark = row.marks.get(key)
    outcome, is_late = outcome_of(mark), key in row.late_answers
    if mark is None or (drawn := mark.drawn) is None:
        return AnswerLine(key, outcome, is_late)
    ask, given = one_line(drawn.ask), one_line(shown_response(drawn, mark.response))
    if mark.right:
        return AnswerLine(key, outcome, is_late, ask, given)
    why = one_line(grade(drawn, mark.response).feedback)
    expected = _right_answer(drawn)
    return AnswerLine(key, outcome, is_late, ask, given, expected, why, mark.misconceptions)


def misses(report: Report, row: StudentMarks) -> list[AnswerLine]:
    keys = (
        key for key in report.questions if outcome_of(row.marks.get(key)) in ("wrong", "unsure")
    )
    return [answer_line(row, key) for key in keys]


def activities_text(row: StudentMarks, total: int) -> str:
    seen = f", {t('report.seen', n=len(row.seen))}" if row.seen else ""
    return f"{row.solved}/{total}{seen}"


def lateness_text(row: StudentMarks) -> str:
    """What was in on time and what came after, for a student who is late."""
    on_time, overall = row.on_time, row.overall
    if row.on_time_at is None:
        key = "report.served.all_late" if row.is_served else "report.lateness.all"
        return t(key, when=time_text(row.first_at))
    added = {"n": overall.answered - on_time.answered, "more": row.earned - on_time.right}
    before = t(
        "report.lateness.before",
        **vars(on_time) | {"total": overall.total},
        when=time_text(row.on_time_at),
    )
    key = "report.lateness.answers" if added["n"] else "report.lateness.other_work"
    return f"{before} {t(key, **added, when=time_text(row.at))}"
