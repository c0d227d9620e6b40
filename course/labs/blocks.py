"""What a lab shows, as finished and worded data. Each front end has one renderer for these.

Text in a block may be a learner's own: the renderers make it safe.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from decimal import Decimal
from enum import IntEnum
from typing import Any, Literal

from course.slow_work import before_work
from course.text.chipline import ChipLine
from course.text.display import piece_label, visible

Tone = Literal["", "muted", "primary", "secondary", "accent", "good", "warning", "bad"]
# Where a block goes. The settings lie between "above" and "below", with "beside" to their right
# (on a phone, over them) and "side" under them.
Place = Literal["above", "side", "beside", "below"]
Amount = int | float | Decimal
# Measuring more chips than these would hold up a key.
_QUICK_CHIPS = 15_000


class Need(IntEnum):
    """How much something matters. With little room, the least needed goes first."""

    # For a large screen. A lesson's page leaves it out, unless it asks for it by name.
    EXTRA = 0
    USEFUL = 1
    ESSENTIAL = 2


# For a block that only a large screen has room for, and that a listener can do without.
FOR_LARGE_SCREENS: Mapping[str, Any] = {"need": Need.EXTRA, "said": ()}


@dataclass(frozen=True)
class Span:
    text: str
    tone: Tone = ""
    _: KW_ONLY
    bold: bool = False
    struck: bool = False
    underlined: bool = False
    # On a background of its tone, as with a highlighter.
    marked: bool = False
    # What a page draws in place of `text`: a tick box, or one of a vector's bars, from 0 to 7.
    box: Literal["", "all", "some", "none"] = ""
    level: int | None = None


@dataclass(frozen=True)
class Chip:
    piece: bytes
    # Its place among its neighbours, which gives its colour.
    index: int = 0
    # In place of that colour, a shade of `text.chips.HEAT_STYLES`.
    heat: int | None = None


Words = str | Span | Chip | Sequence[str | Span | Chip]


def runs(words: Words) -> list[Span | Chip]:
    listed = [words] if isinstance(words, str | Span | Chip) else words
    return [Span(run) if isinstance(run, str) else run for run in listed if run]


def as_text(words: Words) -> str:
    """Safe to show, with each chip in brackets."""
    return "".join(
        f"[{piece_label(run.piece)}]" if isinstance(run, Chip) else visible(run.text)
        for run in runs(words)
    )


def chip_line(pieces: Sequence[bytes]) -> ChipLine:
    if len(pieces) > _QUICK_CHIPS:
        before_work()
    return ChipLine(pieces)


@dataclass(frozen=True, kw_only=True)
class Block:
    # What a lesson's `show` calls it. One with no name, such as a warning, is always shown.
    name: str = ""
    need: Need = Need.ESSENTIAL
    place: Place = "above"
    title: Words = ""
    # Lines under it, dimmed unless they have a tone. Empty ones are left out.
    notes: Sequence[Words] = ()
    # What plain mode says, if not the block's own words.
    said: Sequence[str] | None = None
    # The action that picking one of `choices` makes. It is cleared when that is not on offer.
    picks: str = ""
    # Whether a pick is what the lab is waiting for. If so, digits pick too. If not, and one choice
    # is current, the arrows pick as they move.
    is_question: bool = False
    # The action that opens or closes one of `choices`, which a terminal makes with ← and →.
    opens: str = ""

    def choices(self) -> Mapping[Any, Words]:
        """The values that can be picked, in the order that they are drawn."""
        return {}


@dataclass(frozen=True)
class Text(Block):
    words: Words
    # At the far end of the line if there is room, and else under it.
    aside: Words = ""
    # Set apart, as the point of the whole picture.
    is_caption: bool = False


@dataclass(frozen=True)
class Figure:
    value: str
    label: str
    tone: Tone = ""


@dataclass(frozen=True)
class Figures(Block):
    figures: Sequence[Figure]


@dataclass(frozen=True)
class Part:
    """A stretch of a bar. `kind` is a key of `budget.gauge.GLYPHS`, and gives its look."""

    kind: str
    label: str
    amount: int


@dataclass(frozen=True)
class Bar:
    label: Words
    amount: Amount
    figure: Words = ""
    _: KW_ONLY
    aside: Words = ""
    tone: Tone = "primary"
    # The stretches that add up to `amount`, if it has any.
    parts: Sequence[Part] = ()
    # A line under the bar, such as the tokens that it counts.
    under: Words = ""
    # What picking it gives to the block's action. With None, it cannot be picked.
    value: Any = None
    is_current: bool = False


@dataclass(frozen=True)
class Bars(Block):
    bars: Sequence[Bar]
    # The amount of a full bar. Zero means that of the longest.
    whole: Amount = 0
    # Where a line crosses every bar, such as a window's end.
    edge: Amount = 0
    # Whether they may stand in two columns, so that a small screen shows them all.
    is_compact: bool = False

    def choices(self) -> Mapping[Any, Words]:
        return {bar.value: bar.label for bar in self.bars if bar.value is not None}


@dataclass(frozen=True)
class Chips(Block):
    """Any number of tokens."""

    line: ChipLine
    _: KW_ONLY
    # With these, each token has a numbered row, with its id and its bytes.
    listed_ids: Sequence[int] | None = None
    # A shade of `text.chips.HEAT_STYLES` for each token. None leaves a token grey.
    heat: Sequence[int | None] | None = None
    # What to say of the token that is pointed at, by its index.
    describe: Callable[[int], str] | None = field(default=None, compare=False)
    current: int | None = None
    # The control whose text this is, so that the token being typed stays in view.
    follows: str = ""

    def choices(self) -> Mapping[Any, Words]:
        return {n: Chip(piece, n) for n, piece in enumerate(self.line.pieces)} if self.picks else {}


@dataclass(frozen=True)
class Window(Block):
    parts: Sequence[Part]
    size: int
    # The legend's word for the room that is left. With none, there is no legend.
    free_label: str = ""


@dataclass(frozen=True)
class TableRow:
    cells: Sequence[Words]
    _: KW_ONLY
    value: Any = None
    is_current: bool = False


@dataclass(frozen=True)
class Table(Block):
    """The last cell of a short row spans the rest, and a heading may have a line break.

    Where width is short, a terminal leaves out the last columns and a page scrolls.
    """

    rows: Sequence[TableRow]
    headings: Sequence[str] = ()
    # `<` or `>` for each column. The last one serves for the rest.
    align: str = "<>"

    def choices(self) -> Mapping[Any, Words]:
        return {row.value: row.cells[0] for row in self.rows if row.value is not None}


@dataclass(frozen=True)
class Column:
    label: str
    amount: Amount
    figure: str
    _: KW_ONLY
    # From the bottom up.
    parts: Sequence[Part] = ()
    tone: Tone = "primary"
    is_current: bool = False
    # What picking it gives to the block's action.
    value: Any = None


@dataclass(frozen=True)
class Plot(Block):
    """Evenly spaced columns. Many of them make a curve."""

    columns: Sequence[Column]
    # What the columns' labels count.
    axis: str = ""
    # The amount at the top of the plot, with its figure, if not that of the tallest column.
    top: tuple[Amount, str] | None = None

    def choices(self) -> Mapping[Any, Words]:
        return {column.value: column.label for column in self.columns if column.value is not None}


@dataclass(frozen=True)
class Passage:
    heading: Words
    words: Words
    aside: Words = ""
    # Whether the learner wrote it, so that a page can set it on their side.
    is_own: bool = False


@dataclass(frozen=True)
class Transcript(Block):
    """Messages or chunks. A line break in a passage's words starts a new line."""

    passages: Sequence[Passage]
    # Whether each heading is a rule over its passage, and not a column beside it.
    is_ruled: bool = False
    follows_end: bool = False


@dataclass(frozen=True)
class Tabs(Block):
    """Made from a control that is shown as tabs."""

    tabs: Mapping[Any, str]
    current: Any = None

    def choices(self) -> Mapping[Any, Words]:
        return self.tabs


@dataclass(frozen=True)
class Box(Block):
    """Made from a text control that is shown as a box. `control` is that control's name."""

    control: str
    # Whether it comes after the other blocks of its place, as a chat's does.
    is_message: bool = False


@dataclass(frozen=True)
class Custom(Block):
    """What earns a drawing of its own in each front end. Plain mode reads out `said`."""

    kind: Literal["bpe", "word_map"]
    data: Any
    offered: Mapping[Any, Words] = field(default_factory=dict)

    def choices(self) -> Mapping[Any, Words]:
        return self.offered


@dataclass(frozen=True)
class MapPoint:
    """The `data` of a word map is a list of these. `x` and `y` run from 0 to 1."""

    chip: Chip
    x: float
    y: float
