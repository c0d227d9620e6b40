"""Chunking: one document cut by characters, by raw tokens and at text boundaries."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any, Literal, Self

from course.budget.calibration import RULE_OF_THUMB
from course.budget.chunks import added_notice, added_tokens
from course.budget.cuts import METHODS, Cutting, Method, cut_three_ways
from course.budget.tariff import check_range
from course.errors import UserError
from course.i18n import language, say, t
from course.keys import Key
from course.labs.actions import Action
from course.labs.blocks import Block, Need, Span, Text
from course.labs.chunking_blocks import CHUNKS_SHOWN, chunks_block, damage_table, faults
from course.labs.controls import ChoiceControl, Control, NumberControl, named, text_button
from course.labs.corpora import corpus
from course.labs.examples import example_tabs
from course.labs.lab import LEARNER_ONLY, Fact, Lab
from course.labs.result_cache import Recent
from course.labs.splitting import live_tokenizer, tokenizer_control
from course.labs.tokenizer_names import tokenizer_label
from course.slow_work import checkpoint
from course.text.numbers import rounded
from course.tokens.selection import TokenizerChooser

DOCUMENTS = ("english", "spanish", "chinese")
# Four tokens hold any character, since none has more than four bytes.
MIN_SIZE, MAX_SIZE = 4, 100_000
MAX_CHARACTERS = 200_000
_SIZES = (10, 15, 20, 25, 30, 40, 50, 60, 80, 100, 128, 200, 256, 512, 1024, 2048, 4096, 8192)
_QUICK_CHARACTERS = 2_000
_MEASURES = (
    *("largest", "too_big", "cut_words", "broken_characters", "split_sentences"),
    *("document_tokens", "sent"),
)

_cuttings: Recent[Mapping[Method, Cutting]] = Recent(8)


@dataclass(frozen=True, kw_only=True)
class ChunkingLab(Lab):
    kind = "chunking"
    main_field = "method"
    showable = ("givens", "damage", "rule", "chunks", "paging")

    method: Method = "characters"
    # Both in tokens. Cutting by characters turns them into characters by the rule of thumb.
    size: int = 40
    overlap: int = 0
    document: Literal["english", "spanish", "chinese"] = "english"
    # If there is one, it takes the place of `document`.
    text: str = ""
    # The learner's choice, in place of the lesson's.
    tokenizer: str = field(default="", metadata=LEARNER_ONLY)
    # What the learner typed, kept while they look at a sample.
    own_text: str = field(default="", metadata=LEARNER_ONLY)
    # The first chunk on show, from 1. Zero means the first with any damage.
    first: int = field(default=0, metadata=LEARNER_ONLY)

    def __post_init__(self) -> None:
        check_range("size", self.size, MIN_SIZE, MAX_SIZE)
        check_range("overlap", self.overlap, 0, MAX_SIZE)

    @classmethod
    def sample(cls) -> Self:
        return cls(document="spanish" if language() == "es" else "english")

    def all_controls(self, chooser: TokenizerChooser) -> list[Control]:
        methods = named("chunking.method", METHODS)
        documents = named("chunking.document", DOCUMENTS)
        own = {"own": t("playground.own")} if self.text or self.own_text else {}
        return [
            example_tabs("document", documents | own),
            ChoiceControl("method", t("chunking.field.method"), methods),
            NumberControl("size", t("chunking.field.size"), MIN_SIZE, MAX_SIZE, _SIZES),
            NumberControl(
                "overlap", t("chunking.field.overlap"), 0, MAX_SIZE, (5, *_SIZES), of=self.size
            ),
            text_button("text", t("chunking.field.text"), longest=MAX_CHARACTERS, takes_file=True),
            tokenizer_control(),
        ]

    def value_of(self, control: Control) -> Any:
        if control.field == "document" and self.text:
            return "own"
        return self.text or self.own_text if control.field == "text" else super().value_of(control)

    def changed(self, name: str, value: Any, chooser: TokenizerChooser) -> Self:
        lab = replace(self, first=0, own_text="" if name == "text" else self.text or self.own_text)
        if name != "document":
            return replace(lab, **{name: value})
        if value == "own":
            return replace(lab, text=lab.own_text)
        return replace(lab, document=value, text="")

    def givens(self) -> set[str]:
        return {"size"}

    def _first_of(self, cutting: Cutting) -> int:
        damaged = (n for n, piece in enumerate(cutting.pieces, 1) if faults(piece, self.size))
        return min(self.first or next(damaged, 1), len(cutting.pieces))

    def moves(self, chooser: TokenizerChooser) -> list[Action]:
        cutting = self.prepare(chooser).get(self.method)
        if not cutting or len(cutting.pieces) < 2 or not self.wants("paging"):
            return []
        first, last = self._first_of(cutting), len(cutting.pieces)

        def at(number: int) -> "ChunkingLab":
            return replace(self, first=min(max(number, 1), last))

        moves = self.more_and_less("later", "earlier", "chunks", lambda step: at(first + step))
        if last > CHUNKS_SHOWN:
            label = t("chunking.key.jump")
            number = NumberControl("first", label, 1, last, is_sent=True)
            moves.append(
                Action("jump", label, at, Key.JUMP, asks=number, value=first, need=Need.EXTRA)
            )
        return moves

    @property
    def content(self) -> str:
        return self.text or corpus(self.document).strip()

    def prepare(self, chooser: TokenizerChooser) -> Mapping[Method, Cutting]:
        if len(self.content) > MAX_CHARACTERS:
            raise UserError("chunking.too_long", limit=MAX_CHARACTERS)
        settings = self.content, live_tokenizer(chooser, self.tokenizer), self.size, self.overlap
        is_quick = len(self.content) <= _QUICK_CHARACTERS
        return _cuttings.get(
            settings, lambda: cut_three_ways(*settings, checkpoint), is_quick=is_quick
        )

    def waiting(self, chooser: TokenizerChooser) -> str:
        return t("chunking.working")

    def facts(self, chooser: TokenizerChooser) -> Mapping[str, Fact]:
        if not (cutting := self.prepare(chooser).get(self.method)):
            name = live_tokenizer(chooser, self.tokenizer).name
            raise UserError("chunking.alters_text", name=name)
        return {
            **self.values_of("method", "size", "overlap"),
            "document": "own" if self.text else self.document,
            "chunks": len(cutting.pieces),
            **{name: getattr(cutting, name) for name in _MEASURES},
            "extra_percent": rounded(Decimal(cutting.extra) * 100, 1),
        }

    def blocks(self, shown: Mapping[Method, Cutting], chooser: TokenizerChooser) -> Iterator[Block]:
        tokenizer = live_tokenizer(chooser, self.tokenizer)
        tokens = shown["boundaries"].document_tokens
        label = tokenizer_label(tokenizer.name, self.tokenizer or chooser.wanted)
        heading = t("chunking.heading", characters=len(self.content), n=tokens, tokenizer=label)
        yield Text(Span(heading, "secondary"))
        yield damage_table(shown, self.method, METHODS if self.allows("method") else [self.method])
        rule = t(
            f"chunking.rule.{self.method}", size=self.size, characters=self.size * RULE_OF_THUMB
        )
        yield Text(Span(rule, "muted"), name="rule", place="side", need=Need.USEFUL)
        if cutting := shown.get(self.method):
            yield chunks_block(cutting, self._first_of(cutting), self.size)
        else:
            yield Text(Span(t("chunking.alters_text", name=tokenizer.name), "bad"), place="beside")
        if added_tokens(tokenizer):
            yield Text(Span(say(added_notice(tokenizer, self.size)), "warning"), place="below")
