"""The misconceptions behind wrong answers: one learner's, or a whole class's."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from course.content.course import Course, Link


@dataclass(frozen=True)
class Belief:
    id: str
    says: str
    students: int
    times: int
    # The page that mends it, and its name.
    link: Link
    place: str


def beliefs_of(
    course: Course, held: Sequence[Counter[str]], asked_in: Mapping[str, Link] | None = None
) -> list[Belief]:
    """From each student's counts, the most widely held first.

    One that no lesson describes is left out, unless `asked_in` has a page for it.
    """
    times, students = Counter[str](), Counter[str]()
    for own in held:
        times.update(own)
        students.update(own.keys())
    known = {name: (name, link) for name, link in (asked_in or {}).items()}
    if times:
        known |= {name: (idea.says, link) for name, (idea, link) in course.misconceptions().items()}
    found = [
        Belief(name, says, students[name], times[name], link, course.place_name(link))
        for name, (says, link) in known.items()
        if name in times
    ]
    return sorted(found, key=lambda belief: (-belief.students, -belief.times, belief.id))
