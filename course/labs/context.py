"""The context window lab: fill a window, and see what is lost when it overflows."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from typing import Any, Literal, Self

from course.budget.caps import NO_CAPS
from course.budget.chat import PER_REPLY, USUAL_OVERHEAD
from course.budget.context import POLICIES, SUMMARY, Policy
from course.budget.context_words import headline
from course.budget.prices import PriceTable, usable_prices
from course.budget.tariff import MAX_TOKENS, Model, check_range
from course.errors import Message, UserError
from course.i18n import say, t
from course.keys import Key
from course.labs.actions import Action
from course.labs.blocks import Block, Need, Span, Text, Tone, Words
from course.labs.context_blocks import contents_block, growth_block, window_block
from course.labs.context_counts import (
    TextCount,
    count_text,
    model_named_by,
    request_in,
    request_notes,
)
from course.labs.context_request import Entry, WindowContents
from course.labs.controls import (
    ChoiceControl,
    Control,
    DocumentsControl,
    NumberControl,
    TextControl,
    switch,
)
from course.labs.cost_controls import TOKEN_STOPS, TURN_STOPS, PricedModelControl
from course.labs.lab import LEARNER_ONLY, Fact, Lab
from course.labs.splitting import tokenizer_control
from course.labs.tokenizer_names import tokenizer_label
from course.text.display import visible
from course.text.files import Decoded
from course.tokens.protocol import Tokenizer
from course.tokens.selection import TokenizerChooser

MAX_TURNS = 2000
MAX_DOCUMENTS = 2000
_WINDOW_STOPS = (*(k * 1000 for k in (1, 2, 4, 8, 16, 32, 64, 128, 200, 400)), 10**6, 2 * 10**6)
_SIZES = ("system", "document_size", "question", "answer", "reasoning", "reply", "summary")
_FURTHER = ("instruction_in", "document_size", "question", "answer", "reasoning", "overhead")
# Past so many, the entries that share a fate are shown as one.
_ROWS, _ROWS_ON_A_PAGE = 12, 7


@dataclass(frozen=True)
class Attachment:
    name: str
    text: str = field(repr=False)
    # What the learner should know about how the file was read.
    notices: tuple[Message, ...] = ()


@dataclass(frozen=True, kw_only=True)
class ContextLab(Lab):
    kind = "context"
    main_field = "policy"
    showable = ("givens", "contents", "growth")

    window: int = 8000
    # A model of the real table, whose window is used in place of `window`.
    model: str = ""
    real_models: bool = False
    system: int = 500
    documents: int = 0
    document_size: int = 1000
    # Finished turns, each a `question` and an `answer`. One more question is always waiting.
    turns: int = 0
    question: int = 100
    answer: int = 300
    reasoning: int = 0
    reply: int = 1000
    output_cap: int = 0
    overhead: bool = True
    policy: Policy = "refuse"
    summary: int = SUMMARY
    # A sentence to keep an eye on. Its tokens are within `system`, or within the first question.
    instruction: str = ""
    instruction_in: Literal["system", "first_turn"] = "system"
    # The waiting question, as real text.
    text: str = ""
    files: tuple[Attachment, ...] = field(default=(), metadata=LEARNER_ONLY)
    tokenizer: str = field(default="", metadata=LEARNER_ONLY)

    def __post_init__(self) -> None:
        for name in (*_SIZES, "output_cap"):
            check_range(name, getattr(self, name), 0, MAX_TOKENS)
        check_range("window", self.window, 1, MAX_TOKENS)
        check_range("turns", self.turns, 0, MAX_TURNS)
        check_range("documents", self.documents, 0, MAX_DOCUMENTS)

    @classmethod
    def sample(cls) -> Self:
        instruction = t("context.sample_instruction")
        return cls(
            real_models=True, documents=2, turns=8, policy="drop_oldest", instruction=instruction
        )

    @cached_property
    def table(self) -> PriceTable | None:
        return usable_prices() if self.real_models or self.model else None

    @cached_property
    def chosen(self) -> Model | None:
        return self.table.find(self.model) if self.table and self.model else None

    @property
    def texts(self) -> list[str]:
        """All that needs a tokenizer."""
        return [*(file.text for file in self.files), *([self.text] if self.text else [])]

    def named_counter(self, chooser: TokenizerChooser) -> str:
        """The tokenizer that the learner chose, or else the model's own if it is here."""
        own = self.chosen.tokenizer if self.chosen else None
        return self.tokenizer or (own if own and chooser.installed.has(own) else "")

    def counter(self, chooser: TokenizerChooser) -> Tokenizer:
        name = self.named_counter(chooser)
        return chooser.named(name) if name else chooser.tokenizer(*self.texts)

    def kept_texts(self) -> list[str]:
        return [file.text for file in self.files]

    def _with_files(self, files: Mapping[str, Decoded]) -> Self:
        lab = self
        for name, file in files.items():
            lab = replace(lab, files=(*lab.files, Attachment(name, file.text, file.notices)))
            lab = lab._adopting(file.text)
        return lab

    def _adopting(self, text: str) -> Self:
        """A request brings its model and its reply limit. The learner can change them after."""
        lab, body = self, request_in(text)
        if body and body.model and self.allows("model"):
            model = model_named_by(body, self.table)
            lab = replace(lab, model=body.model if model and model.window else "")
        if body and body.reply and self.allows("reply"):
            lab = replace(lab, reply=body.reply)
        return lab

    def changed(self, name: str, value: Any, chooser: TokenizerChooser) -> Self:
        if name == "files":
            return self._with_files(value)
        lab = super().changed(name, value, chooser)
        return lab._adopting(value) if name == "text" else lab

    def waiting(self, chooser: TokenizerChooser) -> str:
        return t("context.counting")

    def counts(self, chooser: TokenizerChooser) -> list[TextCount]:
        return [count_text(text, self.counter(chooser), self.model) for text in self.texts]

    def prepare(self, chooser: TokenizerChooser) -> WindowContents:
        """Everything in the request, oldest first, and what becomes of it."""
        counts = [count.tokens for count in self.counts(chooser)]
        entries = [Entry("system", (self.system,))] if self.system else []
        entries += [Entry("document", (self.document_size,), n + 1) for n in range(self.documents)]
        entries += [
            Entry("file", (tokens,), name=file.name)
            for file, tokens in zip(self.files, counts, strict=False)
        ]
        entries += [Entry("turn", (self.question, self.answer), n + 1) for n in range(self.turns)]
        entries.append(Entry("message", (counts[-1] if self.text else self.question,)))
        if self.chosen and not self.chosen.window:
            raise UserError("context.no_window", name=self.chosen.id)
        return WindowContents(
            entries=tuple(entries),
            window=(self.chosen and self.chosen.window) or self.window,
            policy=self.policy,
            summary=self.summary,
            overhead=USUAL_OVERHEAD if self.overhead else 0,
            priming=PER_REPLY if self.overhead else 0,
            reasoning=self.reasoning,
            reply=self.reply,
            output_cap=self.output_cap,
            caps=self.chosen.caps if self.chosen else NO_CAPS,
        )

    def all_controls(self, chooser: TokenizerChooser) -> list[Control]:
        def size(name: str) -> NumberControl:
            return self.number(name, 0, 10**7, TOKEN_STOPS, of=window)

        listed = self.table.models if self.table else ()
        models = {"": t("context.any_size")} | {m.id: visible(m.id) for m in listed if m.window}
        window = (self.chosen and self.chosen.window) or self.window
        counts = (*TURN_STOPS, 300, 400, 500, 750, 1000, 2000)
        model = t("context.control.model")
        controls = [
            self.number("turns", 0, MAX_TURNS, counts, slides=len(self.adjust) < 4),
            self.choice("policy", POLICIES),
            size("summary"),
            PricedModelControl("model", model, models, self.table, True, other=t("cost.model_id")),
            self.number("window", 1, 10**8, _WINDOW_STOPS),
            size("system"),
            self.choice("instruction_in", ("system", "first_turn")),
            self.number("documents", 0, MAX_DOCUMENTS, counts),
            *map(size, ("document_size", "question", "answer", "reasoning", "reply")),
            switch("overhead", t("context.control.overhead")),
            TextControl("text", t("context.control.text")),
            DocumentsControl("files", t("context.key.open"), shown_as="button", key=Key.OPEN),
            tokenizer_control(),
        ]
        return [replace(c, need=Need.EXTRA) if c.field in _FURTHER else c for c in controls]

    def moves(self, chooser: TokenizerChooser) -> list[Action]:
        def turned(step: int) -> Lab:
            return replace(self, turns=min(max(self.turns + step, 0), MAX_TURNS))

        def without(position: int) -> Lab:
            return replace(self, files=self.files[:position] + self.files[position + 1 :])

        moves = []
        if self.allows("turns") and not self.show:
            moves += self.more_and_less("more", "fewer", "turn", turned)
        if names := {position: file.name for position, file in enumerate(self.files)}:
            which = ChoiceControl("files", t("context.remove_which"), names)
            label = t("context.key.remove")
            moves.append(Action("remove", label, without, Key.TAKE_BACK, asks=which))
        return moves

    def matters(self, name: str) -> bool:
        matters = {
            "summary": self.policy == "compact",
            "model": self.table is not None,
            "window": not self.model,
            "instruction_in": bool(self.instruction),
            "document_size": self.documents > 0,
            "tokenizer": bool(self.texts) and not self.on_page,
        }
        return matters.get(name, True)

    def givens(self) -> set[str]:
        shaping = {"policy", "summary" if self.policy == "compact" else ""}
        if self.instruction:
            shaping.add("instruction_in")
        if self.allows("turns"):
            shaping |= {"question", "answer"}
        if self.allows("documents"):
            shaping.add("document_size")
        return shaping

    def instruction_fate(
        self, contents: WindowContents
    ) -> Literal["seen", "lost", "summarised", "unsent"]:
        if not contents.accepted:
            return "unsent"
        kinds = ("system",) if self.instruction_in == "system" else ("turn", "message")
        holder = next((n for n, entry in enumerate(contents.entries) if entry.kind in kinds), None)
        if holder is None:
            return "lost"
        if holder in contents.lost:
            return "summarised" if self.policy == "compact" else "lost"
        return "seen"

    def source_line(self, chooser: TokenizerChooser) -> str:
        """Where the window's size and the counts come from."""
        notes = []
        if self.table and self.table.own_failed:
            notes.append(t("context.own_failed"))
        elif self.table and self.chosen:
            dated = t("context.dated", date=self.table.date)
            notes.append(t("prices.own") if self.chosen.own else dated)
            notes += [] if self.chosen.output_cap else [t("context.caps.short")]
        if self.texts:
            name = self.counter(chooser).name
            label = tokenizer_label(name, "" if self.named_counter(chooser) else chooser.wanted)
            counts = self.counts(chooser)
            estimate = self.chosen and self.chosen.is_estimate(name)
            estimate = estimate or any(count.is_estimate for count in counts)
            notes.append(t("context.estimate" if estimate else "context.counted", name=label))
            notes += request_notes(counts, has_model=bool(self.model))
        return " · ".join(notes)

    def facts(self, chooser: TokenizerChooser) -> Mapping[str, Fact]:
        contents = self.prepare(chooser)
        request, result = contents.request, contents.fit
        settings = (*_SIZES, "turns", "documents", "policy", "overhead", "model", "instruction_in")
        return {
            **self.values_of(*settings),
            "window": contents.window,
            "message": contents.entries[-1].tokens,
            "input": request.input,
            "needed": request.needed,
            "over": max(request.needed - contents.window, 0),
            "used": result.used,
            "free": result.free,
            "share": Decimal(request.needed) / contents.window,
            "room": max(contents.window - request.input - self.reasoning, 0),
            "fits": contents.accepted and not result.lost,
            "accepted": contents.accepted,
            "refused": not contents.accepted,
            "compacted": contents.compacted,
            "lost_tokens": result.lost_tokens,
            "turns_lost": contents.count_lost("turn"),
            "turns_kept": contents.count_kept("turn"),
            "documents_lost": contents.count_lost("document", "file"),
            "documents_kept": contents.count_kept("document", "file"),
            "system_kept": contents.count_kept("system") > 0,
            "instruction_kept": self.instruction_fate(contents) == "seen",
            "instruction_lost": self.instruction_fate(contents) in ("lost", "summarised"),
        }

    def blocks(self, contents: WindowContents, chooser: TokenizerChooser) -> Iterator[Block]:
        yield Text(Span(headline(contents.fit), bold=True), self.source_line(chooser))
        yield window_block(contents.fit)
        tone: Tone = "bad" if not contents.accepted else "warning" if contents.lost else "good"
        notes: list[Words] = []
        if self.instruction:
            fate, said = self.instruction_fate(contents), " ".join(self.instruction.split())
            mark = Span("✓ ", "good") if fate == "seen" else Span("✗ ", "bad")
            notes.append([mark, t(f"context.instruction.{fate}", instruction=said)])
        notices = [file.notices for file in self.files]
        notices += [count.notices for count in self.counts(chooser)]
        notes += [Span(say(notice), "warning") for some in notices for notice in some]
        yield Text(Span(contents.verdict(), tone, bold=True), notes=notes)
        yield contents_block(contents, most=_ROWS_ON_A_PAGE if self.on_page else _ROWS)
        if self.allows("turns") and self.wants("growth", Need.EXTRA):
            yield growth_block(contents, self.turns, (self.question, self.answer))
