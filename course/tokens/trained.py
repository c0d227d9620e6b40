"""The file that a vocabulary trained here is saved as. `mini` is one too."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from course.bpe.patterns import PATTERNS
from course.bpe.split import BYTES
from course.errors import UserError
from course.text.files import read_text, write_file
from course.tokens.ranked import RankedTokenizer

if TYPE_CHECKING:
    from course.bpe.train import Training

FORMAT = "tokentutor-vocabulary"
VERSION = 1

# tiktoken drops what a pattern does not match, as `words` drops white space. Python counts four
# separators as white space that Unicode does not.
_PATTERN_OF_SPLIT = {**PATTERNS, "words": r"[^\s\x1c-\x1f]+", "none": r"(?s:.+)"}


def save_training(path: Path, training: "Training") -> None:
    write_file(path, training_file(training))


def training_file(training: "Training", merges: int | None = None) -> str:
    """The first `merges` merges, or all of them, in a form that tiktoken runs."""
    return _file_text(_tokens(training, merges), training.split)


def trained_tokenizer(training: "Training", name: str) -> RankedTokenizer:
    """What saving and loading `training` would give."""
    ranks = {token: rank for rank, token in enumerate(_tokens(training, None))}
    return _tokenizer(name, training.split, ranks)


def _tokenizer(name: str, split: str, ranks: dict[bytes, int]) -> RankedTokenizer:
    return RankedTokenizer(name, _PATTERN_OF_SPLIT[split], ranks, {"<|endoftext|>": len(ranks)})


def _tokens(training: "Training", merges: int | None) -> list[bytes]:
    """In the order of their ids.

    tiktoken always starts from bytes. So a training on characters gets the merges that assemble
    each of its characters ranked first, and any other character falls back to bytes.
    """
    assembled = [char[:end] for char in training.alphabet for end in range(2, len(char) + 1)]
    learned = [merge.token for merge in training.merges[:merges]]
    return list(dict.fromkeys([*BYTES, *assembled, *learned]))


def save_vocabulary(path: Path, tokens: Sequence[bytes], split: str) -> None:
    """Writes `tokens`, which are in the order of their ids."""
    write_file(path, _file_text(tokens, split))


def _file_text(tokens: Sequence[bytes], split: str) -> str:
    saved = {
        "format": FORMAT,
        "version": VERSION,
        "split": split,
        "pattern": _PATTERN_OF_SPLIT[split],
        "tokens": [token.hex() for token in tokens],
    }
    return json.dumps(saved, indent=0) + "\n"


def load_vocabulary(path: Path, name: str) -> RankedTokenizer:
    """The file's `pattern` is for other programs: one from a stranger could run for ever."""
    text = read_text(path).text
    try:
        saved = json.loads(text)
    except (ValueError, RecursionError) as error:
        key = "trained.file.damaged" if FORMAT in text else "trained.file.foreign"
        raise UserError(key, path=path) from error
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise UserError("trained.file.foreign", path=path)
    version, split = saved.get("version"), saved.get("split")
    if type(version) is int and version > VERSION:
        raise UserError("trained.file.newer", path=path)
    ranks = _ranks(saved.get("tokens"))
    if version != VERSION or not ranks or split not in list(_PATTERN_OF_SPLIT):
        raise UserError("trained.file.damaged", path=path)
    return _tokenizer(name, str(split), ranks)


def _ranks(tokens: object) -> dict[bytes, int] | None:
    """None for anything that tiktoken would panic on: a repeat, a blank or a missing byte."""
    if not isinstance(tokens, list):
        return None
    try:
        ranks = {bytes.fromhex(token): rank for rank, token in enumerate(tokens)}
    except (TypeError, ValueError):
        return None
    sound = len(ranks) == len(tokens) and b"" not in ranks and ranks.keys() >= set(BYTES)
    return ranks if sound else None
