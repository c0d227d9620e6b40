"""Tokenizers that run through tiktoken, where a token's id is also its merge rank."""

import binascii
import json
from collections.abc import Mapping
from contextlib import suppress

from course.errors import UserError

_BYTES_AN_ID = 4


class RankedTokenizer:
    def __init__(
        self, name: str, pattern: str, ranks: dict[bytes, int], special: Mapping[str, int]
    ) -> None:
        import tiktoken

        self.name = name
        self._pattern = pattern
        self._ranks, self._special = ranks, set(special.values())
        self._encoding = tiktoken.Encoding(
            name, pat_str=pattern, mergeable_ranks=ranks, special_tokens=dict(special)
        )
        self.size: int = self._encoding.n_vocab

    def forget_ranks(self) -> None:
        """Saves a quarter of the memory. `rank` then asks tiktoken's own copy, which is slower."""
        self._ranks.clear()

    def encode(self, text: str, *, special: bool = False) -> list[int]:
        # Not `encode_ordinary`: where this raises, that one panics past every handler.
        try:
            return self._encoding.encode(
                text, allowed_special="all" if special else set(), disallowed_special=()
            )
        except ValueError as error:
            raise UserError("tokens.cannot_split", name=self.name) from error

    def count(self, text: str) -> int:
        """`len(encode(text))` without the list, whose making holds up every other thread."""
        # What tiktoken's `encode_to_numpy` calls. It is private, so it may go away.
        core = getattr(self._encoding, "_core_bpe", None)
        to_buffer = getattr(core, "encode_to_tiktoken_buffer", None)
        if to_buffer:
            with suppress(ValueError):  # `encode` will mend it, or say why not.
                return memoryview(to_buffer(text, set())).nbytes // _BYTES_AN_ID
        return len(self.encode(text))

    def piece(self, token_id: int) -> bytes:
        try:
            return self._encoding.decode_single_token_bytes(token_id)
        except (KeyError, OverflowError) as error:
            raise UserError("tokens.no_such_id", id=token_id, name=self.name) from error

    def decode(self, ids: list[int]) -> bytes:
        with suppress(KeyError, OverflowError):
            return self._encoding.decode_bytes(ids)
        return b"".join(map(self.piece, ids))  # Raises, with the id that no token has.

    def merge_rules(self) -> "RankedTokenizer":
        return self

    def rank(self, left: bytes, right: bytes) -> int | None:
        if self._ranks:
            return self._ranks.get(left + right)
        with suppress(KeyError):
            if (token := self._encoding.encode_single_token(left + right)) not in self._special:
                return token
        return None

    def chunks(self, text: str) -> list[bytes]:
        import regex

        return [chunk.encode() for chunk in regex.findall(self._pattern, text)]


def ranks_from_tiktoken(data: bytes) -> dict[bytes, int]:
    """Reads the `.tiktoken` format: a token in base64 and its rank, one to a line."""
    words = data.split()
    return dict(zip(map(binascii.a2b_base64, words[::2]), map(int, words[1::2]), strict=True))


def ranks_from_gpt2(vocab_json: bytes, special: Mapping[str, int]) -> dict[bytes, int]:
    entries: dict[str, int] = json.loads(vocab_json)
    return {unmask_bytes(token): rank for token, rank in entries.items() if token not in special}


def unmask_bytes(token: str) -> bytes:
    """Undoes GPT-2's spelling of each byte as a printable character, such as `Ġ` for a space."""
    return token.translate(_BYTE_OF_CHARACTER).encode("latin-1")


_UNPRINTABLE = [byte for byte in range(256) if byte == 32 or not chr(byte).isprintable()]
_BYTE_OF_CHARACTER = dict(enumerate(_UNPRINTABLE, start=256))
