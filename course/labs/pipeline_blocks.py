"""The pipeline's picture: the whole flow, with a closer look at the present stage."""

from collections.abc import Iterator
from functools import partial

from course.i18n import t
from course.labs.blocks import (
    Bars,
    Block,
    Chip,
    Chips,
    Need,
    Span,
    Table,
    TableRow,
    Words,
    chip_line,
)
from course.labs.pipeline_shown import MOST_ROWS, ROW_NUMBERS, Shown
from course.labs.token_blocks import chance, numbers, odds_bars, on_one_line, signed, strip
from course.model.questions import Model
from course.slow_work import at_hand
from course.text.display import hex_bytes

_MOST_COLUMNS, _MOST_SPELLED = 24, 60
_MORE = Span("…", "muted")


def stage_cells(text: str, shown: Shown, model: Model) -> dict[str, list[Words]]:
    """Each token keeps its column from chip to id to vector.

    It shows of the model only what is at hand, so that typing never waits for it.
    """
    ids = shown.ids[:-1] if shown.has_answer else shown.ids
    first = ids[:_MOST_COLUMNS]
    prediction = at_hand(lambda: model.next(ids)) if shown.model_name else None
    odds = prediction.at(1) if prediction else ()
    rows = [at_hand(partial(model.row, n, ROW_NUMBERS)) if shown.model_name else () for n in first]
    ending = text if len(text) <= _MOST_SPELLED else f"…{text[-_MOST_SPELLED:]}"
    likeliest: list[str | Chip] = []
    for n, token in enumerate(odds[:4]):
        likeliest += [Chip(token.piece, n), f" {chance(token.probability)} · "]
    answer = [Chip(odds[0].piece, len(ids))] if odds else []
    more: list[Words] = [_MORE] if len(ids) > len(first) else []
    return {
        "text": [Span(on_one_line(text, 4 * _MOST_SPELLED), bold=True)],
        "tokens": [*map(Chip, shown.pieces, range(len(first))), *more],
        "ids": [*(Span(str(token), bold=True) for token in first), *more],
        "vectors": [
            *(Span(f"{signed(row[0])}…", "primary") if row else _MORE for row in rows),
            *more,
        ],
        "next": [[*likeliest, _MORE]],
        "back": [[Span(on_one_line(ending, 2 * _MOST_SPELLED), bold=True), *answer]],
    }


def detail(stage: str, shown: Shown) -> Iterator[Block]:
    if stage == "tokens":
        yield Chips(chip_line(shown.pieces), name="detail", need=Need.USEFUL)
    elif stage == "next" and shown.model.candidates:
        if looks := shown.model.attention:
            yield looks.chips(name="detail", need=Need.USEFUL)
        bars, title = odds_bars(shown.model.candidates[:4]), t("next.bets_title")
        yield Bars(bars, 1, name="detail", title=title, need=Need.USEFUL)
    elif stage == "back":
        yield looked_up(shown, name="detail", need=Need.USEFUL)
    elif stage != "next":
        yield _by_token(shown, with_rows=stage == "vectors")


def _by_token(shown: Shown, *, with_rows: bool) -> Table:
    def vector(token: int) -> list[Words]:
        if row := shown.model.rows.get(token):
            return [numbers(row[:7]), strip(row)]
        return [Span(t("pipeline.column.no_vector", id=token), "muted")] if with_rows else []

    rows = [
        TableRow([Chip(piece, n), Span(str(token), bold=True), *vector(token)])
        for n, (token, piece) in enumerate(zip(shown.ids[:MOST_ROWS], shown.pieces, strict=False))
    ]
    columns = ("token", "id", "vector") if with_rows else ("token", "id")
    headings = [t(f"pipeline.column.{name}") for name in columns]
    return Table(rows, headings, "<><", name="detail", need=Need.USEFUL, notes=_rest(shown))


def looked_up(shown: Shown, name: str = "", need: Need = Need.ESSENTIAL) -> Table:
    rows = [
        TableRow([Span(str(token), bold=True), Chip(piece, n), Span(hex_bytes(piece), "muted")])
        for n, (token, piece) in enumerate(zip(shown.ids[:MOST_ROWS], shown.pieces, strict=False))
    ]
    headings = [t(f"pipeline.column.{column}") for column in ("id", "token", "bytes")]
    return Table(rows, headings, "><", name=name, need=need, notes=_rest(shown))


def _rest(shown: Shown) -> list[str]:
    rest = len(shown.ids) - MOST_ROWS
    return [t("playground.more", n=rest)] if rest > 0 else []
