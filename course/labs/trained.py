"""Train a tokenizer on one text, and try it on another beside a real one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Self

from course.bpe.split import SPLITS, UNITS
from course.bpe.train import Training
from course.errors import UserError
from course.i18n import language, t
from course.keys import Key
from course.labs.actions import Action, Download
from course.labs.blocks import FOR_LARGE_SCREENS, Block, Chips, Need, Span, Text, Words, chip_line
from course.labs.controls import ChoiceControl, Control, NumberControl, named, text_box
from course.labs.examples import Example, ExamplesLab, sample_examples
from course.labs.lab import Fact
from course.labs.result_cache import Recent
from course.labs.splitting import (
    Split,
    chosen_tokenizer,
    count_cut_characters,
    ratio,
    split_text,
    tokenizer_control,
)
from course.labs.token_blocks import chips
from course.labs.tokenizer_names import tokenizer_label
from course.labs.training import (
    MAX_MERGES,
    Corpus,
    PreSplit,
    Unit,
    corpus_controls,
    corpus_text,
    training_on,
)
from course.text.display import piece_label
from course.tokens.selection import TokenizerChooser
from course.tokens.trained import training_file

_MERGE_STOPS = (0, 5, 10, 25, 50, 100, 150, 200, 300, 500, 1000, 2000, 5000, 10_000, 50_000)
_UNKNOWN_SHOWN, _NEWEST = 8, 6
# The merges are applied in Python, so a longer trial goes to the background.
_QUICK_TRIAL = 3000
_applications: Recent[tuple[list[bytes], list[bytes]]] = Recent(2)


@dataclass(frozen=True)
class Trial:
    """One text through the learner's tokenizer, and through a real one."""

    training: Training
    merges: int
    pieces: list[bytes]
    # Characters that a training on characters never saw.
    unknown: list[bytes]
    real: Split

    @property
    def vocabulary_size(self) -> int:
        return len(self.training.alphabet) + self.merges

    def learned(self) -> str:
        summary = t("trained.learned", n=self.merges, size=self.vocabulary_size)
        exhausted = self.merges == len(self.training.merges) and self.training.stopped != "limit"
        return f"{summary} {t('trained.exhausted')}" if exhausted else summary

    def verdict(self) -> str:
        if not self.real.ids:
            return t("trained.no_trial")
        if self.unknown:
            shown = " ".join(map(piece_label, list(dict.fromkeys(self.unknown))[:_UNKNOWN_SHOWN]))
            return t("trained.unknown", characters=shown)
        if len(self.pieces) == len(self.real.ids):
            return t("trained.level")
        return t("trained.times", times=ratio(len(self.pieces), len(self.real.ids)))


@dataclass(frozen=True, kw_only=True)
class TrainedLab(ExamplesLab):
    kind = "trained"
    main_field = "trial"
    adjustable = ("text", "preset")
    showable = ("givens", "learned", "real", "all", "save")

    # What it trains on: a sample, or `text` if this is "own".
    corpus: Corpus = "own"
    merges: int = 300
    split: PreSplit = "o200k_base"
    unit: Unit = "bytes"
    # The new text to encode. None means the samples that the lab opens with on its own.
    trial: str | None = None
    # The real tokenizer beside it. Empty means the lesson's, or the best on the machine.
    tokenizer: str = ""

    def __post_init__(self) -> None:
        if self.merges < 0:
            raise UserError("numbers.out_of_range", typed=self.merges, least=0, most=MAX_MERGES)
        if self.trial is None:
            presets = self.presets or sample_examples("trained", "en", "es", "code")
            object.__setattr__(self, "presets", presets)
            object.__setattr__(self, "trial", presets[0].text)

    @classmethod
    def sample(cls) -> Self:
        if language() == "es":
            return cls(corpus="es", presets=sample_examples("trained", "es", "en", "code"))
        return cls(corpus="en")

    @property
    def typed(self) -> str:
        return self.trial or ""

    @property
    def training_text(self) -> str:
        return corpus_text(self.corpus, self.text)

    @property
    def on_show(self) -> Example:
        return Example(name="", text=self.typed)

    def showing(self, example: Example) -> Self:
        return replace(self, trial=example.text)

    def also_free(self) -> tuple[str, ...]:
        return ("preset",) if "trial" in self.adjust else ()

    def all_controls(self, chooser: TokenizerChooser) -> list[Control]:
        splits = {name: name for name in SPLITS}
        splits |= named("trained.split", ("words", "none"))
        units = named("trained.unit", UNITS)
        return [
            *corpus_controls(self.corpus, t("trained.corpus.label")),
            NumberControl("merges", t("trained.merges"), 0, MAX_MERGES, _MERGE_STOPS, slides=True),
            ChoiceControl("unit", t("trained.unit.label"), units, need=Need.EXTRA),
            ChoiceControl("split", t("trained.split.label"), splits, need=Need.EXTRA),
            *self.example_controls("below"),
            text_box("trial", t("trained.trial"), place="below", is_one_line=True),
            tokenizer_control(),
        ]

    def givens(self) -> set[str]:
        return {"corpus"}

    def moves(self, chooser: TokenizerChooser) -> list[Action]:
        def saved() -> Download:
            trial = self.prepare(chooser)
            return Download(t("trained.file_name"), training_file(trial.training, trial.merges))

        need = Need.EXTRA if self.on_page else Need.USEFUL
        return [Action("save", t("trained.key.save"), saved, Key.WRITE, need=need)]

    def prepare(self, chooser: TokenizerChooser) -> Trial:
        training = training_on(self.training_text, self.merges, self.split, self.unit)
        merges = min(self.merges, len(training.merges))
        real = split_text(chosen_tokenizer(chooser, self.tokenizer, *self.texts), self.typed)
        return Trial(training, merges, *_applied(training, merges, self.typed), real)

    def facts(self, chooser: TokenizerChooser) -> Mapping[str, Fact]:
        trial = self.prepare(chooser)
        for preset in self.presets:
            trial.real.tokenizer.encode(preset.text)  # So that `check --record` notes them all.
        tokens, words = len(trial.pieces), trial.real.words
        return {
            **self.values_of("typed", "preset", "corpus", "split", "unit"),
            "merges": trial.merges,
            "vocabulary_size": trial.vocabulary_size,
            "tokens": tokens,
            "real_tokens": len(trial.real.ids),
            "times_real": ratio(tokens, len(trial.real.ids)),
            "words": words,
            "tokens_per_word": ratio(tokens, words),
            "characters_per_token": ratio(len(self.typed), tokens),
            "cut_characters": count_cut_characters(trial.pieces),
            "unknown_characters": len(trial.unknown),
        }

    def blocks(self, trial: Trial, chooser: TokenizerChooser) -> Iterator[Block]:
        learned = [merge.token for merge in trial.training.merges[: trial.merges]]
        newest: Words = [f"{t('trained.newest')} ", *chips(learned[-_NEWEST:])] if learned else ""
        yield Text(trial.learned(), notes=[newest], name="learned", place="beside")

        def side(title: str, pieces: list[bytes], name: str = "") -> Chips:
            n = len(pieces)
            count = t("trained.count", n=n, per_word=ratio(n, trial.real.words))
            heading: Words = [Span(title, "secondary", bold=True), " · ", Span(count, "accent")]
            return Chips(chip_line(pieces), title=heading, name=name, place="below")

        label = tokenizer_label(trial.real.tokenizer.name, self.tokenizer or chooser.wanted)
        yield side(t("trained.yours"), trial.pieces)
        yield side(label, trial.real.pieces, "real")
        yield Text(trial.verdict(), is_caption=True, name="real", place="below")
        if learned:
            line, title = chip_line(learned), t("trained.all")
            yield Chips(line, title=title, name="all", place="below", **FOR_LARGE_SCREENS)


def _applied(training: Training, merges: int, text: str) -> tuple[list[bytes], list[bytes]]:
    """The pieces of `text`, and those of them that are not in the vocabulary."""

    def apply() -> tuple[list[bytes], list[bytes]]:
        pieces = training.apply(text, merges)
        known = set(training.vocabulary(merges))
        return pieces, [piece for piece in pieces if piece not in known]

    return _applications.get((merges, text), apply, training, is_quick=len(text) <= _QUICK_TRIAL)
