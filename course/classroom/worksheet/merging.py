"""The exercises on BPE by hand. They start from characters, and each has one right answer."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, pairwise

from course.bpe.train import Merge, Training, train
from course.i18n import t
from course.quiz.seeded_random import roll, shuffled

TRAINING_WORDS = 4
TRAINING_MERGES = 3
RANKS = 8
ENCODED_WORDS = 3
MOST_STEPS = 3

Pieces = list[str]
Pair = tuple[str, str]


@dataclass(frozen=True)
class Round:
    """The pairs that occur most, the first of which merges, and each word afterwards."""

    counts: list[tuple[Pair, int]]
    # What each word that has the winning pair adds to its count.
    addends: list[int]
    words: list[Pieces]
    tokens: int


@dataclass(frozen=True)
class TrainingExercise:
    times: dict[str, int]
    rounds: list[Round]
    tokens_before: int
    characters: int
    entries: int


@dataclass(frozen=True)
class EncodedWord:
    word: str
    # The rank of each merge that applies, and the pieces that it leaves.
    steps: list[tuple[int, Pieces]]
    # What merging the leftmost pair first would end on, if that is something else.
    trap: Pieces | None


@dataclass(frozen=True)
class EncodingExercise:
    ranked: list[Pair]
    words: list[EncodedWord]


def training_exercise(family: int, seed: int) -> TrainingExercise:
    """No step has a tie, and some merge builds on an earlier one."""
    for times in _corpora(family, seed, TRAINING_WORDS):
        training = _trained(times, TRAINING_MERGES)
        merges = training.merges
        clear = all(top[0].count > top[1].count for top in training.leaders[:-1] if len(top) > 1)
        if (
            len(merges) == TRAINING_MERGES
            and clear
            and any(len(m.token.decode()) > 2 for m in merges)
        ):
            break
    return TrainingExercise(
        times,
        [_round(training, times, step) for step in range(TRAINING_MERGES)],
        training.token_counts[0],
        len(training.alphabet),
        len(training.vocabulary()),
    )


def encoding_exercise(family: int, seed: int) -> EncodingExercise:
    """Words that the training never saw, at least one of which comes out wrong left to right."""
    words = _family(family)
    for attempt, times in enumerate(_corpora(family, seed, len(words) // 2)):
        training = _trained(times, RANKS)
        ranked = [_pair(merge) for merge in training.merges]
        unseen = shuffled((word for word in words if word not in times), seed, attempt)
        encoded = (_encoded(word, training, ranked) for word in unseen)
        # One word for each series of ranks, or they could all be the same exercise.
        varied = {tuple(rank for rank, _ in word.steps): word for word in encoded}
        chosen = [w for ranks, w in varied.items() if 2 <= len(ranks) <= MOST_STEPS][:ENCODED_WORDS]
        if len(ranked) == RANKS and len(chosen) == ENCODED_WORDS and any(w.trap for w in chosen):
            break
    return EncodingExercise(ranked, chosen)


def _family(number: int) -> list[str]:
    """Words that share many pairs."""
    families = t("worksheet.families").splitlines()
    return families[number % len(families)].split()


def _corpora(family: int, seed: int, size: int) -> Iterator[dict[str, int]]:
    for attempt in count():
        words = shuffled(_family(family), seed, "words", attempt)[:size]
        yield {word: 2 + roll(seed, attempt, word) % 6 for word in words}


def _trained(times: dict[str, int], merges: int) -> Training:
    text = "".join(f"{word} " * n for word, n in times.items())
    return train(text, merges=merges, split="words", unit="chars")


def _round(training: Training, times: dict[str, int], step: int) -> Round:
    winner = _pair(training.merges[step])
    found = ((list(pairwise(_pieces(training, w, step))).count(winner), times[w]) for w in times)
    return Round(
        [(_pair(leader), leader.count) for leader in training.leaders[step][:4]],
        [n for places, n in found for _ in range(places)],
        [_pieces(training, word, step + 1) for word in times],
        training.token_counts[step + 1],
    )


def _encoded(word: str, training: Training, ranked: list[Pair]) -> EncodedWord:
    stages = [_pieces(training, word, merges) for merges in range(len(ranked) + 1)]
    steps = [(rank, new) for rank, (old, new) in enumerate(pairwise(stages), 1) if new != old]
    hasty = list(word)
    while places := [at for at, pair in enumerate(pairwise(hasty)) if pair in ranked]:
        hasty[places[0] : places[0] + 2] = ["".join(hasty[places[0] : places[0] + 2])]
    return EncodedWord(word, steps, hasty if hasty != stages[-1] else None)


def _pieces(training: Training, word: str, merges: int) -> Pieces:
    return [piece.decode() for piece in training.apply(word, merges)]


def _pair(merge: Merge) -> Pair:
    return merge.left.decode(), merge.right.decode()
