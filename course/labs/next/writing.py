"""A text that grows one token at a time, by the learner's picks and by rolls of the dice."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from zlib import crc32

from course.i18n import t
from course.labs.token_blocks import bracketed, chance, rest_of
from course.model.questions import Model
from course.model.results import Candidate, Prediction, Token
from course.model.storage import NeedsModel
from course.slow_work import at_hand

MAX_WRITTEN = 200
_LONGEST_STRETCH = 40
_SENTENCE_END = re.compile(rb"[.!?\n]")
# How many tokens can be picked by a digit.
PICKS = 9
# The places, among the likeliest tokens, of those that a guess chooses from.
_GUESSED_FROM = (0, 1, 3, 7)
# For each of the first tokens along the likeliest path: how many of its rivals can be picked,
# and how far the likeliest path goes on from each.
_FORKS = ((8, 1), (4, 4)), ((2, 2),), ((2, 1),)
_LIKELIEST_DEPTH = 12
_ROLLED_DEPTH = 8
_RETRIES = 3


@dataclass(frozen=True)
class Step:
    """One written token. `rank` is from 1, or 0 for a roll that fell past the likeliest."""

    rank: int
    # None while only the live model can say which rare token the roll fell on.
    token: Token | None
    probability: float
    temperature: Decimal
    # None if the learner picked the token.
    seed: int | None = None


@dataclass(frozen=True)
class Guess:
    """What the learner took for the likeliest token after `ids`."""

    ids: tuple[int, ...]
    rank: int


@dataclass(frozen=True)
class Writing:
    prompt: tuple[Token, ...]
    written: tuple[Token, ...]
    # At the lab's temperature, the likeliest first. Empty once there is no going on.
    candidates: tuple[Candidate, ...] = ()
    # Why there is no going on: "ended", "full", "unrecorded" or "rare".
    stopped: str = ""
    # What `candidates` were made from, and can be made from again at another temperature.
    prediction: Prediction | None = None

    @property
    def ids(self) -> tuple[int, ...]:
        return tuple(token.id for token in (*self.prompt, *self.written))

    @property
    def is_at_a_pause(self) -> bool:
        """Where writing on by itself stops: after a sentence, or a long stretch without one."""
        last = self.written[-1].piece if self.written else b""
        return bool(_SENTENCE_END.search(last)) or len(self.written) % _LONGEST_STRETCH == 0

    def choices(self) -> list[int]:
        """The ranks that a guess is made among, in an order that gives nothing away."""
        places = [place for place in _GUESSED_FROM if place < len(self.candidates)]
        places.sort(key=lambda place: crc32(b"%d %d" % (len(self.ids), self.candidates[place].id)))
        return [place + 1 for place in places]


def write_out(model: Model, text: str, steps: Sequence[Step], temperature: Decimal) -> Writing:
    """With no model, a branch that leaves the recording still shows the way that it took."""
    prompt = model.tokens(text)
    written: list[Token] = []
    ids = [token.id for token in prompt]
    try:
        for step in steps:
            written.append(step.token or model.sample(ids, step.temperature, step.seed or 0))
            ids.append(written[-1].id)
        if written and written[-1].id in model.shape.end_ids:
            return Writing(prompt, tuple(written), stopped="ended")
        if written and (len(written) >= MAX_WRITTEN or len(ids) > model.shape.limit):
            return Writing(prompt, tuple(written), stopped="full")
        prediction = model.next(ids)
        return Writing(prompt, tuple(written), prediction.at(temperature), prediction=prediction)
    except NeedsModel:
        if not steps:
            raise
        stopped = "rare" if len(written) < len(steps) else "unrecorded"
        return Writing(prompt, tuple(written), stopped=stopped)


def picked(writing: Writing, rank: int, temperature: Decimal, seed: int | None = None) -> Step:
    token = writing.candidates[rank - 1]
    return Step(rank, token, token.probability, temperature, seed)


def rolled(model: Model, writing: Writing, temperature: Decimal, seed: int) -> Step:
    """It never waits for the model: a rare token is left for `write_out` to name."""
    found = at_hand(lambda: model.sample(writing.ids, temperature, seed))
    for rank, candidate in enumerate(writing.candidates, 1):
        if found and candidate.id == found.id:
            return picked(writing, rank, temperature, seed)
    return Step(0, None, rest_of(writing.candidates), temperature, seed)


def step_line(step: Step, token: Token) -> str:
    how = "picked" if step.seed is None else "rolled" if step.rank else "rolled_rare"
    share = chance(step.probability)
    return t(f"next.say.{how}", token=bracketed(token), n=step.rank, share=share)


def rehearse_branches(
    model: Model, prompt: Sequence[int], temperatures: Sequence[Decimal], seed: int
) -> None:
    """Asks for the branches that a learner with no model can take, for `check --record`.

    The first temperature is the one that the lab opens with, and so gets the most rolls.
    """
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
