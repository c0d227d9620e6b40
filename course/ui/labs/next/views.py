"""The Write mode, as lines for a given room."""

from collections.abc import Callable
from dataclasses import replace

from textual.content import Content
from textual.geometry import Size

from course.i18n import t
from course.labs.model_lab import chance
from course.labs.next.lab import TEMPERATURES, NextLab
from course.labs.next.writing import PICKS, Writing
from course.model.results import CANDIDATES, Prediction, Token
from course.ui.labs.columns import side_by_side
from course.ui.labs.model_widget import clickable
from course.ui.labs.token_bars import (
    NEXT_MARK,
    Bar,
    chart,
    chip,
    last_rows,
    odds_bars,
)

GAP = Content()
# From this many rows there are blank ones between the parts, and from this many columns, a tree.
AIRY, _WIDE = 13, 120
_TRAIL = 44
_COMPARED_HEATS, _LEAST_COMPARED = (0.5, 1, 2), 5


def text_rows_in(room: Size) -> int:
    return 5 if room.height > 2 * AIRY else 2


def bar_count(room: Size) -> int:
    """How many tokens `writing` lists: the text, the other tokens and the dial take the rest."""
    gaps = 2 if room.height >= AIRY else 0
    return max(min(room.height - text_rows_in(room) - 2 - gaps, CANDIDATES), 1)


def writing(
    lab: NextLab,
    shown: Writing,
    room: Size,
    row: int,
    has_branch: Callable[[Token], bool],
    offer: Content | None,
) -> list[Content]:
    tokens = (*shown.prompt, *shown.written)
    parts = [chip(token, index) for index, token in enumerate(tokens)]
    for index in range(len(shown.prompt), len(parts)):
        parts[index] = clickable(
            parts[index].stylize("bold underline"), f"undo({len(parts) - index})"
        )
    text = last_rows(
        [*parts, *[NEXT_MARK] * (not shown.stopped)], room.width - 1, text_rows_in(room)
    )
    text = [line.pad_left(1) for line in text] + [GAP] * (text_rows_in(room) - len(text))
    gap, count = [GAP] * (room.height >= AIRY), bar_count(room)
    width = room.width - _TRAIL - 3 if room.width >= _WIDE else room.width
    if shown.stopped:
        back = Content.assemble(("⌫", "bold $accent"), " ", t("next.other_branch"))
        ways = [clickable(back, "undo(1)"), *([offer] if offer else [])]
        body = [GAP, *(way.pad_left(2) for way in ways)]
    elif lab.is_asking(shown):
        choices = (shown.candidates[rank - 1] for rank in shown.choices())
        bars = [
            Bar(chip(token, n - 1), 0, "?", str(n), action=f"choose({n})")
            for n, token in enumerate(choices, 1)
        ]
        body = chart(bars, width, row)
    else:
        guess = lab.guess_at(shown) if lab.guess_first else None
        *bars, rest = odds_bars(shown.candidates, count)
        for index, token in enumerate(shown.candidates[:count]):
            mark = "›" if has_branch(token) else ""
            if guess and guess.rank == index + 1:
                mark = "✓" if guess.rank == 1 else "✗"
            key = str(index + 1) if index < PICKS else " "
            bars[index] = replace(bars[index], key=key, mark=mark, action=f"choose({index + 1})")
        body = chart([*bars, rest], width, row)
    body += [GAP] * (count + 1 - len(body))
    if width < room.width:
        body = side_by_side(body, _trail(lab, shown, count), width)
    lines = [*text, *gap, *body, *gap, _dial(lab)]
    spare = room.height - len(lines) - 1
    if spare > _LEAST_COMPARED and shown.prediction and not lab.is_asking(shown):
        lines += [GAP, *_at_other_heats(shown.prediction, Size(room.width, spare))]
    return lines


def _at_other_heats(prediction: Prediction, room: Size) -> list[Content]:
    """The same scores at a low, a middle and a high temperature, side by side."""
    width = (room.width - 6) // 3
    cool, middle, hot = (
        [
            Content.styled(f" {t('next.at_heat', n=heat)}", "$text-muted"),
            *chart(odds_bars(prediction.at(heat), room.height - 3), width),
        ]
        for heat in _COMPARED_HEATS
    )
    return side_by_side(cool, side_by_side(middle, hot, width), width)


def _trail(lab: NextLab, shown: Writing, rows: int) -> list[Content]:
    """The tokens written so far, each with the odds that it had."""
    bars = [
        Bar(
            chip(token, len(shown.prompt) + index),
            step.probability if step.rank else 0,
            chance(step.probability) if step.rank else t("next.rare"),
            style="$secondary",
            action=f"undo({len(lab.steps) - index})",
        )
        for index, (step, token) in enumerate(zip(lab.steps, shown.written, strict=False))
    ]
    heading = Content.styled(f" {t('next.trail' if bars else 'next.no_trail')}", "$text-muted")
    return [heading, *chart(bars[-rows:], _TRAIL)]


def _dial(lab: NextLab) -> Content:
    value, effect = lab.heat()
    cells = []
    for index, stop in enumerate(TEMPERATURES if lab.allows("temperature") else ()):
        glyph = "●" if stop == lab.temperature else "━" if stop < lab.temperature else "┄"
        style = "$accent" if stop <= lab.temperature else "$text-muted"
        cells.append(clickable(Content.styled(glyph, style), f"heat_to({index})"))
    label = f" {t('next.label.temperature')} "
    return Content.assemble(label, *cells, (f" {value} ", "bold $accent"), (effect, "$text-muted"))
