"""Where a page puts a view's blocks. It is taller than a terminal, and on a phone much narrower."""

from dataclasses import dataclass
from itertools import takewhile

from course.labs.actions import View
from course.labs.blocks import Block, Box, Figures, Need, Tabs, Text, Window

_MOST_PINNED = 3


@dataclass(frozen=True)
class Layout:
    """From top to bottom."""

    tabs: list[Block]
    # The figures that lead the picture, which stay in view while settings are changed.
    pinned: list[Block]
    above: list[Block]
    # Next to the settings where there is room.
    beside: list[Block]
    side: list[Block]
    below: list[Block]
    # Folded away on a phone.
    extra: list[Block]

    @property
    def has_picture_beside(self) -> bool:
        return not all(isinstance(block, Text) for block in self.beside)


def layout_of(view: View) -> Layout:
    shown = [block for block in view.blocks if block.need > Need.EXTRA]
    messages: list[Block] = [
        block for block in shown if isinstance(block, Box) and block.is_message
    ]
    above, beside, side, below = (
        [block for block in shown if block.place == place and block not in messages]
        for place in ("above", "beside", "side", "below")
    )
    tabs = _take(above, Tabs)
    pinned = _take_pinned(above) if view.rows else []
    if view.rows and (beside or messages):
        top = _take(above, Tabs, Box, Text, Figures, Window)
        # A message's box keeps its parent whatever else is shown, or its text would be lost.
        above, beside = top, [*above, *messages, *beside]
    else:
        above += messages
    extra = [block for block in view.blocks if block.need == Need.EXTRA]
    return Layout(tabs, pinned, above, beside, side, below, extra)


def _take(blocks: list[Block], *kinds: type[Block]) -> list[Block]:
    """Removes the leading blocks of these kinds."""
    taken = list(takewhile(lambda block: isinstance(block, kinds), blocks))
    del blocks[: len(taken)]
    return taken


def _take_pinned(blocks: list[Block]) -> list[Block]:
    leading = _take(blocks[:_MOST_PINNED], Text, Window, Figures)
    pinned = leading if any(isinstance(block, Window) for block in leading) else leading[:1]
    del blocks[: len(pinned)]
    return pinned
