"""Paints a lab's view, and keeps the learner's place in it."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

from textual import events
from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip

from course.errors import UserError
from course.i18n import say, t
from course.labs.actions import Action, View
from course.labs.blocks import Block, Box, Chips, Span, Tabs, Text
from course.labs.lab import Lab
from course.tokens.selection import TokenizerChooser
from course.ui.blocks.drawing import Drawing, fitted, wrapped
from course.ui.blocks.layout import Layout, Placed, lay_out
from course.ui.labs.base import LabWidget
from course.ui.labs.box import LabBox
from course.ui.widgets.bars import bar

_BAR_CELLS = 20


class Picture(LabWidget[Lab]):
    def __init__(self, lab: Lab, chooser: TokenizerChooser) -> None:
        super().__init__(lab, chooser)
        self.view = View(lab, (), {})
        self.arranged = Layout()
        self.boxes: dict[str, LabBox] = {}
        # By each block's key: the place that is pointed at, and the first row on show.
        self.pointers: dict[str, int] = {}
        self._tops: dict[str, int] = {}
        # Lies over the last rows until the next change.
        self._notice = Content()
        self._lines: list[Content] = []
        self._strips: dict[int, Strip] = {}

    @property
    def active(self) -> Placed | None:
        """The block that has the arrow keys."""
        return None

    def show(self, view: View) -> None:
        self._notice = Content.styled(view.waiting, "$text-muted")
        drawn = [block for block in view.blocks if not isinstance(block, Tabs | Box)]
        if view.waiting:
            # What was drawn stays still while the work goes on, and so do its keys.
            moves = {name: a for name, a in self.view.actions.items() if not a.is_setting}
            blocks = view.blocks if drawn else _with_inputs(self.view, view)
            view = replace(view, blocks=blocks, actions={**view.actions, **moves})
        elif view.problem and drawn:
            self._notice = Content.styled(say(view.problem), "$error")
        elif view.problem:
            view = replace(view, blocks=[*view.blocks, _problem_block(view.problem)])
        self.view = view
        self.arrange_blocks()

    def show_progress(self, done: int, total: int) -> None:
        if done and total:
            self.tell(
                Content.styled(f"{self.view.waiting} ", "$text-muted")
                + bar(done, total, _BAR_CELLS)
            )

    def complain(self, error: UserError) -> None:
        self.tell(Content.styled(say(error), "$error"))

    def tell(self, notice: Content) -> None:
        self._notice = notice
        self.paint()

    def on_resize(self) -> None:
        self.arrange_blocks()

    def arrange_blocks(self) -> None:
        if not self.size:
            self.update_keys()
            return
        before = {placed.key: placed.drawing for placed in self.arranged.placed}
        self.arranged = lay_out(self.view, self.size, self.arranged)
        for placed in self.arranged.placed:
            drawing, block = placed.drawing, placed.drawing.block
            if isinstance(block, Box):
                self._place_box(self.boxes[block.control], placed.region)
            elif (earlier := before.get(placed.key)) is not drawing:
                if placed.key == "form" and earlier:
                    self._keep_row(earlier.values, drawing.values)
                elif not earlier or not _keeps_pointer(earlier, drawing):
                    self.pointers.pop(placed.key, None)
                if isinstance(block, Chips) and block.follows in self.boxes:
                    self._follow_cursor(placed, block, self.boxes[block.follows])
                if placed.key not in self.pointers and (row := drawing.resting_row()) is not None:
                    self.reveal(placed, range(row, row + 1))
        if (active := self.active) and active.drawing.values:
            self.reveal(active, active.drawing.rows_of(self.pointer(active)))
        self.paint()

    def _keep_row(self, before: Sequence[Action], after: Sequence[Action]) -> None:
        """Rows come and go with other settings. The pointer stays on its own."""
        names, now = ([row.name for row in rows] for rows in (before, after))
        at = self.pointers.get("form", 0)
        if at < len(names) and names[at] in now:
            self.pointers["form"] = now.index(names[at])

    def _place_box(self, box: LabBox, region: Region) -> None:
        if region != box.place:  # Setting a style lays out the screen again.
            box.place = region
            box.styles.offset = region.offset
            box.styles.width, box.styles.height = region.size

    def _follow_cursor(self, placed: Placed, block: Chips, box: LabBox) -> None:
        """Keeps in view, and describes, the token that is being typed."""
        pieces = block.line.pieces
        if pieces and box.has_focus:
            self.pointers.pop(placed.key, None)
            typed = len(box.before_cursor.encode()) if box.selection.is_empty else 0
            ends = list(accumulate(map(len, pieces))) if typed else []
            placed.drawing.current = min(bisect_left(ends, typed), len(pieces) - 1)

    def pointer(self, placed: Placed) -> int:
        at = self.pointers.get(placed.key, placed.drawing.current or 0)
        return max(min(at, len(placed.drawing.values) - 1), 0)

    def top(self, placed: Placed) -> int:
        return max(min(self._tops.get(placed.key, 0), placed.hidden_rows), 0)

    def roll(self, placed: Placed, rows: int) -> None:
        self._tops[placed.key] = self.top(placed) + rows
        self.paint()

    def reveal(self, placed: Placed, rows: range) -> None:
        top = max(self.top(placed), rows.stop - placed.body_rows)
        self._tops[placed.key] = min(top, rows.start)

    def placed_at(self, event: events.MouseEvent) -> Placed | None:
        x, y = event.get_content_offset_capture(self)
        return next((one for one in self.arranged.placed if one.region.contains(x, y)), None)

    def paint(self) -> None:
        width, height = self.arranged.size  # A lab that is hidden has no size of its own.
        cells: list[list[tuple[int, Content]]] = [[] for _ in range(height)]
        rule, active = self.arranged.rule, self.active if self.has_focus else None
        for y in rule.line_range:
            cells[y].append((rule.x, Content.styled("│", "$panel")))
        for placed in self.arranged.placed:
            drawn = self._drawn(placed, placed is active)
            for y, line in zip(placed.region.line_range, drawn, strict=False):
                cells[y].append((placed.region.x, line))
        lines = [_joined(row) for row in cells]
        if notice := wrapped(self._notice, width)[:height]:
            # Over the last rows, but never over a box.
            boxes = [box.place.y for box in self.boxes.values() if box.place.bottom >= height]
            end = min([height, *boxes])
            band = [fitted(line, width).stylize_before("on $surface") for line in notice]
            lines[max(end - len(band), 0) : end] = band[:end]
        # A key changes a row or two, and painting them all would cost more than the rest.
        for y, line in enumerate(lines):
            if y >= len(self._lines) or not line.is_same(self._lines[y]):
                self._strips.pop(y, None)
                self.refresh(Region(0, y, width, 1))
        self._lines = lines
        self.update_keys()

    def _drawn(self, placed: Placed, is_active: bool) -> list[Content]:
        drawing, top, rows = placed.drawing, self.top(placed), placed.body_rows
        pointer = self.pointer(placed) if is_active and drawing.values else None
        drawing.takes_digits = self.has_focus
        body = list(drawing.body(top, rows, pointer))
        if hidden := placed.hidden_rows:
            style = "$accent" if is_active else "$text-muted"
            marks = {0: "↑" if top else "│", len(body) - 1: "↓" if top < hidden else "│"}
            body = [
                line.truncate(placed.region.width - 1, pad=True)
                + Content.styled(marks.get(n, "│"), style)
                for n, line in enumerate(body)
            ]
        lines = [*drawing.head, *body, *drawing.footer(pointer)]
        return [line.truncate(placed.region.width, ellipsis=True) for line in lines]

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._strips.clear()

    def render_line(self, y: int) -> Strip:
        if y not in self._strips:
            line = self._lines[y] if y < len(self._lines) else Content()
            self._strips[y] = Strip(line.render_segments(self.visual_style, end=""))
        return self._strips[y].adjust_cell_length(self.size.width, self.rich_style)


def _keeps_pointer(before: Drawing[Any], now: Drawing[Any]) -> bool:
    """It stays in a list whose first choices are the same, as after a tick, or whose rows open."""
    is_same_list = list(before.values[:50]) == list(now.values[:50])
    return not now.picks_as_it_moves and (is_same_list or bool(now.block.opens))


def _joined(cells: list[tuple[int, Content]]) -> Content:
    line = Content()
    for x, part in sorted(cells, key=lambda cell: cell[0]):
        line = Content.assemble(line, " " * (x - line.cell_length), part) if x else part
    return line


def _with_inputs(before: View, now: View) -> list[Block]:
    """The tabs and boxes of `now`, around the other blocks of `before`."""
    kept = [] if before.problem else [b for b in before.blocks if not isinstance(b, Tabs | Box)]
    last = [block for block in now.blocks if isinstance(block, Box) and block.is_message]
    return [*(block for block in now.blocks if block not in last), *kept, *last]


def _problem_block(problem: UserError) -> Text:
    from course.model.catalog import MODELS
    from course.model.storage import NeedsModel

    if not isinstance(problem, NeedsModel):
        return Text(Span(say(problem), "warning"), place="beside")
    offer = Span(t("lab.model.get", size=MODELS[problem.name].megabytes), "primary")
    return Text(
        t("lab.model.needed"), notes=[[Span("d ", "accent", bold=True), offer]], place="beside"
    )
