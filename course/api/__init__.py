"""The calls that `import tokentutor` offers. docs/python.md describes them."""

from course.api.budgets import Cost, Fit, LogCost, chunk, cost, cost_log, count_files, fit, prices
from course.api.calling import Error
from course.api.tokens import (
    Merge,
    Replay,
    Split,
    Trained,
    compare,
    count,
    decode,
    next_tokens,
    replay,
    split,
    tokenizers,
    train,
)

__all__ = [
    "Cost",
    "Error",
    "Fit",
    "LogCost",
    "Merge",
    "Replay",
    "Split",
    "Trained",
    "chunk",
    "compare",
    "cost",
    "cost_log",
    "count",
    "count_files",
    "decode",
    "fit",
    "next_tokens",
    "prices",
    "replay",
    "split",
    "tokenizers",
    "train",
]
