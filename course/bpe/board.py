"""The pieces of a text while they are being joined."""

from array import array
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

from course.bpe.split import first_pieces
from course.bpe.trace import OPEN, WALL, Trace

Pair = tuple[bytes, bytes]
# Told how many of how many rounds are done. It may raise to stop the work.
Watch = Callable[[int, int], None]


class Cancelled(Exception):
    """The caller no longer wants the result."""


def watcher(progress: Watch | None, cancelled: Callable[[], bool] | None) -> Watch:
    def watch(done: int, total: int) -> None:
        if cancelled and cancelled():
            raise Cancelled
        if progress:
            progress(done, total)

    return watch


class Board:
    """One row of cells, a cell for each byte, with a blank cell as the wall between chunks.

    A piece sits in the cell of its first byte, its *place*, and leaves its other cells blank:

        |  h  ug  .  |  p  ug  .  |

    Equal chunks always merge alike, so each is laid out once, with its number of copies as a
    weight. In real text that is most of the speed: `␣the` is merged once, not a thousand times.
    """

    def __init__(self, chunks: Sequence[bytes], unit: str = "bytes") -> None:
        self.pieces = [b""]
        self.weights = [0]
        self._chunks = chunks
        self._starts: dict[bytes, int] = {}
        self._seams = array("i", [WALL])
        self._before = array("i", [0])
        self._first_joins: list[int] = []
        self._token_counts = [0]
        for chunk, copies in Counter(chunks).items():
            self._lay_out(chunk, first_pieces(chunk, unit), copies)

    def _lay_out(self, chunk: bytes, pieces: list[bytes], copies: int) -> None:
        start = self._starts[chunk] = len(self.pieces)
        self._token_counts[0] += len(pieces) * copies
        self.weights += [copies] * (len(chunk) + 1)
        self._seams.extend([WALL, *[OPEN] * len(chunk)])
        self._before.extend(range(start - 1, start + len(chunk)))
        if len(pieces) == len(chunk):
            self.pieces += pieces
        else:  # A character of several bytes is one piece from the start.
            for piece in pieces:
                place = len(self.pieces)
                self.pieces += [piece, *[b""] * (len(piece) - 1)]
                self._before[place + len(piece)] = place
                for inner in range(place + 1, place + len(piece)):
                    self._seams[inner] = 0
        self.pieces.append(b"")

    def pairs(self) -> Iterator[tuple[int, Pair]]:
        """Every two neighbours and the place of the left one, in the order of the text."""
        pieces = self.pieces
        for place, left in enumerate(pieces):
            if left and (right := pieces[place + len(left)]):
                yield place, (left, right)

    def holds(self, place: int, pair: Pair) -> bool:
        """Whether `pair` is still at `place`: a merge next to it may have taken one half."""
        left, right = pair
        return self.pieces[place] == left and self.pieces[place + len(left)] == right

    def begin_step(self, place: int) -> None:
        """Starts a step whose first join is at `place`."""
        self._first_joins.append(place + len(self.pieces[place]))
        self._token_counts.append(self._token_counts[-1])

    def join(self, place: int, token: bytes) -> tuple[int, int]:
        """Joins the piece at `place` and the next into `token`. Gives its neighbours' places."""
        seam, after = place + len(self.pieces[place]), place + len(token)
        self.pieces[place], self.pieces[seam] = token, b""
        self._before[after] = place
        self._seams[seam] = len(self._first_joins)
        self._token_counts[-1] -= self.weights[place]
        return self._before[place], after

    def start_of(self, chunk: bytes) -> int:
        return self._starts[chunk]

    def pieces_by_chunk(self) -> dict[bytes, list[bytes]]:
        return {
            chunk: list(filter(None, self.pieces[start : start + len(chunk)]))
            for chunk, start in self._starts.items()
        }

    def trace(self) -> Trace:
        """Spreads what happened to each distinct chunk over all its copies in the text."""
        seams_of = {chunk: self._seams[at : at + len(chunk)] for chunk, at in self._starts.items()}
        data, seams = bytearray(), array("i")
        for chunk in self._chunks:
            data += chunk
            seams += seams_of[chunk]
        seams.append(WALL)
        return Trace(bytes(data), seams, self._in_text(self._first_joins), self._token_counts)

    def _in_text(self, cells: list[int]) -> list[int]:
        """Where in the text each of `cells` is first seen."""
        offsets = array("i", accumulate(map(len, self._chunks), initial=0))[:-1]
        first_copy = dict(zip(reversed(self._chunks), reversed(offsets), strict=True))
        chunks, starts = list(self._starts), list(self._starts.values())
        owners = (bisect_right(starts, cell) - 1 for cell in cells)
        return [
            first_copy[chunks[owner]] + cell - starts[owner]
            for cell, owner in zip(cells, owners, strict=True)
        ]
