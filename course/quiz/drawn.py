"""A question with its values drawn: all that it takes to ask it and to grade it."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from course.content.course import Link
from course.content.prose import Prose
from course.content.questions import Kind

# Option ids for choice, multi, merge and order; one decimal for number; and for split, the
# character offsets of the cuts. No answer at all ("I don't know") is None.
Response = tuple[str, ...]
AnswerKey = tuple[tuple[str, Decimal, tuple[int, ...]], ...]


@dataclass(frozen=True)
class Option:
    """One answer that a learner can give. In number and split questions, one that we foresaw."""

    id: str
    text: Prose
    right: bool
    why: Prose
    misconception: str = ""
    number: Decimal = Decimal(0)
    cuts: tuple[int, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Drawn:
    key: str
    kind: Kind
    seed: int
    values: Mapping[str, str]
    ask: Prose
    # In the order they are shown.
    options: tuple[Option, ...]
    why: Prose
    hint: Prose
    link: Link
    varies: bool
    tolerance: Decimal = Decimal(0)
    # What a typed number is in: "$", "%" or a word.
    unit: str = ""
    # The text of a split question.
    subject: str = ""

    @property
    def topic(self) -> str:
        return self.key.partition("/")[0]

    @property
    def answer_key(self) -> AnswerKey:
        """All that grading rests on. A question with words of each language has one for each."""
        return tuple((option.id, option.number, option.cuts) for option in self.options)

    @property
    def right_options(self) -> list[Option]:
        """For an order question, in the right order."""
        return sorted((option for option in self.options if option.right), key=lambda o: o.id)

    @property
    def right_response(self) -> Response:
        first = self.right_options[0]
        if self.kind == "number":
            return (format(first.number, "f"),)
        if self.kind == "split":
            return tuple(map(str, first.cuts))
        if self.kind == "merge":
            return (first.id,)
        return tuple(option.id for option in self.right_options)
