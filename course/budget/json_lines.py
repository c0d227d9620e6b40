"""JSON values one after another: JSONL, one indented value, or several."""

import json
import re
from collections.abc import Iterator
from typing import Any

# Pasted JSON often comes with a code fence or a comment around it, or commas between values.
_GAP = re.compile(r"(?:[\s,]+|(?:```|//|#)[^\n]*)*+")
_DECODER = json.JSONDecoder(strict=False)


def json_values(text: str) -> Iterator[tuple[int, Any]]:
    """Each value with the line that it starts on. Raises what `json` raises."""
    line, counted, position = 1, 0, 0
    while (start := after_gap(text, position)) < len(text):
        line, counted = line + text.count("\n", counted, start), start
        value, position = _DECODER.raw_decode(text, start)
        yield line, value


def after_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position
