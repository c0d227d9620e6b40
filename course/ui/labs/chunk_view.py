"""The chunks themselves, with the damage marked at each cut."""

import re
from collections.abc import Mapping

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from course.budget.cuts import Cutting, Method, Piece
from course.i18n import t
from course.labs.chunking import ChunkingLab, shown_text
from course.ui.labs.columns import side_by_side

Cuttings = Mapping[Method, Cutting]
_WIDEST_TEXT, _WIDE, _RULE = 84, 126, 3
_FIRST_PART, _LAST_PART = re.compile(r"^(?:‹[^›]*›|\w+)"), re.compile(r"(?:‹[^›]*›|\w+)$")


class ChunkView(Widget):
    """Draws from chunk `first` until it is full, so any number of chunks costs the same.

    Where it is wide enough, each way of cutting has a column.
    """

    DEFAULT_CSS = "ChunkView { width: 1fr; height: 1fr; text-wrap: nowrap; }"

    def __init__(self, lab: ChunkingLab) -> None:
        super().__init__()
        self.lab = lab
        self.cuttings: Cuttings = {}
        self.first = 0

    @property
    def pieces(self) -> tuple[Piece, ...]:
        chosen = self.cuttings.get(self.lab.method)
        return chosen.pieces if chosen else ()

    @property
    def _is_wide(self) -> bool:
        return self.size.width >= _WIDE and len(self.cuttings) > 1 and self.lab.allows("method")

    @property
    def _column(self) -> Size:
        if self._is_wide:
            return Size(self.size.width // len(self.cuttings) - _RULE, self.size.height - 1)
        return Size(max(min(self.size.width, _WIDEST_TEXT), 10), self.size.height)

    def show(self, lab: ChunkingLab, cuttings: Cuttings) -> None:
        is_new = not self.pieces or (lab.content, lab.method) != (self.lab.content, self.lab.method)
        self.lab, self.cuttings = lab, cuttings
        if is_new:  # The first damage is what there is to see.
            self.first = next((n for n, piece in enumerate(self.pieces) if lab.faults(piece)), 0)
        self.move(0)

    def move(self, step: int) -> None:
        self.first = max(min(self.first + step, self._last_first()), 0)
        self.refresh()

    def _last_first(self) -> int:
        """The furthest chunk to scroll to: starting later would hide one that there is room for."""
        room = self._column.height
        for index in reversed(range(len(self.pieces))):
            if (room := room - len(self._lines(self.pieces, index))) < 0:
                return min(index + 1, len(self.pieces) - 1)
        return 0

    def on_resize(self) -> None:
        self.move(0)

    def render(self) -> Content:
        if not (self._is_wide and self.pieces):
            return Content("\n").join(self._filled(self.pieces))
        lines: list[Content] = []
        for method, cutting in reversed(list(self.cuttings.items())):
            chosen = method == self.lab.method
            name = f"{'▶ ' * chosen}{t(f'chunking.method.{method}')}"
            heading = Content.styled(name, "bold $accent" if chosen else "bold $text-muted")
            column = [heading, *self._filled(cutting.pieces)]
            lines = side_by_side(column, lines, self._column.width) if lines else column
        return Content("\n").join(lines)

    def _filled(self, pieces: tuple[Piece, ...]) -> list[Content]:
        """Another way of cutting starts about as far into the document as the chosen one."""
        lines: list[Content] = []
        for index in range(self.first * len(pieces) // max(len(self.pieces), 1), len(pieces)):
            if len(lines) >= self._column.height:
                break
            lines += self._lines(pieces, index)
        return lines[: self._column.height]

    def _lines(self, pieces: tuple[Piece, ...], index: int) -> list[Content]:
        width, height = self._column
        # Two rows are kept for the cut and what follows it: that is what there is to see.
        return [*_body(pieces[index], width, max(height - 2, 3)), self._cut(pieces, index, width)]

    def _cut(self, pieces: tuple[Piece, ...], index: int, width: int) -> Content:
        piece = pieces[index]
        title = t("chunking.cut", number=index + 1, total=len(pieces), n=piece.tokens)
        faults = "".join(f" ✗ {fault}" for fault in self.lab.faults(piece))
        line = Content.assemble((f"└ {title}", "$accent"), (faults, "bold $error"), " ")
        rule = Content.styled("─" * (width - line.cell_length), "$text-muted")
        return (line + rule).truncate(width, ellipsis=line.cell_length > width + 1)

    def on_mouse_scroll_down(self) -> None:
        self.move(1)

    def on_mouse_scroll_up(self) -> None:
        self.move(-1)


def _body(piece: Piece, width: int, most: int) -> list[Content]:
    """A chunk, wrapped. One that is too long for `most` rows loses its middle."""
    characters, room = piece.data.decode(errors="surrogateescape"), width * most
    repeated = len(piece.data[: piece.repeated].decode(errors="surrogateescape"))
    if len(characters) > 2 * room:
        characters, repeated = characters[:room] + characters[-room:], min(repeated, room)
    old, new = (
        shown_text(part.encode(errors="surrogateescape"))
        for part in (characters[:repeated], characters[repeated:])
    )
    text = Content.assemble((old, "underline $secondary"), new)
    for damage, part in ((piece.at_start, _FIRST_PART), (piece.at_end, _LAST_PART)):
        if damage and (match := part.search(text.plain)):
            text = text.stylize("reverse $error", *match.span())
    lines = text.wrap(width)
    if len(lines) > most:
        tail = (most - 1) // 2
        return [*lines[: most - 1 - tail], Content.styled("⋮", "$text-muted"), *lines[-tail:]]
    return lines
