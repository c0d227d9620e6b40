"""The picture of each mode: a text being written, attention, surprises, and two prompts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from course.i18n import t
from course.labs.attention import Attention
from course.labs.blocks import (
    FOR_LARGE_SCREENS,
    Bar,
    Bars,
    Block,
    Chip,
    Chips,
    Need,
    Span,
    Table,
    TableRow,
    Text,
    Words,
    chip_line,
)
from course.labs.next.reading import LEVEL_NAMES, Pair, Surprises, level, odds
from course.labs.next.writing import Step, Writing
from course.labs.token_blocks import bracketed, chance, chips, model_label, odds_bars
from course.model.questions import Model
from course.model.results import Candidate, Prediction, Token
from course.slow_work import at_hand

# The end of a text is what the model goes on from, so that is what stays on show.
_LAST_TOKENS = 60
COMPARED = 6
_HEATS = (0.5, 1, 2)
_KINDS = ("word", "letters", "digits", "other")
_LISTED = 12


def _ending(tokens: Sequence[Token]) -> list[Span | Chip]:
    cut = [Span("… ", "muted")] if len(tokens) > _LAST_TOKENS else []
    return [*cut, *chips(token.piece for token in tokens)[-_LAST_TOKENS:]]


def _source(model: Model) -> Span:
    return Span(model_label(model), "secondary")


def text_so_far(shown: Writing, model: Model) -> Text:
    mark = [] if shown.stopped else [Span(" "), Span(" ? ", "accent", bold=True, marked=True)]
    return Text([*_ending((*shown.prompt, *shown.written)), *mark], _source(model))


def guesses(shown: Writing) -> Bars:
    options = [
        Bar(Chip(shown.candidates[rank - 1].piece, n), 0, "?", value=rank)
        for n, rank in enumerate(shown.choices())
    ]
    return Bars(options, 1, picks="guess", is_question=True)


def picks(shown: Writing, model: Model, listed: int, guessed: int) -> Bars:
    """`guessed` is the rank that the learner took for the first, or 0."""
    candidates = shown.candidates[: max(listed, guessed)]

    def mark(rank: int, token: Token) -> Words:
        if rank == guessed:
            return Span("✓", "good") if rank == 1 else Span("✗", "bad")
        after = None if model.is_live else at_hand(lambda: model.next([*shown.ids, token.id]))
        return "›" if after else ""

    *bars, rest = odds_bars(candidates)
    ranked = enumerate(zip(bars, candidates, strict=True), 1)
    bars = [replace(bar, value=n, aside=mark(n, token)) for n, (bar, token) in ranked]
    return Bars([*bars, rest], 1, picks="pick", is_question=True)


def heats(prediction: Prediction) -> Table:
    columns = [prediction.at(heat)[:COMPARED] for heat in _HEATS]
    rows = [
        TableRow([Chip(each[0].piece, n), *(chance(one.probability) for one in each)])
        for n, each in enumerate(zip(*columns, strict=True))
    ]
    headings = ["", *(t("next.at_heat", n=heat) for heat in _HEATS)]
    return Table(rows, headings, name="heats", place="below", **FOR_LARGE_SCREENS)


def trail(steps: Sequence[Step], shown: Writing) -> Bars:
    bars = [
        Bar(
            Chip(token.piece, index),
            step.probability if step.rank else 0,
            chance(step.probability) if step.rank else t("next.rare"),
            tone="secondary",
        )
        for index, (step, token) in enumerate(
            zip(steps, shown.written, strict=False), len(shown.prompt)
        )
    ]
    title = t("next.trail")
    return Bars(bars[-_LISTED:], 1, name="trail", title=title, place="below", **FOR_LARGE_SCREENS)


def attention(shown: Attention, model: Model) -> Iterator[Block]:
    yield shown.chips(picks="look")
    yield Text(shown.line(), is_caption=True)
    yield Bars(shown.bars(), shown.most.share, need=Need.USEFUL, said=())
    yield Text(Span(t("next.looks_method"), "muted"), _source(model), need=Need.USEFUL)


def surprises(shown: Surprises, model: Model) -> Iterator[Block]:
    tokens = [shown.first, *shown.scored]
    key: list[str | Chip] = [
        Chip(t(f"next.level.{name}").encode(), heat=n) for n, name in enumerate(LEVEL_NAMES)
    ]
    yield Text(key, _source(model), said=[model_label(model)])
    yield Chips(
        chip_line([token.piece for token in tokens]),
        heat=[None, *(level(token.probability) for token in shown.scored)],
        current=shown.index + 1,
        picks="look",
        said=[
            "; ".join(
                f"{bracketed(one)} {odds(one.probability)}" for one in shown.scored[:_LAST_TOKENS]
            )
        ],
    )
    yield Text(shown.line(), is_caption=True)
    listed = shown.instead[:COMPARED]
    yield Bars(_marked(listed, shown.current, "✓"), 1, title=t("next.instead"))
    first = max(min(shown.index - _LISTED // 2, len(shown.scored) - _LISTED), 0)
    bars = [
        Bar(
            Chip(token.piece, heat=level(token.probability)),
            token.bits,
            odds(token.probability),
            aside=Span(f"✓ {t('next.first_choice')}", "good")
            if token.rank == 1
            else [f"{t('next.later_choice', n=token.rank)} ", Chip(token.expected.piece)],
            tone="accent" if index == shown.index else "secondary",
        )
        for index, token in enumerate(shown.scored[first : first + _LISTED], first)
    ]
    title = t("next.each_surprise")
    yield Bars(bars, max(shown.worst.bits, 1), name="each", title=title, **FOR_LARGE_SCREENS)


def _marked(listed: Sequence[Candidate], wanted: Token, mark: str) -> list[Bar]:
    return [
        replace(bar, aside=mark, tone="accent") if token and token.id == wanted.id else bar
        for bar, token in zip_longest(odds_bars(listed), listed)
    ]


def pair(shown: Pair, model: Model, listed: int) -> Iterator[Block]:
    for name, side in zip("AB", shown.sides, strict=True):
        title: list[Span | Chip] = [Span(f"{name} ", "accent", bold=True), *_ending(side.tokens)]
        yield Bars(_marked(side.candidates[:listed], shown.tops[0], "◆"), 1, title=title)
    yield Text(shown.line(), is_caption=True)
    yield Text(_source(model), need=Need.USEFUL)
    rows = [
        TableRow([t(f"next.kind.{kind}"), *(_share(side.candidates, kind) for side in shown.sides)])
        for kind in _KINDS
    ]
    ids = [
        f"{name}: {t('next.reads')} {' '.join(str(token.id) for token in side.tokens[-_LISTED:])}"
        for name, side in zip("AB", shown.sides, strict=True)
    ]
    about = t("next.by_kind", n=len(shown.sides[0].candidates))
    yield Table(rows, ["", "A", "B"], name="kinds", title=about, notes=ids, **FOR_LARGE_SCREENS)


def _share(candidates: Sequence[Candidate], kind: str) -> str:
    """After a trailing space or an odd cut, the odds move to another kind of token."""
    share = sum(token.probability for token in candidates if _kind(token.piece) == kind)
    return chance(share) if share else "—"


def _kind(piece: bytes) -> str:
    if piece.startswith(b" ") and piece.strip():
        return "word"
    text = piece.decode(errors="replace")
    return "letters" if text.isalpha() else "digits" if text.isdigit() else "other"
