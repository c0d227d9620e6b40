"""The branches that `check --record` notes, so that a learner with no model can take them."""

from collections.abc import Sequence
from decimal import Decimal

from course.model.questions import Model

# For each of the first tokens along the likeliest path: how many of its rivals can be picked,
# and how far the likeliest path goes on from each.
_FORKS = ((8, 1), (4, 4)), ((2, 2),), ((2, 1),)
_LIKELIEST_DEPTH = 12
_ROLLED_DEPTH = 8
_RETRIES = 3


def rehearse_branches(
    model: Model, prompt: Sequence[int], temperatures: Sequence[Decimal], seed: int
) -> None:
    """The first temperature is the one that the lab opens with, and so gets the most rolls."""
    _follow(model, prompt, 0, seed, _LIKELIEST_DEPTH)
    ids = list(prompt)
    for forks in _FORKS:
        best, *rivals = model.next(ids).tokens
        for count, depth in forks:
            for rival in rivals[:count]:
                _follow(model, [*ids, rival.id], 0, seed, depth - 1)
        ids.append(best.id)
    for index, temperature in enumerate(temperatures):
        for retry in range(1 if index else _RETRIES):
            _follow(model, prompt, temperature, seed + retry, _ROLLED_DEPTH)


def _follow(
    model: Model, prompt: Sequence[int], temperature: Decimal | int, seed: int, depth: int
) -> None:
    ids = list(prompt)
    for _ in range(depth):
        ids.append(model.sample(ids, temperature, seed).id)
    model.next(ids)
