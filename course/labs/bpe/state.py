"""The studio's settings, where the learner is, and the moves that they can make."""

from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Literal, Self

from course.errors import UserError
from course.labs.bpe.run import MAX_MERGES, Rival, Run, replayed
from course.labs.controls import refuse_if_too_long
from course.labs.lab import LEARNER_ONLY, Lab
from course.labs.result_cache import Recent
from course.labs.training import Corpus, PreSplit, Unit, corpus_text, train_and_keep
from course.slow_work import checkpoint
from course.tokens.selection import TokenizerChooser

Stage = Literal["text", "chunks", "bytes", "merges"]
STAGES: tuple[Stage, ...] = ("text", "chunks", "bytes", "merges")
# A text this long takes less time to work out than a frame does to show.
_QUICK_CHARACTERS = 1000
_recent = Recent[Run](4)


@dataclass(frozen=True)
class Guess:
    """One prediction. With no `choice`, the learner asked to see the answer, and is not scored."""

    setup: int
    step: int
    choice: Rival | None
    right: bool


@dataclass(frozen=True)
class Score:
    predicted: int
    right: int
    streak: int


@dataclass(frozen=True, kw_only=True)
class BpeState(Lab):
    """All that the narration and the report read. `BpeLab` builds on those two."""

    mode: Literal["train", "encode"] = "train"
    text: str = ""
    corpus: Corpus = "own"
    merges: int = 200
    split: PreSplit = "o200k_base"
    unit: Unit = "bytes"
    # For encoding. Empty means the lesson's, or the best on the machine.
    tokenizer: str = ""
    predict: bool = False
    # With `predict`, this many merges are shown and explained before the first is asked for.
    watch: int = 0
    # Whether the counts or ranks show before a prediction, so that only the rule is tested.
    clues: bool = False
    # How many merges are made. Anything past the last means the end.
    step: int = 0
    # Before the first merge, how far the text has been taken apart.
    stage: Stage = "merges"
    guesses: tuple[Guess, ...] = field(default=(), metadata=LEARNER_ONLY)

    def __post_init__(self) -> None:
        if min(self.step, self.watch) < 0 or not 0 <= self.merges <= MAX_MERGES:
            raise UserError("bpe.bad_numbers", most=MAX_MERGES)

    @property
    def source(self) -> str:
        return corpus_text(self.corpus, self.text)

    def run(self, chooser: TokenizerChooser) -> Run:
        """Every step, worked out on the first call."""
        text, is_quick = self.source, len(self.source) <= _QUICK_CHARACTERS

        if self.mode == "train":
            how = text, self.merges, self.split, self.unit
            return _recent.get(how, lambda: Run(train_and_keep(*how)), is_quick=is_quick)
        if self.tokenizer:
            tokenizer = chooser.named(self.tokenizer, text, replay=True)
        else:
            tokenizer = chooser.tokenizer(text, replay=True)

        def encoded() -> Run:
            refuse_if_too_long(text)
            return Run(replayed(text, tokenizer, checkpoint), tokenizer)

        return _recent.get(text, encoded, tokenizer, is_quick=is_quick)

    @property
    def has_stages(self) -> bool:
        """Whether it shows what comes before and after the merges: chunks, bytes and ids."""
        return self.wants("stages")

    def position(self, run: Run) -> int:
        """The place on the timeline: a step, or -3 to -1 for the stages before the merges."""
        return min(self.step, run.total) or STAGES.index(self.stage) - STAGES.index("merges")

    def at(self, position: int, run: Run) -> Self:
        """Moves along the timeline. Going back takes back the predictions made from there on."""
        step = max(0, min(position, run.total))
        position = position if self.has_stages else step
        stage = STAGES[max(0, min(position, 0) + STAGES.index("merges"))]
        kept = tuple(guess for guess in self._guesses() if guess.step < step)
        return replace(self, step=step, stage=stage, guesses=kept)

    def forward(self, run: Run) -> Self:
        """The next frame: the answer if one is being asked for, or else the next step."""
        if self.is_asking(run):
            return self.guessing(None, run)
        return self.at(self.position(run) + 1, run)

    def backward(self, run: Run) -> Self:
        """The frame before: the question if its answer is showing, or else the last step."""
        return self.at(self.position(run) - (not self.guess()), run)

    def after(self, before: "BpeState", first_stage: Stage) -> Self:
        """This state, started again if its options make other merges than those of `before`."""
        if self._setup() == before._setup():
            if self.predict <= before.predict:
                return self
            # Among the merges, the next one is on screen already: the question is the one after.
            return replace(self, stage="merges", step=self.step + before.shows_a_merge)
        from_the_top = self.source != before.source or before.stage != "merges"
        return replace(self, step=0, stage=first_stage if from_the_top else "merges", guesses=())

    @property
    def shows_a_merge(self) -> bool:
        return self.step > 0 or self.stage == "merges"

    @property
    def is_predicting(self) -> bool:
        return self.predict and self.step >= self.watch

    def is_asking(self, run: Run) -> bool:
        step = self.position(run)
        is_open = self.is_predicting and 0 <= step < run.total
        return is_open and not run.is_lookup(step) and not self.guess()

    def guessing(self, choice: Rival | None, run: Run) -> Self:
        """Predicts the next merge. Any pair that ties with the winner is right."""
        right = choice is not None and choice.value == run.merge(self.step).value
        guess = Guess(self._setup(), self.step, choice, right)
        return replace(self, guesses=(*self._guesses(), guess))

    def guess(self) -> Guess | None:
        """The prediction made for the next merge, if any."""
        made = self._guesses()
        return made[-1] if self.predict and made and made[-1].step == self.step else None

    def score(self) -> Score:
        results = [guess.right for guess in self._guesses() if guess.choice]
        return Score(len(results), sum(results), len(list(takewhile(bool, reversed(results)))))

    def _guesses(self) -> list[Guess]:
        setup = self._setup()
        return [guess for guess in self.guesses if guess.setup == setup and guess.step <= self.step]

    def _setup(self) -> int:
        """Predictions count only for the text and the options that they were made with."""
        return hash((self.mode, self.source, self.split, self.unit, self.tokenizer))

    def played(self, chooser: TokenizerChooser) -> Self:
        """Goes to `step`, or to the end if that is 0, predicting every merge on the way."""
        run = self.run(chooser)
        end = min(self.step or run.total, run.total)
        setup = self._setup()
        steps = range(self.watch, end) if self.predict else ()
        asked = [step for step in steps if not run.is_lookup(step)]
        guesses = tuple(Guess(setup, step, run.merge(step), True) for step in asked)
        return replace(self, step=end, stage="merges", guesses=guesses)
