"""One cell of the Compare lab: a text's pieces, from a recording or from the real tokenizer."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from course.labs.passage import passage_recording
from course.labs.result_cache import Recent
from course.text.chipline import ChipLine
from course.tokens.protocol import Tokenizer, pieces_of
from course.tokens.selection import TokenizerChooser


@dataclass(frozen=True)
class Count:
    """One bar. It has no `pieces` if its tokenizer is not on the machine."""

    key: str
    label: str
    tokenizer: str
    pieces: Sequence[bytes] | None
    # Against the first row that has any tokens.
    ratio: Decimal = Decimal(0)
    # Whether it is still to be counted.
    is_pending: bool = False

    @property
    def tokens(self) -> int:
        return len(self.pieces or ())


@dataclass(frozen=True)
class Compared:
    rows: list[Count]
    current: Count
    # The current row's tokens, or None while some rows are pending.
    line: ChipLine | None
    problems: list[str]


# Past this many characters, splitting a text six ways would hold up a key.
QUICK_TEXT = 5_000
# Moving from row to row must not split a long text again.
_live_pieces: Recent[list[bytes]] = Recent(32)


def can_split(chooser: TokenizerChooser, name: str, text: str) -> bool:
    return _recorded(chooser, name, text) is not None or chooser.installed.has(name)


def split(chooser: TokenizerChooser, name: str, text: str) -> Sequence[bytes] | None:
    """None if the tokenizer is neither recorded for this text nor on the machine."""
    if recorded := _recorded(chooser, name, text):
        return pieces_of(recorded, text)
    if not chooser.installed.has(name):
        return None
    tokenizer = chooser.installed.load(name)
    return _live_pieces.get(
        text, lambda: pieces_of(tokenizer, text), tokenizer, is_quick=len(text) < QUICK_TEXT
    )


def _recorded(chooser: TokenizerChooser, name: str, text: str) -> Tokenizer | None:
    return passage_recording().find(name, text) or chooser.recording.find(name, text)
