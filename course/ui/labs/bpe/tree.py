"""A token's merge tree, in a dialog."""

from collections.abc import Iterator
from itertools import islice

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static

from course.i18n import t
from course.labs.bpe.narration import Span, origin, outline, short_label
from course.labs.bpe.run import Run
from course.text.display import hex_bytes
from course.ui.dialogs import Dialog
from course.ui.labs.bpe.canvas import Canvas, fit
from course.ui.labs.bpe.ink import Ink
from course.ui.labs.bpe.pieces import chip_label
from course.ui.widgets.label import Label

_TREE_WIDTH = 72
_MOST_LEAVES = _TREE_WIDTH // 3


class TreeDialog(Dialog[None]):
    """How one token was built. The arrows walk along the tokens of the text."""

    AUTO_FOCUS = "VerticalScroll"
    DEFAULT_CSS = """
    TreeDialog > Vertical { width: 78; max-height: 100%; }
    TreeDialog VerticalScroll { height: auto; max-height: 60vh; margin-top: 1; }
    """
    BINDINGS = [
        Binding("right", "move(1)", "bpe.key.other_token", key_display="←→", priority=True),
        Binding("left", "move(-1)", show=False, priority=True),
        Binding("escape,enter", "cancel", "ui.key.close", priority=True),
    ]

    def __init__(self, run: Run, step: int, at: int) -> None:
        super().__init__("")
        self._run, self._step = run, step
        self._span = run.trace.span(at, step)

    def compose_body(self) -> ComposeResult:
        yield Static(id="around")
        with VerticalScroll():
            yield Static(id="tree")

    def on_mount(self) -> None:
        self._show()

    def action_move(self, direction: int) -> None:
        self._span = next(self._neighbours(direction), self._span)
        self._show()

    def _neighbours(self, direction: int) -> Iterator[Span]:
        start, end = self._span
        while 0 <= (at := end if direction > 0 else start - 1) < len(self._run.trace.data):
            start, end = self._run.trace.span(at, self._step)
            yield start, end

    def _show(self) -> None:
        ink, (start, end) = Ink.of(self.app), self._span
        label = short_label(self._run.trace.data[start:end], 24)
        self.query_one(".heading", Label).update(t("bpe.tree.title", token=label, n=end - start))
        self.query_one("#around", Static).update(self._around(ink))
        self.query_one("#tree", Static).update(draw_tree(self._run, self._span, ink))

    def _around(self, ink: Ink) -> Text:
        """The token among its neighbours."""
        canvas, data = Canvas(_TREE_WIDTH, 1, ink.pen(ink.foreground)), self._run.trace.data
        label = f"▸{short_label(data[slice(*self._span)], 24)}◂"
        left = (_TREE_WIDTH - cell_len(label)) // 2
        right = canvas.put(left, 0, label, ink.pen(ink.accent, bold=True))
        for direction in (-1, 1):
            for start, end in islice(self._neighbours(direction), _TREE_WIDTH // 4):
                label = short_label(data[start:end])
                chip = ink.chip(ink.fill(self._run.trace.parts(start, end)[0]), dim=0.3)
                if direction < 0 and (left := left - cell_len(label) - 1) >= 0:
                    canvas.put(left, 0, label, chip)
                elif direction > 0 and (right := right + cell_len(label) + 1) <= _TREE_WIDTH:
                    canvas.put(right - cell_len(label), 0, label, chip)
        return _as_text(canvas)


def draw_tree(run: Run, span: Span, ink: Ink) -> Text:
    """Branches that hang down to the bytes, or an outline if the token is too long for that."""
    leaves = run.trace.pieces(0, *span) if span[1] - span[0] <= 4 * _MOST_LEAVES else []
    needed = [max(cell_len(chip_label(leaf)), len(hex_bytes(leaf))) + 1 for leaf in leaves]
    if not leaves or sum(needed) > _TREE_WIDTH:
        lines = (
            Text.assemble("  " * depth, (short_label(piece, 24), ink.chip(ink.fill(0))), f" {note}")
            for depth, piece, note in outline(run, span)
        )
        return Text("\n").join(lines)
    spare = min((_TREE_WIDTH - sum(needed)) // len(leaves), 8)
    x, at = (_TREE_WIDTH - sum(needed) - spare * len(leaves)) // 2, span[0]
    edges = {at: x}
    for leaf, width in zip(leaves, needed, strict=True):
        x, at = x + width + spare, at + len(leaf)
        edges[at] = x
    tree = _Tree(run, ink, edges, span)
    return _as_text(tree.canvas)


class _Tree:
    """The token on top and its bytes in a row at the foot. `edges` has each leaf's column."""

    def __init__(self, run: Run, ink: Ink, edges: dict[int, int], root: Span) -> None:
        self._run, self._ink, self._edges = run, ink, edges
        self._foot = 2 * self._height(root)
        self.canvas = Canvas(_TREE_WIDTH, self._foot + 2, ink.pen(ink.foreground))
        self._notes: list[tuple[int, int, str]] = []
        self._draw(root, 0)
        # Last, in whatever room the branches leave: the whole note, or only its number.
        for x, y, note in self._notes:
            for shown in (note, note.split(" ")[-1]):
                if self.canvas.is_blank(x, y, cell_len(shown) + 2):
                    self.canvas.put(x + 1, y, shown, ink.pen(ink.primary))
                    break

    def _height(self, span: Span) -> int:
        return max((self._height(part) + 1 for part in self._run.trace.parts(*span)[1]), default=0)

    def _draw(self, span: Span, top: int) -> int:
        """Draws a piece with all below it and a stem up to line `top`. Gives the stem's column."""
        canvas, ink, line = self.canvas, self._ink, self._ink.pen(self._ink.muted)
        step, parts = self._run.trace.parts(*span)
        piece, y = self._run.trace.data[slice(*span)], self._foot - 2 * self._height(span)
        left, right = (self._edges[at] for at in span)
        if parts:
            stems = [self._draw(part, y + 2) for part in parts]
            middle = (stems[0] + stems[-1]) // 2
            fork = ["┬" if x in stems else "─" for x in range(stems[0], stems[-1] + 1)]
            fork[0], fork[-1] = "╭", "╮"
            fork[middle - stems[0]] = "┼" if middle in stems else "┴"
            canvas.put(stems[0], y + 1, "".join(fork), line)
        else:
            middle = (left + right - 1) // 2
            canvas.put(middle - len(hex_bytes(piece)) // 2, y + 1, hex_bytes(piece), line)
        for above in range(top, y):
            canvas.put(middle, above, "│", line)
        label = fit(chip_label(piece), right - left - 1)
        if right - left > cell_len(label) + 6:
            label = f" {label} "
        x = canvas.put(middle - cell_len(label) // 2, y, label, ink.chip(ink.fill(step)))
        if parts:
            self._notes.append((x, y, origin(self._run, step)))
        return middle


def _as_text(canvas: Canvas) -> Text:
    lines = (
        Text.assemble(*((segment.text, segment.style or "") for segment in strip))
        for strip in canvas.strips()
    )
    return Text("\n", no_wrap=True).join(lines)
