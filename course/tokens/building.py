"""Makes a tokenizer from its files."""

import json
from contextlib import suppress
from pathlib import Path

from course.bpe.patterns import for_tiktoken
from course.errors import UserError
from course.text.files import read_text
from course.tokens import trained
from course.tokens.protocol import Tokenizer
from course.tokens.ranked import RankedTokenizer, ranks_from_gpt2, ranks_from_tiktoken
from course.tokens.sources import DEFAULTS, SOURCES
from course.tokens.storage import read_verified


def from_source(name: str, *, small: bool = False) -> Tokenizer:
    """`small` gives up speed on long texts for memory."""
    source = SOURCES[name]
    data = read_verified(name, source.files[0])
    if data is None:
        raise UserError("tokens.damaged", name=name)
    if name == "xlm-roberta":
        from course.tokens.unigram import SmallUnigram

        return SmallUnigram(name, data, may_grow=not small)
    if name not in DEFAULTS:
        return _from_json(data.decode("utf-8"), name)
    ranks = ranks_from_gpt2(data, source.special) if source.hub_repo else ranks_from_tiktoken(data)
    tokenizer = RankedTokenizer(name, for_tiktoken(name), ranks, source.special)
    if small:
        tokenizer.forget_ranks()
    return tokenizer


def from_file(path: Path, name: str) -> Tokenizer:
    """A vocabulary that was trained here, or a `tokenizer.json`."""
    text = read_text(path).text
    if f'"{trained.FORMAT}"' in text:
        return trained.load_vocabulary(path, name)
    try:
        return _from_json(text, name)
    except UserError:
        _check_syntax(text, name)
        raise


def loads(data: bytes) -> bool:
    """Whether it is a `tokenizer.json` that can be run."""
    with suppress(UserError, UnicodeDecodeError):
        return bool(_from_json(data.decode("utf-8"), ""))
    return False


def _check_syntax(text: str, name: str) -> None:
    """The library's own account of a fault is in English only."""
    with suppress(ValueError, RecursionError):
        try:
            json.loads(text)
        except json.JSONDecodeError as error:
            raise UserError("tokens.not_json", name=name, line=error.lineno) from error


def _from_json(text: str, name: str) -> Tokenizer:
    from course.tokens.hub import HubTokenizer

    return HubTokenizer(name, text)
