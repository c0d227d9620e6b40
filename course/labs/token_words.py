"""How a learner names tokens by typing words, and how any token is written as such a word."""

import re

from course.labs.vocabulary_lookup import unmarked
from course.model.questions import Model
from course.model.results import Token

_WORD = re.compile(r'"[^"]+"|[^\s,;+−=]+')
_ID = re.compile(r"#[0-9]{1,9}")


def words_in(text: str) -> list[str]:
    """Spaces, commas and the signs of a sum part words, unless the sign is all that there is."""
    if len(text.strip()) == 1:
        return [text.strip()]
    return [word for word in _WORD.findall(text) if word != "-"]


def token_of(model: Model, word: str) -> Token:
    """A word as it stands inside a sentence: with a space before it, if that makes one token.

    In quotes or with `␣` it is taken exactly, and `#123` is the token of that id.
    """
    if _ID.fullmatch(word):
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
