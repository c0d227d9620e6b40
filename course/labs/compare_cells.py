"""One cell of the Compare lab: a text's pieces, from a recording or from the real tokenizer."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import partial

from course.i18n import language, t
from course.labs.blocks import FOR_LARGE_SCREENS, Span, Table, TableRow
from course.labs.passage import passage_recording
from course.labs.result_cache import Recent
from course.labs.tokenizer_names import tokenizer_label
from course.slow_work import at_hand
from course.text.numbers import format_number
from course.tokens.protocol import Tokenizer, pieces_of
from course.tokens.selection import TokenizerChooser


@dataclass(frozen=True, kw_only=True)
class Sample:
    id: str
    text: str
    label: str = ""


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
    problems: list[str]


# Past this many characters, splitting a text six ways would hold up a key.
_QUICK_TEXT = 5_000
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
        text, lambda: pieces_of(tokenizer, text), tokenizer, is_quick=len(text) < _QUICK_TEXT
    )


def _recorded(chooser: TokenizerChooser, name: str, text: str) -> Tokenizer | None:
    return passage_recording().find(name, text) or chooser.recording.find(name, text)


def grid(
    chooser: TokenizerChooser, samples: Sequence[Sample], names: Sequence[str], has_passage: bool
) -> Table:
    """Every text by every tokenizer, as far as the counts are at hand."""
    rows = []
    for sample in samples:
        found = [at_hand(partial(split, chooser, name, sample.text)) for name in names]
        counts = [len(pieces or ()) for pieces in found]
        fewest = min(filter(None, counts), default=None)
        figures = [format_number(count, language()) if count else "·" for count in counts]
        cells = [
            Span(f"✓ {figure}", "good", bold=True) if count == fewest else figure
            for count, figure in zip(counts, figures, strict=True)
        ]
        rows.append(TableRow([sample.label or sample.id, *cells]))
    headings, title = ["", *map(tokenizer_label, names)], t("compare.grid")
    notes = [t("compare.translated_long") if has_passage else ""]
    return Table(rows, headings, name="grid", title=title, notes=notes, **FOR_LARGE_SCREENS)
