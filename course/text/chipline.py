"""Chips laid on one endless line, and cut into rows. A job can make a long one off the screen."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, compress, count

from rich.cells import cell_len

from course.text.chips import cut_characters
from course.text.display import is_whole, piece_label

# The line is a string with a character for each cell, so that searching it runs in C: a megabyte
# has too many chips to visit one by one. A chip is `....|`, or `...\n|` if its row ends with it.
_CELL, _GAP, _LAST_IN_ROW = ".", "|", "\n|"
_CELLS_A_BLOCK = 1024


@lru_cache(maxsize=8192)
def chip_label(piece: bytes) -> str:
    return piece_label(piece)


class _Shapes(dict[bytes, str]):
    """Each distinct piece's cells, worked out when it is first asked for."""

    def __init__(self) -> None:
        self.cut: set[bytes] = set()

    def __missing__(self, piece: bytes) -> str:
        if piece.removeprefix(b" ").isalnum():  # Most tokens, and many times quicker.
            shape = _CELL * len(piece) + _GAP
        else:
            end = _LAST_IN_ROW if b"\n" in piece else _GAP
            shape = end.rjust(cell_len(chip_label(piece)) + 1, _CELL)
            if not is_whole(piece):
                self.cut.add(piece)
        self[piece] = shape
        return shape


class ChipLine:
    def __init__(self, pieces: Sequence[bytes]) -> None:
        self.pieces = pieces
        known = _Shapes()
        shapes = list(map(known.__getitem__, pieces))
        cut = compress(count(), map(known.cut.__contains__, pieces)) if known.cut else ()
        self.spelled = cut_characters(pieces, cut)
        for index, text in self.spelled.items():
            shapes[index] = _CELL * cell_len(text) + shapes[index]
        self._cells = cells = "".join(shapes)
        blocks = range(0, len(cells), _CELLS_A_BLOCK)
        in_block = (cells.count(_GAP, start, start + _CELLS_A_BLOCK) for start in blocks)
        self._chips_before = list(accumulate(in_block, initial=0))

    def chip_at(self, cell: int) -> int:
        block, inside = divmod(cell, _CELLS_A_BLOCK)
        return self._chips_before[block] + self._cells.count(_GAP, cell - inside, cell)

    def start_of(self, index: int) -> int:
        """The cell where a chip starts."""
        return bisect_left(range(len(self._cells)), index, key=self.chip_at)

    def cells_into_chip(self, cell: int) -> int:
        return cell - self._cells.rfind(_GAP, 0, cell) - 1

    def wrapped(self, width: int) -> list[int]:
        """The cell where each row starts, and where the last one ends."""
        ways_to_fill_a_row = [
            r"(?<=\n)\|",  # All that a wide chip with a line break has left over is its gap.
            *([rf"[^\n]{{0,{width - 2}}}+\n\|"] if width > 1 else []),  # Up to a line break.
            rf".{{0,{width - 1}}}\|",  # As many whole chips as fit.
            rf".{{{width}}}",  # A chip wider than the view goes on in the next row.
        ]
        rows = re.findall("|".join(ways_to_fill_a_row), self._cells, re.DOTALL)
        return list(accumulate(map(len, rows), initial=0))
