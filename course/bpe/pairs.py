"""How often each pair occurs, kept up to date while training merges.

Counting the whole text again after each merge would give the same numbers, hundreds of times more
slowly. A merge only changes the pairs that touch it: in `t h e`, joining `t+h` ends `h+e` and
starts `th+e`.
"""

from array import array
from bisect import insort
from collections.abc import Sequence
from heapq import heappop, heappush

from course.bpe.board import Board, Pair

# Minus its count, and its first place: the highest count sorts first, and then the earliest place.
_Entry = tuple[int, int, Pair]


class PairCounter:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._weight_at = board.weights.__getitem__
        self._counts: dict[Pair, int] = {}
        # In the order of the text. Places that a pair has lost are skipped when they are met.
        self._places: dict[Pair, array[int]] = {}
        # The top pairs, in order, and a heap of the rest. Most stay on top for many merges.
        self._leaders: list[_Entry] = []
        self._queue: list[_Entry] = []
        for pair, places in board.places_by_pair().items():
            self._add(pair, places)

    def most_frequent(self, how_many: int) -> list[tuple[Pair, int]]:
        """The top pairs with their counts. In a tie, the one seen first in the text leads."""
        queue = self._queue
        top = self._leaders = list(filter(self._stands, self._leaders))
        while queue and (len(top) < how_many or (top and queue[0] < top[-1])):
            if self._stands(entry := heappop(queue)):
                insort(top, entry)
            if len(top) > how_many:
                heappush(queue, top.pop())
        return [(pair, -queued) for queued, _, pair in top[:how_many]]

    def merge(self, pair: Pair) -> None:
        """Joins `pair` everywhere, from left to right, and counts its neighbours anew."""
        left, right = pair
        token = left + right
        self._board.begin_step(self._first_place(pair))
        befores, afters = self._board.join_all(pair, self._places.pop(pair))
        afters.pop(b"", None)  # A wall makes no pair.
        befores.pop(b"", None)
        # In this order: in `a b a b`, the first join makes `ab+a`, and the second takes it away.
        for piece, places in afters.items():
            self._counts[right, piece] -= self._add((token, piece), places)
        for piece, places in befores.items():
            self._counts[piece, left] -= self._add((piece, token), places)
        self._counts[pair] = 0

    def _add(self, pair: Pair, places: Sequence[int]) -> int:
        """Takes in a new pair, and gives its count."""
        self._counts[pair] = count = sum(map(self._weight_at, places))
        self._places[pair] = array("i", places)
        heappush(self._queue, (-count, places[0], pair))
        return count

    def _stands(self, entry: _Entry) -> bool:
        """False if its pair has lost places since. The pair is then queued again, further down."""
        queued, _, pair = entry
        count = self._counts[pair]
        if not count:
            self._places.pop(pair, None)
        elif count != -queued:
            heappush(self._queue, (-count, self._first_place(pair), pair))
        return count == -queued

    def _first_place(self, pair: Pair) -> int:
        places, lost = self._places[pair], 0
        while not self._board.holds(places[lost], pair):
            lost += 1
        if lost:
            del places[:lost]
        return places[0]
