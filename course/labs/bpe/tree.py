"""The merges that built one token, down to its bytes."""

from collections.abc import Iterator

from course.i18n import t
from course.labs.bpe.narration import quoted
from course.labs.bpe.run import Run
from course.text.display import hex_bytes

Span = tuple[int, int]
_DEEPEST = 16
_MOST_LINES = 200


def origin(run: Run, step: int) -> str:
    """Names the merge that made a piece at `step`."""
    if run.is_training:
        return t("bpe.tree.merge", n=step)
    if run.is_lookup(step - 1):
        return t("bpe.tree.lookup")
    return t("bpe.value.rank", n=run.merge(step - 1).value)


def outline(run: Run, span: Span) -> Iterator[tuple[int, bytes, str]]:
    """Each piece of the tree with its depth and a note. A repeated branch is opened once."""
    pending, opened = [(0, span)], set()
    for _ in range(_MOST_LINES):
        if not pending:
            return
        depth, (start, end) = pending.pop()
        piece = run.trace.data[start:end]
        step, parts = run.trace.parts(start, end)
        note = origin(run, step) if step else hex_bytes(piece)
        if parts and (piece in opened or depth == _DEEPEST):
            note += " …"
        else:
            opened.add(piece)
            pending += [(depth + 1, part) for part in reversed(parts)]
        yield depth, piece, note


def outline_lines(run: Run, span: Span) -> list[str]:
    return [
        f"{'  ' * depth}{quoted(piece, 30)} {note}" for depth, piece, note in outline(run, span)
    ]
