"""From text to tokens, ids, vectors and the next token, and back."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, get_args

from course.i18n import say, t
from course.keys import Key
from course.labs.actions import Action
from course.labs.blocks import Block, Chips, Span, Table, TableRow, Text, chip_line
from course.labs.controls import ChoiceControl, Control, named, text_box
from course.labs.lab import Fact, Lab
from course.labs.modes import mode_tabs
from course.labs.pipeline_blocks import detail, looked_up, stage_cells
from course.labs.pipeline_shown import (
    ModelPart,
    Shown,
    count_special,
    decode_ids,
    model_part,
    model_split,
    search_entries,
    spelled,
    text_of,
)
from course.labs.splitting import (
    QUICK_CHARACTERS,
    Split,
    chosen_tokenizer,
    split_text,
    tokenizer_control,
)
from course.labs.token_blocks import model_label
from course.labs.tokenizer_names import tokenizer_label
from course.labs.vocabulary_lookup import Found, search, unmarked
from course.model.questions import Model, model_for
from course.model.storage import NeedsModel
from course.slow_work import before_work
from course.tokens.selection import TokenizerChooser

Mode = Literal["steps", "decode", "search", "units"]
Stage = Literal["text", "tokens", "ids", "vectors", "next", "back"]
MODES: tuple[Mode, ...] = get_args(Mode)
# The stages of a lab that does not go on through the model.
STAGES: tuple[Stage, ...] = tuple(stage for stage in get_args(Stage) if stage != "next")
# The field that the learner types into, in each mode.
TYPED_FIELD = {"steps": "text", "decode": "ids", "search": "query", "units": "text"}
UNKNOWN = b"[UNK]"

_WORD = re.compile(r"\w+|[^\w\s]")
_MOST_OFFERED = 60


@dataclass(frozen=True, kw_only=True)
class PipelineLab(Lab):
    kind = "pipeline"
    uses_model = True
    adjustable = ("text", "ids", "query", "stage", "special")
    showable = ("flow", "detail")

    mode: Mode = "steps"
    text: str = ""
    stage: Stage = "text"
    special: bool = False
    # Ids as they are typed, to decode.
    ids: str = ""
    query: str = ""
    # All the words that the word tokenizer of `units` knows.
    known: str = ""
    # Empty means the lesson's, or the best on the machine.
    tokenizer: str = ""
    # For a solution, which must not type ids out: the text whose ids it decodes.
    ids_of: str = ""
    # Whether `steps` cuts as the language model does, and goes on to its next token.
    model: bool = False

    @classmethod
    def sample(cls) -> Self:
        known, query = t("pipeline.sample.known"), t("pipeline.sample.query")
        return cls(text=t("pipeline.sample.text"), known=known, query=query, model=True)

    @property
    def stages(self) -> tuple[Stage, ...]:
        return get_args(Stage) if self.model or self.stage == "next" else STAGES

    def played(self, chooser: TokenizerChooser) -> Self:
        if not self.ids_of:
            return self
        # The ids must come from the tokenizer that `recorded_decoder` will decode them with.
        name = self.tokenizer or chooser.wanted
        ids = chosen_tokenizer(chooser, name, self.ids_of).encode(self.ids_of)
        return replace(self, ids=" ".join(map(str, ids)), ids_of="")

    def all_controls(self, chooser: TokenizerChooser) -> list[Control]:
        name = TYPED_FIELD[self.mode]
        box = text_box(
            name,
            t("playground.text" if name == "text" else f"pipeline.label.{name}"),
            longest=QUICK_CHARACTERS,
            is_one_line=True,
            is_altered=self.mode == "units",
            # The model is not asked about each half-typed word.
            is_sent=self.mode == "steps" and self.stage in ("vectors", "next", "back"),
            hint="" if name == "text" else t(f"pipeline.{self.mode}.placeholder"),
        )
        names = named("pipeline.stage", self.stages)
        stages = ChoiceControl("stage", t("pipeline.label.stage"), names, shown_as="tabs")
        return [
            mode_tabs(self.kind, MODES),
            box,
            *([stages] if self.mode == "steps" else []),
            tokenizer_control(),
        ]

    def changed(self, name: str, value: Any, chooser: TokenizerChooser) -> Self:
        lab = super().changed(name, value, chooser)
        if name == "mode" and value == "decode" and not (lab.ids or lab.on_page):
            return replace(lab, ids_of=self.text[:_MOST_OFFERED])  # Something to decode.
        return replace(lab, ids_of="") if name == "ids" else lab

    def settled(self, chooser: TokenizerChooser) -> Self:
        """Writing out the ids of `ids_of` may load a vocabulary, so it waits until now."""
        return self.played(chooser)

    def moves(self, chooser: TokenizerChooser) -> list[Action]:
        moves = []
        later = self.stages[self.stages.index(self.stage) + 1 :]
        if self.mode == "steps" and self.allows("stage") and later:
            label = t("pipeline.key.next")
            moves.append(
                Action("onward", label, lambda: replace(self, stage=later[0]), is_main=True)
            )
        if TYPED_FIELD[self.mode] == "text" and self.allows("special"):
            label, turned = t("pipeline.key.special"), replace(self, special=not self.special)
            moves.append(Action("special", label, lambda: turned, Key.SPECIAL_TOKENS))
        return moves

    @property
    def _texts(self) -> tuple[str, ...]:
        """A recording has no special tokens: with no texts, the tokenizer is a real one."""
        return () if self.special else (self.text,)

    def waiting(self, chooser: TokenizerChooser) -> str:
        if self._cuts_as_model or self._asks_model(chooser):
            return super().waiting(chooser)
        return t("tokens.loading", name=self.tokenizer or chooser.live_name)

    def wants_model(self) -> bool:
        """Whether this stage has more to show with the language model than without it."""
        return self.mode == "steps" and self.stage in ("vectors", "next")

    @property
    def _cuts_as_model(self) -> bool:
        return self.model and self.mode == "steps" and not (self.tokenizer or self.special)

    def _model_split(self, chooser: TokenizerChooser) -> Split | None:
        return model_split(model_for(chooser), self.text) if self._cuts_as_model else None

    def _asks_model(self, chooser: TokenizerChooser) -> bool:
        # A course that does not set `model` has no recording of it, and `check` must not want one.
        is_checked = chooser.recording.model.taken is not None
        if self.mode != "steps" or not self.text or (is_checked and not self.model):
            return False
        return self.wants_model() or (self.stage == "back" and self._cuts_as_model)

    def _model_part(self, chooser: TokenizerChooser) -> ModelPart:
        asks = self._asks_model(chooser)
        return model_part(model_for(chooser), self.text, self.stage) if asks else ModelPart()

    def rehearse(self, chooser: TokenizerChooser) -> None:
        for stage in ("vectors", "next") if self.model and self.text else ():
            if refusal := model_part(model_for(chooser), self.text, stage).refusal:
                raise refusal
            model_split(model_for(chooser), self.text)

    def split(self, chooser: TokenizerChooser) -> Split:
        if split := self._model_split(chooser):
            return split
        tokenizer = chosen_tokenizer(chooser, self.tokenizer, *self._texts)
        return split_text(tokenizer, self.text, special=self.special)

    def prepare(self, chooser: TokenizerChooser) -> Shown:
        if len(getattr(self, TYPED_FIELD[self.mode])) > QUICK_CHARACTERS:
            before_work()
        if self.mode == "decode":
            return decode_ids(chooser, self.tokenizer, self.ids)
        if self.mode == "search":
            return search_entries(chooser, self.tokenizer, self.query)
        return self._stepped(chooser)

    def _stepped(self, chooser: TokenizerChooser) -> Shown:
        model, part, own = model_for(chooser), self._model_part(chooser), self._model_split(chooser)
        if part.rows or part.candidates:
            own = own or model_split(model, self.text)
        split = own or self.split(chooser)
        ids, pieces = split.ids, split.pieces
        has_answer = bool(part.candidates) and self.stage == "back"
        if part.rows:
            key = "vectors" if self._cuts_as_model else "recut"
            caption = t(f"pipeline.caption.{key}", width=model.shape.width)
        elif has_answer:
            answer = part.candidates[0]
            ids, pieces = [*ids, answer.id], [*pieces, answer.piece]
            text = spelled(b"".join(pieces[-40:]), 1000)
            text = text if len(text) <= 60 and len(pieces) <= 40 else f"…{text[-59:]}"
            caption = t("pipeline.caption.answered", id=answer.id, text=text)
        else:
            caption = self._caption(split, bool(part.candidates))
        problem = say(part.refusal) if part.refusal and self.stage != "back" else ""
        name = model_label(model) if own else ""
        return Shown(split.tokenizer, ids, pieces, caption, problem, name, part, has_answer)

    def _caption(self, split: Split, has_odds: bool) -> str:
        if not self.text:
            return t("playground.empty")
        if self.mode == "units":
            return t("pipeline.units.caption", known=spelled(self.known.encode(), 50))
        if self.wants_model() and (self.stage == "vectors" or not has_odds):
            lacking = "no_rows" if self.stage == "vectors" else "no_odds"
            return t(f"pipeline.caption.{lacking}")
        if self.stage == "back" and not split.rejoins:
            back = split.tokenizer.decode(split.ids)
            if back == self.text.encode():
                return t("pipeline.caption.marked")
            return t("pipeline.caption.altered", text=spelled(back))
        size, n = split.tokenizer.size, len(split.ids)
        return t(f"pipeline.caption.{self.stage}", characters=len(self.text), n=n, size=size)

    def units(self, subwords: list[bytes]) -> list[tuple[str, list[bytes]]]:
        """The text as characters, as words and as subwords, each after its heading."""
        characters = [char.encode() for char in self.text[:QUICK_CHARACTERS]]
        words = self._word_pieces()
        return [
            (t("pipeline.units.characters", n=len(self.text)), characters),
            (t("pipeline.units.words", n=len(words), lost=words.count(UNKNOWN)), words),
            (t("pipeline.units.subwords", n=len(subwords)), subwords),
        ]

    def _word_pieces(self) -> list[bytes]:
        known = set(_WORD.findall(self.known.lower()))
        words = _WORD.findall(self.text)
        return [w.encode() if w.lower() in known or not w[0].isalnum() else UNKNOWN for w in words]

    def facts(self, chooser: TokenizerChooser) -> Mapping[str, Fact]:
        split = self.split(chooser)
        decoded = decode_ids(chooser, self.tokenizer, self.ids) if self.ids else None
        found, matches = Found([], []), 0
        if self.query:
            found, matches = search(chosen_tokenizer(chooser, self.tokenizer), self.query)
        return {
            **self.values_of("mode", "stage", "special", "query"),
            "typed": self.text,
            "tokens": len(split.ids),
            "characters": len(self.text),
            "words": split.words,
            "repeated_tokens": len(split.ids) - len(set(split.ids)),
            "special_tokens": count_special(split) if self.special else 0,
            "unknown_words": self._word_pieces().count(UNKNOWN),
            "decoded": text_of(decoded.tokenizer.decode(decoded.ids)) if decoded else "",
            "decoded_tokens": len(decoded.ids) if decoded else 0,
            "bad_ids": bool(decoded and decoded.problem),
            "next_token": next((best.text for best in self._model_part(chooser).candidates), ""),
            "matches": matches,
            "query_is_token": unmarked(self.query).encode() in found.pieces,
        }

    def blocks(self, shown: Shown, chooser: TokenizerChooser) -> Iterator[Block]:
        label = shown.model_name or tokenizer_label(
            shown.tokenizer.name, self.tokenizer or chooser.wanted
        )
        if self.special and self.mode in ("steps", "units"):
            label += f", {t('pipeline.special_on')}"
        if isinstance(shown.model.refusal, NeedsModel) and shown.problem:
            yield Text(Span(t("pipeline.needs_model"), "warning"))
        elif shown.problem:
            yield Text(Span(shown.problem, "bad"))
        if self.mode == "steps" and self.text:
            yield self._flow(shown, model_for(chooser))
        yield Text(shown.caption, Span(label, "secondary"), is_caption=True)
        if self.mode == "units":
            for title, pieces in self.units(shown.pieces):
                yield Chips(chip_line(pieces), title=title)
        elif shown.ids and self.mode != "steps":
            yield looked_up(shown)
        elif shown.ids and self.stage != "text":
            yield from detail(self.stage, shown)

    def _flow(self, shown: Shown, model: Model) -> Table:
        cells, reached = stage_cells(self.text, shown, model), self.stages.index(self.stage)
        lines = []
        for number, stage in enumerate(self.stages):
            step = Span(f"↓ {t(f'pipeline.step.{stage}')}", "muted") if number else ""
            if step and not (reached or self.on_page):
                lines.append(TableRow(["", step]))
            name = Span(t(f"pipeline.stage.{stage}"), "secondary")
            # A lesson may ask to predict what a later stage holds.
            is_ahead = self.on_page and number > reached and self.allows("stage")
            lines.append(
                TableRow(
                    [name, *([step] if is_ahead else cells[stage])], is_current=number == reached
                )
            )
        return Table(lines, align="<", name="flow")
