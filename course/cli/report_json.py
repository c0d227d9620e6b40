"""A class's report for `--json`."""

from course.classroom.breakdown import answer_line, option_counts, outcome_of
from course.classroom.report import Report, StudentMarks
from course.classroom.roster import Person
from course.content.course import Link
from course.i18n import say

Entries = dict[str, object]


def report_json(report: Report, student: StudentMarks | None = None) -> Entries:
    """With a `student`, it also has that one's answers in words."""
    due = report.assignment.due
    entries: Entries = {
        "assignment": report.assignment.id,
        "kind": report.assignment.kind,
        "group": report.group or None,
        "due": due and due.isoformat(),
        "students": [_student(report, row) for row in report.rows],
        "quizzes": [
            {"id": q.id, "students": len(q.percents), "mean": q.mean, "passed": q.passed}
            for q in report.quizzes
        ],
        "questions": [
            {
                **{
                    "id": q.key,
                    "right": q.right,
                    "answered": q.answered,
                    "page": _page(q.example.link),
                },
                "options": [vars(option) for option in option_counts(report, q.key)],
            }
            for q in report.by_hardness
        ],
        "misconceptions": [
            {"id": b.id, "students": b.students, "times": b.times, "page": _page(b.link)}
            for b in report.beliefs
        ],
        "notes": [
            {"kind": note.kind, "files": note.files, "message": say(note.message)}
            for note in report.notes
        ],
    }
    if report.roster:
        entries["missing"] = [person_json(person) for person in report.missing]
        entries["doubtful"] = [
            {
                **{"id": row.id, "name": row.name, "kind": row.match.kind},
                "candidates": [
                    *map(person_json, [row.person] if row.person else row.match.candidates)
                ],
            }
            for row in report.doubtful
            if row.match
        ]
    if student:
        answers = [_answer(student, key) for key in report.questions]
        entries["student"] = {"id": student.id, "name": student.name, "answers": answers}
    return entries


def _student(report: Report, row: StudentMarks) -> Entries:
    right, answered = row.on_time.right, row.on_time.answered
    overall = row.overall
    return {
        "id": row.id,
        "name": row.name,
        "files": row.files,
        "handed_in": row.at.isoformat(),
        "first_handed_in": row.first_at.isoformat(),
        "late": row.is_late,
        "on_time": {"right": right, "answered": answered},
        "after_due": {"right": row.earned - right, "answered": overall.answered - answered},
        "quizzes": {quiz: vars(tally) for quiz, tally in row.quizzes.items()},
        **vars(overall),
        "percent": overall.percent,
        **(
            {"correction": {"earned": row.earned, "note": row.correction.note}}
            if row.correction
            else {}
        ),
        "lessons": row.read,
        "activities": row.solved,
        "solutions_seen": row.seen,
        "misconceptions": sorted(row.misconceptions),
        "answers": {key: outcome_of(row.marks.get(key)) for key in report.questions},
        **({"roster": row.person and person_json(row.person)} if report.roster else {}),
    }


def _answer(row: StudentMarks, key: str) -> Entries:
    line = answer_line(row, key)
    words = ("outcome", "ask", "given", "expected", "why", "misconceptions")
    return {"question": key, "late": line.is_late, **{name: getattr(line, name) for name in words}}


def person_json(person: Person) -> Entries:
    known = {"name": person.name, "id": person.id, "email": person.email}
    return {name: value for name, value in known.items() if value}


def _page(link: Link) -> str:
    return f"{link.lesson}/{link.page}"
