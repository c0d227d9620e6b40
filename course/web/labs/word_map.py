"""Places words on a square map so that no label covers another, even on a phone."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from course.labs.bpe.narration import short_label
from course.model.results import FlatMap, Token

# In pixels: the smallest that the map is drawn, and a label's letters. A larger map has more room.
_SIDE, _LETTER, _LINE, _GAP = 310, 8, 16, 8
_MARGIN = 0.07
_RISES = sorted(range(-20, 21), key=abs)

Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Word:
    label: str
    # Of its dot, as shares of the map's side.
    x: float
    y: float
    # From the dot to the nearer end of its label, in pixels.
    across: int
    down: int
    is_asked: bool


def placed_words(flat: FlatMap, asked: Sequence[Token]) -> list[Word]:
    if not flat.points:
        return []
    xs, ys = [point.x for point in flat.points], [-point.y for point in flat.points]
    # One scale for both directions, or distances would mislead.
    scale = (1 - 2 * _MARGIN) / (max(max(xs) - min(xs), max(ys) - min(ys)) or 1)
    xs, ys = ([0.5 + (v - (max(vs) + min(vs)) / 2) * scale for v in vs] for vs in (xs, ys))
    taken = [(x * _SIDE - 4, y * _SIDE - 4, 8.0, 8.0) for x, y in zip(xs, ys, strict=True)]
    words, ids = [], {token.id for token in asked}
    for point, x, y in zip(flat.points, xs, ys, strict=True):
        label = short_label(point.piece)
        across, down, box = _free_place(x * _SIDE, y * _SIDE, len(label) * _LETTER, taken)
        taken.append(box)
        words.append(Word(label, x, y, across, down, point.id in ids))
    return words


def _free_place(x: float, y: float, width: int, taken: Sequence[Box]) -> tuple[int, int, Box]:
    sides = (_GAP, -_GAP) if x < _SIDE / 2 else (-_GAP, _GAP)
    places = []
    for rise, across in product(_RISES, sides):
        down, left = rise * _LINE // 2, x + across - width * (across < 0)
        top = y + down - _LINE / 2
        if 0 <= left <= _SIDE - width and 0 <= top <= _SIDE - _LINE:
            places.append((across, down, (left, top, float(width), float(_LINE))))
    free = (place for place in places if not any(_overlap(place[2], box) for box in taken))
    return next(free, places[0])


def _overlap(a: Box, b: Box) -> bool:
    return all(a[n] < b[n] + b[n + 2] and b[n] < a[n] + a[n + 2] for n in (0, 1))
