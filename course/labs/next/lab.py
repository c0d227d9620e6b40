"""The lab's settings, its moves and its facts."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any, Literal, Self, get_args

from course.budget.tariff import check_range
from course.errors import UserError
from course.i18n import t
from course.keys import Key
from course.labs.actions import Action
from course.labs.attention import Attention, attention
from course.labs.blocks import Block, Need, Span, Text
from course.labs.controls import Control, NumberControl
from course.labs.examples import Example
from course.labs.lab import LEARNER_ONLY, Fact
from course.labs.modes import ModesLab, prompt_box
from course.labs.next import blocks
from course.labs.next.facts import facts_of
from course.labs.next.reading import Pair, Surprises, pair, surprises
from course.labs.next.writing import (
    MAX_WRITTEN,
    PICKS,
    Guess,
    Step,
    Writing,
    picked,
    rehearse_branches,
    rolled,
    step_line,
    write_out,
)
from course.labs.token_blocks import bracketed
from course.model.questions import Model, model_for
from course.model.results import CANDIDATES, MAX_TEMPERATURE
from course.tokens.selection import TokenizerChooser

Mode = Literal["write", "attention", "surprise", "pair"]
Shown = Writing | Attention | Surprises | Pair
TEMPERATURES = tuple(Decimal(tenths) / 10 for tenths in range(10 * MAX_TEMPERATURE + 1))
# How long each token stays before the next is rolled, while the model writes on by itself.
_BEAT_SECONDS = 0.35


@dataclass(frozen=True, kw_only=True)
class NextLab(ModesLab):
    kind = "next"
    modes = get_args(Mode)
    adjustable = ("preset", "token", "guess_first", "other")
    showable = ("pick", "roll", "run", "restart", "trail", "heats", "each", "kinds")

    mode: Mode = "write"
    other: str = ""
    temperature: Decimal = Decimal(1)
    # Hides the odds until the learner has guessed which token is the likeliest.
    guess_first: bool = False
    seed: int = 0
    # In `surprise`, the token that is looked at, from 1. Zero means the most surprising.
    # In `attention`, the one that looks. Zero means the last.
    token: int = 0
    # For a solution: the ranks to pick one after another, and then how many times to roll.
    picks: tuple[int, ...] = ()
    rolls: int = 0

    steps: tuple[Step, ...] = field(default=(), metadata=LEARNER_ONLY)
    guesses: tuple[Guess, ...] = field(default=(), metadata=LEARNER_ONLY)
    # How often a roll was taken back. It goes into the seed, so that the next roll can differ.
    retries: int = field(default=0, metadata=LEARNER_ONLY)

    def __post_init__(self) -> None:
        if self.temperature not in TEMPERATURES:
            raise UserError("model.not_tenths")
        check_range("rolls", self.rolls, 0, MAX_WRITTEN)
        for rank in self.picks:
            check_range("picks", rank, 1, CANDIDATES)

    @classmethod
    def sample(cls) -> Self:
        presets = cls.sample_examples(
            write=("fact", "habit", "open"),
            attention=("recall",),
            surprise=("odd", "repeat"),
            pair=("space", "recut"),
        )
        return cls(text=presets[0].text, presets=presets)

    @property
    def on_show(self) -> Example:
        return replace(super().on_show, other=self.other)

    def is_on(self, example: Example) -> bool:
        return super().is_on(example) and (self.mode != "pair" or example.other == self.other)

    def showing(self, example: Example) -> Self:
        return replace(self, text=example.text, other=example.other, steps=(), token=0, retries=0)

    def keeps_text(self) -> bool:
        return not self.preset

    def all_controls(self, chooser: TokenizerChooser) -> list[Control]:
        other = prompt_box("other", t("next.label.other"), key="")
        heat = t("next.label.temperature")
        return [
            *super().all_controls(chooser),
            *([other] if self.mode == "pair" else []),
            NumberControl(
                "temperature", heat, 0, MAX_TEMPERATURE, TEMPERATURES, whole=False, slides=True
            ),
            NumberControl("seed", t("next.label.seed"), need=Need.EXTRA),
        ]

    def matters(self, name: str) -> bool:
        return name not in ("temperature", "seed") or self.mode == "write"

    def changed(self, name: str, value: Any, chooser: TokenizerChooser) -> Self:
        lab = replace(super().changed(name, value, chooser), retries=0)
        if name == "mode" and value == "pair" and not (lab.preset or lab.other):
            return replace(lab, other=lab.text + " ")
        if name == "mode":
            return replace(lab, token=0)
        return replace(lab, steps=(), token=0) if name == "text" else lab

    def prepare(self, chooser: TokenizerChooser) -> Shown:
        if self.mode == "surprise":
            return surprises(model_for(chooser), self.text, self.token)
        if self.mode == "attention":
            return attention(model_for(chooser), self.text, self.token)
        if self.mode == "pair":
            return pair(model_for(chooser), self.text, self.other)
        return self.writing(chooser)

    def writing(self, chooser: TokenizerChooser) -> Writing:
        return write_out(model_for(chooser), self.text, self.steps, self.temperature)

    def guess_at(self, writing: Writing) -> Guess | None:
        return next((guess for guess in self.guesses if guess.ids == writing.ids), None)

    def is_asking(self, writing: Writing) -> bool:
        return self.guess_first and not writing.stopped and not self.guess_at(writing)

    def guessing(self, rank: int, writing: Writing) -> Self:
        return replace(self, guesses=(*self.guesses, Guess(writing.ids, rank)))

    def picking(self, rank: int, writing: Writing) -> Self:
        return replace(self, steps=(*self.steps, picked(writing, rank, self.temperature)))

    def rolling(self, writing: Writing, chooser: TokenizerChooser) -> Self:
        step = rolled(model_for(chooser), writing, self.temperature, self.seed + self.retries)
        return replace(self, steps=(*self.steps, step))

    def back(self, count: int = 1) -> Self:
        undoes_a_roll = any(step.seed is not None for step in self.steps[-count:])
        return replace(self, steps=self.steps[:-count], retries=self.retries + undoes_a_roll)

    def played(self, chooser: TokenizerChooser) -> Self:
        """With `guess_first`, it also guesses right at each token that it comes to."""
        lab = replace(self, picks=(), rolls=0)
        for rank in (*self.picks, *[0] * self.rolls, None) if self.mode == "write" else ():
            writing = lab.writing(chooser)
            lab = lab.guessing(1, writing) if lab.is_asking(writing) else lab
            if rank is None or writing.stopped:
                break
            lab = lab.picking(rank, writing) if rank else lab.rolling(writing, chooser)
        return lab

    def moves(self, chooser: TokenizerChooser) -> list[Action]:
        if self.mode == "pair":
            return []
        if self.mode in ("surprise", "attention"):
            return [
                Action("look", t("next.key.token"), lambda n: replace(self, token=max(n + 1, 2)))
            ]
        moves = self._onward(self.writing(chooser), chooser)
        if self.steps:
            moves.append(Action("back", t("next.key.back"), self.back, Key.TAKE_BACK))
            label, count = t("next.key.restart"), len(self.steps)
            moves.append(
                Action("restart", label, lambda: self.back(count), Key.START_OVER, need=Need.EXTRA)
            )
        if self.allows("temperature") and not self.on_page:
            moves += self.more_and_less("warmer", "cooler", "temperature", self._heated)
        if self.allows("guess_first"):
            label = t("next.key.odds_first" if self.guess_first else "next.key.guess_first")
            turned = replace(self, guess_first=not self.guess_first)
            moves.append(Action("guess_first", label, lambda: turned, Key.PRACTISE))
        return moves

    def _heated(self, step: int) -> Self:
        index = min(max(TEMPERATURES.index(self.temperature) + step, 0), len(TEMPERATURES) - 1)
        return replace(self, temperature=TEMPERATURES[index], retries=0)

    def _onward(self, writing: Writing, chooser: TokenizerChooser) -> list[Action]:
        def roll() -> "NextLab":
            return self.rolling(writing, chooser)

        if writing.stopped:
            return []
        if self.is_asking(writing):
            return [Action("guess", t("next.key.guess"), lambda n: self.guessing(n, writing))]
        moves = []
        if self.wants("pick"):
            moves.append(Action("pick", t("next.key.pick"), lambda n: self.picking(n, writing)))
        if self.wants("roll"):
            moves.append(Action("roll", t("next.key.roll"), roll, Key.RUN))
        if self.wants("run", Need.EXTRA) and not self.guess_first:
            run = Action("run", t("next.key.run"), roll, Key.ANIMATE, repeats=_BEAT_SECONDS)
            moves.append(replace(run, pauses=writing.is_at_a_pause))
        return moves

    def facts(self, chooser: TokenizerChooser) -> Mapping[str, Fact]:
        return {
            **self.values_of("mode", "other", "preset", "temperature"),
            "typed": self.text,
            **facts_of(self.prepare(chooser), self.steps, self.guesses),
        }

    def blocks(self, shown: Shown, chooser: TokenizerChooser) -> Iterable[Block]:
        model = model_for(chooser)
        if isinstance(shown, Surprises):
            return blocks.surprises(shown, model)
        if isinstance(shown, Attention):
            return blocks.attention(shown, model)
        if isinstance(shown, Pair):
            return blocks.pair(shown, model, listed=3 if self.on_page else 4)
        return self._writing_blocks(shown, model)

    def _writing_blocks(self, shown: Writing, model: Model) -> Iterator[Block]:
        yield blocks.text_so_far(shown, model)
        guess = self.guess_at(shown) if self.guess_first else None
        if self.is_asking(shown):
            yield blocks.guesses(shown)
        elif not shown.stopped:
            listed = blocks.COMPARED if self.on_page else PICKS
            yield blocks.picks(shown, model, listed, guess.rank if guess else 0)
        if self.allows("temperature") and not shown.stopped:
            heat = self.temperature
            effect = "zero" if not heat else "cool" if heat < 1 else "warm" if heat > 1 else "one"
            words = t("next.heat_is", n=heat, effect=t(f"next.heat.{effect}"))
            yield Text(Span(words, "muted"), place="beside", need=Need.USEFUL)
        yield Text(self._caption(shown), is_caption=True, place="below")
        if shown.written:
            yield blocks.trail(self.steps, shown)
        if shown.prediction and not self.is_asking(shown):
            yield blocks.heats(shown.prediction)

    def _caption(self, shown: Writing) -> str:
        """What there is to notice, or to do."""
        if shown.stopped:
            return t(f"next.say.{shown.stopped}")
        if self.is_asking(shown):
            return t("next.say.guess")
        if self.guess_first and (guess := self.guess_at(shown)):
            return t(
                "next.say.right" if guess.rank == 1 else "next.say.wrong",
                token=bracketed(shown.candidates[guess.rank - 1]),
                n=guess.rank,
                right=sum(each.rank == 1 for each in self.guesses),
                total=len(self.guesses),
            )
        if self.steps:
            return step_line(self.steps[-1], shown.written[-1])
        return t("next.say.start" if self.wants("pick") and self.wants("roll") else "next.say.odds")

    def rehearse(self, chooser: TokenizerChooser) -> None:
        model = model_for(chooser)
        for lab in self.reachable():
            if not lab.text:
                continue
            shown = lab.prepare(chooser)
            if isinstance(shown, Surprises):
                for number in range(2, len(shown.scored) + 2):
                    surprises(model, lab.text, number)
            elif isinstance(shown, Attention):
                for number in range(2, len(shown.tokens) + 1):
                    attention(model, lab.text, number)
            elif isinstance(shown, Writing):
                heats = (lab.temperature, *(TEMPERATURES[-1:] if lab.allows("temperature") else ()))
                rehearse_branches(model, model.encode(lab.text), heats, lab.seed)
