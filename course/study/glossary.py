"""The terms that the lessons define."""

from dataclasses import dataclass

from course.content.course import Course, Link
from course.content.prose import Prose
from course.content.scopes import scope_of
from course.labs.controls import folded


@dataclass(frozen=True)
class Entry:
    term: str
    means: Prose
    link: Link


def glossary(course: Course) -> list[Entry]:
    entries = [
        Entry(
            term.term, term.means.render(scope_of(course, lesson)), Link.parse(term.page, lesson.id)
        )
        for lesson in map(course.lesson, course.lesson_ids)
        for term in lesson.glossary
    ]
    return sorted(entries, key=lambda entry: folded(entry.term))


def search(entries: list[Entry], typed: str) -> list[Entry]:
    """Whatever the case and accents: the term itself, terms with it, then definitions with it."""
    wanted = folded(typed)
    found = [entry for entry in entries if wanted in folded(f"{entry.term} {entry.means.text}")]
    return sorted(found, key=lambda e: (wanted != folded(e.term), wanted not in folded(e.term)))
