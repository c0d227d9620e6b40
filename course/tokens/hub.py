"""Tokenizers that are defined by a `tokenizer.json`, and run through the `tokenizers` library."""

import json
import re
from functools import cached_property, lru_cache
from typing import Any

import tokenizers

from course.errors import Message, UserError, raising
from course.tokens.hubmerges import HubMergeRules, components
from course.tokens.protocol import MergeRules
from course.tokens.ranked import unmask_bytes

_FALLBACK_BYTE = re.compile(r"<0x([0-9A-F]{2})>")
# A Unigram score so low that any other way to split a text is likelier.
NEVER = -1000.0


class HubTokenizer:
    """Some of these alter text before they split it, so their pieces need not rejoin."""

    def __init__(self, name: str, definition: str) -> None:
        self.name = name
        with raising(UserError("tokens.not_a_tokenizer", name=name)):
            editable = tokenizers.Tokenizer.from_str(definition)
            self._kind = type(editable.model).__name__
            if self._kind == "Unigram":
                editable = tokenizers.Tokenizer.from_str(_with_unlikely_specials(definition))
            self._compiled = editable.compile()
            decoder = json.loads(editable.decoder.__getstate__()) if editable.decoder else None
        # Only a replay needs it. As a str, it could take four bytes a character.
        self._definition = definition.encode() if self._kind == "BPE" else b""
        self._decoders = {step["type"] for step in components(decoder)}
        self._added = self._compiled.added_tokens
        self._recent_piece = lru_cache(maxsize=8_192)(self._piece)
        self.size: int = max(self._compiled.get_vocab_size(), max(self._added, default=-1) + 1)

    def encode(self, text: str, *, special: bool = False) -> list[int]:
        return self._ids_of(text, add_special_tokens=False, encode_special_tokens=not special)

    @cached_property
    def wrapping_tokens(self) -> int:
        """How many its model puts around a text, such as [CLS] and [SEP]. `encode` adds none."""
        return len(self._ids_of("", add_special_tokens=True))

    def _ids_of(self, text: str, **options: Any) -> list[int]:
        with raising(UserError("tokens.cannot_encode", name=self.name)):
            # A file may come set to pad or cut each text to its model's length.
            return self._compiled.encode(text, padding=None, truncation=None, **options).ids

    def piece(self, token_id: int) -> bytes:
        """WordPiece's `##` is kept, since nothing else tells `ing` from `##ing`."""
        return self._recent_piece(token_id)

    def _piece(self, token_id: int) -> bytes:
        token = self._compiled.id_to_token(token_id) if 0 <= token_id < 2**32 else None
        if token is None:
            raise UserError("tokens.no_such_id", id=token_id, name=self.name)
        return token.encode() if token_id in self._added else self._bytes_of(token)

    def _bytes_of(self, token: str) -> bytes:
        if "ByteLevel" in self._decoders:
            try:
                return unmask_bytes(token)
            except UnicodeEncodeError:
                return token.encode()
        if "ByteFallback" in self._decoders and (byte := _FALLBACK_BYTE.fullmatch(token)):
            return bytes.fromhex(byte[1])
        return token.replace("▁", " ").encode()

    def decode(self, ids: list[int]) -> bytes:
        joined = b"".join(map(self.piece, ids))
        if "ByteLevel" in self._decoders:
            return joined
        with raising(UserError("tokens.not_a_tokenizer", name=self.name)):
            return self._compiled.decode(ids, skip_special_tokens=False).encode()

    def merge_rules(self) -> MergeRules:
        if self._kind != "BPE":
            why = Message("tokens.replay.not_bpe", kind=self._kind)
            raise UserError("tokens.no_replay", name=self.name, why=why)
        return self._merge_rules

    @cached_property
    def _merge_rules(self) -> MergeRules:
        return HubMergeRules(self, json.loads(self._definition))


def _with_unlikely_specials(definition: str) -> str:
    """A Unigram file lists `<s>` as its likeliest piece, and so would find it in ordinary text."""
    # Parsing and writing all of it again would take 0.3 s.
    listed = re.search(r'"added_tokens"\s*:\s*', definition)
    added = json.JSONDecoder().raw_decode(definition, listed.end())[0] if listed else ()
    special = (json.dumps(each["content"], ensure_ascii=False) for each in added if each["special"])
    if not (pieces := "|".join(map(re.escape, special))):
        return definition
    return re.sub(rf"(\[\s*(?:{pieces})\s*,)\s*-?[\d.]+", rf"\1 {NEVER}", definition)
