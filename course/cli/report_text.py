"""A class's report in the terminal."""

import shutil
import textwrap

from course.classroom import breakdown
from course.classroom.attendance import doubt_about, person_text
from course.classroom.report import Report, StudentMarks, Tally
from course.cli.output import is_terminal, print_table
from course.i18n import say, t
from course.text.dates import time_text

_SHOWN = 5
_ASK_LENGTH = 150
_BAR_WIDTH = 10
_WIDEST = 100


def print_report(
    report: Report, student: StudentMarks | None, *, grid: bool, questions: bool
) -> None:
    """The summary, unless a part is asked for."""
    print(t("report.heading", title=report.heading, n=len(report.rows)))
    if due := report.assignment.due:
        print(t("report.due", when=time_text(due)))
    if grid:
        _print_grid(report)
    if questions:
        _print_questions(report)
    if student:
        _print_student(report, student)
    if not (grid or questions or student):
        _print_marks(report)
        _print_attendance(report)
        _print_findings(report)
    _section(t("report.notes"), [say(note.message) for note in report.notes])
    if report.questions and not (grid or questions or student):
        _line(f"\n{t('report.more')}")


def _line(text: str, lead: str = "") -> None:
    """In a terminal, a long line goes on under its own first word. A pipe has no width."""
    if not is_terminal():
        print(lead + text)
        return
    width = min(shutil.get_terminal_size().columns - 1, _WIDEST)
    wrapper = textwrap.TextWrapper(max(width, len(lead) + 20), lead, " " * len(lead))
    wrapper.break_on_hyphens = False
    print("\n".join(map(wrapper.fill, text.split("\n"))))


def _section(heading: str, lines: list[str]) -> None:
    if lines:
        print(f"\n{heading}")
    for line in lines:
        _line(line, "  - ")


def _print_marks(report: Report) -> None:
    assignment, rows = report.assignment, report.rows
    columns = {t("report.student"): [row.label for row in rows]}
    for number, quiz in enumerate(report.quizzes, start=1):
        columns[t("report.quiz_n", n=number)] = [_score(row.quizzes[quiz.id]) for row in rows]
    if report.quizzes:
        columns[t("report.total")] = [t("progress.percent", n=row.overall.percent) for row in rows]
    if assignment.lessons:
        columns[t("report.short.lessons")] = [f"{r.read}/{len(assignment.lessons)}" for r in rows]
    if total := len(assignment.activities):
        solved = [f"{row.solved}/{total}{'◇' if row.seen else ' '}" for row in rows]
        columns[t("report.short.activities")] = solved
    numeric = range(1, len(columns))
    times = [time_text(row.at) + (f" {t('report.late')}" if row.is_late else "") for row in rows]
    columns[t(f"{report.delivery}.last")] = times
    print()
    print_table(list(columns), zip(*columns.values(), strict=True), numeric=numeric)
    print()
    for number, quiz in enumerate(report.quizzes, start=1):
        figures = t("report.quiz_figures", mean=quiz.mean, passed=quiz.passed, n=len(quiz.percents))
        _line(f"{quiz.title}: {figures}", f"{t('report.quiz_n', n=number)}  ")
    if any(0 < tally.answered < tally.total for row in rows for tally in row.quizzes.values()):
        print(t("report.partial"))
    if seen := [f"{row.label} ({len(row.seen)})" for row in rows if row.seen]:
        _line(f"{t('report.seen_legend')} {', '.join(seen)}", "◇ ")


def _score(tally: Tally) -> str:
    if not tally.answered:
        return "- "
    return f"{tally.right}/{tally.total}{'*' if tally.answered < tally.total else ' '}"


def _print_attendance(report: Report) -> None:
    late = [f"{row.label}: {breakdown.lateness_text(row)}" for row in report.rows if row.is_late]
    _section(t("report.late_heading", n=len(late)), late)
    if not report.roster:
        return
    heading = t("roster.missing", n=len(report.missing), total=len(report.roster.people))
    _section(heading, [person_text(person) for person in report.missing])
    if not report.missing:
        print(f"\n{t('roster.nobody_missing')}")
    doubts = [say(doubt_about(row.label, row.match)) for row in report.doubtful if row.match]
    _section(t("roster.doubtful"), doubts)
    if any(row.person is None for row in report.rows):
        _line(t("roster.how_to_settle"), "  ")


def _print_findings(report: Report) -> None:
    if report.missed:
        print(f"\n{t('report.hardest')}")
    for question in report.missed[:_SHOWN]:
        ask = question.ask[:_ASK_LENGTH] + ("…" if len(question.ask) > _ASK_LENGTH else "")
        _line(f"{t('report.got_it', right=question.right, n=question.answered)}: {ask}", "  ")
        print(f"    tokentutor class present {question.key}")
    if report.beliefs:
        print(f"\n{t('report.beliefs')}")
    for belief in report.beliefs[:_SHOWN]:
        _line(f"{t('report.students', n=belief.students)}: {belief.says}", "  ")
        if belief.place:
            _line(f"{t('report.teach_again')}: {belief.place}", "    ")


def _print_grid(report: Report) -> None:
    for quiz in report.quizzes:
        asked = report.questions_of(quiz.id)
        table = [
            [row.label, *(f"{sign:^3}" for _, sign in breakdown.grid_row(row, asked))]
            for row in report.rows
        ]
        table.append([t("report.right_count"), *(f"{each.right:^3}" for each in asked)])
        print(f"\n{quiz.title}")
        print_table([t("report.student"), *(f"{n + 1:^3}" for n in range(len(asked)))], table)
        _line("  ".join(f"{n + 1}\u00a0{q.key.partition('/')[2]}" for n, q in enumerate(asked)))
    print(f"\n{breakdown.grid_legend(report)}")


def _print_questions(report: Report) -> None:
    for question in report.by_hardness:
        print(f"\n{question.key}: {t('report.got_it', right=question.right, n=question.answered)}")
        _line(question.ask, "  ")
        for option in breakdown.option_counts(report, question.key):
            bar = "▇" * -(-_BAR_WIDTH * option.students // question.answered)
            sign = "✓" if option.right else " "
            _line(option.text, f"  {option.students:>4} {bar:<{_BAR_WIDTH}} {sign} ")
    if report.has_variants:
        _line(f"\n{t('report.one_variant')}")


def _print_student(report: Report, row: StudentMarks) -> None:
    assignment = report.assignment
    print(f"\n{row.label}: {t('report.score', right=row.overall.right, total=row.overall.total)}")
    print(f"{t(f'{report.delivery}.last')}: {time_text(row.at)}")
    if row.is_late:
        _line(breakdown.lateness_text(row))
    if assignment.lessons:
        print(f"{t('report.lessons')}: {row.read}/{len(assignment.lessons)}")
    if total := len(assignment.activities):
        seen = f" ({', '.join(row.seen)})" if row.seen else ""
        _line(f"{t('report.activities')}: {breakdown.activities_text(row, total)}{seen}")
    for quiz in report.quizzes:
        print(f"\n{quiz.title}")
        for number, each in enumerate(report.questions_of(quiz.id), start=1):
            _print_answer(number, breakdown.answer_line(row, each.key))
    beliefs = [belief for belief in report.beliefs if belief.id in row.misconceptions]
    lines = [
        b.says + (f" {t('report.teach_again')}: {b.place}" if b.place else "") for b in beliefs
    ]
    _section(t("report.own_beliefs"), lines)


def _print_answer(number: int, line: breakdown.AnswerLine) -> None:
    late = f" ({t('report.late')})" if line.is_late else ""
    ask = line.ask or f"{line.key}: {t(f'report.outcome.{line.outcome}')}"
    _line(ask + late, f"{number:>3} {breakdown.SIGNS[line.outcome]} ")
    for name, text in (("given", line.given), ("expected", line.expected), ("why", line.why)):
        if text:
            _line(f"{t(f'report.answer.{name}')}: {text}", " " * 8)
