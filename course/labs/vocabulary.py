"""What a bigger vocabulary saves in tokens, and what it costs in parameters."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import partial
from itertools import accumulate
from typing import Any, Literal, Self

from course.bpe.encode import replay
from course.budget.tariff import check_range
from course.errors import UserError
from course.i18n import language, t
from course.labs.actions import Action
from course.labs.blocks import (
    FOR_LARGE_SCREENS,
    Block,
    Chips,
    Column,
    Figure,
    Figures,
    Plot,
    Span,
    Text,
    chip_line,
)
from course.labs.controls import ChoiceControl, Control, NumberControl, refuse_if_too_long
from course.labs.lab import Fact, Lab
from course.labs.result_cache import Recent
from course.labs.splitting import chosen_tokenizer, ratio
from course.labs.tokenizer_names import tokenizer_label
from course.labs.training import MAX_MERGES, Corpus, corpus_controls, corpus_text, training_on
from course.slow_work import at_hand, checkpoint
from course.text.numbers import format_number, rounded
from course.tokens.protocol import Tokenizer
from course.tokens.selection import TokenizerChooser
from course.tokens.sources import MINI, SOURCES

SMALLEST, LARGEST = 256, 1_000_000
BYTES_PER_PARAMETER = 2
_MAX_WIDTH = 100_000
_WIDTHS = (256, 512, 768, 1024, 2048, 4096, 8192, 12_288, 16_384)
_REAL_SIZES = (256, 500, *(1000 * n for n in (1, 2, 4, 8, 16, 32, 50, 64, 100, 128, 200)), 262_144)
_TRAINED_SIZES = (256, 275, *range(300, 600, 50), 600, 750, 1000, 1500, *_REAL_SIZES[3:])
_PREVIEW_CHARACTERS = 120


@dataclass(frozen=True)
class Curve:
    """How many tokens one text takes at every size of one vocabulary."""

    # Empty for the vocabulary trained here.
    name: str
    largest: int
    words: int
    # The least size that has made each step, and the tokens after 0, 1, 2... steps.
    thresholds: Sequence[int]
    token_counts: Sequence[int]
    # The start of the text, at a size.
    preview: Callable[[int], list[bytes]]

    def tokens(self, size: int) -> int:
        return self.token_counts[bisect_right(self.thresholds, size)]

    def per_word(self, size: int) -> Decimal:
        return ratio(self.tokens(size), self.words)


_curves: Recent[Curve] = Recent(4)


@dataclass(frozen=True, kw_only=True)
class VocabularyLab(Lab):
    kind = "vocabulary"
    main_field = "size"
    adjustable = ("text",)
    showable = ("givens", "table", "curve", "tokens", "margin", "cost")

    # A real vocabulary cut after N entries is the one that its training had at size N.
    source: Literal["trained", "o200k_base", "cl100k_base", "gpt2", "mini"] = "trained"
    # What is measured, and trained on: a sample, or `text` if this is "own".
    corpus: Corpus = "own"
    text: str = ""
    size: int = 300
    width: int = 4096
    # 1 if the model's input and output share a table, and 2 if not.
    tables: int = 1

    def __post_init__(self) -> None:
        check_range("size", self.size, SMALLEST, LARGEST)
        check_range("width", self.width, 1, _MAX_WIDTH)
        check_range("tables", self.tables, 1, 2)

    @classmethod
    def sample(cls) -> Self:
        return cls(corpus="es" if language() == "es" else "en")

    @property
    def stops(self) -> Sequence[int]:
        return _TRAINED_SIZES if self.source == "trained" else _REAL_SIZES

    @property
    def _texts(self) -> tuple[str, str]:
        text = corpus_text(self.corpus, self.text)
        start = text[: 10 * _PREVIEW_CHARACTERS].lstrip().partition("\n")[0]
        if len(start) > _PREVIEW_CHARACTERS:
            start = start[:_PREVIEW_CHARACTERS].rsplit(" ", 1)[0]
        return text, start

    def all_controls(self, chooser: TokenizerChooser) -> list[Control]:
        sources = {"trained": t("vocabulary.trained"), **{n: n for n in (*SOURCES, MINI)}}
        tables = {1: t("vocabulary.shared"), 2: t("vocabulary.separate")}
        return [
            self._size_control(at_hand(lambda: self.prepare(chooser))),
            NumberControl("width", t("vocabulary.width"), 1, _MAX_WIDTH, _WIDTHS),
            ChoiceControl("tables", t("vocabulary.tables"), tables),
            ChoiceControl("source", t("vocabulary.source"), sources),
            *corpus_controls(self.corpus, t("vocabulary.corpus")),
        ]

    def _size_control(self, curve: Curve | None) -> NumberControl:
        most = curve.largest if curve else LARGEST
        stops = [*(stop for stop in self.stops if stop < most), *([most] if curve else [])]
        return NumberControl("size", t("vocabulary.size"), SMALLEST, most, stops, slides=True)

    def value_of(self, control: Control) -> Any:
        if control.field == "size" and isinstance(control, NumberControl):
            return min(self.size, control.most)
        return super().value_of(control)

    def givens(self) -> set[str]:
        return {"width"} if self.wants("table") else set()

    def moves(self, chooser: TokenizerChooser) -> list[Action]:
        control = self._size_control(self.prepare(chooser))

        def resized(step: int) -> Lab:
            return replace(self, size=int(control.step(self.value_of(control), step)))

        is_offered = self.allows("size") and not self.on_page
        return self.more_and_less("more", "fewer", "size", resized) if is_offered else []

    def prepare(self, chooser: TokenizerChooser) -> Curve:
        text, start = self._texts
        if not text or text.isspace():
            raise UserError("trained.no_text")
        real = None
        if self.source != "trained":
            real = chosen_tokenizer(chooser, self.source, text, start, replay=True)

        def measure() -> Curve:
            refuse_if_too_long(text)
            return _replayed(real, text, start) if real else _trained(text, start)

        return _curves.get(text, measure, real)

    def parameters(self, size: int) -> int:
        return size * self.width * self.tables

    def caption(self, curve: Curve) -> str:
        """What the curve is of."""
        if not curve.name:
            return t("vocabulary.of_trained", n=curve.largest)
        return t("vocabulary.of_real", name=tokenizer_label(curve.name, self.source))

    def margin(self, curve: Curve) -> str:
        """What the latest growth bought."""
        size = min(self.size, curve.largest)
        before = max((stop for stop in self.stops if stop < size * 0.95), default=0)
        if not before:
            return t("vocabulary.start")
        return t(
            "vocabulary.margin",
            before=before,
            saved=_percent_saved(curve.tokens(before), curve.tokens(size)),
            added=_scaled(self.parameters(size - before), "count"),
        )

    def facts(self, chooser: TokenizerChooser) -> Mapping[str, Fact]:
        curve = self.prepare(chooser)
        size = min(self.size, curve.largest)
        tokens, parameters = curve.tokens(size), self.parameters(size)
        return {
            "size": size,
            "largest": curve.largest,
            **self.values_of("width", "tables", "source", "corpus"),
            "tokens": tokens,
            "fewest_tokens": curve.tokens(curve.largest),
            "words": curve.words,
            "tokens_per_word": curve.per_word(size),
            "doubling_saves": _percent_saved(tokens, curve.tokens(2 * size)),
            "parameters": parameters,
            "megabytes": Decimal(parameters * BYTES_PER_PARAMETER) / 10**6,
        }

    def blocks(self, curve: Curve, chooser: TokenizerChooser) -> Iterator[Block]:
        size = min(self.size, curve.largest)
        parameters = self.parameters(size)

        def per_word(at: int) -> str:
            return format_number(curve.per_word(at), language())

        table = [
            Figure(_scaled(parameters, "count"), t("vocabulary.parameters")),
            Figure(_scaled(parameters * BYTES_PER_PARAMETER, "bytes"), t("vocabulary.memory")),
        ]
        first = Figure(per_word(size), t("vocabulary.per_word"), "accent")
        yield Figures([first, *(table if self.wants("table") else [])])
        sizes = sorted({size, *map(int, self._size_control(curve).stops)})
        saved, costs = [], []
        for n in sizes:
            label, cost, is_current = _short(n), self.parameters(n), n == size
            saved.append(
                Column(label, curve.per_word(n), per_word(n), is_current=is_current, value=n)
            )
            figure = _scaled(cost, "count")
            costs.append(Column(label, cost, figure, tone="secondary", is_current=is_current))
        plot = partial(Plot, axis=t("vocabulary.key.size"), place="beside")
        yield plot(saved, name="curve", title=t("vocabulary.axis"), picks="size")
        yield plot(costs, name="cost", title=t("vocabulary.cost"), **FOR_LARGE_SCREENS)
        title = Span(self.caption(curve), "secondary")
        yield Chips(chip_line(curve.preview(size)), name="tokens", title=title, place="below")
        yield Text(self.margin(curve), is_caption=True, name="margin", place="below")


def _short(size: int) -> str:
    return t("vocabulary.thousands", n=size // 1000) if size >= 2000 else str(size)


def _trained(text: str, start: str) -> Curve:
    training = training_on(text, MAX_MERGES, "o200k_base", "bytes")
    largest = SMALLEST + len(training.merges)
    return Curve(
        "",
        largest,
        len(text.split()),
        range(SMALLEST + 1, largest + 1),
        training.token_counts,
        lambda size: training.apply(start, size - SMALLEST),
    )


def _replayed(tokenizer: Tokenizer, text: str, start: str) -> Curve:
    whole, opening = replay(text, tokenizer, progress=checkpoint), replay(start, tokenizer)
    # Merges go lowest rank first, so a smaller vocabulary stops at the first one that it lacks.
    thresholds, in_opening = (
        list(accumulate((step.rank + 1 for step in replayed.steps), max))
        for replayed in (whole, opening)
    )
    return Curve(
        tokenizer.name,
        tokenizer.size,
        len(text.split()),
        thresholds,
        whole.token_counts,
        lambda size: opening.pieces(bisect_right(in_opening, size)),
    )


def _percent_saved(before: int, after: int) -> Decimal:
    return rounded(Decimal(100 * (before - after)) / before, 1)


def _scaled(amount: int, unit: str) -> str:
    power = 9 if amount >= 10**9 and unit == "bytes" else 6 if amount >= 10**6 else 0
    return t(f"vocabulary.{unit}.e{power}", n=rounded(Decimal(amount) / 10**power, 1))
