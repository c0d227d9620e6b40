"""The questions to put on a projector."""

from collections.abc import Sequence
from itertools import chain

from course.classroom.assignment import assignment_path, read_assignment
from course.content.course import Course
from course.errors import UserError
from course.quiz.drawn import Drawn
from course.quiz.variants import Variants, draw
from course.yamlfile.problems import suggestion


class Slides:
    """`wanted` names quizzes, questions (`quiz/id`) and assignments. None means every quiz."""

    def __init__(self, course: Course, wanted: Sequence[str], seed: int) -> None:
        self.course = course
        self._seeds: dict[str, int] = {}
        for name in wanted or course.quiz_ids:
            self._seeds |= self._questions(name, seed)
        if not self._seeds:
            raise UserError("study.no_questions")
        self.keys = list(self._seeds)

    def _questions(self, name: str, seed: int) -> dict[str, int]:
        course, quiz, path = self.course, name.partition("/")[0], assignment_path(name)
        if name in course.quiz_ids:
            return dict.fromkeys(course.question_keys(name), seed)
        if course.question(name):
            return {name: seed}
        if path.suffix or (quiz not in course.quiz_ids and "/" in name):
            assignment = read_assignment(path, course)
            asked = (assignment.question_keys(course, each) for each in assignment.quizzes)
            return dict.fromkeys(chain.from_iterable(asked), assignment.seed)
        known = course.question_keys(quiz) if quiz in course.quiz_ids else course.quiz_ids
        raise UserError("present.unknown", name=name[:130], hint=suggestion(name, known))

    def drawn(self, index: int) -> Drawn:
        return draw(self.course, self.keys[index], self._seeds[self.keys[index]])

    def vary(self, index: int) -> None:
        key = self.keys[index]
        if (seed := Variants.of(self.course, key).seed_after(self.drawn(index))) is not None:
            self._seeds[key] = seed
