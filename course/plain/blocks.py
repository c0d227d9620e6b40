"""A lab's view as lines that a screen reader can read."""

from collections.abc import Iterator, Sequence

from course.i18n import language, say, t
from course.labs.actions import View
from course.labs.blocks import (
    Bars,
    Block,
    Chips,
    Figures,
    Passage,
    Plot,
    Table,
    Text,
    Transcript,
    Window,
    as_text,
)
from course.text.chips import plain_chips
from course.text.display import hex_bytes, visible
from course.text.numbers import format_number

# Nobody would listen on past these.
_MOST_READ_ALOUD = 200
_MOST_COLUMNS = 12


def view_lines(view: View) -> list[str]:
    givens = [f"{label}: {value}" for label, value in view.givens]
    places = ("above", "beside", "side", "below")
    blocks = sorted(view.blocks, key=lambda block: places.index(block.place))
    return [*givens, *block_lines(blocks), *([say(view.problem)] if view.problem else [])]


def block_lines(blocks: Sequence[Block]) -> list[str]:
    lines: list[str] = []
    for block in blocks:
        if block.said is not None:
            lines += map(visible, block.said)
            continue
        if title := as_text(block.title):
            lines.append(title if title.endswith("?") else f"{title}:")
        lines += _lines(block)
        lines += map(as_text, block.notes)
    return [line for line in lines if line]


def _joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def _numbers(block: Block) -> dict[object, str]:
    """What goes before each choice of a question, since typing that number picks it."""
    asked = block.choices() if block.picks and block.is_question else {}
    return {value: f"{n}. " for n, value in enumerate(asked, 1)}


def _lines(block: Block) -> Iterator[str]:
    """Tabs and boxes have none: they are among the settings, which are listed after the view."""
    match block:
        case Text():
            aside = as_text(block.aside)
            yield as_text(block.words) + (f" ({aside})" if aside else "")
        case Figures():
            yield _joined(*(f"{figure.value} {figure.label}" for figure in block.figures))
        case Bars():
            numbers = _numbers(block)
            for bar in block.bars:
                said = _joined(as_text(bar.figure), as_text(bar.aside))
                yield f"  {numbers.get(bar.value, '')}{as_text(bar.label)}" + (
                    f": {said}" if said else ""
                )
                yield as_text(bar.under)
        case Chips():
            yield from _chips(block)
        case Window():
            for part in block.parts if block.free_label else ():
                yield f"  {part.label}: {t('tokens.count', n=part.amount)}"
            if block.free_label and (free := block.size - sum(p.amount for p in block.parts)) > 0:
                yield f"  {block.free_label}: {format_number(free, language())}"
        case Table():
            yield from _table(block)
        case Plot():
            columns = block.columns
            some = [*columns[: -1 : -(-len(columns) // _MOST_COLUMNS) or 1], *columns[-1:]]
            yield "; ".join(
                f"{block.axis} {column.label}: {column.figure}".strip() for column in some
            )
        case Transcript():
            yield from map(passage_line, block.passages[:_MOST_READ_ALOUD])


def _chips(block: Chips) -> Iterator[str]:
    pieces = block.line.pieces[:_MOST_READ_ALOUD]
    rest = len(block.line.pieces) - len(pieces)
    more = t("playground.more", n=rest) if rest else ""
    if block.listed_ids is None:
        yield f"{plain_chips(pieces)} {more}".strip()
        return
    for piece, token in zip(pieces, block.listed_ids, strict=False):
        yield f"{plain_chips([piece])}: {t('playground.id', id=token)}, {hex_bytes(piece)}"
    yield more


def _table(block: Table) -> Iterator[str]:
    numbers = _numbers(block)
    for row in block.rows[:_MOST_READ_ALOUD]:
        first, *rest = map(as_text, row.cells)
        headings = [*(" ".join(h.split()) for h in block.headings[1:]), *[""] * len(rest)]
        if len(row.cells) < len(block.headings):  # Its last cell spans the rest.
            headings[max(len(rest) - 1, 0)] = ""
        named = (f"{h} {cell}".strip() for h, cell in zip(headings, rest, strict=False) if cell)
        said = _joined(*named)
        yield f"  {numbers.get(row.value, '')}{first}" + (f": {said}" if said else "")
    if (more := len(block.rows) - _MOST_READ_ALOUD) > 0:
        yield t("playground.more", n=more)


def passage_line(passage: Passage) -> str:
    """It only ever gets longer while its words do, so that it can be printed as they come."""
    words = as_text(passage.words).replace(visible("\n"), " ")
    aside = as_text(passage.aside)
    return f"{as_text(passage.heading)}: {words}" + (f" ({aside})" if aside else "")
