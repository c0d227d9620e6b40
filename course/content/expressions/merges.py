"""The functions on BPE. Training here starts from characters, as it does when done by hand."""

from collections import Counter
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

from course.content.expressions.table import Context, among, function, within
from course.content.expressions.values import Merges, Pieces, Step
from course.errors import UserError

if TYPE_CHECKING:
    from course.bpe.encode import Replay
    from course.bpe.train import Training

MAX_MERGES = 2_000
_SPLIT = "o200k_base"


@lru_cache(maxsize=64)
def _training(corpus: str, merges: int, split: str) -> "Training":
    from course.bpe.split import SPLITS
    from course.bpe.train import train

    split = among(split, SPLITS)
    return train(corpus, merges=within(merges, 0, MAX_MERGES), split=split, unit="chars")


def _replay(context: Context, text: str, tokenizer: str) -> "Replay":
    from course.bpe.encode import AltersText, replay

    try:
        return replay(text, context.tokenizer(tokenizer, text, replay=True))
    except AltersText as error:
        raise UserError("expressions.no_step", n=1, total=0) from error


def _nth(n: int, total: int) -> int:
    if not 1 <= n <= total:
        raise UserError("expressions.no_step", n=n, total=total)
    return n - 1


@function
def _learned(context: Context, corpus: str, merges: int, split: str = _SPLIT) -> Merges:
    return Merges(tuple((m.left, m.right) for m in _training(corpus, merges, split).merges))


@function
def _trained(context: Context, corpus: str, merges: int, split: str = _SPLIT) -> Pieces:
    return Pieces(tuple(_training(corpus, merges, split).pieces()))


@function
def _apply(context: Context, corpus: str, merges: int, text: str, split: str = _SPLIT) -> Pieces:
    return Pieces(tuple(_training(corpus, merges, split).apply(text)))


@function
def _train_step(context: Context, corpus: str, n: int, split: str = _SPLIT) -> Step:
    training = _training(corpus, n, split)
    chunks = training.trace.chunks(_nth(n, len(training.merges)))
    counts = Counter(pair for chunk in chunks for pair in pairwise(chunk))
    pieces = Pieces(tuple(piece for chunk in chunks for piece in chunk))
    return Step(True, pieces, dict(counts.most_common()), tuple(map(len, chunks)))


@function
def _encode_step(context: Context, text: str, n: int, tokenizer: str = "") -> Step:
    replayed = _replay(context, text, tokenizer)
    step = _nth(n, len(replayed.steps))
    ranks = {(c.left, c.right): c.rank for c in replayed.candidates(step) if c.rank is not None}
    if not ranks:  # The chunk is looked up whole, so there is no merge to choose.
        raise UserError("expressions.no_step", n=n, total=step)
    sizes = tuple(map(len, replayed.trace.chunks(step)))
    return Step(False, Pieces(tuple(replayed.pieces(step))), ranks, sizes)


@function
def _steps(context: Context, text: str, tokenizer: str = "") -> int:
    return len(_replay(context, text, tokenizer).steps)


@function
def _winner(context: Context, step: Step) -> Merges:
    return Merges((step.winners[0],))


@function
def _new_token(context: Context, step: Step) -> Pieces:
    return Pieces((b"".join(step.winners[0]),))


@function
def _score(context: Context, step: Step) -> int:
    return step.scores[step.winners[0]]


@function
def _ties(context: Context, step: Step) -> int:
    return len(step.winners)


@function
def _candidates(context: Context, step: Step, how_many: int = 4) -> Merges:
    kept = within(how_many, 1, MAX_MERGES)
    return Merges(tuple(step.scores)[:kept], tuple(step.scores.values())[:kept])


@function
def _pair(context: Context, left: str, right: str) -> Merges:
    return Merges(((left.encode(), right.encode()),))
