"""Looking things up in a vocabulary: tokens by id, by their text, and by a typed word."""

import re
from array import array
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

from course.errors import UserError
from course.labs.result_cache import Recent
from course.model.questions import Model
from course.model.results import Token
from course.tokens.protocol import Tokenizer

MOST_MATCHES = 500
_SEPARATORS = re.compile(r"[\s,;\[\]()·]+")
_ID = re.compile(r"-?[0-9]{1,18}")
_MARKS = str.maketrans({"␣": " ", "↵": "\n", "⇥": "\t"})
_WORD = re.compile(r'"[^"]+"|[^\s,;+−=]+')
_MARKED_ID = re.compile(r"#[0-9]{1,9}")


@dataclass(frozen=True)
class Found:
    ids: list[int]
    pieces: list[bytes]


def typed_ids(typed: str) -> tuple[list[int], list[str]]:
    """The ids in `1 2 3` or `[1, 2, 3]`, and the words there that are not ids."""
    words = [word for word in _SEPARATORS.split(typed) if word]
    others = [word for word in words if not _ID.fullmatch(word)]
    return [int(word) for word in words if _ID.fullmatch(word)], others


def look_up(tokenizer: Tokenizer, ids: Iterable[int]) -> tuple[Found, list[int]]:
    """The tokens of `ids`, and the ids that have none."""
    found, missing = Found([], []), []
    for token in ids:
        try:
            found.pieces.append(tokenizer.piece(token))
        except UserError:
            missing.append(token)
        else:
            found.ids.append(token)
    return found, missing


# Every token without case, one after another, and where each starts. A list would take 45 MB.
_indexes: Recent[tuple[bytes, "array[int]"]] = Recent(1)


def search(tokenizer: Tokenizer, query: str) -> tuple[Found, int]:
    """The shortest tokens that hold `query`, whatever their case, and how many do in all."""

    def index() -> tuple[bytes, "array[int]"]:
        data, starts = bytearray(), array("I", [0])
        for token in range(tokenizer.size):
            with suppress(UserError):
                text = tokenizer.piece(token).decode(errors="surrogateescape")
                data += text.lower().encode(errors="surrogateescape")
            starts.append(len(data))
        return bytes(data), starts

    wanted = unmarked(query).lower().encode(errors="replace")
    data, starts = _indexes.get(None, index, tokenizer)
    spans = enumerate(pairwise(starts))
    ids = [token for token, (start, end) in spans if start < end and wanted in data[start:end]]
    ids.sort(
        key=lambda token: len(data[starts[token] : starts[token + 1]].decode(errors="replace"))
    )
    return look_up(tokenizer, ids[:MOST_MATCHES])[0], len(ids)


def unmarked(query: str) -> str:
    """Lets the marks that chips show stand for white space."""
    return query.translate(_MARKS)


def words_in(text: str) -> list[str]:
    """Spaces, commas and the signs of a sum part words, unless the sign is all that there is."""
    if len(text.strip()) == 1:
        return [text.strip()]
    return [word for word in _WORD.findall(text) if word != "-"]


def token_of(model: Model, word: str) -> Token:
    """A word as it stands inside a sentence: with a space before it, if that makes one token.

    In quotes or with `␣` it is taken exactly, and `#123` is the token of that id.
    """
    if _MARKED_ID.fullmatch(word):
        return model.token(int(word[1:]))
    if len(word) > 2 and word[0] == word[-1] == '"':
        return model.one_token(unmarked(word[1:-1]))
    if not word[0].isalpha():
        return model.one_token(unmarked(word))
    is_bare = len(model.encode(f" {word}")) > 1 and len(model.encode(word)) == 1
    return model.one_token(word if is_bare else f" {word}")


def word_for(token: Token) -> str:
    text = token.text
    if text.startswith(" ") and text[1:].isalpha():
        return text[1:]
    if text.isalpha():
        return f'"{text}"'
    return text if text.isdecimal() else f"#{token.id}"
