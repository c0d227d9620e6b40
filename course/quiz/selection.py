"""Which questions of its bank a quiz asks. The same seed gives the same ones on any machine."""

from collections.abc import Iterable

from course.content.course import Course
from course.quiz.seeded_random import roll, shuffled


def selected(course: Course, quiz_id: str, seed: int, edition: int | None = None) -> list[str]:
    """As many as the quiz `asks`, in the order of its file.

    Each is ranked by its own key, so the choice depends on no other question's place or words.
    Those that a teacher added to a bundled quiz come first.
    """
    keys = course.question_keys(quiz_id, edition)
    added = {f"{quiz_id}/{name}" for name in course.quiz(quiz_id).added}
    ranked = sorted(keys, key=lambda key: (key not in added, roll(seed, "asked", key)))
    size = course.quiz(quiz_id).asks
    # Assignments that name an edition were drawn with no regard to clashes, and must not change.
    chosen = set(ranked[:size] if edition else without_clashes(course, ranked, size))
    return [key for key in keys if key in chosen]


def without_clashes(course: Course, keys: Iterable[str], size: int | None = None) -> list[str]:
    """The first `size`, passing over any that must not be asked with one that came before."""
    kept: list[str] = []
    ruled_out: set[str] = set()
    for key in keys:
        if len(kept) == size:
            break
        if key not in ruled_out and (named := course.not_with(key)).isdisjoint(kept):
            kept.append(key)
            ruled_out |= named
    return kept


def in_asking_order(keys: list[str], quiz_id: str, seed: int) -> list[str]:
    return shuffled(keys, seed, quiz_id)
