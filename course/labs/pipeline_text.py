"""The pipeline's way back, from tokens to text that can be shown."""

import re

from course.labs.splitting import Split
from course.text.display import piece_label, visible

_BRACKETED = re.compile(rb"<.+>|\[.+\]")


def count_special(split: Split) -> int:
    """A special token is a name in brackets that ordinary text cannot produce."""
    return sum(
        split.tokenizer.encode(text_of(piece)) != [token]
        for token, piece in zip(split.ids, split.pieces, strict=True)
        if _BRACKETED.fullmatch(piece)
    )


def text_of(data: bytes) -> str:
    return data.decode(errors="ignore")


def spelled(data: bytes, most: int = 120) -> str:
    """Bytes as one line of text, with hex for part of a character."""
    shown = visible(piece_label(data[: 4 * most]).replace("␣", " "))
    return shown if len(shown) <= most else shown[: most - 1] + "…"
