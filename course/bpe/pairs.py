"""How often each pair occurs, kept up to date while training merges.

Counting the whole text again after each merge would give the same numbers, hundreds of times more
slowly. A merge only changes the pairs that touch it: in `t h e`, joining `t+h` ends `h+e` and
starts `th+e`.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from heapq import heappop, heappush

from course.bpe.board import Board, Pair


class PairCounter:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._counts: defaultdict[Pair, int] = defaultdict(int)
        # In the order of the text. Places that a pair has lost are skipped when they are met.
        self._places: defaultdict[Pair, array[int]] = defaultdict(partial(array, "i"))
        # A heap: the highest count first, and among equal counts the earliest place.
        self._queue: list[tuple[int, int, Pair]] = []
        for place, pair in board.pairs():
            self._places[pair].append(place)
        for pair, places in self._places.items():
            self._counts[pair] = self._copies(places)
        self._enqueue(list(self._places))

    def most_frequent(self, how_many: int) -> list[tuple[Pair, int]]:
        """The top pairs with their counts. In a tie, the one seen first in the text leads."""
        top: list[tuple[int, int, Pair]] = []
        while self._queue and len(top) < how_many:
            queued, _, pair = entry = heappop(self._queue)
            if self._counts[pair] == -queued:
                top.append(entry)
            else:  # It has lost places since it was queued, so it goes back further down.
                self._enqueue([pair])
        for entry in top:
            heappush(self._queue, entry)
        return [(pair, -queued) for queued, _, pair in top]

    def merge(self, pair: Pair) -> None:
        """Joins `pair` everywhere, from left to right, and counts its neighbours anew."""
        board, pieces = self._board, self._board.pieces
        left, right = pair
        token = left + right
        # The places of the new pairs, by the piece that is before the new token, or after it.
        befores: defaultdict[bytes, list[int]] = defaultdict(list)
        afters: defaultdict[bytes, list[int]] = defaultdict(list)
        board.begin_step(self._first_place(pair))
        for place in self._places.pop(pair):
            if board.holds(place, pair):
                before, after = board.join(place, token)
                befores[pieces[before]].append(before)
                afters[pieces[after]].append(place)
        changes = [((piece, left), (piece, token), at) for piece, at in befores.items() if piece]
        changes += [((right, piece), (token, piece), at) for piece, at in afters.items() if piece]
        for old, new, places in changes:
            copies = self._copies(places)
            self._counts[old] -= copies
            self._counts[new] += copies
            self._places[new] = array("i", places)
        self._counts[pair] = 0
        self._enqueue(new for _, new, _ in changes)

    def _copies(self, places: Iterable[int]) -> int:
        return sum(map(self._board.weights.__getitem__, places))

    def _enqueue(self, pairs: Iterable[Pair]) -> None:
        for pair in pairs:
            if count := self._counts[pair]:
                heappush(self._queue, (-count, self._first_place(pair), pair))
            else:
                self._places.pop(pair, None)

    def _first_place(self, pair: Pair) -> int:
        places, lost = self._places[pair], 0
        while not self._board.holds(places[lost], pair):
            lost += 1
        if lost:
            del places[:lost]
        return places[0]
