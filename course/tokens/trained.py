"""The file that a vocabulary trained here is saved as. `mini` is one too."""

import json
from collections.abc import Sequence
from pathlib import Path

from course.bpe.patterns import PATTERNS
from course.text.files import read_text, write_file
from course.tokens.ranked import RankedTokenizer

FORMAT = "tokentutor-vocabulary"
VERSION = 1


def save_vocabulary(path: Path, tokens: Sequence[bytes], split: str) -> None:
    """Writes `tokens`, which are in the order of their ids."""
    saved = {
        "format": FORMAT,
        "version": VERSION,
        "split": split,
        "pattern": PATTERNS[split],
        "tokens": [token.hex() for token in tokens],
    }
    write_file(path, json.dumps(saved, indent=0) + "\n")


def load_vocabulary(path: Path, name: str) -> RankedTokenizer:
    saved = json.loads(read_text(path).text)
    ranks = {bytes.fromhex(token): rank for rank, token in enumerate(saved["tokens"])}
    return RankedTokenizer(name, PATTERNS[saved["split"]], ranks, {"<|endoftext|>": len(ranks)})
