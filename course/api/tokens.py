"""Splitting, training and replaying, and asking the model what comes next."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from course.api.calling import public, sound_text
from course.api.notebook import MAX_CHIPS, chips_html, merges_html
from course.bpe.split import SPLITS
from course.bpe.train import Training
from course.bpe.train import train as train_engine
from course.budget.parts import count_tokens
from course.budget.tariff import check_range
from course.cli.fetching import choose_tokenizer, default_tokenizer, tokenizers_to_compare
from course.errors import UserError
from course.labs.bpe.run import MAX_MERGES, replayed
from course.labs.controls import refuse_if_too_long
from course.text.chips import plain_chips
from course.text.files import holds_other
from course.tokens.installed import InstalledTokenizers
from course.tokens.protocol import Tokenizer
from course.tokens.trained import FORMAT, save_training, trained_tokenizer


@dataclass(frozen=True, repr=False)
class Split:
    """A text's tokens. A piece is bytes, since a token can hold part of a character."""

    tokenizer: str
    ids: list[int]
    pieces: list[bytes]

    def __len__(self) -> int:
        return len(self.ids)

    def __repr__(self) -> str:
        return plain_chips(self.pieces[:MAX_CHIPS]) + ("…" if len(self) > MAX_CHIPS else "")

    def _repr_html_(self) -> str:
        return chips_html(self.pieces, self.ids)


class Merge(NamedTuple):
    """`times` is how often the pair occurred. `rank` is its place in the order of learning."""

    left: bytes
    right: bytes
    times: int
    rank: int


class Trained:
    """A tokenizer that `train` made. Any call takes it as its `tokenizer`."""

    def __init__(self, training: Training) -> None:
        self._training = training
        self.tokenizer = trained_tokenizer(training, "trained")
        self.merges = [
            Merge(merge.left, merge.right, merge.count, rank)
            for rank, merge in enumerate(training.merges, start=len(training.alphabet))
        ]
        self.stopped = training.stopped

    @public
    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a file that the commands take with `-t`. It replaces only another such file."""
        if holds_other(Path(path), FORMAT.encode()):
            raise UserError("api.not_ours", path=path)
        save_training(Path(path), self._training)

    def __repr__(self) -> str:
        return f"Trained(merges={len(self.merges)}, stopped={self.stopped!r})"

    def _repr_html_(self) -> str:
        return merges_html([(each.left, each.right, f"×{each.times}") for each in self.merges])


@dataclass(frozen=True)
class Replay:
    """The merges by which a tokenizer reached its `result`, in the order in which it made them."""

    merges: list[Merge]
    result: Split

    def _repr_html_(self) -> str:
        steps = merges_html([(each.left, each.right, f"#{each.rank}") for each in self.merges])
        return steps + self.result._repr_html_()


Choice = str | os.PathLike[str] | Trained | None


def chosen(tokenizer: Choice, own: str | None = None, *, labelled: bool = False) -> Tokenizer:
    if isinstance(tokenizer, Trained):
        return tokenizer.tokenizer
    if labelled and not (tokenizer or own):
        return _default(InstalledTokenizers().best_name())
    name = None if tokenizer is None else os.fspath(tokenizer)
    return choose_tokenizer(InstalledTokenizers(), name, own, labelled=labelled)


@cache
def _default(best_here: str) -> Tokenizer:
    """Kept until a better one arrives, so that a loop hears only once that a stand-in is used."""
    return default_tokenizer(InstalledTokenizers())


def _split(tokenizer: Tokenizer, ids: list[int]) -> Split:
    return Split(tokenizer.name, ids, list(map(cache(tokenizer.piece), ids)))


@public
def count(text: str, tokenizer: Choice = None) -> int:
    """How many tokens `text` has."""
    return count_tokens(sound_text(text), chosen(tokenizer))


@public
def split(text: str, tokenizer: Choice = None, *, special: bool = False) -> Split:
    """The tokens of `text`. `special` reads `<|endoftext|>` and its kind as one token each."""
    used = chosen(tokenizer, labelled=True)
    return _split(used, used.encode(sound_text(text), special=special))


@public
def decode(ids: Iterable[int], tokenizer: Choice = None) -> str:
    """The text that `ids` spell. Broken bytes are replaced."""
    return chosen(tokenizer).decode(list(ids)).decode(errors="replace")


@public
def tokenizers() -> list[str]:
    """The names of the tokenizers on this machine, the default first."""
    return InstalledTokenizers().names()


@public
def compare(text: str, tokenizers: Iterable[str] | None = None) -> dict[str, int]:
    """The count of `text` in each of `tokenizers`, or in all that are on this machine."""
    names = [tokenizers] if isinstance(tokenizers, str) else tokenizers or ()
    text, found = sound_text(text), tokenizers_to_compare(InstalledTokenizers(), names)
    return {name: count_tokens(text, used) for name, used in found.items()}


@public
def train(text: str, merges: int = 200, *, split: str = "o200k_base") -> Trained:
    """Learns up to `merges` merges from the bytes of `text`. None crosses a cut of `split`."""
    text = sound_text(text)
    refuse_if_too_long(text)
    check_range("merges", merges, 0, MAX_MERGES)
    if split not in SPLITS:
        raise UserError("lab.not_a_choice", typed=split, choices=", ".join(SPLITS))
    return Trained(train_engine(text, merges=merges, split=split))


@public
def replay(text: str, tokenizer: Choice = None) -> Replay:
    """How a tokenizer gets from the bytes of `text` to its tokens, one merge at a time."""
    text, used = sound_text(text), chosen(tokenizer, labelled=True)
    refuse_if_too_long(text)
    found = replayed(text, used)
    merges = [Merge(step.left, step.right, step.count, step.rank) for step in found.steps]
    return Replay(merges, _split(used, found.ids))


@public
def next_tokens(text: str, top: int = 10) -> list[tuple[str, float]]:
    """The likeliest tokens after `text`, with their probabilities. It never downloads the model."""
    from course.model.questions import Model
    from course.model.results import CANDIDATES
    from course.model.storage import chosen_name

    check_range("top", top, 1, CANDIDATES)
    model = Model(chosen_name())
    found = model.next(model.encode(sound_text(text))).at(1)
    return [(candidate.text, candidate.probability) for candidate in found[:top]]
