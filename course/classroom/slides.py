"""The questions to put on a projector."""

from collections.abc import Sequence

from course.classroom.choosing import choose
from course.content.course import Course
from course.quiz.drawn import Drawn
from course.quiz.variants import Variants, draw


class Slides:
    """`wanted` names quizzes, questions (`quiz/id`) and assignments. None means every quiz."""

    def __init__(self, course: Course, wanted: Sequence[str], seed: int) -> None:
        chosen = choose(course, wanted or course.quiz_ids, seed)
        self.course, self._seeds = chosen.course, chosen.seeds
        self.keys = list(self._seeds)

    def drawn(self, index: int) -> Drawn:
        return draw(self.course, self.keys[index], self._seeds[self.keys[index]])

    def vary(self, index: int) -> None:
        key = self.keys[index]
        if (seed := Variants.of(self.course, key).seed_after(self.drawn(index))) is not None:
            self._seeds[key] = seed
