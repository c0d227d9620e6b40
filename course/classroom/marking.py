"""Grades a handed-in answer against this copy of the course, which may have been edited since."""

import hashlib
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from course.classroom.handin import Given
from course.content.course import Course
from course.content.expressions.language import Scope
from course.i18n import speaking
from course.progress.records import Answer
from course.quiz.drawn import Drawn, Response
from course.quiz.grading import grade
from course.quiz.variants import Variants

# `edited` is still the same question, and is graded. `changed` and `other_variant` are not.
Doubt = Literal["", "edited", "changed", "other_variant"]


@dataclass(frozen=True)
class Marked:
    doubt: Doubt
    right: bool = False
    misconceptions: tuple[str, ...] = ()
    # In the option ids of this copy of the course.
    response: Response | None = None
    # What the student was asked, in their language. None where the answer is not graded.
    drawn: Drawn | None = field(default=None, compare=False, repr=False)

    @property
    def is_graded(self) -> bool:
        return self.doubt in ("", "edited")


@dataclass(frozen=True)
class _Variant:
    drawn: Drawn
    ask: str
    options: dict[str, str]


class _Remembered(Variants):
    """A class has many seeds and few variants, so each variant is worked out once."""

    @cached_property
    def _built(self) -> dict[int, Drawn]:
        return {}

    def build(self, number: int, scope: Scope, seed: int = 0) -> Drawn:
        if number not in self._built:
            self._built[number] = super().build(number, scope)
        return replace(self._built[number], seed=seed)


class Marker:
    def __init__(self, course: Course) -> None:
        self._course = course
        self._questions: dict[tuple[str, str], Variants] = {}

    def _variant(self, key: str, seed: int, language: str) -> _Variant:
        with speaking(language):
            if (key, language) not in self._questions:
                self._questions[key, language] = _Remembered.of(self._course, key)
            drawn = self._questions[key, language].draw(seed)
        ask = _digest(f"{drawn.kind} {drawn.ask.text} {drawn.subject}")
        return _Variant(drawn, ask, {each.id: _digest(each.text.text) for each in drawn.options})

    def given(self, answer: Answer) -> Given:
        variant = self._variant(answer.question, answer.seed, answer.language)
        return Given(
            question=answer.question,
            seed=answer.seed,
            language=answer.language,
            values=answer.drawn,
            ask=variant.ask,
            options=variant.options,
            response=answer.response,
            at=answer.at,
        )

    def mark(self, given: Given, assigned_seed: int) -> Marked:
        if given.seed != assigned_seed:
            return Marked("other_variant")
        now = self._variant(given.question, assigned_seed, given.language)
        right_ids = [option.id for option in now.drawn.right_options]
        same_key = all(given.options.get(name) == now.options[name] for name in right_ids)
        if given.values != now.drawn.values or not (given.ask == now.ask or same_key):
            return Marked("changed")
        response, is_edited = given.response, (given.ask, given.options) != (now.ask, now.options)
        if is_edited and response and now.drawn.rules.picks:
            response = tuple(_same_option(name, given, now) for name in response)
        result = grade(now.drawn, response)
        doubt: Doubt = "edited" if is_edited else ""
        return Marked(doubt, result.right, result.misconceptions, response, now.drawn)


def _same_option(name: str, given: Given, now: _Variant) -> str:
    """Ids go by position, so an option that was moved is found again by its words."""
    for moved, digest in now.options.items():
        if digest == given.options.get(name):
            return moved
    is_reworded = now.options.get(name) not in given.options.values()
    return name if is_reworded else ""


def _digest(text: str) -> str:
    return hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:8]
