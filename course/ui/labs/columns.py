"""Lines of text, as columns."""

from collections.abc import Sequence

from textual.content import Content


def side_by_side(left: Sequence[Content], right: Sequence[Content], width: int) -> list[Content]:
    """`width` is that of the left column."""
    rows = range(max(len(left), len(right)))
    left, right = ([*side, *[Content()] * len(rows)] for side in (left, right))
    rule = Content.styled(" │ ", "$panel")
    return [left[row].truncate(width, pad=True) + rule + right[row] for row in rows]
