"""A text cut into tokens, for the labs that follow the learner's typing."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from course.budget.parts import encoded_parts
from course.i18n import t
from course.keys import Key
from course.labs.controls import TokenizerControl, refuse_if_too_long
from course.labs.result_cache import Recent
from course.text.display import is_whole
from course.text.numbers import rounded
from course.tokens.protocol import Tokenizer
from course.tokens.ranked import RankedTokenizer
from course.tokens.selection import TokenizerChooser
from course.tokens.sources import MINI, SOURCES

# Longer texts are split in the background.
QUICK_CHARACTERS = 60_000


@dataclass(frozen=True, eq=False)
class Split:
    tokenizer: Tokenizer
    text: str
    ids: list[int]
    pieces: list[bytes]
    words: int
    size_in_bytes: int

    @cached_property
    def cut_characters(self) -> int:
        return count_cut_characters(self.pieces)

    @cached_property
    def rejoins(self) -> bool:
        if isinstance(self.tokenizer, RankedTokenizer):  # It can drop text, but never change it.
            return sum(map(len, self.pieces)) == self.size_in_bytes
        return b"".join(self.pieces) == self.text.encode()


class _Pieces(dict[int, bytes]):
    """Remembers each token's bytes, since one more keystroke seldom brings a new token."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer

    def __missing__(self, token: int) -> bytes:
        self[token] = piece = self._tokenizer.piece(token)
        return piece


_splits: Recent[Split] = Recent(2)
_pieces: Recent[_Pieces] = Recent(2)


def split_text(tokenizer: Tokenizer, text: str, *, special: bool = False) -> Split:
    def split() -> Split:
        refuse_if_too_long(text)
        # Encoding comes first because it releases the GIL, which lets the rest go on meanwhile.
        parts = _encoded(tokenizer, text, special)
        words, size = len(text.split()), len(text.encode())
        piece_of = _pieces.get(None, lambda: _Pieces(tokenizer), tokenizer, is_quick=True)
        ids: list[int] = []
        pieces: list[bytes] = []
        for part in parts:
            ids += part
            pieces += map(piece_of.__getitem__, part)
        return Split(tokenizer, text, ids, pieces, words, size)

    return _splits.get((special, text), split, tokenizer, is_quick=len(text) <= QUICK_CHARACTERS)


def _encoded(tokenizer: Tokenizer, text: str, special: bool) -> Iterable[list[int]]:
    """In parts where they surely add up to the whole, which is quicker for a long text."""
    if isinstance(tokenizer, RankedTokenizer) and not special:
        return encoded_parts(text, tokenizer)
    return [tokenizer.encode(text, special=special)]


def chosen_tokenizer(
    chooser: TokenizerChooser, name: str, *texts: str, replay: bool = False
) -> Tokenizer:
    """The tokenizer `name`; the chooser's own if `name` is empty or cannot be had."""
    is_recorded = name and texts and chooser.recording.find(name, *texts, replay=replay)
    if is_recorded or chooser.installed.has(name):
        return chooser.named(name, *texts, replay=replay)
    return chooser.tokenizer(*texts, replay=replay)


def live_tokenizer(chooser: TokenizerChooser, name: str) -> Tokenizer:
    """The same for whole documents, which no recording could cover."""
    return chooser.installed.load(name if chooser.installed.has(name) else chooser.live_name)


def tokenizer_control() -> TokenizerControl:
    names = {"": t("playground.default"), **{name: name for name in (*SOURCES, MINI)}}
    label = t("playground.tokenizer")
    return TokenizerControl("tokenizer", label, names, shown_as="button", key=Key.TOKENIZER)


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
