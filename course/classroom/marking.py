"""Grades a handed-in answer against this copy of the course, which may have been edited since."""

from dataclasses import dataclass, field
from typing import Literal

from course.classroom.handin import Given, digest, masked_values
from course.content.course import Course
from course.content.expressions.meter import Meter
from course.i18n import speaking
from course.progress.records import Answer
from course.quiz.drawn import Drawn, Response
from course.quiz.grading import grade
from course.quiz.seeded_random import shuffled
from course.quiz.variants import Variants, coinciding
from course.yamlfile.problems import problem_at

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
    values: dict[str, str]


class _Question:
    """A class has many seeds and few variants, so each variant is worked out once."""

    def __init__(self, course: Course, key: str, language: str) -> None:
        self._language = language
        with speaking(language):
            self._variants = Variants.of(course, key)
        self._numbers = self._variants.numbers()
        self._built: dict[int, _Variant | None] = {}

    def variant(self, seed: int) -> _Variant:
        """The one that `Variants.draw` gives, but with its options as they are written."""
        for number in shuffled(self._numbers, seed, self._variants.key):
            if number not in self._built:
                self._built[number] = self._build(number)
            if found := self._built[number]:
                return found
        raise problem_at(self._variants.question.origin, "quiz.no_variant")

    def _build(self, number: int) -> _Variant | None:
        with speaking(self._language):
            scope = self._variants.scope(number, Meter())
            if not self._variants.is_wanted(scope):
                return None
            if coinciding(drawn := self._variants.build(number, scope)):
                return None
        ask = _digest(f"{drawn.kind} {drawn.ask.text} {drawn.subject}")
        options = {each.id: _digest(each.text.text) for each in drawn.options}
        return _Variant(drawn, ask, options, masked_values(drawn.values))


class Marker:
    def __init__(self, course: Course) -> None:
        self.course = course
        self._questions: dict[tuple[str, str], _Question] = {}

    def _variant(self, key: str, seed: int, language: str) -> _Variant:
        if (key, language) not in self._questions:
            self._questions[key, language] = _Question(self.course, key, language)
        return self._questions[key, language].variant(seed)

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
        is_edited = (given.ask, given.options) != (now.ask, now.options)
        if given.options.keys() == now.options.keys() and self.course.is_released(given.question):
            is_edited = False  # A release may reword a question, but never moves an option.
        is_another = is_edited and given.ask != now.ask and not same_key
        if is_another or masked_values(given.values) != now.values:
            return Marked("changed")
        response = given.response
        if is_edited and response and now.drawn.rules.picks:
            response = tuple(_same_option(name, given, now) for name in response)
        result = grade(now.drawn, response)
        doubt: Doubt = "edited" if is_edited else ""
        return Marked(doubt, result.right, result.misconceptions, response, now.drawn)


def _same_option(name: str, given: Given, now: _Variant) -> str:
    """Ids go by position, so an option that was moved is found again by its words."""
    for moved, words in now.options.items():
        if words == given.options.get(name):
            return moved
    is_reworded = now.options.get(name) not in given.options.values()
    return name if is_reworded else ""


def _digest(text: str) -> str:
    return digest(" ".join(text.split()))
