"""A text cut into tokens, for the labs that follow the learner's typing."""

from collections import deque
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from course.i18n import t
from course.text.chips import plain_chips
from course.text.display import is_whole
from course.text.numbers import rounded
from course.tokens.bench import Bench
from course.tokens.protocol import Tokenizer

# Longer texts are split in the background.
QUICK_CHARACTERS = 60_000
_MOST_READ_ALOUD = 200


@dataclass(frozen=True, eq=False)
class Split:
    tokenizer: Tokenizer
    text: str
    special: bool
    ids: list[int]
    pieces: list[bytes]
    words: int
    size_in_bytes: int

    @cached_property
    def cut_characters(self) -> int:
        return count_cut_characters(self.pieces)


# A lab's widget draws a text, and then its lesson asks for the facts of the same text.
_recent: deque[Split] = deque(maxlen=3)


def split_text(tokenizer: Tokenizer, text: str, *, special: bool = False) -> Split:
    if found := recent_split(tokenizer, text, special=special):
        return found
    words, size = len(text.split()), len(text.encode())
    ids = tokenizer.encode(text, special=special)
    piece_of = {token: tokenizer.piece(token) for token in set(ids)}
    split = Split(tokenizer, text, special, ids, list(map(piece_of.__getitem__, ids)), words, size)
    _recent.append(split)
    return split


def recent_split(tokenizer: Tokenizer, text: str, *, special: bool = False) -> Split | None:
    for split in tuple(_recent):
        if split.tokenizer is tokenizer and (split.special, split.text) == (special, text):
            return split
    return None


def chosen_tokenizer(bench: Bench, name: str, *texts: str) -> Tokenizer:
    """The tokenizer `name`; the bench's own if `name` is empty or cannot be had."""
    return bench.named(name, *texts) if _can_have(bench, name, texts) else bench.tokenizer(*texts)


def is_loaded(bench: Bench, name: str, *texts: str) -> bool:
    """Whether `chosen_tokenizer` would answer at once."""
    if not _can_have(bench, name, texts):
        return bench.is_ready(*texts)
    return bench.shelf.is_loaded(name) or bool(texts and bench.recording.find(name, *texts))


def _can_have(bench: Bench, name: str, texts: tuple[str, ...]) -> bool:
    return bool(name and ((texts and bench.recording.find(name, *texts)) or bench.shelf.has(name)))


def count_cut_characters(pieces: list[bytes]) -> int:
    """How many characters have their bytes in more than one token."""
    broken = {piece for piece in set(pieces) if not is_whole(piece)}
    count, inside = 0, False
    for piece in filter(broken.__contains__, pieces) if broken else ():
        continuing = [byte & 0xC0 == 0x80 for byte in piece]
        count += continuing[0] and not inside
        inside = all(continuing)
    return count


def ratio(above: int, below: int) -> Decimal:
    """To two decimals, and zero when there is nothing to divide by."""
    return rounded(Decimal(above) / below, 2) if below else Decimal(0)


def read_aloud(pieces: list[bytes]) -> str:
    """Chips for plain mode, cut short where nobody would listen on."""
    shown, rest = plain_chips(pieces[:_MOST_READ_ALOUD]), len(pieces) - _MOST_READ_ALOUD
    return f"{shown} {t('playground.more', n=rest)}" if rest > 0 else shown
