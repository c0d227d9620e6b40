"""What a picture takes, by each provider's published rule as of December 2026.

OpenAI: "Images and vision". Anthropic: "Vision". Google: "Image understanding" and
"Media resolution". A model newer than those pages gets the newest rule of its family.
"""

import re
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor, sqrt

from course.budget.bodies.parts import Image

Size = tuple[int, int]
# The longest side in pixels, and the most patches.
Limits = tuple[int, int | None]


@dataclass(frozen=True)
class ImageRule:
    """`tokens` takes a size and a level of detail. It gives None if it needs the size."""

    published_for: str
    tokens: Callable[[Size | None, str], int | None]


def image_rule(model: str, image: Image) -> ImageRule | None:
    """With no model, that of a usual one of the provider whose shape the picture has."""
    name = (model or _USUAL[image.provider]).lower().replace(".", "-")
    rules = (rule for pattern, rule in _RULES.items() if re.search(rf"\b(?:{pattern})\b", name))
    return next(rules, None)


def _within(size: Size, side: int, measure: Callable[[Size], int] = max) -> Size:
    """Never enlarges."""
    scale = Fraction(side, max(measure(size), side))
    return max(floor(size[0] * scale), 1), max(floor(size[1] * scale), 1)


def _squares(size: Size, side: int) -> int:
    return ceil(size[0] / side) * ceil(size[1] / side)


def _tiles(name: str, base: int, tile: int) -> ImageRule:
    def tokens(size: Size | None, detail: str) -> int | None:
        if detail == "low":
            return base
        return size and base + tile * _squares(_within(_within(size, 2048), 768, min), 512)

    return ImageRule(name, tokens)


def _patches(name: str, multiplier: str, auto: Limits, **levels: Limits) -> ImageRule:
    def tokens(size: Size | None, detail: str) -> int | None:
        if not size:
            return None
        side, budget = levels.get(detail, auto)
        size = _within(size, side)
        if budget and _squares(size, 32) > budget:
            # Shrinks to the budget's area, then until one side is a whole number of patches.
            shrink = sqrt(budget / (size[0] * size[1]))
            scale = min(Fraction(32 * max(floor(n * shrink + 1e-9), 1), n) for n in size)
            size = max(floor(size[0] * scale), 1), max(floor(size[1] * scale), 1)
        return ceil(_squares(size, 32) * Fraction(multiplier))

    return ImageRule(name, tokens)


def _claude(name: str, longest: int, most: int) -> ImageRule:
    def tokens(size: Size | None, detail: str) -> int | None:
        if not size:
            return None
        long, short = max(size), min(size)

        def at(side: int) -> int:
            return _squares((side, max(round(short * side / long), 1)), 28)

        return at(bisect_right(range(1, min(long, longest) + 1), most, key=at))

    return ImageRule(name, tokens)


def _gemini_tiles(size: Size | None, detail: str) -> int | None:
    if fixed := {"low": 64, "medium": 256}.get(detail):
        return fixed
    return size and 258 * (1 if max(size) <= 384 else _squares(size, max(min(size) * 2 // 3, 256)))


def _gemini_levels(size: Size | None, detail: str) -> int:
    return {"low": 280, "medium": 560, "ultra_high": 2240}.get(detail, 1120)


_LOW, _HIGH, _LARGE, _WHOLE = (512, None), (2048, 2500), (6000, 10_000), (65_535, None)
_USUAL = {"openai": "gpt-4o", "anthropic": "claude-sonnet-4-5", "google": "gemini-2.5-flash"}
# The first pattern that matches a model's name decides.
_RULES = {
    "gpt-4o-mini": _tiles("gpt-4o-mini", 2833, 5667),
    "gpt-4-1-mini": _patches("gpt-4.1-mini", "1.62", (2048, 6144)),
    "gpt-4-1-nano": _patches("gpt-4.1-nano", "2.46", (2048, 1536)),
    "(chat)?gpt-4o?": _tiles("gpt-4o", 85, 170),
    "o4-mini": _patches("o4-mini", "1.72", (2048, 1536)),
    "o1|o3": _tiles("o1, o3", 75, 150),
    "gpt-5-mini": _patches("gpt-5-mini", "1.2", (2048, 1536)),
    "gpt-5-nano": _patches("gpt-5-nano", "1.5", (2048, 1536)),
    "gpt-5-[23]": _patches("gpt-5.2", "1.2", (2048, 6144)),
    "gpt-5-4": _patches("gpt-5.4", "1.2", _HIGH, low=(2048, 6144), original=_LARGE),
    "gpt-5-5": _patches("gpt-5.5", "1.2", _LARGE, low=_LOW, high=_HIGH),
    "gpt-5-6": _patches("gpt-5.6", "1.2", _WHOLE, low=_LOW, high=_HIGH),
    "gpt-5": _tiles("gpt-5, gpt-5.1", 70, 140),
    "gpt-6": _patches("gpt-6-astra", "1.2", _WHOLE, low=_LOW, high=(65_535, 2500)),
    r"claude-[34]|claude-[a-z]+-4(?!-[7-9]\b)": _claude("Claude 3–4.6", 1568, 1568),
    "claude": _claude("Claude 4.7+", 2576, 4784),
    "gemini-[12]": ImageRule("Gemini 2", _gemini_tiles),
    "gemini": ImageRule("Gemini 3", _gemini_levels),
}
