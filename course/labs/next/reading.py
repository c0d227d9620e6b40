"""What the model makes of texts that are already written: their surprises, and what follows two."""

from dataclasses import dataclass

from course.errors import UserError
from course.i18n import t
from course.labs.token_blocks import bracketed, chance
from course.model.questions import Model
from course.model.results import Candidate, Scored, Token

CUT = "|"
# The least probability of a token that is "expected", "plausible" and "unlikely".
_LEVELS = (0.3, 0.03, 0.001)
LEVEL_NAMES = ("expected", "plausible", "unlikely", "astonishing")


@dataclass(frozen=True)
class Surprises:
    first: Token
    scored: tuple[Scored, ...]
    # Which of `scored` is being looked at, and what the model expected in its place.
    index: int
    instead: tuple[Candidate, ...]

    @property
    def current(self) -> Scored:
        return self.scored[self.index]

    @property
    def worst(self) -> Scored:
        return min(self.scored, key=lambda token: token.probability)

    def line(self) -> str:
        token = self.current
        return t(
            "next.say.foreseen" if token.rank == 1 else "next.say.surprised",
            token=bracketed(token),
            share=odds(token.probability),
            n=token.rank,
            expected=bracketed(token.expected),
        )


@dataclass(frozen=True)
class Side:
    tokens: tuple[Token, ...]
    candidates: tuple[Candidate, ...]


@dataclass(frozen=True)
class Pair:
    sides: tuple[Side, Side]
    # What the first text's likeliest token gets after the second text, at temperature 1.
    carried: float

    @property
    def tops(self) -> tuple[Candidate, Candidate]:
        return self.sides[0].candidates[0], self.sides[1].candidates[0]

    def line(self) -> str:
        if self.sides[0].tokens == self.sides[1].tokens:
            return t("next.say.same_tokens")
        top = self.tops[0]
        shares = {"first": odds(top.probability), "second": odds(self.carried)}
        return t("next.say.pair", token=bracketed(top), **shares)


def surprises(model: Model, text: str, number: int) -> Surprises:
    """`number` counts the text's tokens from 1. Below 2, it means the most surprising one."""
    ids = model.encode(text)
    if len(ids) < 2:
        raise UserError("next.too_short")
    scored = model.surprise(ids)
    worst = min(range(len(scored)), key=lambda index: scored[index].probability)
    index = min(number - 2, len(scored) - 1) if number >= 2 else worst
    return Surprises(model.token(ids[0]), scored, index, model.next(ids[: index + 1]).at(1))


def pair(model: Model, text: str, other: str) -> Pair:
    """A `|` in either text forces a cut there."""
    if not other:
        raise UserError("next.no_other")
    left, right = (
        [token for part in each.split(CUT) for token in model.encode(part)]
        for each in (text, other)
    )
    first, second = (
        Side(tuple(map(model.token, ids)), model.next(ids).at(1)) for ids in (left, right)
    )
    return Pair((first, second), model.probability(right, [first.candidates[0].id]))


def level(probability: float) -> int:
    """An index into `LEVEL_NAMES`."""
    return sum(probability < least for least in _LEVELS)


def odds(probability: float) -> str:
    """A percentage, or “1 in 40,000” where that would show nothing but zeros."""
    if probability >= _LEVELS[-1]:
        return chance(probability)
    return t("next.one_in", n=int(float(f"{1 / max(probability, 1e-15):.2g}")))
