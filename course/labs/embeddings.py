"""Embeddings: a token's real row of the table, and the rows that are like it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any, Literal, Self, get_args

from course.budget.summary import percent
from course.errors import UserError
from course.i18n import t
from course.keys import Key
from course.labs.actions import Action
from course.labs.blocks import (
    FOR_LARGE_SCREENS,
    Bar,
    Bars,
    Block,
    Chip,
    Custom,
    MapPoint,
    Need,
    Span,
    Table,
    TableRow,
    Text,
    Words,
)
from course.labs.lab import LEARNER_ONLY, Fact, Lab
from course.labs.modes import ModesLab
from course.labs.token_blocks import bracketed, model_label, numbers, signed, strip, two_places
from course.labs.vocabulary_lookup import token_of, word_for, words_in
from course.model.questions import Model, model_for
from course.model.results import FlatMap, Neighbour, Token
from course.slow_work import at_hand
from course.text.numbers import rounded
from course.tokens.selection import TokenizerChooser

Mode = Literal["neighbours", "alike", "analogy", "map"]
# How much of a row is shown, and so recorded.
ROW_NUMBERS = 72
MAX_WORDS = 24
FOLLOWED = 9
_WORDS = {"neighbours": (1, 1), "alike": (2, 7), "analogy": (3, 3), "map": (3, MAX_WORDS)}
_NUMBERS_SHOWN, _STRIP_BESIDE_A_WORD = 12, 56


@dataclass(frozen=True)
class Rows:
    tokens: tuple[Token, ...]
    # The start of each token's row. A map has none.
    rows: tuple[tuple[float, ...], ...] = ()
    # The nearest tokens; in `alike`, the other tokens, each measured against the first.
    near: tuple[Neighbour, ...] = ()
    # The words of a map; in the other modes, the tokens together with `near`.
    flat: FlatMap = field(kw_only=True)
    # Words of a map that are not one token.
    left_out: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class EmbeddingsLab(ModesLab):
    kind = "embeddings"
    modes = get_args(Mode)
    adjustable = ("preset",)
    showable = ("row", "nearest", "about", "map")

    mode: Mode = "neighbours"
    # The texts that were left by going to a neighbour.
    trail: tuple[str, ...] = field(default=(), metadata=LEARNER_ONLY)

    @classmethod
    def sample(cls) -> Self:
        presets = cls.sample_examples(
            neighbours=("day", "digit", "name"),
            alike=("animals", "opposites"),
            analogy=("queen", "past", "language", "miss"),
            map=("groups", "places"),
        )
        return cls(text=presets[0].text, presets=presets)

    def changed(self, name: str, value: Any, chooser: TokenizerChooser) -> Self:
        return replace(super().changed(name, value, chooser), trail=(), before=None)

    def prepare(self, chooser: TokenizerChooser) -> Rows:
        model, (least, most) = model_for(chooser), _WORDS[self.mode]
        words = words_in(self.text)
        if not least <= len(words) <= most:
            raise UserError(f"embeddings.wanted.{self.mode}", least=least, most=most)
        if self.mode == "map":
            return _mapped(model, words)
        if self.mode == "analogy" and re.search(r"\+.*\s[-−]", self.text):
            words = [words[0], words[2], words[1]]  # It was typed as a + c - b.
        tokens = tuple(token_of(model, word) for word in words)
        ids = [token.id for token in tokens]
        if self.mode == "alike":
            near = tuple(
                Neighbour(b.id, b.piece, model.similarity(ids[0], b.id)) for b in tokens[1:]
            )
        else:
            near = model.analogy(*ids) if self.mode == "analogy" else model.neighbours(ids[0])
        rows = tuple(model.row(token, ROW_NUMBERS) for token in ids)
        placed = dict.fromkeys((*ids, *(token.id for token in near)))
        return Rows(tokens, rows, near, flat=model.flat_map(list(placed)))

    @property
    def can_follow(self) -> bool:
        return self.mode == "neighbours" and self.allows("text")

    def following(self, token: Token) -> Self:
        return self.trying(text=word_for(token), trail=(*self.trail, self.text))

    def moves(self, chooser: TokenizerChooser) -> list[Action]:
        def follow(number: int) -> Lab:
            return self.following(self.prepare(chooser).near[number - 1])

        moves = [Action("follow", t("embeddings.key.follow"), follow)] if self.can_follow else []
        if self.trail:
            back = replace(self, text=self.trail[-1], trail=self.trail[:-1], before=None)
            moves.append(Action("back", t("next.key.back"), lambda: back, Key.TAKE_BACK))
        return moves

    def facts(self, chooser: TokenizerChooser) -> Mapping[str, Fact]:
        shown = self.prepare(chooser)
        best = max(shown.near, key=lambda token: token.similarity, default=None)
        return {
            **self.values_of("mode", "preset"),
            "typed": self.text,
            "token": shown.tokens[0].text,
            "id": shown.tokens[0].id,
            "tokens": len(shown.tokens),
            "left_out": len(shown.left_out),
            "nearest": best.text if best else "",
            "similarity": rounded(Decimal(best.similarity if best else 0), 2),
            "width": model_for(chooser).shape.width,
        }

    def blocks(self, shown: Rows, chooser: TokenizerChooser) -> Iterator[Block]:
        model = model_for(chooser)
        source = Span(model_label(model), "secondary")
        share = percent(shown.flat.shown)
        if self.mode == "map":
            yield _word_map(shown.flat)
        else:
            yield from self._rows(shown, model)
            yield self._nearest(shown, chooser)
        if shown.left_out:
            yield Text(
                Span(t("embeddings.say.left_out", words=", ".join(shown.left_out)), "warning")
            )
        caption = t(f"embeddings.say.{self.mode}", share=share)
        yield Text(caption, is_caption=True, name="about", need=Need.USEFUL)
        yield Text(source)
        if self.mode != "map" and len(shown.flat.points) > 2:
            about = t("embeddings.say.map", share=share)
            yield replace(_word_map(shown.flat), name="map", title=about, **FOR_LARGE_SCREENS)

    def _rows(self, shown: Rows, model: Model) -> Iterator[Block]:
        about = [t("embeddings.row", id=token.id, n=model.shape.width) for token in shown.tokens]
        said = [
            f"{bracketed(token)}, {title}: {' '.join(map(signed, row[:6]))} …"
            for token, title, row in zip(shown.tokens, about, shown.rows, strict=True)
        ]
        if self.mode == "neighbours":
            (token,), (row,) = shown.tokens, shown.rows
            heading: list[Span | Chip] = [Chip(token.piece), Span(f" {about[0]}", "muted")]
            yield Text(
                heading, notes=[numbers(row[:_NUMBERS_SHOWN]), strip(row)], name="row", said=said
            )
            return
        signs = ("  ", "− ", "+ ") if self.mode == "analogy" else [""] * len(shown.tokens)
        rows = []
        for n, (sign, token, row) in enumerate(zip(signs, shown.tokens, shown.rows, strict=True)):
            name: Words = [Span(sign, "accent", bold=True), Chip(token.piece, n)]
            rows.append(TableRow([name, strip(row[:_STRIP_BESIDE_A_WORD])]))
        yield Table(rows, align="<", name="row", need=Need.USEFUL, said=said)

    def _nearest(self, shown: Rows, chooser: TokenizerChooser) -> Bars:
        is_limited = self.can_follow and not model_for(chooser).is_live

        def is_recorded(token: Token) -> bool:
            return is_limited and bool(at_hand(lambda: self.following(token).prepare(chooser)))

        bars = [
            Bar(
                Chip(token.piece, n),
                max(token.similarity, 0),
                two_places(token.similarity),
                aside="›" if is_recorded(token) else "",
                value=n,
            )
            for n, token in enumerate(shown.near[:FOLLOWED], 1)
        ]
        names = dict(zip("abc", map(bracketed, shown.tokens), strict=False))
        title = t(f"embeddings.heading.{self.mode}", **names)
        return Bars(
            bars, 1, name="nearest", title=title, picks="follow", is_question=self.can_follow
        )

    def rehearse(self, chooser: TokenizerChooser) -> None:
        """Each example, each of its neighbours, and from each of those the nearest."""
        for lab in self.reachable():
            near = lab.prepare(chooser).near if lab.text else ()
            for token in near[:FOLLOWED] if lab.can_follow else ():
                lab.following(lab.following(token).prepare(chooser).near[0]).prepare(chooser)


def _mapped(model: Model, words: Sequence[str]) -> Rows:
    tokens: dict[Token, None] = {}
    left_out = []
    for word in words:
        try:
            tokens[token_of(model, word)] = None
        except UserError as error:
            if error.message.key != "model.several_tokens":
                raise
            left_out.append(word)
    if len(tokens) < _WORDS["map"][0]:
        raise UserError("embeddings.too_few", n=len(tokens))
    flat = model.flat_map([token.id for token in tokens])
    return Rows(tuple(tokens), flat=flat, left_out=tuple(left_out))


def _word_map(flat: FlatMap) -> Custom:
    """Each axis is stretched over the whole map."""

    def spread(values: list[float]) -> list[float]:
        least, most = min(values), max(values)
        return [(value - least) / (most - least) if most > least else 0.5 for value in values]

    xs, ys = spread([p.x for p in flat.points]), spread([p.y for p in flat.points])
    points = [
        MapPoint(Chip(point.piece, n), x, y)
        for n, (point, x, y) in enumerate(zip(flat.points, xs, ys, strict=True))
    ]
    said = [
        t("embeddings.point", token=bracketed(p), x=signed(p.x), y=signed(p.y)) for p in flat.points
    ]
    return Custom("word_map", points, said=said)
