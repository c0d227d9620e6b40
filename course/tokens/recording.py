"""What a course shows of each tokenizer, written down so that it shows with no vocabulary."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from course.errors import UserError
from course.text.files import read_text
from course.tokens.model_recording import MODEL_LOCK, ModelRecording
from course.tokens.protocol import MergeRules, Tokenizer

VERSION = 1
_TABLES = ("ids", "pieces", "chunk_sizes", "ranks")


@dataclass
class RecordedTokenizer:
    """Answers from its notes. Given a `real` tokenizer, it asks that one and takes notes."""

    name: str
    size: int
    ids: dict[str, list[int]] = field(default_factory=dict)
    pieces: dict[int, bytes] = field(default_factory=dict)
    chunk_sizes: dict[str, list[int]] = field(default_factory=dict)
    ranks: dict[tuple[bytes, bytes], int] = field(default_factory=dict)
    real: Tokenizer | None = field(default=None, compare=False)

    def knows(self, text: str, *, replay: bool = False) -> bool:
        return self.real is not None or text in (self.chunk_sizes if replay else self.ids)

    def encode(self, text: str, *, special: bool = False) -> list[int]:
        if special or not self.knows(text):
            raise UserError("tokens.not_recorded", name=self.name)
        if self.real and text not in self.ids:
            self.ids[text] = self.real.encode(text)
            self.decode(self.ids[text])
        return self.ids[text]

    def piece(self, token_id: int) -> bytes:
        if self.real:
            self.pieces[token_id] = self.real.piece(token_id)
        if token_id not in self.pieces:
            raise UserError("tokens.not_recorded", name=self.name)
        return self.pieces[token_id]

    def decode(self, ids: list[int]) -> bytes:
        return b"".join(map(self.piece, ids))

    def merge_rules(self) -> MergeRules:
        return self

    def chunks(self, text: str) -> list[bytes]:
        if self.real:
            self.encode(text)
            self.chunk_sizes[text] = list(map(len, self.real.merge_rules().chunks(text)))
        if text not in self.chunk_sizes:
            raise UserError("tokens.not_recorded", name=self.name)
        data, chunks, start = text.encode(), [], 0
        for size in self.chunk_sizes[text]:
            chunks.append(data[start : start + size])
            start += size
        return chunks

    def rank(self, left: bytes, right: bytes) -> int | None:
        if self.real and (rank := self.real.merge_rules().rank(left, right)) is not None:
            self.ranks[left, right] = rank
        return self.ranks.get((left, right))


class Recording:
    """The contents of a `splits.lock`. With `load`, it records whatever it is asked for."""

    def __init__(self, load: Callable[[str], Tokenizer] | None = None) -> None:
        self.tokenizers: dict[str, RecordedTokenizer] = {}
        # The language model's answers, from the file beside this one.
        self.model = ModelRecording()
        self._load = load

    def get(self, name: str) -> RecordedTokenizer | None:
        if self._load and name not in self.tokenizers:
            real = self._load(name)
            self.tokenizers[name] = RecordedTokenizer(name, real.size, real=real)
        return self.tokenizers.get(name)

    def find(self, name: str, *texts: str, replay: bool = False) -> RecordedTokenizer | None:
        """The recorded tokenizer, if it knows all of `texts`."""
        recorded = self.get(name)
        known = recorded and all(recorded.knows(text, replay=replay) for text in texts)
        return recorded if known else None

    def include(self, other: "Recording") -> None:
        """Takes on the splits of `other` too, which is left as it is."""
        for name, theirs in other.tokenizers.items():
            mine = self.tokenizers.setdefault(name, RecordedTokenizer(name, theirs.size))
            for table in _TABLES:
                getattr(mine, table).update(getattr(theirs, table))

    def covers(self, other: "Recording") -> bool:
        """Whether it has every split of `other`, and has it the same."""
        return all(
            name in self.tokenizers
            and getattr(theirs, table).items() <= getattr(self.tokenizers[name], table).items()
            for name, theirs in other.tokenizers.items()
            for table in _TABLES
        )

    def dumps(self) -> str:
        """JSON, sorted and one entry to a line, so that a change makes a small diff."""
        tokenizers = {
            name: {
                "size": recorded.size,
                "ids": recorded.ids,
                "pieces": {str(token): piece.hex() for token, piece in recorded.pieces.items()},
                "chunks": recorded.chunk_sizes,
                "ranks": {
                    f"{left.hex()} {right.hex()}": rank
                    for (left, right), rank in recorded.ranks.items()
                },
            }
            for name, recorded in self.tokenizers.items()
        }
        return _lines({"version": VERSION, "tokenizers": tokenizers}) + "\n"

    @classmethod
    def read(cls, path: Path) -> "Recording":
        recording = cls.parse(read_text(path).text, path)
        recording.model = ModelRecording(path.with_name(MODEL_LOCK))
        return recording

    @classmethod
    def parse(cls, text: str, path: Path) -> "Recording":
        """`path` only names the text in messages."""
        recording = cls()
        try:
            saved = json.loads(text)
            if saved["version"] > VERSION:
                raise UserError("tokens.lock_newer", path=path)
            for name, entry in saved["tokenizers"].items():
                recording.tokenizers[name] = _recorded(name, entry)
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise UserError("tokens.lock_damaged", path=path) from error
        return recording


def _recorded(name: str, entry: dict[str, Any]) -> RecordedTokenizer:
    ranks = {}
    for pair, rank in entry["ranks"].items():
        left, right = map(bytes.fromhex, pair.split())
        ranks[left, right] = int(rank)
    return RecordedTokenizer(
        name,
        int(entry["size"]),
        {text: list(map(int, ids)) for text, ids in entry["ids"].items()},
        {int(token): bytes.fromhex(piece) for token, piece in entry["pieces"].items()},
        {text: list(map(int, sizes)) for text, sizes in entry["chunks"].items()},
        ranks,
    )


def _lines(value: object) -> str:
    if not isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    entries = ",\n".join(f"{_lines(key)}: {_lines(value[key])}" for key in sorted(value))
    return f"{{\n{entries}\n}}" if value else "{}"
