"""The pipeline's table: a row for each token, and one more column at each stage."""

from collections.abc import Mapping, Sequence

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from course.i18n import t
from course.labs.pipeline import Shown, Stage
from course.text.chips import chip_style
from course.text.display import hex_bytes, piece_label
from course.ui.labs.embeddings import numbers

_ARROW = ("  →  ", "$text-muted")
_ID_CELLS, _HEX_CELLS, _MOST_CHIP_CELLS = 6, 32, 18
_MEASURED = 500


class TokenRows(ScrollView, can_focus=False):
    """Draws only its visible rows. Its lab scrolls it, so the keys need no focus here."""

    DEFAULT_CSS = "TokenRows { height: 1fr; overflow-x: hidden; scrollbar-gutter: stable; }"

    def __init__(self) -> None:
        super().__init__()
        self._ids: Sequence[int] = ()
        self._pieces: Sequence[bytes] = ()
        self._vectors: Mapping[int, Sequence[float]] = {}
        self._stage: Stage = "tokens"
        self._chip_cells = 0

    def show(self, shown: Shown, stage: Stage) -> None:
        ids, pieces, self._vectors = shown.ids, shown.pieces, shown.model.rows
        self._ids, self._pieces, self._stage = ids, pieces, stage
        widest = max((cell_len(piece_label(p)) for p in set(pieces[:_MEASURED])), default=0)
        self._chip_cells = min(max(widest, len(t("pipeline.column.token"))), _MOST_CHIP_CELLS)
        self.virtual_size = Size(0, len(ids))
        self.refresh()

    def heading(self) -> Content:
        token, token_id = t("pipeline.column.token"), t("pipeline.column.id").rjust(_ID_CELLS)
        if self._stage == "back":
            columns = [token_id, t("pipeline.column.bytes").ljust(_HEX_CELLS), token]
        else:
            columns = [token.ljust(self._chip_cells), token_id, t("pipeline.column.vector")]
            columns = columns[: self._columns]
        return Content.styled((" " * len(_ARROW[0])).join(columns), "italic $text-muted")

    @property
    def _columns(self) -> int:
        return {"tokens": 1, "ids": 2}.get(self._stage, 3)

    def _row(self, index: int) -> Content:
        token, piece = self._ids[index], self._pieces[index]
        chip = Content.styled(piece_label(piece), chip_style(index))
        token_id = Content.styled(f"{token:>{_ID_CELLS}}", "bold")
        if self._stage == "back":
            data = Content(hex_bytes(piece)).truncate(_HEX_CELLS, ellipsis=True, pad=True)
            return Content.assemble(token_id, _ARROW, data, _ARROW, chip)
        chip = chip.truncate(self._chip_cells, ellipsis=True)
        columns = [chip + " " * (self._chip_cells - chip.cell_length), token_id]
        if self._stage == "vectors":
            columns.append(self._vector(token))
        return Content.styled(*_ARROW).join(columns[: self._columns])

    def _vector(self, token: int) -> Content:
        used = self._chip_cells + _ID_CELLS + 2 * len(_ARROW[0]) + 2
        if token not in self._vectors:
            return Content.styled(t("pipeline.column.no_vector", id=token), "$text-muted")
        return numbers(self._vectors[token], max(self.scrollable_content_region.width - used, 1))

    def render_line(self, y: int) -> Strip:
        index, width = y + self.scroll_offset.y, self.size.width
        if index >= len(self._ids):
            return Strip.blank(width, self.rich_style)
        row = self._row(index)
        strips = Content.to_strips(self, row, max(row.cell_length, width), 1, self.visual_style)
        return strips[0].adjust_cell_length(width, self.rich_style)
