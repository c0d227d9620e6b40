"""Which pairs there were at each step of an encoding: the winner's rivals.

It is kept so that a learner can see why one pair won. The tokenizer is asked for each rank once.
"""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice

from course.bpe.board import Pair

RankOf = Callable[[bytes, bytes], int | None]


@dataclass(frozen=True, slots=True)
class Candidate:
    left: bytes
    right: bytes
    rank: int | None


@dataclass(slots=True)
class _Life:
    rank: int | None
    places: int = 0
    # The steps at which the pair appeared, vanished, appeared again...
    changes: list[int] = field(default_factory=list)


class Candidates:
    def __init__(self, rank_of: RankOf) -> None:
        self._rank_of = rank_of
        self._lives: dict[Pair, _Life] = {}
        self._ranked: list[Pair] = []
        self._ranks: list[int] = []
        self._rankless: list[Pair] = []

    def add(self, pair: Pair, step: int) -> int | None:
        """Notes one more place of `pair`, and gives its rank."""
        life = self._lives.get(pair)
        if life is None:
            life = self._lives[pair] = _Life(self._rank_of(*pair))
        if not life.places:
            life.changes.append(step)
        life.places += 1
        return life.rank

    def rank(self, pair: Pair) -> int | None:
        life = self._lives.get(pair)
        return life.rank if life else None

    def remove(self, pair: Pair, step: int) -> None:
        life = self._lives[pair]
        life.places -= 1
        if not life.places:
            life.changes.append(step)

    def close(self) -> None:
        """Sorts the pairs, once the encoding is over."""
        ranks = {pair: life.rank for pair, life in self._lives.items() if life.rank is not None}
        self._ranked = sorted(ranks, key=ranks.__getitem__)
        self._ranks = sorted(ranks.values())
        self._rankless = [pair for pair in self._lives if pair not in ranks]

    def at(self, step: int, winner: Pair | None, how_many: int) -> list[Candidate]:
        """`winner` is the pair that merges next, if any does."""

        def is_rival(pair: Pair) -> bool:
            return bisect_right(self._lives[pair].changes, step) % 2 == 1 and pair != winner

        found = []
        if winner:
            # No pair ranks lower than the winner, so the search starts at its rank.
            start = bisect_right(self._ranks, (self._lives[winner].rank or 0) - 1)
            rivals = filter(is_rival, islice(self._ranked, start, None))
            found = [winner, *islice(rivals, how_many - 1)]
        found += islice(filter(is_rival, self._rankless), how_many - len(found))
        return [Candidate(*pair, self._lives[pair].rank) for pair in found]
