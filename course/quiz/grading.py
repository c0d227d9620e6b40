"""Grades a response, and names the mistake behind a wrong one."""

from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from itertools import pairwise

from course.content.prose import Block, Prose, Run, chips_run
from course.i18n import language, t
from course.quiz.drawn import Drawn, Option, Response
from course.quiz.options import number_text
from course.text.numbers import parse_number


@dataclass(frozen=True)
class Result:
    right: bool
    # About this very response. After a miss it does not give the answer away.
    feedback: Prose
    misconceptions: tuple[str, ...] = ()


def grade(drawn: Drawn, response: Response | None) -> Result:
    """Takes any strings at all, since a hand-in may have been edited."""
    if response is None:
        return Result(False, Prose())
    chosen = _chosen(drawn, response)
    wrong = [option for option in chosen if not option.right]
    if drawn.kind == "order":
        right = response == drawn.right_response
    elif drawn.kind == "multi":
        right = sorted(response) == list(drawn.right_response)
    else:
        right = len(chosen) == 1 and not wrong
    if right:
        return Result(True, explanation(drawn, chosen))
    feedback = sum((option.why for option in wrong), Prose()) or _nudge(drawn, response)
    mistakes = dict.fromkeys(option.misconception for option in wrong if option.misconception)
    return Result(False, feedback, tuple(mistakes))


def explanation(drawn: Drawn, options: list[Option] | None = None) -> Prose:
    """Why the right answer is right."""
    right = drawn.right_options if options is None else options
    return sum(dict.fromkeys(option.why for option in right), Prose()) + drawn.why


def read_number(drawn: Drawn, typed: str) -> Response:
    """Raises UserError: what cannot be read is not a wrong answer."""
    return (format(parse_number(typed, unit=drawn.unit), "f"),)


def shown_response(drawn: Drawn, response: Response | None) -> Prose:
    """A response as the learner would recognise it."""
    if response is None:
        return Prose.of(t("quiz.no_answer"))
    if drawn.kind == "number" and (number := _number(response)) is not None:
        return Prose.of(Run(number_text(number, drawn.unit, language()), "value"))
    if drawn.kind == "split":
        edges = [0, *_cuts(drawn, response), len(drawn.subject)]
        return Prose.of(chips_run([drawn.subject[a:b].encode() for a, b in pairwise(edges)]))
    texts = [option.text for name in response for option in drawn.options if option.id == name]
    if len(texts) == 1:
        return texts[0]
    return Prose(
        tuple(
            Block("item", block.runs, f"{index}. " if drawn.kind == "order" else "• ")
            for index, text in enumerate(texts, start=1)
            for block in text.blocks
        )
    )


def _chosen(drawn: Drawn, response: Response) -> list[Option]:
    if drawn.kind == "number":
        number = _number(response)
        return [
            option
            for option in drawn.options
            if number is not None and abs(option.number - number) <= drawn.tolerance
        ]
    if drawn.kind == "split":
        return [option for option in drawn.options if option.cuts == _cuts(drawn, response)]
    return [option for option in drawn.options if option.id in response]


def _number(response: Response) -> Decimal | None:
    try:
        number = Decimal(response[0])
    except (InvalidOperation, IndexError):
        return None
    return number if number.is_finite() and abs(number.adjusted()) < 60 else None


def _cuts(drawn: Drawn, response: Response) -> tuple[int, ...]:
    return tuple(cut for cut in range(1, len(drawn.subject)) if str(cut) in response)


def _nudge(drawn: Drawn, response: Response) -> Prose:
    """For a miss that the author did not foresee."""
    right = drawn.right_response
    if drawn.kind == "number" and (number := _number(response)) is not None:
        return Prose.of(t("quiz.too_high" if number > Decimal(right[0]) else "quiz.too_low"))
    if drawn.kind == "split":
        found = len(set(response) & set(right))
        extra = len(set(response)) - found
        return Prose.of(t("quiz.cuts", found=found, total=len(right), extra=extra))
    if drawn.kind == "order":
        placed = sum(given == wanted for given, wanted in zip(response, right, strict=False))
        return Prose.of(t("quiz.in_place", placed=placed, total=len(right)))
    return Prose.of(t("quiz.some_missing")) if drawn.kind == "multi" else Prose()
