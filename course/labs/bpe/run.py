"""A training or a replay, worked out once and read the same way in either mode."""

from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from course.bpe.board import Pair, Watch
from course.bpe.encode import AltersText, Replay, replay
from course.bpe.trace import WALL
from course.bpe.train import Training
from course.errors import UserError
from course.tokens.protocol import Tokenizer

MAX_MERGES = 50_000
CHOICES = 4


@dataclass(frozen=True)
class Rival:
    """A pair at one step. `value` is its count in training, and its rank, if any, in encoding."""

    pair: Pair
    value: int | None

    @property
    def token(self) -> bytes:
        return b"".join(self.pair)


class Run:
    def __init__(self, result: Training | Replay, tokenizer: Tokenizer | None = None) -> None:
        self.result = result
        self.tokenizer = tokenizer
        self.trace = result.trace
        self.total = len(self.trace.first_seams)
        self.is_training = isinstance(result, Training)

    @cached_property
    def chunk_count(self) -> int:
        return self.trace.seams.count(WALL) - 1

    @cached_property
    def is_ascii(self) -> bool:
        return self.trace.data.isascii()

    @property
    def stopped(self) -> str:
        return self.result.stopped if isinstance(self.result, Training) else "no_ranks"

    def merge(self, step: int) -> Rival:
        """The merge that leads from `step` to the next."""
        if isinstance(self.result, Training):
            learned = self.result.merges[step]
            return Rival((learned.left, learned.right), learned.count)
        applied = self.result.steps[step]
        return Rival((applied.left, applied.right), applied.rank)

    def is_lookup(self, step: int) -> bool:
        """Whether this step takes a whole chunk at once, so that no pair wins it."""
        return isinstance(self.result, Replay) and self.result.steps[step].whole

    def joins(self, step: int) -> int:
        """In how many places that merge joins two pieces."""
        return self.trace.token_counts[step] - self.trace.token_counts[step + 1]

    def rivals(self, step: int) -> list[Rival]:
        """The best pairs at `step`, the winner first."""
        if isinstance(self.result, Training):
            return [Rival((m.left, m.right), m.count) for m in self.result.leaders[step]]
        return [Rival((c.left, c.right), c.rank) for c in self.result.candidates(step)]

    def losers(self, step: int, how_many: int) -> list[Rival]:
        return self.rivals(step)[1 : how_many + 1] if how_many and not self.is_lookup(step) else []

    def choices(self, step: int) -> list[Rival]:
        """What a prediction picks from, in an order that says nothing about the winner."""
        if step >= self.total or self.is_lookup(step):
            return []
        winner, *others = self.rivals(step)
        tied = [rival for rival in others if rival.value == winner.value]
        # With every choice tied there would be nothing to get wrong.
        picked = [winner, *tied[:1], *others[len(tied) :], *tied[1:]][:CHOICES]
        return sorted(picked, key=lambda rival: crc32(b"%d %b" % (step, rival.token)) % 1009)

    def vocabulary_size(self, step: int) -> int:
        if isinstance(self.result, Training):
            return len(self.result.alphabet) + step
        return self.tokenizer.size if self.tokenizer else 0

    def token_id(self, start: int, end: int) -> int | None:
        """The id of a final piece of the text."""
        piece = self.trace.data[start:end]
        if isinstance(self.result, Replay):
            return self.result.id_of.get(piece)
        step = self.trace.born(start, end)
        return self.vocabulary_size(step - 1) if step else self.result.alphabet.index(piece)


def replayed(text: str, tokenizer: Tokenizer, progress: Watch | None = None) -> Replay:
    try:
        return replay(text, tokenizer, progress=progress)
    except AltersText as error:
        raise UserError("bpe.alters_text", name=tokenizer.name) from error
