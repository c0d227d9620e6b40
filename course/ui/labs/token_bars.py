"""Tokens as chips on a line, and as a chart of bars."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from textual.content import Content

from course.i18n import t
from course.labs.model_lab import chance
from course.labs.next.writing import rest_of
from course.model.results import Candidate, Token
from course.text.chips import chip_gap, chip_style
from course.text.display import piece_label
from course.ui.labs.model_widget import clickable
from course.ui.widgets.bars import chart_bar

# Stands where the next token will go.
NEXT_MARK = Content.styled(" ? ", "bold reverse $accent")
_LEAST_LABEL, _MOST_LABEL, _FIGURE = 9, 18, 7


@dataclass(frozen=True)
class Bar:
    label: Content
    share: float
    figure: str
    # What stands before the label, such as its digit, and after the figure.
    key: str = ""
    mark: str = ""
    style: str = "$primary"
    action: str = ""


def chip(token: Token, index: int) -> Content:
    label = Content.styled(piece_label(token.piece), chip_style(index))
    return label.truncate(_MOST_LABEL, ellipsis=True)


def last_rows(parts: Sequence[Content], width: int, rows: int) -> list[Content]:
    """Chips wrapped to `width`. The end of a text is what the model goes on from, so it stays."""
    lines = _wrapped(parts[-rows * width :], width)
    if len(lines) > rows:
        backwards = _wrapped(parts[::-1][: rows * width], width - 2)[:rows]
        lines = [line[::-1] for line in reversed(backwards)]
        lines[0].insert(0, Content.styled("…", "$text-muted"))
    return [Content(chip_gap()).join(line) for line in lines]


def _wrapped(parts: Sequence[Content], width: int) -> list[list[Content]]:
    lines: list[list[Content]] = [[]]
    used = 0
    for part in parts:
        if used and used + part.cell_length > width:
            lines.append([])
            used = 0
        lines[-1].append(part)
        used += part.cell_length + 1
    return lines


def chart(bars: Sequence[Bar], width: int, current: int | None = None) -> list[Content]:
    """A full bar is the whole probability, or a cosine of 1, so charts can be compared."""
    labels = max((bar.label.cell_length for bar in bars), default=0)
    labels = min(max(labels, _LEAST_LABEL), _MOST_LABEL, width // 3)
    keys = max((cell_len(bar.key) + 3 for bar in bars if bar.key), default=1)
    room = max(width - keys - labels - _FIGURE - 4, 1)
    lines = []
    for index, bar in enumerate(bars):
        label = bar.label.truncate(labels, ellipsis=True)
        line = Content.assemble(
            (f"{'▶' if index == current else ' '} {bar.key}".ljust(keys)[:keys], "$accent"),
            label,
            " " * (labels - label.cell_length),
            (bar.figure.rjust(_FIGURE), "bold" if index == current else ""),
            (f" {bar.mark or ' '} ", "$accent"),
            (chart_bar(max(bar.share, 0), room), bar.style),
        ).truncate(width, pad=True)
        line = line.stylize_before("on $panel") if index == current else line
        lines.append(clickable(line, bar.action) if bar.action else line)
    return lines


def odds_bars(candidates: Sequence[Candidate], count: int) -> list[Bar]:
    """The likeliest `count`, and all the rest as one."""
    listed = candidates[: max(count, 1)]
    rest = rest_of(listed)
    others = Content.styled(t("next.others"), "italic $text-muted")
    return [
        *(Bar(chip(c, n), c.probability, chance(c.probability)) for n, c in enumerate(listed)),
        Bar(others, rest, chance(rest), style="$text-muted"),
    ]
