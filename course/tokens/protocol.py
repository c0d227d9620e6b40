"""What the rest of the course asks of any tokenizer."""

from functools import cache
from typing import Protocol


class MergeRules(Protocol):
    """What it takes to replay a byte-level BPE tokenizer one merge at a time."""

    def chunks(self, text: str) -> list[bytes]:
        """The pre-split. Its chunks rejoin to `text`, and no token crosses two of them."""

    def rank(self, left: bytes, right: bytes) -> int | None:
        """When this merge was learned, lowest first; None if it never was."""


class Tokenizer(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def size(self) -> int:
        """One more than the highest id."""

    def encode(self, text: str, *, special: bool = False) -> list[int]:
        """`special` reads `<|endoftext|>` and its kind as one token each, not as text."""

    def piece(self, token_id: int) -> bytes:
        """The bytes of one token. Raises UserError if no token has this id."""

    def decode(self, ids: list[int]) -> bytes: ...

    def merge_rules(self) -> MergeRules:
        """Raises UserError, with the reason, if the tokenizer cannot be replayed exactly."""


def pieces_of(tokenizer: Tokenizer, text: str) -> list[bytes]:
    # Each distinct token is looked up once, and its copies share their memory.
    return list(map(cache(tokenizer.piece), tokenizer.encode(text)))
