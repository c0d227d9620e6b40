"""Shares out a lab's room among its blocks. Where it is short, the least needed goes first."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from textual.geometry import Region, Size

from course.labs.actions import View
from course.labs.blocks import Block, Box, Need, Tabs, Text
from course.labs.controls import TextControl
from course.ui.blocks import drawing_of
from course.ui.blocks.drawing import Drawing
from course.ui.blocks.form import FormDrawing, form_width

# Between the settings and what is beside them: a rule and a blank.
GUTTER = 2
# An EXTRA block is worth its room only with so many rows of its body on show.
_LEAST_EXTRA = 5
_BOX_EDGES = 4
_TALL = 32


@dataclass(eq=False)
class Placed:
    # Stays the same from one view to the next, so that a block keeps its pointer and scrolling.
    key: str
    drawing: Drawing[Any]
    region: Region = field(default_factory=Region)

    @property
    def fixed(self) -> int:
        return len(self.drawing.head) + len(self.drawing.foot)

    @property
    def body_rows(self) -> int:
        return max(self.region.height - self.fixed, min(self.region.height, 1))

    @property
    def hidden_rows(self) -> int:
        return 0 if self.drawing.stretches else max(self.drawing.full - self.body_rows, 0)

    @property
    def need(self) -> Need:
        need: Need = self.drawing.block.need
        return need

    @property
    def least(self) -> int:
        least = self.drawing.least
        if self.need == Need.EXTRA:
            least = min(self.drawing.full, max(least, _LEAST_EXTRA))
        return self.fixed + least

    @property
    def full(self) -> int:
        return self.fixed + self.drawing.full


@dataclass(eq=False)
class _Columns:
    """The settings and what is beside them, as one item of the stack."""

    left: list[Placed]
    right: list[Placed]
    need: Need = Need.ESSENTIAL

    def _tallest(self, need: Need, size: str) -> int:
        columns = (self.left, self.right)
        return max(sum(getattr(one, size) for one in c if one.need >= need) for c in columns)

    @property
    def least(self) -> int:
        return self._tallest(Need.ESSENTIAL, "least")

    @property
    def full(self) -> int:
        return self._tallest(Need.USEFUL, "full")

    @property
    def with_extras(self) -> int:
        gaps = sum(one.need == Need.EXTRA for one in self.right)
        return self._tallest(Need.EXTRA, "full") + gaps


class _BoxDrawing(Drawing[Box]):
    """Keeps the room for a text box, which is a widget."""

    stretches = True

    def body(self, top: int, rows: int, pointer: int | None) -> Sequence[Any]:
        return ()


@dataclass
class Layout:
    size: Size = field(default_factory=Size)
    placed: list[Placed] = field(default_factory=list)
    # Where the rule between the two columns goes.
    rule: Region = field(default_factory=Region)


def lay_out(view: View, size: Size, before: Layout) -> Layout:
    """A drawing of `before` is used again if its block has not changed."""
    has_form = bool(view.rows or view.givens)
    places = {block.place for block in view.blocks}
    is_split = "beside" in places and (has_form or "side" in places)
    left = max(form_width(view), size.width // 3 if "side" in places else 0)
    left = min(left, size.width // 2 + 5) if is_split else size.width
    widths = {"side": left, "beside": size.width - left - GUTTER if is_split else size.width}
    earlier = {one.key: one.drawing for one in before.placed}
    stacks: dict[str, list[Placed]] = {"above": [], "side": [], "beside": [], "below": []}
    if has_form:
        stacks["side"].append(Placed("form", FormDrawing(view, min(left - 1, 60))))
    for key, block in _keyed(view.blocks):
        # The last cell is for a scroll bar.
        width = max(widths.get(block.place, size.width) - 1, 1)
        drawing = earlier.get(key)
        if isinstance(block, Box):
            action = view.actions[block.control]
            assert isinstance(action.asks, TextControl)
            rows = 3 if size.height < _TALL else 5
            if action.asks.is_one_line:  # One that wraps would show only its end.
                rows = 1 if len(action.value) < width - _BOX_EDGES else 2
            drawing = _BoxDrawing(block, width)
            drawing.full = rows
        elif not drawing or drawing.block is not block or drawing.width != width:
            drawing = drawing_of(block, width)
        stacks[block.place].append(Placed(key, drawing))
    layout, columns = Layout(size), _Columns(stacks["side"], stacks["beside"])
    middle: list[Placed | _Columns] = [columns] if is_split else [*columns.left, *columns.right]
    whole = size.region
    if size.height > 15 and not view.lab.on_page:
        whole = whole.shrink((1, 0, 0, 0))
    for item, region in _stacked([*stacks["above"], *middle, *stacks["below"]], whole):
        if isinstance(item, Placed):
            stack = [(item, region)]
        else:
            first, rest = region.split_vertical(left)
            layout.rule, second = rest.split_vertical(1)[0], rest.split_vertical(GUTTER)[1]
            stack = [*_stacked(item.left, first), *_stacked(item.right, second)]
        for placed, its_region in stack:
            placed.region = its_region
            layout.placed.append(placed)
    return layout


def _keyed(blocks: Sequence[Block]) -> Iterator[tuple[str, Block]]:
    seen: Counter[str] = Counter()
    for block in blocks:
        name = block.control if isinstance(block, Box) else block.name
        key = f"{type(block).__name__} {name} {block.picks if isinstance(block, Tabs) else ''}"
        seen[key] += 1
        yield f"{key} {seen[key]}", block


def _stacked(items: Sequence[Any], room: Region) -> Iterator[tuple[Any, Region]]:
    kept = [item for item in items if item.need > Need.EXTRA and item.full]
    for item in reversed(kept.copy()):
        if item.need < Need.ESSENTIAL and sum(one.least for one in kept) > room.height:
            kept.remove(item)
    rows = {item: item.least for item in kept}
    gaps: set[Any] = set()

    def spare() -> int:
        return room.height - sum(rows.values()) - len(gaps)

    def grow(limits: dict[Any, int]) -> None:
        while spare() > 0 and (short := [one for one in limits if rows[one] < limits[one]]):
            rows.update({one: rows[one] + 1 for one in short[: spare()]})

    def space_out() -> None:
        listed = [item for item in items if item in rows]
        wanted = {b for a, b in pairwise(listed) if _stand_apart(a, b)}
        if len(wanted - gaps) <= spare():
            gaps.update(wanted)

    while spare() < 0 and rows[tallest := max(kept, key=rows.__getitem__)] > 1:
        rows[tallest] -= 1
    # Blanks between blocks come before the end of a long list, which can scroll.
    grow({item: min(item.full, max(room.height // 2, item.least)) for item in kept})
    if room.height > 15:
        space_out()
    grow({item: item.full for item in kept})
    space_out()
    for item in items:
        if item.need == Need.EXTRA and 0 < item.least < spare():
            gaps.add(item)
            rows[item] = min(item.full, spare())
    grow({item: item.with_extras for item in kept if isinstance(item, _Columns)})
    y = room.y
    for item in (item for item in items if item in rows):
        y += item in gaps and y > room.y
        yield item, Region(room.x, y, room.width, rows[item]).intersection(room)
        y += rows[item]


def _stand_apart(first: Any, second: Any) -> bool:
    """A line of text belongs with what follows it, and so do tabs."""
    if not (isinstance(first, Placed) and isinstance(second, Placed)):
        return True
    block = first.drawing.block
    is_lead = isinstance(block, Tabs) or (isinstance(block, Text) and first.full == 1)
    return not is_lead or bool(second.drawing.block.title)
