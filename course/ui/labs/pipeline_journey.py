"""The whole pipeline in one picture: each token keeps its column from chip to id to vector."""

from collections.abc import Sequence

from textual.content import Content
from textual.geometry import Size

from course.i18n import t
from course.labs.embeddings import signed
from course.labs.model_lab import chance, is_known
from course.labs.pipeline import PipelineLab, Stage
from course.labs.pipeline_model import ROW_NUMBERS
from course.labs.pipeline_shown import Shown
from course.model.questions import Model
from course.model.results import Candidate, Token
from course.text.display import visible
from course.ui.labs.embeddings import number_style
from course.ui.labs.model_widget import clickable
from course.ui.labs.token_bars import chart, chip, odds_bars

# A row for each of six stages, and one for each arrow between them.
JOURNEY_ROWS = 11
_NAMES = 13
_NUMBER_CELLS = len("+0.00…")
_MOST_BARS = 8
_MOST_SPELLED = 300
_MORE = Content.styled("…", "$text-muted")


def journey(lab: PipelineLab, shown: Shown, model: Model, room: Size) -> list[Content]:
    """Shows of the model only what it has at hand, so that typing never waits for it."""
    width, spare = room.width - _NAMES, max(room.height - JOURNEY_ROWS, 0)
    gap = [Content()] * (spare >= 2 * JOURNEY_ROWS)
    depth = min((spare - 2 * (len(lab.stages) - 1) * len(gap)) // 2, ROW_NUMBERS - 1)
    # At the last stage, the model's answer has been added to the text's own tokens.
    count = len(shown.ids) - (lab.stage == "back" and bool(shown.model.candidates))
    tokens = list(map(Token, shown.ids[: min(count, width)], shown.pieces))
    chips = [chip(token, index) for index, token in enumerate(tokens)]
    widths = [
        max(one.cell_length, _NUMBER_CELLS, len(str(k.id))) + 1
        for one, k in zip(chips, tokens, strict=True)
    ]
    candidates = _known_odds(model, shown.ids[:count]) if shown.model_name else ()
    rows = [_known_row(model, token.id) if shown.model_name else () for token in tokens]

    def columns(cells: Sequence[Content]) -> Content:
        line = Content()
        for cell, cells_wide in zip(cells, widths, strict=True):
            if line.cell_length + cells_wide >= width:
                return line + _MORE
            line += cell + " " * (cells_wide - cell.cell_length)
        return line

    def numbers(place: int, end: str = "") -> Content:
        found = (row[place] if row else None for row in rows)
        return columns(
            [
                _MORE if n is None else Content.styled(signed(n) + end, number_style(n))
                for n in found
            ]
        )

    vectors = [numbers(0, "…")]
    if depth > 1 and any(rows):
        vectors = [numbers(place) for place in range(depth)]
        vectors.append(columns([Content.styled("  …", "$text-muted")] * len(tokens)))
    text = Content.styled(visible(lab.text[:_MOST_SPELLED]), "bold")
    end = Content.styled(visible(lab.text[-_MOST_SPELLED:]), "bold")
    back = end + chip(candidates[0], count) if candidates else _MORE
    drawn: dict[Stage, list[Content]] = {
        "text": [text.truncate(width, ellipsis=True)],
        "tokens": [columns(chips)],
        "ids": [columns([Content.styled(str(token.id), "bold") for token in tokens])],
        "vectors": vectors,
        "next": _odds(candidates, min(depth, _MOST_BARS), width),
        "back": [back if back.cell_length <= width else _MORE + back[1 - width // 2 :]],
    }
    lines: list[Content] = []
    for stage in lab.stages:
        if lines:
            step = t(f"pipeline.step.{stage}")
            arrow = Content.assemble(("↓ ".rjust(_NAMES + 2), "$accent"), (step, "$text-muted"))
            lines += [*gap, arrow, *gap]
        first, *rest = drawn[stage]
        name = f"{'▶' if stage == lab.stage else ' '} {t(f'pipeline.stage.{stage}')}".ljust(_NAMES)
        style = "bold $accent" if stage == lab.stage else "$secondary"
        lines.append(clickable(Content.styled(name, style), f"go_to('{stage}')") + first)
        lines += (line.pad_left(_NAMES) for line in rest)
    return lines


def _odds(candidates: Sequence[Candidate], count: int, width: int) -> list[Content]:
    if count > 1 and candidates:
        return chart(odds_bars(candidates, count), width)
    pairs = (chip(one, n) + f" {chance(one.probability)}   " for n, one in enumerate(candidates))
    line = Content()
    for pair in pairs:
        if line.cell_length + pair.cell_length >= width:
            break
        line += pair
    return [line + _MORE]


def _known_odds(model: Model, ids: list[int]) -> Sequence[Candidate]:
    return model.next(ids).at(1) if ids and is_known(lambda: model.next(ids)) else ()


def _known_row(model: Model, token: int) -> Sequence[float]:
    return model.row(token, ROW_NUMBERS) if is_known(lambda: model.row(token, ROW_NUMBERS)) else ()
