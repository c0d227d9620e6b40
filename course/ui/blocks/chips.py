"""Any number of token chips. Only the rows on screen are drawn."""

from bisect import bisect_right
from collections.abc import Sequence

from textual.content import Content

from course.i18n import t
from course.labs.blocks import Chips
from course.text.chipline import chip_label
from course.text.chips import HEAT_STYLES, chip_gap, chip_style
from course.text.display import hex_bytes, visible
from course.ui.blocks.drawing import Drawing, fitted

_HEX_COLUMN = 26
_LONGEST_DESCRIBED = 30


class ChipsDrawing(Drawing[Chips]):
    is_across = True

    def __init__(self, block: Chips, width: int) -> None:
        super().__init__(block, width)
        self._line, count = block.line, len(block.line.pieces)
        # A terminal may reorder a row of Hebrew or Arabic chips, but it cannot reorder rows.
        self._is_listed = block.listed_ids is not None
        self._rows = range(count + 1) if self._is_listed else block.line.wrapped(width)
        self.full = len(self._rows) - 1
        self.values = range(count) if block.picks or block.describe else ()
        self.current = block.current if count else None
        self.foot = [*([Content()] if block.describe else []), *self.foot]

    def line(self, row: int, pointer: int | None) -> Content:
        if self.block.listed_ids is not None:
            return self._listed(row, self.block.listed_ids[row], pointer)
        line, gap, parts = self._line, chip_gap(), []
        start, end = self._rows[row : row + 2]
        for index in range(line.chip_at(start), line.chip_at(end - 1) + 1):
            parts += [self._chip(index, pointer), (line.spelled.get(index, "") + gap, "dim")]
        drawn = Content.assemble(*parts)
        if skipped := line.cells_into_chip(start):  # A chip that is wider than a row.
            drawn = drawn[len(drawn.truncate(skipped).plain.rstrip()) :]
        return drawn.truncate(end - start)

    def _listed(self, index: int, token: int, pointer: int | None) -> Content:
        pieces = self._line.pieces
        # The chip comes last, where reordering it moves nothing else.
        return Content.assemble(
            (f"{index + 1:>{len(str(len(pieces)))}}. ", "dim"),
            f"{t('playground.id', id=token):<11}",
            fitted(Content.styled(hex_bytes(pieces[index]), "dim"), _HEX_COLUMN),
            "  ",
            self._chip(index, pointer),
            (self._line.spelled.get(index, ""), "dim"),
        )

    def _chip(self, index: int, pointer: int | None) -> tuple[str, str]:
        style = chip_style(index)
        if self.block.heat is not None:
            shade = self.block.heat[index]
            # Underlined too, so that colour is not the only sign of the strongest.
            style = "on $panel" if shade is None else HEAT_STYLES[shade]
            style += " bold underline" if shade == len(HEAT_STYLES) - 1 else ""
        if index == (self.block.current if pointer is None else pointer):
            style += " bold underline reverse"
        return chip_label(self._line.pieces[index]), style

    def footer(self, pointer: int | None) -> Sequence[Content]:
        if not (self.block.describe and self.values):
            return self.foot
        index = (self.current or 0) if pointer is None else pointer
        chip = Content.styled(chip_label(self._line.pieces[index]), chip_style(index))
        about = (visible(self.block.describe(index)), "$text-muted")
        line = Content.assemble(chip.truncate(_LONGEST_DESCRIBED, ellipsis=True), "  ", about)
        return [line, *self.foot[1:]]

    def rows_of(self, place: int) -> range:
        row = place if self._is_listed else bisect_right(self._rows, self._line.start_of(place)) - 1
        return range(row, row + 1)

    def place_at(self, x: int, row: int) -> int | None:
        if not self.values or not 0 <= row < self.full:
            return None
        if self._is_listed:
            return row
        return self._line.chip_at(min(self._rows[row] + x, self._rows[row + 1] - 1))
