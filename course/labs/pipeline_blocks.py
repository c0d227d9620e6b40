"""The pipeline's picture: the whole flow, with a closer look at the present stage."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from course.i18n import t
from course.labs.blocks import Bars, Block, Chip, Chips, Need, Span, Table, TableRow, Text, Words
from course.labs.pipeline_model import ROW_NUMBERS
from course.labs.pipeline_shown import Shown
from course.labs.token_blocks import chance, numbers, odds_bars, on_one_line, signed, strip
from course.model.questions import Model, model_for
from course.model.storage import NeedsModel
from course.slow_work import at_hand
from course.text.chipline import ChipLine
from course.text.display import hex_bytes
from course.tokens.selection import TokenizerChooser

if TYPE_CHECKING:
    from course.labs.pipeline import PipelineLab

_MOST_COLUMNS, _MOST_ROWS, _MOST_SPELLED = 24, 500, 60
_MORE = Span("…", "muted")


def blocks(lab: "PipelineLab", shown: Shown, chooser: TokenizerChooser) -> Iterator[Block]:
    label = lab.label(chooser, shown)
    if lab.special and lab.mode in ("steps", "units"):
        label += f", {t('pipeline.special_on')}"
    if isinstance(shown.model.refusal, NeedsModel) and shown.problem:
        yield Text(Span(t("pipeline.needs_model"), "warning"))
    elif shown.problem:
        yield Text(Span(shown.problem, "bad"))
    if lab.mode == "steps" and lab.text:
        yield _flow(lab, shown, model_for(chooser))
    yield Text(shown.caption, Span(label, "secondary"), is_caption=True)
    if lab.mode == "units":
        for title, pieces in lab.units(shown.pieces):
            yield Chips(ChipLine(pieces), title=title)
    elif shown.ids and lab.mode != "steps":
        yield _looked_up(shown)
    elif shown.ids and lab.stage != "text":
        yield from _detail(lab.stage, shown)


def _flow(lab: "PipelineLab", shown: Shown, model: Model) -> Table:
    """Each token keeps its column from chip to id to vector.

    It shows of the model only what is at hand, so that typing never waits for it.
    """
    # At the last stage, the model's answer has been added to the text's own tokens.
    ids = shown.ids[:-1] if lab.stage == "back" and shown.model.candidates else shown.ids
    first = ids[:_MOST_COLUMNS]
    has_next = shown.model_name and "next" in lab.stages
    prediction = at_hand(lambda: model.next(ids)) if has_next else None
    odds = prediction.at(1) if prediction else ()
    rows = [at_hand(partial(model.row, n, ROW_NUMBERS)) if shown.model_name else () for n in first]
    ending = lab.text if len(lab.text) <= _MOST_SPELLED else f"…{lab.text[-_MOST_SPELLED:]}"
    likeliest: list[str | Chip] = []
    for n, token in enumerate(odds[:4]):
        likeliest += [Chip(token.piece, n), f" {chance(token.probability)} · "]
    answer = [Chip(odds[0].piece, len(ids))] if odds else []
    more: list[Words] = [_MORE] if len(ids) > len(first) else []
    cells: dict[str, list[Words]] = {
        "text": [Span(on_one_line(lab.text, 4 * _MOST_SPELLED), bold=True)],
        "tokens": [*map(Chip, shown.pieces, range(len(first))), *more],
        "ids": [*(Span(str(token), bold=True) for token in first), *more],
        "vectors": [
            *(Span(f"{signed(row[0])}…", "primary") if row else _MORE for row in rows),
            *more,
        ],
        "next": [[*likeliest, _MORE]],
        "back": [[Span(on_one_line(ending, 2 * _MOST_SPELLED), bold=True), *answer]],
    }
    reached = lab.stages.index(lab.stage)
    lines = []
    for number, stage in enumerate(lab.stages):
        step = Span(f"↓ {t(f'pipeline.step.{stage}')}", "muted") if number else ""
        if step and not (reached or lab.on_page):
            lines.append(TableRow(["", step]))
        name = Span(t(f"pipeline.stage.{stage}"), "secondary")
        # A lesson may ask to predict what a later stage holds.
        is_ahead = lab.on_page and number > reached and lab.allows("stage")
        lines.append(
            TableRow([name, *([step] if is_ahead else cells[stage])], is_current=number == reached)
        )
    return Table(lines, align="<", name="flow")


def _detail(stage: str, shown: Shown) -> Iterator[Block]:
    if stage == "tokens":
        yield Chips(ChipLine(shown.pieces), name="detail", need=Need.USEFUL)
    elif stage == "next" and shown.model.candidates:
        if looks := shown.model.attention:
            yield looks.chips(name="detail", need=Need.USEFUL)
        bars, title = odds_bars(shown.model.candidates[:4]), t("next.bets_title")
        yield Bars(bars, 1, name="detail", title=title, need=Need.USEFUL)
    elif stage == "back":
        yield _looked_up(shown, name="detail", need=Need.USEFUL)
    elif stage != "next":
        yield _by_token(shown, with_rows=stage == "vectors")


def _by_token(shown: Shown, *, with_rows: bool) -> Table:
    def vector(token: int) -> list[Words]:
        if row := shown.model.rows.get(token):
            return [numbers(row[:7]), strip(row)]
        return [Span(t("pipeline.column.no_vector", id=token), "muted")] if with_rows else []

    rows = [
        TableRow([Chip(piece, n), Span(str(token), bold=True), *vector(token)])
        for n, (token, piece) in enumerate(zip(shown.ids[:_MOST_ROWS], shown.pieces, strict=False))
    ]
    columns = ("token", "id", "vector") if with_rows else ("token", "id")
    headings = [t(f"pipeline.column.{name}") for name in columns]
    return Table(rows, headings, "<><", name="detail", need=Need.USEFUL, notes=_rest(shown))


def _looked_up(shown: Shown, name: str = "", need: Need = Need.ESSENTIAL) -> Table:
    rows = [
        TableRow([Span(str(token), bold=True), Chip(piece, n), Span(hex_bytes(piece), "muted")])
        for n, (token, piece) in enumerate(zip(shown.ids[:_MOST_ROWS], shown.pieces, strict=False))
    ]
    headings = [t(f"pipeline.column.{column}") for column in ("id", "token", "bytes")]
    return Table(rows, headings, "><", name=name, need=need, notes=_rest(shown))


def _rest(shown: Shown) -> list[str]:
    rest = len(shown.ids) - _MOST_ROWS
    return [t("playground.more", n=rest)] if rest > 0 else []
