"""The words and the measures of a view's blocks, for the macros of `labs/blocks.html`."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup, escape

from course.labs.blocks import Amount, Bar, Bars, Chip, Column, Part, Span, Words, as_text, runs
from course.labs.bpe.narration import narrate
from course.labs.bpe.report import title
from course.text.display import hex_bytes, visible
from course.web import limits
from course.web.html import Stretch, chip_html, percent, track_html
from course.web.lab_fields import choice_key
from course.web.labs import word_map
from course.web.labs.bpe_playback import Playback

# What a browser calls the keys that are not letters. It keeps the space bar for scrolling.
_KEYS = {
    "enter": "Enter",
    "left": "ArrowLeft",
    "right": "ArrowRight",
    "home": "Home",
    "end": "End",
    "plus": "+",
    "minus": "-",
    "backspace": "Backspace",
}
_TICKS = {"all": "✓", "some": "–", "none": ""}
# A row with more characters than this leaves a phone no room for its bar, which goes under it.
_SHORT_ROW = 22


def browser_key(key: str) -> str:
    return _KEYS.get(key, key if len(key) == 1 else "")


def words_html(words: Words, *, lines: bool = False) -> Markup:
    return Markup("").join(
        chip_html(run.piece, run.index, run.heat)
        if isinstance(run, Chip)
        else _span_html(run, lines)
        for run in runs(words)
    )


def _span_html(span: Span, lines: bool) -> Markup:
    if span.box:
        return Markup('<span class="tick ink-{}">{}</span> ').format(span.tone, _TICKS[span.box])
    if span.level is not None:
        return Markup('<i class="level level-{} ink-{}"></i>').format(span.level, span.tone)
    html = escape(visible(span.text, lines=lines))
    marks = {"b": span.bold, "s": span.struck, "u": span.underlined, "mark": span.marked}
    for tag, is_on in marks.items():
        html = Markup(f"<{tag}>{html}</{tag}>") if is_on else html
    return Markup('<span class="ink-{}">{}</span>').format(span.tone, html) if span.tone else html


def tone_of(words: Words) -> str:
    """The first that any of them has."""
    return next((run.tone for run in runs(words) if isinstance(run, Span) and run.tone), "")


def stretches(parts: Sequence[Part], whole: Amount) -> list[Stretch]:
    found, start = [], 0.0
    for part in parts:
        size = part.amount / float(whole or 1)
        found.append(Stretch(part.kind, start, size))
        start += size
    return found


def stretches_of(shape: Bar | Column, whole: Amount) -> list[Stretch]:
    size = min(float(shape.amount) / float(whole or 1), 1)
    return stretches(shape.parts, whole) or [Stretch(shape.tone or "primary", 0, size)]


def full_bar(block: Bars) -> float:
    return float(block.whole or max(block.edge, *(bar.amount for bar in block.bars), 0) or 1)


def is_wordy(block: Bars) -> bool:
    rows = ((bar.label, bar.figure, bar.aside) for bar in block.bars)
    return any(sum(len(as_text(words)) for words in row) > _SHORT_ROW for row in rows)


TEMPLATE_NAMES: dict[str, Any] = {
    **{each.__name__: each for each in (Chip, Playback, Stretch, word_map.placed_words)},
    **{each.__name__: each for each in (choice_key, full_bar, hex_bytes, is_wordy, narrate)},
    **{each.__name__: each for each in (stretches, stretches_of)},
    "bpe_title": title,
    "track": track_html,
    "MAP_SIDE": word_map.SIDE,
    "MAX_UPLOAD_BYTES": limits.MAX_UPLOAD_BYTES,
}
TEMPLATE_FILTERS: dict[str, Any] = {
    "words": words_html,
    "as_text": as_text,
    "tone": tone_of,
    "key": browser_key,
    "percent": percent,
    "kind": lambda value: type(value).__name__,
}
