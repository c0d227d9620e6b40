"""Paints the text as chips between chunk walls, at rest or on the move."""

from functools import lru_cache
from itertools import pairwise

from rich.cells import cell_len
from textual.color import Color
from textual.geometry import Offset, Region

from course.bpe.trace import WALL
from course.labs.bpe.narration import Span
from course.labs.bpe.report import focus
from course.text.chips import chip_gap
from course.text.display import hex_bytes, piece_label
from course.ui.labs.bpe.canvas import Canvas, fit
from course.ui.labs.bpe.ink import LIT, style
from course.ui.labs.bpe.scene import Scene, between
from course.ui.labs.bpe.tape import ByteRow, Tape, tape_for

# Seams up to this number are closed in the stages before the merges: text, chunks, bytes.
_LEVELS = {-3: WALL, -2: WALL - 1, -1: 0}
# How far past a row's ends a piece is followed, to know its colour and whether it is lit.
_MARGIN = 48
_EIGHTHS = " ▏▎▍▌▋▊▉"


@lru_cache(maxsize=4096)
def chip_label(piece: bytes) -> str:
    """Like any chip's, but bare hex for part of a character, which is drawn above it."""
    label = piece_label(piece)
    return hex_bytes(piece) if label == f"‹{hex_bytes(piece)}›" else label


def view_top(scene: Scene, tape: Tape) -> int:
    if scene.top is not None:
        return scene.top
    top = tape.top_for(focus(scene.shown, scene.run))
    if scene.motion and scene.beat == "count":
        return between(tape.top_for(focus(scene.motion.before, scene.run)), top, scene.along)
    return top


def _width(row: ByteRow, start: int, end: int) -> int:
    left, right = row.cells(start, end)
    return right - left


class Pieces:
    def __init__(self, canvas: Canvas, scene: Scene, area: Region) -> None:
        self._canvas, self._scene, self._area = canvas, scene, area
        self._ink, self._trace = scene.ink, scene.run.trace
        self._tape = tape_for(scene.run, area.width, area.height)
        self.rows = self._tape.rows_from(view_top(scene, self._tape))
        # Where the new token sets off from, on its way to the vocabulary.
        self.launch: Offset | None = None
        # Pieces are drawn as they are at `_fine`, gathered `_closed` of the way into `_coarse`.
        self._fine = self._coarse = _LEVELS.get(scene.position, scene.position)
        self._closed = 1.0
        self._dim = 0.0
        if scene.is_merging:
            self._coarse += 1
            self._closed = {"light": 0, "close": scene.along, "land": 1}[scene.beat]
            fade = {"light": scene.along, "close": 1, "land": 1 - scene.along}[scene.beat]
            self._dim = round(0.6 * fade, 1)
        elif scene.motion and scene.beat == "slide":
            before = scene.motion.before.position(scene.run)
            start, end = _LEVELS.get(before, before), self._fine
            self._fine, self._coarse = sorted((start, end))
            self._closed = scene.along if end > start else 1 - scene.along
        self._gap = chip_gap()
        self._is_merging, self._shows_winner = scene.is_merging, scene.shows_winner
        pointed = scene.is_asking and scene.cursor is not None
        self._pointed = scene.run.choices(scene.position)[scene.cursor or 0] if pointed else None

    def paint(self) -> None:
        area, tape = self._area, self._tape
        lines = tape.spacing.lines
        widest = max(row.rights[-1] for row in self.rows) if tape.is_whole else area.width
        self._x = area.x + max(min((area.width - widest) // 2, tape.width - widest), 0)
        self._y = area.y + max(area.height - len(self.rows) * lines, 0) // 2 + (lines > 1)
        for row in self.rows:
            if self._coarse == WALL:
                self._text_row(row, widest if tape.is_whole else tape.width)
            else:
                self._chip_row(row)
            self._y += lines
        if not tape.is_whole:
            self._scrollbar()

    def _spans_over(self, row: ByteRow, level: int) -> list[Span]:
        """The pieces of a row, with those of the same chunks in the rows around it."""
        seams, start, end = self._trace.seams, row.start, row.end
        while seams[start] != WALL and row.start - start < _MARGIN:
            start -= 1
        while seams[end] != WALL and end - row.end < _MARGIN:
            end += 1
        return self._trace.spans(level, start, end)

    def _chip_row(self, row: ByteRow) -> None:
        canvas, seams = self._canvas, self._trace.seams
        lit = self._lit(row)
        for start, end in self._spans_over(row, self._coarse):
            if end <= row.start or start >= row.end:
                continue
            left, right = row.cells(start, end)
            if start > row.start and seams[start] == WALL:
                self._wall(left, self._ink.muted)
            elif start > row.start and self._gap != " ":
                canvas.put(self._x + left - 1, self._y, self._gap, self._ink.pen(self._ink.faint))
            self._group(row, start, end, any(a <= start < b for a, b in lit))
            if self._scene.position >= 0:
                area = Region(self._x + left, self._y, right - left, 1)
                canvas.on_click(area, f"tree({max(start, row.start)})")
        if row.end < self._tape.size and seams[row.end] == WALL:
            self._wall(row.rights[-1] + self._tape.spacing.wall, self._ink.muted)
        if self._tape.spacing.lines > 1:
            if not self._is_merging or self._closed < 1:
                for span in lit:
                    self._bracket(row, *span)
            if self._fine < WALL - 1 and not self._scene.run.is_ascii:
                self._characters(row)
        has_ids = self._scene.lab.has_stages and self._fine == self._scene.run.total
        if has_ids and self._tape.spacing.lines == 3:
            self._ids(row)

    def _lit(self, row: ByteRow) -> list[Span]:
        """Each place of the winning pair, or of the one that a prediction is pointing at."""
        if not (self._shows_winner or self._pointed):
            return []
        data, seams, step = self._trace.data, self._trace.seams, self._fine
        if self._pointed:
            found = [
                (start, end)
                for (start, seam), (_, end) in pairwise(self._spans_over(row, step))
                if seams[seam] != WALL and (data[start:seam], data[seam:end]) == self._pointed.pair
            ]
        else:
            found = [
                (a, b) for a, b in self._spans_over(row, step + 1) if step + 1 in seams[a:b][1:]
            ]
        return [(start, end) for start, end in found if start < row.end and end > row.start]

    def _fill(self, start: int, end: int) -> Color:
        step = self._trace.born(start, end)
        return self._ink.fill(step if self._scene.position >= 0 else 0)

    def _group(self, row: ByteRow, start: int, end: int, lit: bool) -> None:
        """One piece, or the pieces that are on their way to being one."""
        fill = LIT if lit else self._fill(start, end)
        if lit and self._scene.beat == "land":
            fill = LIT.blend(self._fill(start, end), self._scene.along)
        underline = lit and self._tape.spacing.lines == 1
        pen = self._ink.chip(fill, dim=0 if lit else self._dim, underline=underline)
        left, right = row.cells(start, end)
        self._canvas.put(self._x + left, self._y, " " * (right - left), pen)
        inside = (max(start, row.start), min(end, row.end))
        parts = [inside] if self._closed == 1 else self._trace.spans(self._fine, *inside)
        labels = [fit(chip_label(self._trace.data[a:b]), _width(row, a, b)) for a, b in parts]
        # Each label moves from the middle of its own cells to its place in the joined label.
        packed = left + max(right - left - sum(map(cell_len, labels)), 0) // 2
        if lit and self.launch is None:
            self.launch = Offset(self._x + packed, self._y)
        free = left
        for part, label in zip(parts, labels, strict=True):
            own = row.cells(*part)[0]
            x = between(own + (_width(row, *part) - cell_len(label)) // 2, packed, self._closed)
            if part != parts[0] and free < x:
                self._seam(min(max(between(own, packed, self._closed) - 1, free), x - 1), fill)
            free = self._canvas.put(self._x + x, self._y, label, pen) - self._x
            packed += cell_len(label)
        for is_cut, edge in ((start < row.start, left), (end > row.end, right - 1)):
            if is_cut and self._canvas.is_blank(self._x + edge, self._y, 1):
                self._canvas.put(self._x + edge, self._y, "…", pen)

    def _seam(self, x: int, fill: Color) -> None:
        """The gap between two pieces, which narrows by eighths of a cell."""
        gap = _EIGHTHS[round(self._closed * 7)] if self._closed else self._gap
        self._canvas.put(self._x + x, self._y, gap, style(fill, self._ink.background))

    def _text_row(self, row: ByteRow, width: int) -> None:
        """Plain text, or its chunks as they drift apart and take on their chips."""
        ink, opened = self._ink, 1 - self._closed
        parts = self._trace.spans(WALL - 1, row.start, row.end)
        labels = [chip_label(self._trace.data[a:b]) for a, b in parts]
        if self._scene.run.is_training and self._scene.lab.split == "words" and opened < 0.5:
            labels = [f"{label} " for label in labels]
        fill = ink.background.blend(ink.fill(0), opened**3)
        packed = max(width - sum(map(cell_len, labels)), 0) // 2
        for part, label in zip(parts, labels, strict=True):
            left, right = row.cells(*part)
            shown = label.replace("␣", " ") if opened < 0.5 else label
            size = cell_len(label)
            x, room = between(packed, left, opened), between(size, right - left, opened)
            pen = style(ink.foreground, fill, opened < 0.5)
            self._canvas.put(self._x + x, self._y, " " * room, pen)
            self._canvas.put(self._x + x + max(room - size, 0) // 2, self._y, shown, pen)
            if part[0] > row.start and opened > 0.8:
                self._wall(x, ink.background.blend(ink.muted, opened**3))
            packed += size

    def _wall(self, left: int, colour: Color) -> None:
        x = self._x + left - 1 - self._tape.spacing.wall // 2
        self._canvas.put(x, self._y, "┃", self._ink.pen(colour))

    def _bracket(self, row: ByteRow, start: int, end: int) -> None:
        left, right = row.cells(start, end)
        below = self._tape.spacing.lines == 3
        corners = "╰╯" if below else "╭╮"
        if self._is_merging:
            pinch = round(self._closed * max(right - left - 3, 0) / 2)
            left, right = left + pinch, right - pinch
        line = (corners[0] if start >= row.start else "") + "─" * (right - left)
        line = line[: right - left - 1] + (corners[1] if end <= row.end else "─")
        y = self._y + (1 if below else -1)
        self._canvas.put(self._x + left, y, line, self._ink.pen(self._ink.accent, bold=True))

    def _characters(self, row: ByteRow) -> None:
        """Draws a character above its bytes, for as long as they are in different pieces."""
        level = self._coarse if self._closed == 1 else self._fine
        at, data = row.start, self._trace.data
        for char in data[row.start : row.end].decode():
            start, at = at, at + len(char.encode())
            if self._trace.born(start, at) > level:
                left, right = row.cells(start, at)
                label = piece_label(data[start:at])
                pen = self._ink.pen(self._ink.faint)
                self._canvas.put(self._x + left, self._y - 1, f"┌{'─' * (right - left - 2)}┐", pen)
                x = self._x + left + (right - left - cell_len(label)) // 2
                self._canvas.put(x, self._y - 1, label, self._ink.pen(self._ink.foreground))

    def _ids(self, row: ByteRow) -> None:
        for start, end in self._spans_over(row, self._fine):
            if row.start <= start < row.end:
                left, right = row.cells(start, end)
                shown = str(self._scene.run.token_id(*self._trace.span(start, self._fine)))
                if len(shown) <= right - left:
                    x = self._x + left + (right - left - len(shown)) // 2
                    self._canvas.put(x, self._y + 1, shown, self._ink.pen(self._ink.primary))

    def _scrollbar(self) -> None:
        area, size = self._area, self._tape.size
        first = self.rows[0].start * area.height // size
        last = (self.rows[-1].end - 1) * area.height // size
        for line in range(area.height):
            colour = self._ink.primary if first <= line <= last else self._ink.panel
            glyph = "▐" if first <= line <= last else "▕"
            action = f"view({line * size // area.height})"
            self._canvas.put(area.right - 1, area.y + line, glyph, self._ink.pen(colour), action)
