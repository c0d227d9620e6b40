"""A grid of cells to paint on. One grid holds the whole studio, so a token can fly across it."""

from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from rich.cells import cell_len, get_character_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip


class Canvas:
    def __init__(self, width: int, height: int, blank: Style) -> None:
        self.width, self.height = width, height
        # The second half of a wide character is an empty string.
        self._glyphs = [[" "] * width for _ in range(height)]
        self._styles = [[blank] * width for _ in range(height)]
        self._actions: list[tuple[Region, str]] = []
        # The bar of the timeline, which the mouse can drag.
        self.track = Region()

    def put(self, x: int, y: int, text: str, style: Style, action: str = "") -> int:
        """Writes `text`, which must be safe to show, and gives the column after it."""
        cells = _cells(text)
        end = x + len(cells)
        left, right = max(x, 0), min(end, self.width)
        if 0 <= y < self.height and left < right:
            glyphs = self._glyphs[y]
            if not glyphs[left]:
                glyphs[left - 1] = " "
            if right < self.width and not glyphs[right]:
                glyphs[right] = " "
            glyphs[left:right] = cells[left - x : right - x]
            glyphs[left] = glyphs[left] or " "
            if right < end and not cells[right - x]:
                glyphs[right - 1] = " "
            self._styles[y][left:right] = [style] * (right - left)
            if action:
                self.on_click(Region(x, y, len(cells), 1), action)
        return end

    def is_blank(self, x: int, y: int, width: int) -> bool:
        return y < self.height and self._glyphs[y][x : x + width] == [" "] * width

    def on_click(self, region: Region, action: str) -> None:
        self._actions.append((region, action))

    def action_at(self, x: int, y: int) -> str:
        return next((action for area, action in reversed(self._actions) if area.contains(x, y)), "")

    def strips(self) -> list[Strip]:
        return [self._strip(y) for y in range(self.height)]

    def _strip(self, y: int) -> Strip:
        cells = zip(map(id, self._styles[y]), self._glyphs[y], self._styles[y], strict=True)
        runs = (list(run) for _, run in groupby(cells, itemgetter(0)))
        segments = [Segment("".join(map(itemgetter(1), run)), run[0][2]) for run in runs]
        return Strip(segments, self.width)


@lru_cache(maxsize=4096)
def _cells(text: str) -> tuple[str, ...]:
    if text.isascii():
        return tuple(text)
    cells: list[str] = []
    last = 0
    for char in text:
        if width := get_character_cell_size(char):
            last = len(cells)
            cells += [char, ""][:width]
        elif cells:
            cells[last] += char
    return tuple(cells)


def fit(text: str, width: int) -> str:
    """`text`, cut with an ellipsis if it is wider than `width`."""
    if cell_len(text) <= width:
        return text
    cells = _cells(text)[: max(width, 0)]
    # The last cell makes room for the ellipsis, and takes the rest of a wide character with it.
    return "".join(cells[: -1 if cells[-1] else -2]) + "…" if cells else ""


def press(key: str) -> str:
    """The action of a click that stands for `key`."""
    return f"press('{key}')"
