"""Every step of a training or an encoding, stored as one number a byte.

Between two bytes there is a seam, and all that a merge does is close seams. So it is enough to
note which step closed each one:

    bytes   f   e   r   r   o
    seams     3   1   -   2

After step 2, the seams 1 and 2 are closed and the pieces are `f`, `er`, `ro`. Any step is as quick
to show as any other, forwards or backwards, and nothing is ever copied.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

# Seams that no step closes: one that stays open, and the wall between two chunks.
OPEN = 2**31 - 2
WALL = 2**31 - 1


@dataclass(frozen=True)
class Trace:
    data: bytes
    # `seams[i]` lies just before `data[i]`, and a last wall follows the text.
    seams: Sequence[int]
    # Where each step first closes a seam: `first_seams[0]` is that of step 1.
    first_seams: Sequence[int]
    # How many pieces there are after 0, 1, 2... steps.
    token_counts: Sequence[int]

    def spans(self, step: int, start: int, end: int) -> list[tuple[int, int]]:
        """Where each piece between two places starts and ends, after `step` steps."""
        cuts = [at for at in range(start, end) if at == start or self.seams[at] > step]
        return list(pairwise([*cuts, end]))

    def pieces(self, step: int, start: int = 0, end: int | None = None) -> list[bytes]:
        """The text, or its bytes from `start` to `end`, after `step` steps."""
        end = len(self.data) if end is None else end
        return [self.data[left:right] for left, right in self.spans(step, start, end)]

    def born(self, start: int, end: int) -> int:
        """The step that made this piece, or 0 for a first piece."""
        return max(self.seams[start + 1 : end], default=0)

    def chunks(self, step: int, end: int | None = None) -> list[list[bytes]]:
        """The same pieces, chunk by chunk."""
        end = len(self.data) if end is None else end
        walls = [at for at in range(end) if self.seams[at] == WALL]
        return [self.pieces(step, left, right) for left, right in pairwise([*walls, end])]

    def span(self, at: int, step: int) -> tuple[int, int]:
        """Where the piece that holds byte `at` starts and ends, after `step` steps."""
        start, end = at, at + 1
        while self.seams[start] <= step:
            start -= 1
        while self.seams[end] <= step:
            end += 1
        return start, end

    def parts(self, start: int, end: int) -> tuple[int, list[tuple[int, int]]]:
        """The step that made this piece, and the spans it joined. A first piece has none."""
        step = self.born(start, end)
        return step, self.spans(step - 1, start, end) if step else []
